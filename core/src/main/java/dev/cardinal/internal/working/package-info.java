/** Follows a working through the positions that it can have reached. */
@NullMarked
package dev.cardinal.internal.working;

import org.jspecify.annotations.NullMarked;
