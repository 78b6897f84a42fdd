package dev.cardinal.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cardinal.app.pdf.PdfPress;
import dev.cardinal.arithmetic.Budget;
import dev.cardinal.operations.Catalogue;
import dev.cardinal.operations.sheets.MakeWorksheet;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoSuchElementException;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;

/**
 * What the page's tests share. Each starts with empty storage on a phone's screen, and fails if the
 * page logs an error or calls another origin.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class InBrowser {
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final Pattern REQUEST =
      Pattern.compile("\"url\":\"((?:https?|wss?|file)://[^\"]*)\"");

  ChromeDriver browser;
  Host site;
  private String home;
  private String excused;

  @BeforeAll
  void start() throws IOException {
    site = host();
    browser = Chromium.start();
  }

  Host host() throws IOException {
    return Site.start();
  }

  /** The JVM's reply, to hold the page to. */
  static Map<String, ?> ask(String op, Map<String, Object> request) {
    return new Catalogue(new MakeWorksheet(PdfPress::open))
        .named(op)
        .call(request, Budget.standard())
        .body();
  }

  @AfterAll
  void stop() {
    if (site != null) {
      site.close();
    }
    if (browser != null) {
      browser.quit();
    }
  }

  @BeforeEach
  void reset() {
    excused = null;
    browser.executeCdpCommand(
        "Storage.clearDataForOrigin",
        Map.of(
            "origin",
            site.address().replaceAll("(//[^/]*).*", "$1"),
            "storageTypes",
            "local_storage"));
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 800, "deviceScaleFactor", 1, "mobile", false));
    useScheme("light");
  }

  @AfterEach
  void pageWasQuietAndStayedHome() {
    browser.get("about:blank");
    List<String> errors =
        log("browser")
            .filter(entry -> entry.getLevel().equals(Level.SEVERE))
            .map(LogEntry::getMessage)
            .filter(
                line ->
                    excused == null
                        || !(line.contains("Failed to load resource") && line.contains(excused)))
            .toList();
    List<String> requests =
        log("performance")
            .map(LogEntry::getMessage)
            .filter(event -> event.contains("\"Network.requestWillBeSent\""))
            .flatMap(event -> REQUEST.matcher(event).results())
            .map(match -> match.group(1))
            .toList();
    assertThat(errors).as("console errors").isEmpty();
    assertThat(requests).isNotEmpty().allMatch(url -> url.startsWith(home));
  }

  private Stream<LogEntry> log(String kind) {
    return browser.manage().logs().get(kind).getAll().stream();
  }

  /** Excuses the browser's own line about a request that the test means to fail. */
  void expectFailedRequests(String reason) {
    excused = reason;
  }

  void useScheme(String scheme) {
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of(
            "features",
            List.of(
                Map.of("name", "prefers-color-scheme", "value", scheme),
                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
  }

  void open(String path) {
    open(site, path);
  }

  void open(Host server, String path) {
    home = server.at("/");
    browser.get("about:blank");
    browser.get(server.at(path));
  }

  /** Opens Play, and waits for its cards. */
  void play(String path) {
    open(path);
    see("#say", "Tap a card");
  }

  /** Makes a worksheet without a server. The print dialog is stubbed: it waits for a person. */
  void printWorksheet() {
    browser.executeScript("window.print = () => (document.title = 'printed')");
    click("#sheet-form button");
    see("#sheet-say", "Your 2 pages are ready");
    eventually(() -> assertThat(browser.getTitle()).isEqualTo("printed"));
  }

  WebElement element(String selector) {
    eventually(
        () ->
            assertThat(browser.findElement(By.cssSelector(selector)).isDisplayed())
                .as("%s is shown", selector)
                .isTrue());
    return browser.findElement(By.cssSelector(selector));
  }

  void click(String selector) {
    element(selector).click();
  }

  void enter(String selector, String text) {
    WebElement field = element(selector);
    field.clear();
    field.sendKeys(text, Keys.ENTER);
  }

  /** Taps, without a pause, cards by their place from 0, and operators. */
  void tap(String taps) {
    for (String tap : taps.split(" ")) {
      click("#table button[value='" + tap + "']");
    }
  }

  List<String> all(String selector, String property) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].map(e => String(e[arguments[1]]))";
    return ((List<?>) browser.executeScript(script, selector, property))
        .stream().map(String::valueOf).toList();
  }

  String text(String selector) {
    return String.join("\n", all(selector, "innerText"));
  }

  List<String> cards() {
    return all("#pieces button", "ariaLabel");
  }

  String focused() {
    return browser.switchTo().activeElement().getAccessibleName();
  }

  void see(String selector, String words) {
    eventually(() -> assertThat(text(selector)).as(selector).contains(words));
  }

  void seeCards(String... values) {
    eventually(() -> assertThat(cards()).containsExactly(values));
  }

  static void eventually(Runnable check) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError | NoSuchElementException | StaleElementReferenceException notYet) {
        if (System.nanoTime() > deadline) {
          throw notYet;
        }
        LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
      }
    }
  }
}
