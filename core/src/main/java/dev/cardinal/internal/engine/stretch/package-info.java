/** Decides a range of targets where steps may be fractions, by joining sorted tables. */
@NullMarked
package dev.cardinal.internal.engine.stretch;

import org.jspecify.annotations.NullMarked;
