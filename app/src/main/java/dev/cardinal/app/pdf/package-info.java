/** Draws a worksheet's pages as a PDF. Nothing here reads a clock or touches a file. */
@NullMarked
package dev.cardinal.app.pdf;

import org.jspecify.annotations.NullMarked;
