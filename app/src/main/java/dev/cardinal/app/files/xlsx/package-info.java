/** Rows from an Excel workbook. */
@NullMarked
package dev.cardinal.app.files.xlsx;

import org.jspecify.annotations.NullMarked;
