package dev.cardinal.app.files.text;

import dev.cardinal.app.files.Row;
import dev.cardinal.app.files.RowWriter;
import dev.cardinal.app.files.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes CSV or TSV from rows that name their own columns, once it has seen them all. */
final class SpooledCsvWriter implements RowWriter {
  private final OutputStream out;
  private final char delimiter;
  private final List<String> addedColumns;
  private final Set<String> inputColumns = new LinkedHashSet<>();
  private final Spool spool = new Spool();

  SpooledCsvWriter(OutputStream out, char delimiter, List<String> addedColumns) throws IOException {
    this.out = out;
    this.delimiter = delimiter;
    this.addedColumns = addedColumns;
  }

  @Override
  public void write(Row row, Map<String, Object> added) throws IOException {
    inputColumns.addAll(row.values().keySet());
    spool.add(row, added);
  }

  @Override
  public void finish() throws IOException {
    try (RowWriter csv =
        new CsvRowWriter(out, delimiter, List.copyOf(inputColumns), addedColumns)) {
      spool.replay(csv);
      csv.finish();
    }
  }

  @Override
  public void close() throws IOException {
    spool.close();
  }
}
