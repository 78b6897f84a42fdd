package dev.cardinal.bench;

import dev.cardinal.arithmetic.Puzzle;
import dev.cardinal.checking.Checker;
import dev.cardinal.checking.Verdict;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Loads a server of its own on loopback: with four-card solves, then with endless searches too. */
final class HttpTrial {
  private static final int SOLVABLE_HANDS = 1362;
  private static final int CHEAP_CLIENTS = 8;
  private static final int HEAVY_CLIENTS = 50;

  /** Far sooner than Retry-After asks, as from an impatient client. */
  private static final int RETRY_MILLIS = 100;

  private static final String ENDLESS =
      "{\"cards\":[2,3,5,7,11,13,17,19,23,29,31,37],\"target\":99999999977,\"timeout_ms\":0}";
  private static final Pattern REPLY =
      Pattern.compile("\"status\":\"(?:unsolvable\"|solvable\",\"solutions\":\\[\"([^\"]+))");

  private final int port;
  private final List<String> requests = new ArrayList<>();
  private final List<String> replies = new ArrayList<>();
  private final AtomicInteger undecided = new AtomicInteger();
  private final AtomicInteger refused = new AtomicInteger();

  /** What one client does until its time is up. */
  private interface Client<T> {
    T run(Connection connection) throws IOException, InterruptedException;
  }

  private HttpTrial(int port) {
    this.port = port;
  }

  static String run() throws IOException, InterruptedException {
    ProcessBuilder command =
        new ProcessBuilder(Launch.ours(), "serve", "--host", "127.0.0.1", "--port", "0");
    command.environment().put("JAVA_OPTS", "-Xmx512m");
    Process server = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    try (BufferedReader out = server.inputReader()) {
      String line = out.readLine();
      if (line == null) {
        throw new RaceFailure("the server did not start");
      }
      return new HttpTrial(URI.create(line.substring(line.indexOf("http"))).getPort()).measure();
    } finally {
      server.destroyForcibly().waitFor(10, TimeUnit.SECONDS);
    }
  }

  private String measure() throws IOException {
    learnReplies();
    solveFor(12);
    long[] alone = solveFor(5);
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(9);
    List<CompletableFuture<Boolean>> searchers = start(HEAVY_CLIENTS, c -> searchUntil(end, c));
    long[] crowded = solveFor(11);
    CompletableFuture.allOf(searchers.toArray(CompletableFuture<?>[]::new)).join();
    if (undecided.get() == 0) {
      throw new RaceFailure("no endless search ran");
    }
    solveFor(1);
    return String.format(
        Locale.ROOT,
        "%,d solves a second, p99 %s; beside %d searching clients (%d undecided, %d busy) p99 %s",
        alone.length / 5,
        percentile99(alone),
        HEAVY_CLIENTS,
        undecided.get(),
        refused.get(),
        percentile99(crowded));
  }

  /**
   * Checks the reply for every hand, so that later ones need only be compared. With the known
   * number of solvable hands, right solutions prove the other replies right too.
   */
  private void learnReplies() throws IOException {
    int solvable = 0;
    try (Connection connection = new Connection(port)) {
      for (int code = 0; code < 13 * 13 * 13 * 13; code++) {
        int[] hand = {code / 2197 + 1, code / 169 % 13 + 1, code / 13 % 13 + 1, code % 13 + 1};
        if (hand[0] <= hand[1] && hand[1] <= hand[2] && hand[2] <= hand[3]) {
          String request = "{\"cards\":" + Arrays.toString(hand) + "}";
          String reply = connection.solve(request);
          solvable += isSolved(hand, reply) ? 1 : 0;
          requests.add(request);
          replies.add(reply);
        }
      }
    }
    if (solvable != SOLVABLE_HANDS) {
      throw new RaceFailure(solvable + " hands were solved, not " + SOLVABLE_HANDS);
    }
  }

  private static boolean isSolved(int[] hand, String reply) {
    Matcher found = REPLY.matcher(reply);
    if (!found.find()
        || (found.group(1) != null
            && Checker.check(Puzzle.of(hand), found.group(1)).verdict() != Verdict.CORRECT)) {
      throw new RaceFailure(Arrays.toString(hand) + " got " + reply);
    }
    return found.group(1) != null;
  }

  /** The time of each solve, rising. */
  private long[] solveFor(int seconds) {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
    return start(CHEAP_CLIENTS, connection -> solveUntil(end, connection)).stream()
        .flatMapToLong(CompletableFuture::join)
        .sorted()
        .toArray();
  }

  private LongStream solveUntil(long end, Connection connection) throws IOException {
    LongStream.Builder times = LongStream.builder();
    for (int hand = 0; System.nanoTime() - end < 0; hand = (hand + 1) % requests.size()) {
      long sent = System.nanoTime();
      String reply = connection.solve(requests.get(hand));
      times.add(System.nanoTime() - sent);
      if (!reply.equals(replies.get(hand))) {
        throw new RaceFailure(requests.get(hand) + " got " + reply);
      }
    }
    return times.build();
  }

  private boolean searchUntil(long end, Connection connection)
      throws IOException, InterruptedException {
    while (System.nanoTime() - end < 0) {
      String reply = connection.solve(ENDLESS);
      if (reply.contains("\"status\":\"unknown\"")) {
        undecided.incrementAndGet();
      } else if (reply.contains("\"code\":\"busy\"")) {
        refused.incrementAndGet();
        Thread.sleep(RETRY_MILLIS);
      } else {
        throw new RaceFailure("an endless search got " + reply);
      }
    }
    return true;
  }

  private <T> List<CompletableFuture<T>> start(int count, Client<T> client) {
    List<CompletableFuture<T>> clients = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      clients.add(
          CompletableFuture.supplyAsync(
              () -> {
                try (Connection connection = new Connection(port)) {
                  return client.run(connection);
                } catch (IOException | InterruptedException e) {
                  throw new CompletionException(e);
                }
              },
              work -> new Thread(work).start()));
    }
    return clients;
  }

  private static String percentile99(long[] rising) {
    return Figures.time(rising[(int) (rising.length * 99L / 100)]);
  }
}
