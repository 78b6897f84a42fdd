/** Ranges of targets under whole steps. Not API. */
@NullMarked
package dev.cardinal.internal.engine.whole;

import org.jspecify.annotations.NullMarked;
