/** The targets of a range that one hand makes by whole steps, in one forward pass. */
@NullMarked
package dev.cardinal.internal.engine.span;

import org.jspecify.annotations.NullMarked;
