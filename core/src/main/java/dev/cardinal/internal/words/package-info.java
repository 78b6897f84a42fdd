/** Everything that is said to a player, worded in one place. */
@NullMarked
package dev.cardinal.internal.words;

import org.jspecify.annotations.NullMarked;
