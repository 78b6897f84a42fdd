/** The operations as this program runs them, and their trees as JSON. */
@NullMarked
package dev.cardinal.app.operations;

import org.jspecify.annotations.NullMarked;
