/** Searches over the tables of sub-hands. Not API. */
@NullMarked
package dev.cardinal.internal.engine.centre;

import org.jspecify.annotations.NullMarked;
