package dev.cardinal.js;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.cardinal.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the compiled JavaScript, run by Node, to the JVM's replies. */
class NodeTest {
  private static final Path ROOT = Path.of(System.getProperty("cardinal.root"));
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Answers JVM =
      new Answers(text -> Normalizer.normalize(text, Normalizer.Form.NFC));

  @TempDir Path folder;

  @Test
  void everyOperationRepliesAsOnTheJvm() throws Exception {
    List<String> requests = lines("js/src/test/resources/requests.jsonl");
    for (String line : lines("app/src/test/resources/promises/requests.txt")) {
      if (line.startsWith("> ") && isRepeatable(line)) {
        requests.add(line.substring(2));
      }
    }
    assertThat(compare(requests))
        .containsExactlyInAnyOrderElementsOf(
            JVM.catalogue.all().stream().map(one -> one.name()).toList());
  }

  /** TeaVM has regular expressions and tables of characters of its own. */
  @Test
  void writtenAnswersAreReadAsOnTheJvm() throws Exception {
    List<String> requests = new ArrayList<>();
    for (String line : lines("core/src/test/resources/dev/cardinal/checking/answers.txt")) {
      String[] parts = line.split(" \\| ");
      if (!line.startsWith("#") && parts.length > 3) {
        String text = parts[3].replace('⏎', '\n');
        Map.of("check", "answer", "grade", "response")
            .forEach(
                (op, field) ->
                    requests.add(
                        JSON.valueToTree(
                                Map.of(
                                    "op", op, "cards", parts[0], "target", parts[1], field, text))
                            .toString()));
      }
    }
    assertThat(compare(requests)).containsExactlyInAnyOrder("check", "grade");
  }

  /** Leaves out what depends on the day, on chance or on the machine's speed. */
  private static boolean isRepeatable(String request) {
    boolean drawn = request.matches(".*\"op\":\"(generate|worksheet|deal|daily|pairs.deal)\".*");
    return !request.contains("timeout_ms") && (!drawn || request.matches(".*\"(seed|date)\".*"));
  }

  /** Returns the operations that gave at least one reply other than an error. */
  private Set<Object> compare(List<String> requests) throws Exception {
    List<String> replies = inNode(requests);
    assertThat(replies).hasSameSizeAs(requests);
    Set<Object> answered = new HashSet<>();
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < requests.size(); i++) {
      Map<String, Object> request = JSON.readValue(requests.get(i), new TypeReference<>() {});
      Object op = request.get("op");
      JsonNode expected = JSON.readTree(JSON.writeValueAsString(JVM.to(() -> request)));
      if (!expected.equals(NodeTest::byValue, JSON.readTree(replies.get(i)))) {
        differences.add(
            "%n%s%nJVM:  %s%nNode: %s".formatted(requests.get(i), expected, replies.get(i)));
      }
      if (!expected.has("error")) {
        answered.add(op);
      }
    }
    assertThat(differences).isEmpty();
    return answered;
  }

  /** JavaScript writes 3.0 as 3. */
  private static int byValue(JsonNode a, JsonNode b) {
    if (a.isNumber() && b.isNumber()) {
      return a.decimalValue().compareTo(b.decimalValue());
    }
    return a.equals(b) ? 0 : 1;
  }

  private List<String> inNode(List<String> requests) throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
                "node",
                ROOT.resolve("js/src/test/resources/answer.mjs").toString(),
                ROOT.resolve("js/target/package/index.js").toUri().toString())
            .redirectInput(Files.write(folder.resolve("requests"), requests).toFile())
            .redirectError(folder.resolve("errors").toFile());
    Process node;
    try {
      node = command.start();
    } catch (IOException e) {
      SharedData.require(false, "Node.js is missing");
      throw e;
    }
    String replies = new String(node.getInputStream().readAllBytes(), UTF_8);
    int code = node.waitFor();
    assertThat(code).as("%s", Files.readString(folder.resolve("errors"))).isZero();
    return replies.lines().toList();
  }

  private static List<String> lines(String file) throws IOException {
    return new ArrayList<>(Files.readAllLines(ROOT.resolve(file)));
  }
}
