package dev.cardinal.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.cardinal.app.operations.Operations;
import dev.cardinal.operations.schema.Field;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LanguagesTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** What a player can ask, rightly or wrongly, and get words back. */
  static List<String> requests() throws IOException {
    try (InputStream in = LanguagesTest.class.getResourceAsStream("worded.jsonl")) {
      return new String(in.readAllBytes(), UTF_8).lines().toList();
    }
  }

  private static JsonNode ask(String request, String lang) throws IOException {
    return JSON.readTree(
        Run.fed(((ObjectNode) JSON.readTree(request)).put("lang", lang) + "\n", "pipe").out());
  }

  /** Takes the text for people out of a reply. */
  private static List<String> takeWords(JsonNode reply) {
    ObjectNode holder = (ObjectNode) (reply.has("error") ? reply.get("error") : reply);
    List<String> words = new ArrayList<>();
    holder.path("hints").forEach(hint -> words.add(hint.asText()));
    if (holder.has("message")) {
      words.add(holder.get("message").asText());
    }
    holder.remove(List.of("hints", "message"));
    return words;
  }

  @ParameterizedTest
  @MethodSource("requests")
  void onlyTheWordsChange(String request) throws IOException {
    JsonNode english = ask(request, "en");
    assertThat(english).isEqualTo(JSON.readTree(Run.fed(request, "pipe").out()));
    JsonNode chinese = ask(request, "zh-CN");
    JsonNode korean = ask(request, "ko_KR");
    int count = takeWords(english).size();
    assertThat(count).isPositive();
    assertThat(takeWords(chinese)).hasSize(count).allMatch(text -> isIn("Han", text));
    assertThat(takeWords(korean)).hasSize(count).allMatch(text -> isIn("Hangul", text));
    assertThat(english).isEqualTo(chinese).isEqualTo(korean);
  }

  /** Names of choices may stay, but never two English words in a row. */
  private static boolean isIn(String script, String text) {
    return text.matches(".*\\p{Is" + script + "}.*") && !text.matches(".*[a-z]{2} [a-z]{2}.*");
  }

  @Test
  void everyOperationTakesALanguage() {
    assertThat(Operations.all())
        .allSatisfy(op -> assertThat(op.request()).map(Field::name).containsOnlyOnce("lang"));
  }

  @Test
  void aCommandShowsItsMessageOrItsErrorInTheLanguage() {
    assertThat(Run.of("check", "3+8", "--cards", "3", "8", "--lang", "zh").out())
        .contains("结果是 11，不是 24");
    Run bad = Run.of("solve", "3", "8", "--target", "x", "--lang", "KO");
    assertThat(bad.code()).isEqualTo(2);
    assertThat(bad.err()).contains("목표 수에");
    assertThat(Run.of("solve", "3", "8", "--lang", "fr").err()).contains("\"fr\"", "zh", "ko");
  }

  @Test
  void playSpeaksTheLanguageOfItsVerdictsAndHints() {
    assertThat(Run.fed("hint\n5+3\n", "play", "3", "3", "8", "8", "--lang", "zh").out())
        .contains("试试先算出一个分数。", "没有 5；现在有 3、3、8 和 8。");
  }

  @Test
  void theRowsOfAFileFollowTheFlagAndNotAColumn(@TempDir Path folder) throws IOException {
    Path rows = folder.resolve("rows.csv");
    Files.writeString(rows, "cards,answer,lang\n3 8,3+8,fr\n3 x,3*8,fr\n");
    assertThat(Run.of("check", "--input", rows.toString(), "--lang", "ko", "--output", "-").out())
        .contains("24가 아니라 11이 됩니다", "카드가 아닙니다");
  }
}
