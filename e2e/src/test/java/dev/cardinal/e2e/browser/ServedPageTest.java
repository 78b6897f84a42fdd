package dev.cardinal.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sections under {@code ./cardinal serve}, and what only that has. */
class ServedPageTest extends SectionsPageTest {
  @Test
  void aWorksheetIsDownloaded(@TempDir Path folder) throws IOException {
    downloadTo(folder);
    open("/#worksheets");
    enter("#worksheets [name=title]", MARKUP);
    see("#sheet-say", "in your downloads");
    Path pdf = folder.resolve("worksheet.pdf");
    eventually(() -> assertThat(pdf).isNotEmptyFile());
    assertThat(Files.readString(pdf, StandardCharsets.ISO_8859_1))
        .startsWith("%PDF-")
        .contains("%%EOF");
    assertThat(all("#planted", "id")).isEmpty();
  }

  private void downloadTo(Path folder) {
    browser.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
  }

  @Test
  void thePageSaysWhenTheServerIsGone() throws IOException {
    expectFailedRequests("net::ERR_");
    try (Site brief = Site.start()) {
      open(brief, "/?cards=3,3,8,8");
      see("#say", "Tap a card");
    }
    tap("0 + 1");
    see("#offline", "server cannot be reached");
    seeCards("3", "3", "8", "8");
  }

  @Test
  void theApiPageListsTheOperations() {
    open("/api/v1/docs");
    see("#api", "/solve");
    click(".opblock-post .opblock-summary-control");
    see("#api", "Execute");
  }
}
