package dev.cardinal.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every limit, at its edge and just past it, in a small heap. One pipe serves all the requests. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("slow")
class LimitsTest {
  private static final String CARDINAL = "env JAVA_OPTS=-Xmx256m \"$CARDINAL\" ";
  private static final String REFUSED = "over_limit";
  private static final int MOST_BYTES = 16 << 20;

  @TempDir static Path folder;
  private static Process pipe;

  @BeforeAll
  static void start() throws IOException {
    pipe =
        Shell.prepare("exec " + CARDINAL + "pipe")
            .redirectError(folder.resolve("log").toFile())
            .start();
  }

  @AfterAll
  static void stop() {
    pipe.destroyForcibly();
  }

  /** The two ends of the reply, without quotes. In the request, ' stands for ". */
  private static String ask(String request) throws IOException {
    String reply = wholeReply(request);
    int length = reply.length();
    return (length < 600 ? reply : reply.substring(0, 300) + reply.substring(length - 300))
        .replace("\"", "");
  }

  private static String wholeReply(String request) throws IOException {
    pipe.outputWriter(UTF_8).append(request.replace('\'', '"')).append('\n').flush();
    return pipe.inputReader(UTF_8).readLine();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1000000000        | status:solvable | 'op':'solve','cards':[%1$s],'target':%1$s
          1000000000000000  | status:solvable | 'op':'solve','cards':[1e9,1e6],'target':%s
          -1000000000000000 | status:solvable | 'op':'solve','cards':[1e9,1e6],'target':%s,'rules':'llm'
          1000000   | ,1000000],complete:true | 'op':'reach','cards':[1000,1000],'from':1,'to':%s
          1000000   | puzzles:3000000,solvable:7, | 'op':'census','deck':'1..2x2','size':2,'from':1,'to':%s
          100000    | complete:true       | 'op':'solve','cards':[3,3,8,8],'all':true,'limit':%s
          100000000 | of 100000000 hands  | 'op':'census','deck':'1..%s','size':1,'timeout_ms':200
          10000     | status:solvable     | 'op':'generate','count':%s,'deck':'1..200','size':2,'from':1,'to':400,'timeout_ms':0
          """)
  void aNumberIsTakenUpToItsLimit(long limit, String reply, String fields) throws IOException {
    String request = "{" + fields + "}";
    assertThat(ask(request.formatted(limit + Long.signum(limit)))).contains(REFUSED);
    assertThat(ask(request.formatted(limit))).contains(reply);
  }

  @Test
  void cardsInAHand() throws IOException {
    String request = "{'op':'solve','cards':[%s]}";
    assertThat(ask(request.formatted(upTo(20)))).contains("status:solvable");
    assertThat(ask(request.formatted(upTo(21)))).contains(REFUSED);
  }

  @Test
  void aWorking() throws IOException {
    String request = "{'op':'review','cards':[3,8],'response':'%s'}";
    assertThat(ask(request.formatted("3*8=24; ".repeat(10_000)))).contains("solved:true");
    assertThat(ask(request.formatted("3*8=24; ".repeat(10_001)))).contains(REFUSED);
    assertThat(ask(request.formatted("1 ".repeat(2_000_000)))).contains("ending:no_steps");
    assertThat(ask(request.formatted(" ".repeat(4_000_001)))).contains(REFUSED);
  }

  @Test
  void anAnswer() throws IOException {
    String request = "{'op':'check','cards':[3,8],'answer':'3*%s'}";
    assertThat(ask(request.formatted(" ".repeat(9_997) + 8))).contains("verdict:correct");
    assertThat(ask(request.formatted(" ".repeat(9_998) + 8))).contains("too_long");
    assertThat(ask(request.formatted("(".repeat(200) + 8 + ")".repeat(200))))
        .contains("verdict:correct");
    assertThat(ask(request.formatted("(".repeat(201) + 8 + ")".repeat(201)))).contains("too_long");
  }

  @ParameterizedTest
  @CsvSource({"a", "数", "😀"})
  void aResponse(String letter) throws IOException {
    String request = "{'op':'grade','cards':[3,8],'response':'%s<answer>3*8</answer>'}";
    assertThat(ask(request.formatted(letter.repeat(3_999_980)))).contains("verdict:correct");
    assertThat(ask(request.formatted(letter.repeat(3_999_981)))).contains("too_long");
  }

  /** A text of so many bytes. A single wide character doubles the room that Java needs for it. */
  private static String filled(String start, String filler, String end, int bytes) {
    int room = bytes - (start + end).getBytes(UTF_8).length;
    int each = filler.getBytes(UTF_8).length;
    return start + filler.repeat(room / each) + " ".repeat(room % each) + end;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'op':'solve','cards':[24],'id':'数 | a                 | '}  | status:solvable
          {'op':'solve','cards':[24],'id':'   | 数                | '}  | status:solvable
          {'op':'solve','cards':[24],'id':[   | 1234567890123456, | 1]} | status:solvable
          {'op':'solve','cards':[24],'id':[   | 1,                | 1]} | more than 1000000 values
          {'op':'census','deck':'             | 1,                | 1'} | parts is too long
          """)
  void aRequest(String start, String filler, String end, String reply) throws IOException {
    assertThat(ask(filled(start, filler, end, MOST_BYTES))).contains(reply);
    assertThat(ask(filled(start, filler, end, MOST_BYTES + 1))).contains(REFUSED, "16 MiB");
  }

  @ParameterizedTest
  @CsvSource({"jsonl, csv", "csv, jsonl"})
  void rowsOfAFile(String from, String to) throws Exception {
    boolean csv = from.equals("csv");
    String start = csv ? "24,\"数" : "{\"cards\":[24],\"note\":\"数";
    String end = csv ? "\"" : "\"}";
    String fitting = filled(start, "a", end, MOST_BYTES) + "\n";
    String over = filled(start, "a", end, MOST_BYTES + 1) + "\n";
    Files.writeString(
        folder.resolve("in." + from), (csv ? "cards,note\n" : "") + over + fitting.repeat(4));

    Shell run = Shell.run(folder, CARDINAL + "solve --input in." + from + " --output out." + to);

    assertThat(run.err()).contains("4 solvable", "over 16 MiB");
    assertThat(run.code()).isEqualTo(2);
    assertThat(Files.size(folder.resolve("out." + to))).isGreaterThan(4L * MOST_BYTES);
  }

  @Test
  void puzzlesInAFile() throws Exception {
    String command =
        CARDINAL
            + "generate --rules llm --from 1 --to 100 --timeout-ms 500 --output g.csv --count ";
    assertThat(Shell.run(folder, command + 100_000_000).err()).contains("of 100000000 puzzles");
    Shell over = Shell.run(folder, command + 100_000_001);
    assertThat(over.err()).contains("at most 100000000");
    assertThat(over.code()).isEqualTo(2);
  }

  @Test
  void aPairsDeck() throws IOException {
    // The first card drawn completes a pair, and so does every later draw.
    String deck =
        IntStream.range(0, 120_000)
            .mapToObj(i -> Integer.toString(i < 40_000 ? i + 1 : 160_000 - i))
            .collect(joining(",", "'coins':40000,'deck':[", "]"));
    String solved = wholeReply("{'op':'pairs.solve'," + deck + "}");
    String plan = solved.substring(solved.indexOf("\"plan\""), solved.indexOf(",\"round_by"));

    assertThat(ask("{'op':'pairs.check',%s,%s}".formatted(deck, plan)))
        .contains("legal:true,round:40001,best:40001");
    assertThat(ask("{'op':'pairs.move',%s,%s}".formatted(deck, plan))).contains("score:40001");
    for (String op : new String[] {"solve'", "check','plan':[]", "move'"}) {
      assertThat(ask("{'op':'pairs.%s,'coins':1,'deck':[%s]}".formatted(op, upTo(120_006))))
          .contains(REFUSED);
    }
  }

  @Test
  void blindPlay() throws IOException {
    String request = "{'op':'pairs.advise','n':%s,'coins':9,'hand':[%s],'drawn':[119,120]}";
    assertThat(ask(request.formatted(120, upTo(40)))).contains("expected_round");
    assertThat(ask(request.formatted(126, upTo(42)))).contains(REFUSED);
    assertThat(ask("{'op':'pairs.odds','n':126}")).contains(REFUSED);
  }

  private static String upTo(int last) {
    return IntStream.rangeClosed(1, last).mapToObj(Integer::toString).collect(joining(","));
  }
}
