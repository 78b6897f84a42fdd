/** The search for rules with extras: tables of small parts, met from the target. */
@NullMarked
package dev.cardinal.internal.engine.forward;

import org.jspecify.annotations.NullMarked;
