package dev.cardinal.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Adds a runtime to the plain archive, and packs the result as an archive and as a wheel. */
public final class Bundle {
  private Bundle() {}

  /** Takes the checkout, the folder of the plain archive, and the version. */
  public static void main(String[] args) throws IOException, InterruptedException {
    Path target = Path.of(args[1]);
    String name = "cardinal-" + args[2];
    Host host = Host.current();

    List<Packed> files = unzip(target.resolve(name + ".zip"), name + "/");
    files.addAll(TrimmedRuntime.link(target.resolve("runtime")));
    writeArchive(target.resolve(name + "-" + host.label() + ".tar.gz"), name + "/", files);
    new Wheel(Path.of(args[0], "python"), args[2], host).write(target, files);
  }

  private static List<Packed> unzip(Path archive, String folder) throws IOException {
    List<Packed> files = new ArrayList<>();
    try (ZipFile zip = ZipFile.builder().setPath(archive).get()) {
      for (var entry : Collections.list(zip.getEntries())) {
        if (!entry.isDirectory()) {
          files.add(
              new Packed(
                  entry.getName().substring(folder.length()),
                  zip.getInputStream(entry).readAllBytes(),
                  (entry.getUnixMode() & 0100) != 0));
        }
      }
    }
    return files;
  }

  private static void writeArchive(Path archive, String folder, List<Packed> files)
      throws IOException {
    try (var gzip = new GZIPOutputStream(Files.newOutputStream(archive), 1 << 16);
        var tar = new TarArchiveOutputStream(gzip)) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
      for (Packed file : files) {
        TarArchiveEntry entry = new TarArchiveEntry(folder + file.path());
        entry.setSize(file.bytes().length);
        entry.setMode(file.mode());
        // The launcher tells one build from another by this date, so it is not a fixed one.
        entry.setModTime(Instant.now().getEpochSecond() * 1000);
        tar.putArchiveEntry(entry);
        tar.write(file.bytes());
        tar.closeArchiveEntry();
      }
    }
  }
}
