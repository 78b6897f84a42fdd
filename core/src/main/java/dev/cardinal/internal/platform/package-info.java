/** Holds a running search to its budget of time, threads and memory. */
@NullMarked
package dev.cardinal.internal.platform;

import org.jspecify.annotations.NullMarked;
