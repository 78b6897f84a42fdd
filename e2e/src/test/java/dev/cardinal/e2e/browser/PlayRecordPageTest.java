package dev.cardinal.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;

/** What the Play section records, and what it does not. */
class PlayRecordPageTest extends InBrowser {
  private static final String KEY = "cardinal.progress";

  /** Later calls move the clock of the open page, and of those opened after. */
  private static final String CLOCK =
      """
      window.RealDate ??= Date;
      window.shift = %d;
      Date = class extends RealDate {
        constructor(...given) { super(...(given.length ? given : [Date.now()])); }
        static now() { return RealDate.now() + shift; }
      };
      """;

  private void travel(String zone, String instant) {
    String script =
        CLOCK.formatted(Instant.parse(instant).toEpochMilli() - System.currentTimeMillis());
    browser.executeCdpCommand("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
    onEachLoad(script);
    browser.executeScript(script);
  }

  private void daily(String date) {
    click("#daily");
    see("#dealt", "Daily, " + date);
    see("#say", "Tap a card");
    assertThat(cards()).hasToString(ask("daily", Map.of("date", date)).get("cards").toString());
  }

  private void seeStreaks(int hands, int days) {
    eventually(
        () ->
            assertThat(all("#record dd", "textContent"))
                .startsWith(String.valueOf(hands))
                .endsWith(String.valueOf(days)));
  }

  @ParameterizedTest
  @CsvSource({
    // One day in UTC; then days of 23 and 25 hours, played nearly two days apart.
    "Asia/Seoul, 2027-01-30T14:50:00Z, 2027-01-30, 2027-01-30T15:10:00Z, 2027-01-31, 2",
    "America/Los_Angeles, 2027-03-13T08:10:00Z, 2027-03-13, 2027-03-15T06:50:00Z, 2027-03-14, 2",
    "Europe/London, 2027-10-29T23:10:00Z, 2027-10-30, 2027-10-31T23:50:00Z, 2027-10-31, 2",
    // Neighbouring days in UTC, with a local day missed.
    "Pacific/Kiritimati, 2027-01-30T09:00:00Z, 2027-01-30, 2027-01-31T11:00:00Z, 2027-02-01, 1"
  })
  void theDailyFollowsTheLocalDay(
      String zone, String first, String firstDay, String second, String secondDay, int days) {
    travel(zone, first);
    play("/");
    daily(firstDay);
    win();
    seeStreaks(1, 1);
    travel(zone, second);
    daily(secondDay);
    seeStreaks(1, days - 1);
    win();
    seeStreaks(2, days);
  }

  @Test
  void aDailyCountsOnceAndForTheDayOfItsDeal() {
    travel("Asia/Shanghai", "2027-01-30T15:50:00Z");
    play("/");
    daily("2027-01-30");
    travel("Asia/Shanghai", "2027-01-30T16:10:00Z");
    browser.navigate().refresh();
    see("#dealt", "Daily, 2027-01-30");
    win();
    daily("2027-01-31");
    win();
    seeStreaks(2, 2);
    daily("2027-01-31");
    see("#dealt", "Replay");
    win();
    seeStreaks(2, 2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theDailysLinkCountsUnlessItsAnswerWasShown(boolean shown) {
    travel("UTC", "2027-01-30T12:00:00Z");
    Object cards = ask("daily", Map.of("date", "2027-01-30")).get("cards");
    String link = "/?cards=" + cards.toString().replaceAll("[^\\d,]", "");
    if (shown) {
      play(link);
      click("#give-up");
      see("#say", "One solution");
    }
    play(link);
    win();
    seeStreaks(shown ? 0 : 1, shown ? 0 : 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#deal", "#level [value=hard]", "#games [value=make10]"})
  void skippingAHandEndsTheStreak(String control) {
    play("/");
    win();
    click("#next");
    see("#say", "Tap a card");
    seeStreaks(1, 0);
    browser.findElement(By.cssSelector(control)).click();
    see("#say", "ends your streak of 1");
    assertThat(stored(KEY)).contains("\"24\":{\"solved\":1,\"streak\":0,\"bestStreak\":1");
  }

  @Test
  void aDetourByALinkIsNotRecordedAndSkipsNoHand() {
    play("/");
    List<String> owed = cards();
    play("/?cards=1,2,3,4&target=10");
    win();
    click("#next");
    seeCards(owed.toArray(String[]::new));
    seeStreaks(0, 0);
  }

  @Test
  void houseRulesStayOutOfTheRecord() {
    play("/");
    click("#wider > summary");
    click("#house-deck option:last-child");
    click("#house-play");
    see("#dealt", "House rules");
    String cards = String.join(" ", cards()).replace(" over ", "/");
    enter(
        "#answer",
        ((List<?>) ask("solve", Map.of("cards", cards)).get("solutions")).get(0).toString());
    see("#say", "Solved in");
    assertThat(stored(KEY)).doesNotContain("\"solved\":1");
    click("#house-deck option:first-child");
    click("#house-game [value=ticket]");
    click("#house-play");
    see("#dealt", "Lucky ticket");
    see("#goal", "100");
  }

  @Test
  void aRecordWithNoListOfSpentHandsKeepsItsDailyAndItsStreak() {
    travel("UTC", "2027-01-30T12:00:00Z");
    reloadWith(
        """
        {"version":1,"games":{"24":{"solved":9,"streak":3,"bestStreak":7,"bestMs":{}}},
         "daily":{"last":"2027-01-30","streak":4},"chosen":{"game":"24","level":"easy"}}""");
    daily("2027-01-30");
    win();
    seeStreaks(3, 4);
    travel("UTC", "2027-01-31T12:00:00Z");
    daily("2027-01-31");
    win();
    seeStreaks(4, 5);
  }

  @Test
  void aDamagedHandIsDealtAgain() {
    play("/");
    browser.executeScript("sessionStorage['cardinal.screen.play'] = '{\"hands\":[{\"game\":7}]}'");
    play("/");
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
    browser.executeScript(
        "sessionStorage.clear(); localStorage.clear(); localStorage.setItem(arguments[0], arguments[1])",
        KEY,
        record);
    play("/");
  }

  private String stored(String key) {
    return (String) browser.executeScript("return localStorage.getItem(arguments[0])", key);
  }

  private void win() {
    Object solutions =
        ask("solve", Map.of("cards", String.join(" ", cards()), "target", text("#goal")))
            .get("solutions");
    enter("#answer", ((List<?>) solutions).get(0).toString());
    see("#say", "Solved in");
  }
}
