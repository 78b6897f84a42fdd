/** The operations on arithmetic puzzles. */
@NullMarked
package dev.cardinal.operations.arithmetic;

import org.jspecify.annotations.NullMarked;
