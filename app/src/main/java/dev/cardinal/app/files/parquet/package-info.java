/** Rows as Parquet, without Hadoop. */
@NullMarked
package dev.cardinal.app.files.parquet;

import org.jspecify.annotations.NullMarked;
