/** The textbook search, which serves every problem. Not API. */
@NullMarked
package dev.cardinal.internal.engine.plain;

import org.jspecify.annotations.NullMarked;
