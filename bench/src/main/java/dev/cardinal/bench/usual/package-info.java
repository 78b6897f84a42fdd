/** Cardinal against the usual interview solutions, under JMH. */
@NullMarked
package dev.cardinal.bench.usual;

import org.jspecify.annotations.NullMarked;
