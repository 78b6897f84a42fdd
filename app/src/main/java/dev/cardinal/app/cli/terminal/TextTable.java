package dev.cardinal.app.cli.terminal;

import java.io.IOException;
import java.util.List;

/** Prints rows of text in aligned columns. */
public final class TextTable {
  private static final int GAP = 2;

  private TextTable() {}

  public static void print(List<List<String>> rows, boolean headed, Terminal out)
      throws IOException {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    Terminal.Style style = headed ? Terminal.Style.HEADING : Terminal.Style.PLAIN;
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder("  ");
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + GAP));
      }
      out.line(style, line.toString().stripTrailing());
      style = Terminal.Style.PLAIN;
    }
  }
}
