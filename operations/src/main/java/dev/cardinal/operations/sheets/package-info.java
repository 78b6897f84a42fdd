/** Chooses a worksheet's puzzles, and lays out their pages and the answer key. */
@NullMarked
package dev.cardinal.operations.sheets;

import org.jspecify.annotations.NullMarked;
