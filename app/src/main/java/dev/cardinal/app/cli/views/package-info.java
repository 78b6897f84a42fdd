/** How each operation looks to people. */
@NullMarked
package dev.cardinal.app.cli.views;

import org.jspecify.annotations.NullMarked;
