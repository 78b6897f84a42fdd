/** The classic four-card game, with no table. Not API. */
@NullMarked
package dev.cardinal.internal.engine.four;

import org.jspecify.annotations.NullMarked;
