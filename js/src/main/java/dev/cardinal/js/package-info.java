/** The way into the operations from JavaScript, and what stands in there for a JVM. */
@NullMarked
package dev.cardinal.js;

import org.jspecify.annotations.NullMarked;
