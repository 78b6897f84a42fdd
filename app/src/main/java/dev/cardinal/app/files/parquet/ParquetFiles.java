package dev.cardinal.app.files.parquet;

import dev.cardinal.app.files.Row;
import dev.cardinal.app.files.RowReader;
import dev.cardinal.app.files.RowWriter;
import dev.cardinal.app.files.Spool;
import dev.cardinal.operations.schema.Field;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The way into Parquet. Its library loads only when one of these methods is called. */
public final class ParquetFiles {
  private ParquetFiles() {}

  public static RowReader open(Path file) throws IOException {
    FileChannel channel = FileChannel.open(file);
    try {
      return new ParquetReader(channel);
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw ParquetReader.explain(e);
    }
  }

  /**
   * A writer of the source's columns and then ours.
   *
   * @param source where the rows come from, or null if they have no columns of their own
   */
  public static RowWriter writer(OutputStream out, @Nullable RowReader source, List<Field> added)
      throws IOException {
    if (source == null) {
      return new ParquetWriter(out, List.of(), null, added, Map.of());
    }
    if (source instanceof ParquetReader parquet) {
      return new ParquetWriter(
          out, parquet.fields(), parquet.declarations(), added, parquet.lastingMetadata());
    }
    return new Inferring(out, Objects.requireNonNullElse(source.columns(), List.of()), added);
  }

  /** Holds the rows back until the last of them has had its say on the schema. */
  private static final class Inferring implements RowWriter {
    private final OutputStream out;
    private final List<Field> declared;
    private final ParquetShape shape;
    private final Spool spool = new Spool();

    Inferring(OutputStream out, List<String> columns, List<Field> declared) throws IOException {
      this.out = out;
      this.declared = declared;
      this.shape = ParquetShape.ofRows(columns);
    }

    @Override
    public void write(Row row, Map<String, Object> added) throws IOException {
      shape.admitRow(row.values());
      spool.add(row, added);
    }

    @Override
    public void finish() throws IOException {
      try (RowWriter writer = new ParquetWriter(out, shape.fields(), null, declared, Map.of())) {
        spool.replay(writer);
        writer.finish();
      }
    }

    @Override
    public void close() throws IOException {
      spool.close();
    }
  }
}
