/** Rows, and what the readers and writers of every format share. */
@NullMarked
package dev.cardinal.app.files;

import org.jspecify.annotations.NullMarked;
