/** The one place that picks an engine. Not API. */
@NullMarked
package dev.cardinal.internal.engine;

import org.jspecify.annotations.NullMarked;
