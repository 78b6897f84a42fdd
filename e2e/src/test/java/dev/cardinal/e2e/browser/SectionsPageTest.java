package dev.cardinal.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;

/** Solve, the n+1 game, and what holds in every section. */
abstract class SectionsPageTest extends InBrowser {
  static final String MARKUP = "<b/id=planted>x</b>";
  private static final String TWENTY = "1,2,3,4,5,6,7,8,9,10,11,12,13,1,2,3,4,5,6,7";
  private static final String AUDIT =
      """
      const done = arguments[0];
      axe.run({resultTypes: ["violations"]}).then(({violations}) => done(violations
          .filter(({impact}) => impact === "serious" || impact === "critical")
          .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`))),
          (error) => done([String(error)]));
      """;

  @Test
  void solveDrawsTreesAndAMap() {
    open("/#solve");
    enter("#solve [name=cards]", "3 3 8 8");
    see("#solve-say", "1 distinct solution. Level: ");
    eventually(
        () ->
            assertThat(all(".tree .value", "textContent"))
                .containsExactly("24", "8", "13", "3", "83", "8", "3"));
    assertThat(all(".tree", "ariaLabel"))
        .containsExactly("8 ÷ 3 = 8/3; 3 − 8/3 = 1/3; 8 ÷ 1/3 = 24");
    assertThat(all(".map .asked.reached", "title")).containsExactly("24");
    click(".map [title='22']");
    see(".map .asked", "22");
    click("#solve-say a");
    see("#goal", "22");
    seeCards("3", "3", "8", "8");
  }

  @Test
  void solveShowsHowItReadAHand() {
    open("/#solve");
    enter("#solve [name=cards]", "3388 = 24");
    see("#solve-say", "Read as the cards 3 3 8 8 and the target 24.");
    see(".map .asked", "24");
    click(".map [title='22']");
    see(".map .asked", "22");
  }

  @Test
  void solveShowsTheNearestWhenThereIsNoWay() {
    open("/#solve");
    enter("#solve [name=cards]", "1 1 1 1");
    see("#solve-say", "There is no way to make 24. The nearest is 4.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"krypto", "countdown"})
  void rulesWithoutATargetOfferTheMap(String rules) {
    expectFailedRequests("status of 400");
    open("/#solve");
    click("#solve option[value=" + rules + "]");
    click("#solve-form button");
    see("#solve-say", "Or tap one on the map.");
    click(".map [title='100']");
    see("#solve-say", "distinct solution");
  }

  @Test
  void aLongSearchHoldsNothingUpAndCanBeStopped() {
    open("/#solve");
    element(".map");
    element("#solve [name=target]").sendKeys("987654321987");
    enter("#solve [name=cards]", "101 103 107 109 113 127 131 137 139 149 151 157");
    element("#stop");
    click("nav [href='#play']");
    see("#say", "Tap a card");
    click("nav [href='#solve']");
    assertThat(text("#solve-say")).isEqualTo("Solving…");
    click("#stop");
    see("#solve-say", "Stopped before there was an answer.");
    assertThat(all("#stop", "hidden")).containsExactly("true");
    element("#solve [name=target]").clear();
    enter("#solve [name=cards]", "3 3 8 8");
    see("#solve-say", "1 distinct solution");
  }

  @Test
  void theCoachSeesAGameThroughToItsReview() {
    open("/#pairs");
    see("#pairs-say", "Round 1");
    followTheCoach();
    see("#review-round", "Round 1 of ");
    eventually(() -> assertThat(focused()).isEqualTo("Your game beside the best"));
    int rounds =
        Integer.parseInt(text("#review-round > p").replaceAll("Round 1 of (\\d+).*", "$1"));
    for (int round = 2; round <= rounds; round++) {
      click("#later");
      see("#review-round", "Round " + round + " of " + rounds);
    }
    see("#review-round div:last-child", "The game ends here.");
    click("#earlier");
    see("#review-round", "Round " + Math.max(1, rounds - 1) + " of ");
    assertThat(all("#review-chart .mine", "tagName")).hasSize(1);
  }

  /** With six cards and no coin, four shuffles in five have no first move. */
  @Test
  void aNewGameHasAMoveToMake() {
    open("/#pairs");
    click("#pairs option:first-child");
    enter("#pairs [name=coins]", "0");
    see("#pairs-sum", "7");
    see("#pairs-say", "Round 1: you drew");
  }

  private void followTheCoach() {
    while (!text("#pairs-say").contains("The game ends")) {
      click("#coach");
      see("#pairs-say", "Coach: ");
      String lay = text("#pairs-say").replaceAll(".*(Lay \\d+ \\+ \\d+).*", "$1");
      browser.findElement(By.xpath("//*[@id='lay']/button[starts-with(., '" + lay + "')]")).click();
      eventually(() -> assertThat(text("#pairs-say")).matches("(Round|The game ends).*"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "play, #answer, #say",
    "solve, #solve [name=cards], #solve-say",
    "solve, #solve [name=target], #solve-say",
    "worksheets, #worksheets [name=target], #sheet-say",
    "worksheets, #worksheets [name=seed], #sheet-say"
  })
  void typedMarkupStaysText(String section, String field, String reply) {
    expectFailedRequests("status of 400");
    open("/#" + section);
    if (section.equals("play")) {
      see("#say", "Tap a card");
    }
    enter(field, MARKUP);
    see(reply, section.equals("play") ? "\"<\"" : "planted>");
    assertThat(all("#planted", "id")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"cards", "target", "rules", "use", "steps", "unary_minus", "operators"})
  void markupInALinkStaysText(String field) {
    expectFailedRequests("status of 400");
    open(
        "/?"
            + (field.equals("cards") ? "" : "cards=1,2,3,4&")
            + field
            + "="
            + URLEncoder.encode(MARKUP, StandardCharsets.UTF_8));
    see("#say", "That link does not work");
    see("#say", "<");
    assertThat(all("#planted", "id")).isEmpty();
  }

  @Test
  void everySectionFitsAPhoneAndPassesAxe() throws IOException {
    play("/?cards=3,3,8,8");
    tap("2 / 0 +");
    click("#share");
    audit("a hand in play");
    enter("#answer", "8/(3-8/3)");
    element("#afterwards");
    audit("a hand that is won");
    click("nav [href='#solve']");
    element(".map");
    assertThat(focused()).isEqualTo("Solve a hand");
    audit("Solve");
    click("nav [href='#pairs']");
    click("#drawn button");
    audit("the n+1 game");
    followTheCoach();
    element("#review");
    audit("the review");
    click("nav [href='#worksheets']");
    element("#sheet-form");
    audit("Worksheets");
  }

  @Test
  void twentyCardsFitAPhone() throws IOException {
    play("/?cards=" + TWENTY + "&target=1000000");
    assertThat(cards()).hasSize(20);
    audit("twenty cards");
    click("nav [href='#solve']");
    enter("#solve [name=cards]", TWENTY);
    see("#solve-say", "At least");
    element(".tree");
    assertThat(overflow()).isZero();
  }

  private long overflow() {
    return (Long)
        browser.executeScript(
            "const page = document.documentElement; return page.scrollWidth - page.clientWidth");
  }

  private void audit(String view) throws IOException {
    if (browser.executeScript("return window.axe?.version") == null) {
      try (InputStream axe = getClass().getResourceAsStream("/axe.min.js")) {
        browser.executeScript(new String(axe.readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    assertThat(overflow()).as("sideways scrolling in %s", view).isZero();
    for (String scheme : List.of("dark", "light")) {
      useScheme(scheme);
      assertThat((List<?>) browser.executeAsyncScript(AUDIT)).as("%s, %s", view, scheme).isEmpty();
    }
  }
}
