package dev.cardinal.e2e;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cardinal.testing.SharedData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DuckDB, which shares no code with our library, writes what we read and reads what we write. */
@Tag("slow")
class ParquetTest {
  private static final String EVERY_TYPE =
      """
      SELECT [3, 3, 8, 8] AS cards, i, 'é' || i AS text, i % 2 = 0 AS even,
        CASE WHEN i % 3 = 1 THEN i END AS sparse, 18446744073709551615::UBIGINT AS huge,
        1.5::DECIMAL(4, 2) AS small, -2.25::DECIMAL(30, 2) AS wide, 0.1::FLOAT AS single,
        'inf'::DOUBLE AS endless, DATE '2024-02-29' AS day, TIME '01:02:03.5' AS clock,
        TIMESTAMP '1969-12-31 23:59:59.25' AS moment, TIMESTAMPTZ '2024-01-01 00:00:00+00' AS utc,
        INTERVAL '1 month 2 days 3 seconds' AS span, '\\xFF\\x00'::BLOB AS bytes,
        '00000000-0000-0000-0000-0000000000ff'::UUID AS uuid, MAP {1: ['a', NULL]} AS map,
        {'rows': [{'a': []::INT[]}, NULL]} AS nest, 'mine' AS status
      FROM range(5000) numbers(i)""";

  @TempDir Path folder;

  @Test
  void threeLayoutsOfOneDataSetGiveTheSameResults() throws Exception {
    List<List<String>> results = new ArrayList<>();
    for (String name : List.of("flat.parquet", "nested.parquet", "countdown-3-numbers.jsonl")) {
      Path input = SharedData.file(name);
      boolean parquet = name.endsWith(".parquet");
      solve(input, "out.parquet", parquet ? "" : "--target-field output");
      results.add(query("SELECT status, solutions FROM " + table("out.parquet")));
      if (parquet) {
        assertColumnsKept("'" + input + "'");
      }
    }
    assertThat(results.get(0)).hasSize(256).anyMatch(row -> row.startsWith("solvable"));
    assertThat(results).containsOnly(results.get(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"snappy", "zstd", "gzip", "lz4", "uncompressed, PARQUET_VERSION V2"})
  void everyTypePassesThroughUnchanged(String compression) throws Exception {
    solve(everyType(compression), "out.parquet", "");
    assertColumnsKept(table("in.parquet"));
    assertThat(query("SELECT DISTINCT cardinal_status FROM " + table("out.parquet")))
        .containsExactly("solvable");
  }

  @Test
  void everyTypeIsReadableAsJson() throws Exception {
    solve(everyType("snappy"), "out.jsonl", "");
    assertThat(Files.readAllLines(folder.resolve("out.jsonl")).get(0))
        .startsWith(
            """
            {"cards":[3,3,8,8],"i":0,"text":"é0","even":true,"sparse":null,\
            "huge":18446744073709551615,"small":1.50,"wide":-2.25,"single":0.1,\
            "endless":"Infinity","day":"2024-02-29","clock":"01:02:03.5",\
            "moment":"1969-12-31T23:59:59.25","utc":"2024-01-01T00:00:00Z","span":"P1M2DT3S",\
            "bytes":"/wA=","uuid":"00000000-0000-0000-0000-0000000000ff","map":{"1":["a",null]},\
            "nest":{"rows":[{"a":[]},null]},"status":"mine",\
            """);
  }

  @Test
  void hugeRowsAreWrittenInASmallHeap() throws Exception {
    for (char letter = 'a'; letter < 'm'; letter++) {
      String note = "€" + String.valueOf(letter).repeat(15_000_000);
      Files.writeString(
          folder.resolve("in.jsonl"),
          "{\"cards\":[24],\"note\":\"" + note + "\"}\n",
          CREATE,
          APPEND);
    }
    Shell run =
        Shell.run(
            folder, "JAVA_OPTS=-Xmx256m \"$CARDINAL\" solve --input in.jsonl --output out.parquet");
    assertThat(run.code()).as(run.err()).isZero();
    assertThat(query("SELECT length(note), note[:2] FROM " + table("out.parquet")))
        .hasSize(12)
        .startsWith("15000001 | €a", "15000001 | €b");
  }

  @Test
  void anEncryptedFileIsToldFromTextThatStartsAlike() throws Exception {
    Files.writeString(folder.resolve("secret"), "PARE,\0\0\0cipherPARE");
    Shell secret = Shell.run(folder, "\"$CARDINAL\" solve --input secret");
    assertThat(secret.err()).contains("Parquet file is encrypted");
    assertThat(secret.code()).isEqualTo(2);
    Files.writeString(folder.resolve("text"), "PARENT,cards\nme,3 8\n");
    assertThat(Shell.run(folder, "\"$CARDINAL\" solve --input text").out()).contains("8 * 3");
  }

  @Test
  void aPlainSolveLoadsNoLibraryOfTheseFormats() throws Exception {
    Shell.run(folder, "JAVA_OPTS=-Xlog:class+load:file=classes \"$CARDINAL\" solve 3 3 8 8");
    assertThat(Files.readString(folder.resolve("classes")))
        .contains("dev.cardinal.solving.Solver")
        .doesNotContain("org.apache.", "com.fasterxml.aalto.", "io.airlift.", "org.slf4j.");
  }

  private Path everyType(String compression) throws SQLException {
    query(
        "COPY (%s) TO %s (COMPRESSION %s)".formatted(EVERY_TYPE, table("in.parquet"), compression));
    return folder.resolve("in.parquet");
  }

  private void solve(Path input, String output, String flags) throws Exception {
    Shell run =
        Shell.run(
            folder,
            "\"$CARDINAL\" solve --input '%s' --output %s %s".formatted(input, output, flags));
    assertThat(run.code()).as(run.err()).isZero();
    assertThat(run.err()).doesNotContain("WARNING", "SLF4J");
  }

  private void assertColumnsKept(String input) throws SQLException {
    String describe = "SELECT column_name, column_type FROM (DESCRIBE FROM %s)";
    assertThat(query(describe.formatted(table("out.parquet"))))
        .startsWith(query(describe.formatted(input)).toArray(String[]::new));
    String names =
        String.join(
            ", ", query("SELECT '\"' || column_name || '\"' FROM (DESCRIBE FROM " + input + ")"));
    String select = "SELECT COLUMNS(*)::VARCHAR FROM (SELECT " + names + " FROM %s)";
    assertThat(query(select.formatted(table("out.parquet"))))
        .isNotEmpty()
        .isEqualTo(query(select.formatted(input)));
  }

  private String table(String file) {
    return "'" + folder.resolve(file) + "'";
  }

  /** Each row of the result as one text. */
  private static List<String> query(String sql) throws SQLException {
    List<String> rows = new ArrayList<>();
    try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = duck.createStatement()) {
      ResultSet result = statement.execute(sql) ? statement.getResultSet() : null;
      while (result != null && result.next()) {
        List<String> cells = new ArrayList<>();
        for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
          cells.add(result.getString(i));
        }
        rows.add(String.join(" | ", cells));
      }
    }
    return rows;
  }
}
