package dev.cardinal.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The Play section: its moves, its links and its record. */
class PlayPageTest extends InBrowser {
  private static final String FRACTIONS = "/?cards=3,3,8,8&target=24&rules=24";
  private static final String KEY = "cardinal.progress";

  @Test
  void tapsWinAHandThatNeedsFractions() {
    play(FRACTIONS);
    tap("2 / 0");
    seeCards("8 over 3", "3", "8");
    assertThat(all("#pieces .fraction span", "textContent")).containsExactly("8", "3");
    tap("1 - 0");
    seeCards("1 over 3", "8");
    tap("3 / 0");
    see("#say", "Solved in");
    see("#others", "8 ÷ (3 − 8 ÷ 3)");
    see("#afterwards-title", "1 distinct solution");
  }

  @Test
  void theKeyboardAloneWinsIt() {
    play(FRACTIONS);
    step("8", "divided by", "3");
    seeCards("8 over 3", "3", "8");
    assertThat(focused()).isEqualTo("8 over 3");
    step("3", "minus", "8 over 3");
    seeCards("1 over 3", "8");
    press("8");
    new Actions(browser).sendKeys("/").perform();
    press("1 over 3");
    see("#say", "Solved in");
    press("Next hand");
    eventually(() -> assertThat(focused()).matches("\\d+"));
  }

  private void step(String... names) {
    Stream.of(names).forEach(this::press);
  }

  /** Tabs on from the focus, wrapping round, to the control of this name. */
  private void press(String name) {
    for (int tabs = 0; tabs < 60 && !focused().equals(name); tabs++) {
      new Actions(browser).sendKeys(Keys.TAB).perform();
    }
    assertThat(focused()).isEqualTo(name);
    new Actions(browser).sendKeys(Keys.ENTER).perform();
  }

  @Test
  void quickTapsAllCountEvenWhileTheTableChanges() {
    play("/?cards=1,2,3,4");
    browser.executeScript(
        "for (const value of '0*1') document.querySelector(`#table [value='${value}']`).click()");
    seeCards("2", "3", "4");
    tap("*");
    new Actions(browser).clickAndHold(element("#pieces [value='2']")).perform();
    browser.executeScript("document.querySelector(`#operators [value='+']`).click()");
    new Actions(browser).release().perform();
    seeCards("5", "4");
  }

  @Test
  void aDoubleClickOnGiveUpDoesNotSkipTheAnswer() {
    play(FRACTIONS);
    click("#give-up");
    see("#others", "8 ÷ (3 − 8 ÷ 3)");
    browser.executeScript(
        "document.getElementById('next').dispatchEvent(new MouseEvent('click', {detail: 2}))");
    click("#share");
    assertThat(element("#link").getDomProperty("value")).isEqualTo(site.at(FRACTIONS));
  }

  @Test
  void hintsUndoAndTypingLeadOutOfADeadEnd() {
    play(FRACTIONS);
    enter("#answer", "3 + 3");
    seeCards("6", "8", "8");
    enter("#answer", "6 + 5");
    see("#say", "There is no 5; you have");
    click("#hint");
    see("#say", "dead end");
    click("#undo");
    seeCards("3", "3", "8", "8");
    for (int hint = 1; hint <= 3; hint++) {
      click("#hint");
      see("#say", "Hint " + hint + " of 3");
    }
    see("#say", "8 ÷ 3 = 8/3");
    enter("#answer", "8 ÷ (3 - 8/3)");
    see("#say", "Solved in");
  }

  @Test
  void countdownScoresADeclaredNumber() {
    play("/?cards=100,75,3,2,1,1&target=178&rules=countdown");
    click("#declare");
    see("#say", "Choose your closest number");
    tap("2 / 3");
    eventually(() -> assertThat(all("#say.bad", "id")).hasSize(1));
    tap("2 0 + 1");
    seeCards("175", "3", "2", "1", "1");
    click("#declare");
    see("#say", "175 is 3 away: 7 points.");
  }

  @Test
  void aCardThatIsTheAnswerWinsWithOneTap() {
    play("/?cards=24,5&use=some");
    tap("0");
    see("#say", "Solved in");
  }

  @Test
  void theDailyPuzzleIsTheJvmsAndStartsAStreak() {
    play("/");
    click("#daily");
    see("#dealt", "Daily, ");
    String date = text("#dealt").replaceAll(".*(\\d{4}-\\d\\d-\\d\\d).*", "$1");
    assertThat(cards().toString())
        .isEqualTo(ask("daily", Map.of("date", date)).get("cards").toString());
    win();
    see("#record div:nth-child(4) dd", "1");
  }

  /** Links that people have shared must keep opening: do not change these. */
  @Test
  void aSharedLinkOpensItsPuzzleAndIsSharedAgain() {
    String link = "/?cards=2,4,8,10,25&target=17&rules=krypto&operators=%2B-*";
    play(link);
    seeCards("2", "4", "8", "10", "25");
    see("#goal", "17");
    see("#how", "operators +-*");
    assertThat(all("#games :checked", "value")).containsExactly("krypto");
    click("#share");
    assertThat(element("#link").getDomProperty("value")).isEqualTo(site.at(link));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cards=",
        "cards=%",
        "cards=1,2&target=x",
        "cards=1,2&rules=__proto__",
        "cards=1,2&rules=krypto"
      })
  void aBrokenLinkSaysSoAndDealsAnotherHand(String query) {
    expectFailedRequests("status of 4");
    open("/?" + query);
    see("#say", "That link does not work");
    assertThat(cards()).hasSize(4);
  }

  @Test
  void streaksAndBestTimesSurviveAReload() {
    play("/");
    win();
    see("#record div:first-child dd", "1");
    List<String> record = all("#record dd", "textContent");
    assertThat(record.get(2)).matches("\\d+:\\d\\d");
    play("/");
    assertThat(all("#record dd", "textContent")).isEqualTo(record);
    click("#give-up");
    eventually(() -> assertThat(all("#record dd", "textContent")).startsWith("0", "1"));
  }

  /** People's browsers hold this format: do not change it. */
  @Test
  void versionOneOfTheRecordIsRead() {
    reloadWith(
        """
        {"version":1,"games":{"make10":{"solved":9,"streak":3,"bestStreak":7,"bestMs":{"easy":65000}}},
         "daily":{"last":"2020-01-01","streak":4},"chosen":{"game":"make10","level":"easy"}}""");
    see("#goal", "10");
    assertThat(all("#record dd", "textContent")).containsExactly("3", "7", "1:05", "0");
  }

  @Test
  void aNewerRecordIsLeftAlone() {
    String newer = "{\"version\":2,\"medals\":5}";
    reloadWith(newer);
    win();
    assertThat(stored(KEY)).isEqualTo(newer);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"version\":1,\"ga",
        "{\"version\":1,\"games\":{\"24\":{\"bestMs\":null}},\"daily\":1,\"chosen\":1}"
      })
  void aDamagedRecordIsSetAside(String damaged) {
    reloadWith(damaged);
    win();
    assertThat(stored(KEY + ".unreadable")).isEqualTo(damaged);
    assertThat(stored(KEY)).contains("\"solved\":1");
  }

  private void reloadWith(String record) {
    play("/");
    browser.executeScript("localStorage.setItem(arguments[0], arguments[1])", KEY, record);
    play("/");
  }

  private String stored(String key) {
    return (String) browser.executeScript("return localStorage.getItem(arguments[0])", key);
  }

  private void win() {
    Object solutions = ask("solve", Map.of("cards", String.join(" ", cards()))).get("solutions");
    enter("#answer", ((List<?>) solutions).get(0).toString());
    see("#say", "Solved in");
  }
}
