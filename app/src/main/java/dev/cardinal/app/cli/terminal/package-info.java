/** A command's streams, and the ways to lay text out on them. */
@NullMarked
package dev.cardinal.app.cli.terminal;

import org.jspecify.annotations.NullMarked;
