/** The search for cards in a fixed order, over intervals of the row. Not API. */
@NullMarked
package dev.cardinal.internal.engine.interval;

import org.jspecify.annotations.NullMarked;
