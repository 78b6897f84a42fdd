package dev.cardinal.internal.words;

import dev.cardinal.error.Message;
import java.util.List;

/** A phrase with its arguments. It is put into words only when someone reads it. */
record Sentence(Phrase phrase, List<Object> arguments) implements Message {
  private static final int LONGEST_NUMBER = 40;
  private static final int LONGEST_LIST = 20;

  @Override
  public String key() {
    return phrase.name();
  }

  @Override
  public String toString() {
    String template = phrase.english;
    StringBuilder text = new StringBuilder();
    int at = 0;
    for (int open; (open = template.indexOf('<', at)) >= 0; at = template.indexOf('>', open) + 1) {
      text.append(template, at, open);
      Object argument = arguments.get(template.charAt(open + 1) - '0');
      if (template.charAt(open + 2) == '|') {
        String[] forms = template.substring(open + 3, template.indexOf('>', open)).split("\\|", -1);
        long count =
            argument instanceof List<?> list ? list.size() : ((Number) argument).longValue();
        text.append(
            forms[count >= 1 && count < forms.length ? (int) count - 1 : forms.length - 1].replace(
                "#", Long.toString(count)));
      } else {
        text.append(word(argument));
      }
    }
    return text.append(template, at, template.length()).toString();
  }

  /** Kept short, however long the answer was. */
  private static String word(Object argument) {
    if (argument instanceof List<?> items) {
      int last = Math.min(items.size(), LONGEST_LIST + 1) - 1;
      StringBuilder list = new StringBuilder();
      for (int i = 0; i < last; i++) {
        list.append(i == 0 ? "" : ", ").append(word(items.get(i)));
      }
      if (last == 0) {
        return word(items.get(0));
      }
      return (last < LONGEST_LIST
              ? Phrase.AND.with(list.toString(), items.get(last))
              : Phrase.AND_MORE.with(list.toString()))
          .toString();
    }
    String text = argument.toString();
    return argument instanceof String
            || argument instanceof Message
            || text.length() <= LONGEST_NUMBER
        ? text
        : text.substring(0, LONGEST_NUMBER) + "...";
  }
}
