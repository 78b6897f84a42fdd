/** Numbers the puzzles of a set, and puts them in a seeded order. */
@NullMarked
package dev.cardinal.internal.sets;

import org.jspecify.annotations.NullMarked;
