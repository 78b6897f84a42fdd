/** The search for a game of Countdown: some of six cards, under whole steps. */
@NullMarked
package dev.cardinal.internal.engine.six;

import org.jspecify.annotations.NullMarked;
