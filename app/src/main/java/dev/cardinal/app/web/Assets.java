package dev.cardinal.app.web;

import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files of the pages. A name has one dot, so it cannot leave their folder. */
final class Assets {
  /** A file's type and bytes. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
  record Asset(String type, byte[] bytes) {}

  private static final String OWN = "/web/";
  private static final String SWAGGER = "/META-INF/resources/webjars/swagger-ui/5.35.1/";
  private static final Pattern NAME =
      Pattern.compile("/((?:[a-z]{1,20}/)?[a-z][a-z-]{0,40}\\.(html|css|js|svg))");
  private static final Map<String, String> PAGES =
      Map.of(
          "/",
          "/index.html",
          "/api",
          "/api.html",
          "/api/v1",
          "/api.html",
          "/api/v1/docs",
          "/api.html",
          "/docs",
          "/api.html");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private final Map<String, Asset> loaded = new ConcurrentHashMap<>();

  /** The file at a URL's path, or null. */
  @Nullable Asset at(String path) throws IOException {
    String plain =
        path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    Matcher name = NAME.matcher(PAGES.getOrDefault(plain, plain));
    if (!name.matches()) {
      return null;
    }
    String file = name.group(1);
    if (!loaded.containsKey(file)) {
      try (InputStream in =
          Assets.class.getResourceAsStream(
              (file.startsWith("swagger-ui") ? SWAGGER : OWN) + file)) {
        if (in != null) {
          loaded.put(
              file, new Asset(TYPES.get(name.group(2)) + "; charset=utf-8", in.readAllBytes()));
        }
      }
    }
    return loaded.get(file);
  }
}
