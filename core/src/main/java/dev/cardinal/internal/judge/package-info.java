/** Holds written answers and moves to the rules, on exact values. */
@NullMarked
package dev.cardinal.internal.judge;

import org.jspecify.annotations.NullMarked;
