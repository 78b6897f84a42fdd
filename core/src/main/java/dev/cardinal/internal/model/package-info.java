/** The terms that all layers share: a game as data, a problem, and messages. */
@NullMarked
package dev.cardinal.internal.model;

import org.jspecify.annotations.NullMarked;
