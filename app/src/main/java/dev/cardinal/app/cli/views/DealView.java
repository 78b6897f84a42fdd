package dev.cardinal.app.cli.views;

import dev.cardinal.app.cli.terminal.CardArt;
import dev.cardinal.app.cli.terminal.Terminal;
import dev.cardinal.app.cli.terminal.Terminal.Style;
import dev.cardinal.app.operations.Fields;
import java.io.IOException;
import java.util.List;

/** A dealt puzzle, drawn, and with its solution kept back. */
record DealView(List<String> examples) implements View {
  static final DealView DEAL =
      new DealView(
          List.of("cardinal deal --level hard", "cardinal deal --rules countdown --seed 7"));
  static final DealView DAILY =
      new DealView(List.of("cardinal daily", "cardinal daily 2027-01-31 --rules krypto"));

  @Override
  public void print(Fields reply, Terminal out) throws IOException {
    String origin = reply.has("date") ? reply.text("date") : "seed " + reply.text("seed");
    String level = reply.text(reply.has("level") ? "level" : "status");
    out.line(Style.HEADING, "Make " + reply.text("target") + " (" + level + ", " + origin + ")");
    for (String line : CardArt.draw(reply.list("cards"))) {
      out.line(line);
    }
  }
}
