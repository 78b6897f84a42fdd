/** What a command is, how its words are read, and its help page. */
@NullMarked
package dev.cardinal.app.cli.args;

import org.jspecify.annotations.NullMarked;
