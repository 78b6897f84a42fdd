/**
 * Everything that Cardinal does, whichever way a request comes in. No input or output, and no rule
 * of a game.
 */
@NullMarked
package dev.cardinal.operations;

import org.jspecify.annotations.NullMarked;
