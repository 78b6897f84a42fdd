import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Writes {@code site/} and {@code cardinal.html}. Its arguments are five folders: the served page,
 * the files that join or replace that page's, the npm package, what is compiled for the page alone, and the
 * output.
 */
final class SiteBuilder {
  private static final List<String> WASM =
      List.of("engine/index.js", "engine/wasm-runtime.js", "engine/cardinal.wasm");
  private static final List<String> SCRIPT = List.of("engine/index.js", "engine/cardinal.js");

  /** These keep their addresses from one release to the next. */
  private static final List<String> AT_ROOT =
      List.of("index.html", "offline.js", "manifest.json", "icon-192.png", "icon-512.png");

  private static final Pattern IMPORT = Pattern.compile("(from |import\\()\"(\\.[\\w./-]+)\"");
  private static final String HEAD_END = "  </head>";
  private static final String SITE_HEAD =
      """
          <meta http-equiv="Content-Security-Policy" content="default-src 'self'; base-uri 'none'; form-action 'none'" />
          <meta name="theme-color" content="#145c4e" />
          <link rel="manifest" href="manifest.json" />
          <link rel="apple-touch-icon" href="icon-192.png" />
          <script defer src="disk.js"></script>
      """;

  private final Map<String, byte[]> files = new TreeMap<>();

  private SiteBuilder(Path served, Path own, Path engine, Path compiled) throws IOException {
    for (Path folder : List.of(served, own)) {
      try (Stream<Path> listed = Files.walk(folder)) {
        for (Path file : listed.filter(Files::isRegularFile).toList()) {
          String name = folder.toUri().relativize(file.toUri()).getPath();
          files.put(name, name.matches(".*\\.(js|css)") ? trimmed(file) : Files.readAllBytes(file));
        }
      }
    }
    files.keySet().removeAll(List.of("api.html", "api-page.js"));
    for (String name : Stream.concat(WASM.stream(), SCRIPT.stream()).toList()) {
      files.put(name, Files.readAllBytes(engine.resolve(Path.of(name).getFileName())));
    }
    files.put("engine/cardinal.wasm", Files.readAllBytes(compiled.resolve("cardinal.wasm")));
    String licence = "/*\n" + text("qr-licence.txt") + "*/\n";
    files.put("qr.js", (licence + Files.readString(compiled.resolve("qr.js"))).getBytes(UTF_8));
  }

  public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
    SiteBuilder builder =
        new SiteBuilder(Path.of(args[0]), Path.of(args[1]), Path.of(args[2]), Path.of(args[3]));
    builder.writeSite(Path.of(args[4], "site"));
    Files.writeString(Path.of(args[4], "cardinal.html"), builder.oneFile());
  }

  /** One of the page's own files, without its comments and indentation. */
  private static byte[] trimmed(Path file) throws IOException {
    return Files.readString(file)
        .replaceAll("(?s)/\\*[* ]\\s*.*?\\*/ ?", "")
        .replaceAll("(?m)^\\s*(//.*\\s*)*", "")
        .getBytes(UTF_8);
  }

  private String page() {
    String paper = "    <link rel=\"stylesheet\" href=\"paper.css\" />\n";
    return swap(text("index.html"), HEAD_END, paper + HEAD_END);
  }

  private void writeSite(Path site) throws IOException, NoSuchAlgorithmException {
    String folder = hash();
    String preloads =
        needed("play/screen.js", needed("main.js", new TreeSet<>())).stream()
            .map(name -> "    <link rel=\"modulepreload\" href=\"" + name + "\" />\n")
            .collect(joining());
    String index =
        swap(swap(page(), HEAD_END, preloads + HEAD_END), "    <title>", SITE_HEAD + "    <title>")
            .replaceAll("(href|src)=\"([\\w/-]+\\.(?:css|js|svg))\"", "$1=\"" + folder + "/$2\"");
    String release =
        "{ folder: \"%s\", page: %s, engines: { wasm: %s, js: %s } }"
            .formatted(folder, array(pageFiles()), array(WASM), array(SCRIPT));
    delete(site);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = site.resolve(AT_ROOT.contains(file.getKey()) ? "" : folder).resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.write(path, file.getValue());
    }
    Files.writeString(site.resolve("index.html"), index);
    Files.writeString(
        site.resolve("offline.js"), swap(text("offline.js"), "JSON.parse(\"{}\")", release));
  }

  /** Modules cannot be loaded from a disk, so an import map holds them. */
  private String oneFile() throws IOException {
    List<String> imports = new ArrayList<>();
    for (String name : modules()) {
      String module =
          IMPORT.matcher(text(name)).replaceAll(found -> "$1\"cardinal/" + path(name, found) + "\"");
      imports.add(
          "\"cardinal/%s\": \"data:text/javascript;base64,%s\""
              .formatted(name, base64(module.getBytes(UTF_8))));
    }
    List<String> packed = new ArrayList<>();
    for (String name : Stream.concat(WASM.stream(), SCRIPT.stream()).distinct().toList()) {
      packed.add(
          "\"%s\": \"%s\"".formatted(Path.of(name).getFileName(), base64(gzip(files.get(name)))));
    }
    String scripts =
        """
        <script type="importmap">{"imports": {%s}}</script>
        <script type="text/plain" id="worker">%s</script>
        <script type="application/json" id="packed">{%s}</script>
        <script type="module">import "cardinal/main.js";</script>"""
            .formatted(String.join(",\n", imports), text("worker.js"), String.join(",\n", packed));
    String icon = "\"data:image/svg+xml;base64," + base64(files.get("icon.svg")) + "\"";
    String page =
        swapEach(
            swap(page(), "\"icon.svg\"", icon),
            "<link rel=\"stylesheet\" href=\"([^\"]+)\" />",
            name -> "<style>\n" + text(name) + "</style>");
    return swap(page, "<script type=\"module\" src=\"main.js\"></script>", scripts);
  }

  /** Adds a module, and all that it imports before it can run. */
  private Set<String> needed(String module, Set<String> known) {
    if (known.add(module)) {
      IMPORT
          .matcher(text(module))
          .results()
          .filter(found -> found.group(1).startsWith("from"))
          .forEach(found -> needed(path(module, found), known));
    }
    return known;
  }

  private static String path(String importer, MatchResult found) {
    return URI.create(importer).resolve(found.group(2)).toString();
  }

  private List<String> pageFiles() {
    return files.keySet().stream()
        .filter(name -> !AT_ROOT.contains(name) && !name.startsWith("engine/"))
        .toList();
  }

  private List<String> modules() {
    return pageFiles().stream()
        .filter(name -> name.endsWith(".js") && !List.of("worker.js", "disk.js").contains(name))
        .toList();
  }

  private String hash() throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    digest.update((SITE_HEAD + page() + files.keySet()).getBytes(UTF_8));
    files.values().forEach(digest::update);
    return HexFormat.of().formatHex(digest.digest(), 0, 6);
  }

  private String text(String name) {
    return new String(files.get(name), UTF_8);
  }

  private static String swap(String text, String old, String fresh) {
    if (!text.contains(old)) {
      throw new IllegalStateException("The page no longer has " + old + "; update SiteBuilder");
    }
    return text.replace(old, fresh);
  }

  private static String swapEach(String text, String pattern, UnaryOperator<String> fresh) {
    return Pattern.compile(pattern)
        .matcher(text)
        .replaceAll(match -> Matcher.quoteReplacement(fresh.apply(match.group(1))));
  }

  private static String array(Collection<String> names) {
    return names.stream().collect(joining("\", \"", "[\"", "\"]"));
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }
}
