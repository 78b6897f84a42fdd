package dev.cardinal.operations.sheets;

import dev.cardinal.internal.words.Phrase;

/** The pages of a worksheet: those of each version, and then those of each key. */
final class Booklet {
  private static final float LABEL_ROOM = 90;

  private final Title title;
  final Press press;
  final Paper paper;

  Booklet(Press press, String title, Paper paper) {
    this.press = press;
    this.paper = paper;
    this.title = Title.fit(title, press, paper.span() - LABEL_ROOM);
  }

  byte[] print(Worksheet sheet) {
    PuzzlePages puzzles = new PuzzlePages(this, sheet);
    for (int version = 0; version < sheet.versions().size(); version++) {
      puzzles.draw(version);
    }
    for (int version = 0; version < sheet.versions().size(); version++) {
      new KeyPages(this, sheet, version).draw();
    }
    return press.finish(String.join(" ", title.lines()), sheet.seed());
  }

  /** Where the heading of every page ends. */
  float top() {
    return title.foot();
  }

  /** Starts a page with its heading and its footer. */
  void page(String label, String note, int index, int pages) {
    press.newPage(paper.width, paper.height);
    title.draw(press);
    press.bold(label, 13, paper.right() - press.width(label, 13), top());
    float baseline = paper.floor() + 20;
    press.text(note, 8, Paper.MARGIN, baseline);
    press.textBefore(Phrase.SHEET_PAGE.text(index + 1, pages), 8, paper.right(), baseline);
  }
}
