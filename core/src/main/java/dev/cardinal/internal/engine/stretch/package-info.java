/**
 * Decides a range of targets where steps may be fractions, by joining sorted tables.
 *
 * <p>A stretch that is long for its targets is halved. Nine cards need tables of six, which are
 * dropped after use. The product of (card + 1) must be under 2^62; other hands go to the slower
 * engines.
 */
@NullMarked
package dev.cardinal.internal.engine.stretch;

import org.jspecify.annotations.NullMarked;
