/** Programs that the build runs to make the packages. None of them is shipped. */
@NullMarked
package dev.cardinal.dist;

import org.jspecify.annotations.NullMarked;
