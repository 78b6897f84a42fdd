package dev.cardinal.app.pdf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;

/** Reads a PDF, whose text must all lie within the margins, in fonts that the file holds. */
public final class PdfText extends PDFTextStripper {
  private PdfText() {}

  /** The text of each page. */
  public static List<String> pages(byte[] file) throws IOException {
    PdfText reader = new PdfText();
    reader.setLineSeparator("\n");
    reader.setPageEnd("\n\f");
    try (PDDocument pdf = Loader.loadPDF(file)) {
      return List.of(reader.getText(pdf).split("\f"));
    }
  }

  @Override
  protected void processTextPosition(TextPosition at) {
    assertThat(at.getX()).isBetween(39f, at.getPageWidth() - 39 - at.getWidth());
    assertThat(at.getY()).isBetween(39f, at.getPageHeight() - 30);
    assertThat(at.getFont().isEmbedded()).isTrue();
    super.processTextPosition(at);
  }
}
