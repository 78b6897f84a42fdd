/** The operations of the n+1 card game. */
@NullMarked
package dev.cardinal.operations.pairs;

import org.jspecify.annotations.NullMarked;
