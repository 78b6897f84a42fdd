/** What an operation is, and how its typed requests and replies go to and from plain trees. */
@NullMarked
package dev.cardinal.operations.schema;

import org.jspecify.annotations.NullMarked;
