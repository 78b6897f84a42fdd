package dev.cardinal.js;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds both compiled engines to the JVM's replies. */
class ParityTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Answers JVM =
      new Answers(text -> Normalizer.normalize(text, Normalizer.Form.NFC));
  private static final List<String> REQUESTS = new ArrayList<>();
  private static final List<JsonNode> EXPECTED = new ArrayList<>();

  @TempDir static Path folder;

  @BeforeAll
  static void answerOnTheJvm() throws IOException {
    REQUESTS.addAll(lines("js/src/test/resources/requests.jsonl"));
    for (String line : lines("app/src/test/resources/promises/requests.txt")) {
      if (line.startsWith("> ") && isRepeatable(line)) {
        REQUESTS.add(line.substring(2));
      }
    }
    REQUESTS.addAll(writtenAnswers());
    REQUESTS.addAll(SeededRequests.all());
    for (String line : REQUESTS) {
      Map<String, Object> request = JSON.readValue(line, new TypeReference<>() {});
      Map<String, Object> reply = new LinkedHashMap<>();
      if (request.containsKey("id")) {
        reply.put("id", request.remove("id"));
      }
      reply.putAll(JVM.to(() -> request));
      EXPECTED.add(JSON.readTree(JSON.writeValueAsString(reply)));
    }
    Hosts.copy("js/target/package", folder);
    Hosts.copy("js/src/test/resources/parity", folder);
    Files.write(folder.resolve("requests.jsonl"), REQUESTS);
  }

  @Test
  void theRequestsReachEveryOperation() throws IOException {
    List<String> answered = new ArrayList<>();
    for (int i = 0; i < REQUESTS.size(); i++) {
      if (!EXPECTED.get(i).has("error")) {
        answered.add(JSON.readTree(REQUESTS.get(i)).get("op").asText());
      }
    }
    assertThat(answered)
        .hasSizeGreaterThan(3000)
        .containsAll(JVM.catalogue.all().stream().map(one -> one.name()).toList());
    assertThat(EXPECTED).filteredOn(reply -> reply.has("difficulty")).hasSizeGreaterThan(100);
    assertThat(EXPECTED).noneMatch(reply -> reply.at("/error/code").asText().equals("internal"));
  }

  @Test
  void javaScriptInNodeRepliesAsTheJvm() throws Exception {
    String node = Hosts.program("node").toString();
    compare(Hosts.output(new ProcessBuilder(node, "node.js").directory(folder.toFile())));
  }

  @Test
  void webAssemblyInChromiumRepliesAsTheJvm() throws Exception {
    compare(Hosts.report(folder, Hosts.profile()));
  }

  /** TeaVM has regular expressions and tables of characters of its own. */
  private static List<String> writtenAnswers() throws IOException {
    List<String> requests = new ArrayList<>();
    for (String line : lines("core/src/test/resources/dev/cardinal/checking/answers.txt")) {
      String[] parts = line.split(" \\| ");
      if (!line.startsWith("#") && parts.length > 3) {
        String text = parts[3].replace('⏎', '\n');
        ObjectNode puzzle = JSON.createObjectNode().put("cards", parts[0]).put("target", parts[1]);
        requests.add(puzzle.deepCopy().put("op", "check").put("answer", text).toString());
        requests.add(puzzle.put("op", "grade").put("response", text).toString());
      }
    }
    return requests;
  }

  /** Leaves out what depends on the day, on chance or on the machine's speed. */
  private static boolean isRepeatable(String request) {
    boolean drawn = request.matches(".*\"op\":\"(generate|worksheet|deal|daily|pairs.deal)\".*");
    return !request.matches(".*\"timeout_ms\":[1-9].*")
        && (!drawn || request.matches(".*\"(seed|date)\".*"));
  }

  private static void compare(String printed) throws IOException {
    List<String> replies = printed.lines().toList();
    assertThat(replies.size()).as("%.500s", printed).isEqualTo(REQUESTS.size());
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < replies.size(); i++) {
      if (!EXPECTED.get(i).equals(ParityTest::byValue, JSON.readTree(replies.get(i)))) {
        differences.add(
            "%n%s%nJVM:  %s%nHost: %s".formatted(REQUESTS.get(i), EXPECTED.get(i), replies.get(i)));
      }
    }
    assertThat(differences).isEmpty();
  }

  /** JavaScript writes 3.0 as 3. */
  private static int byValue(JsonNode a, JsonNode b) {
    if (a.isNumber() && b.isNumber()) {
      return a.decimalValue().compareTo(b.decimalValue());
    }
    return a.equals(b) ? 0 : 1;
  }

  private static List<String> lines(String file) throws IOException {
    return Files.readAllLines(Hosts.ROOT.resolve(file));
  }
}
