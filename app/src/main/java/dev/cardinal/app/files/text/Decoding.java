package dev.cardinal.app.files.text;

import static dev.cardinal.error.CardinalException.quote;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cardinal.error.CardinalException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytes into text. Bytes that are not UTF-8 are read as Windows-1252 where they stand, since
 * the first of them may come after a million rows.
 */
final class Decoding extends Reader {
  private static final int BUFFER = 1 << 16;
  private static final int SIGNATURE = 4;
  private static final int SAMPLE = 200;

  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER).limit(0);
  private final CharsetDecoder decoder;
  private final @Nullable Charset fallback;
  private final Set<String> notes = new LinkedHashSet<>();
  private boolean ended;
  private boolean mended;

  Decoding(InputStream in, @Nullable String encoding) throws IOException {
    this.in = in;
    while (!ended && bytes.remaining() < SIGNATURE) {
      fill();
    }
    String start = new String(bytes.array(), 0, Math.min(bytes.limit(), SAMPLE), ISO_8859_1);
    refuseBinary(start);
    Charset charset = encoding == null ? guess(start) : named(encoding, start);
    decoder = charset.newDecoder();
    fallback = encoding == null && charset.equals(UTF_8) ? Charset.forName("windows-1252") : null;
    if (encoding == null && !charset.equals(UTF_8)) {
      notes.add("read as " + charset);
    }
  }

  List<String> notes() {
    return List.copyOf(notes);
  }

  /** Whether some bytes were not of the encoding, so that their text is a guess. */
  boolean hasMended() {
    return mended;
  }

  /** Waits for input only while there is nothing to return. Give it room for two characters. */
  @Override
  public int read(char[] chars, int offset, int length) throws IOException {
    CharBuffer text = CharBuffer.wrap(chars, offset, length);
    while (true) {
      CoderResult result = decoder.decode(bytes, text, ended);
      if (result.isError() && text.hasRemaining()) {
        text.put(mend(result.length()));
      } else if (text.position() > offset || result.isOverflow()) {
        return text.position() - offset;
      } else if (ended) {
        return -1;
      } else {
        fill();
      }
    }
  }

  private char mend(int length) {
    mended = true;
    if (fallback != null) {
      notes.add(
          "read as Windows-1252 where it is not UTF-8; --encoding names another encoding,"
              + " such as gbk, euc-kr or shift_jis");
      return new String(new byte[] {bytes.get()}, fallback).charAt(0);
    }
    notes.add("some bytes are not " + decoder.charset() + ", and became U+FFFD; see --encoding");
    bytes.position(bytes.position() + length);
    return '\ufffd';
  }

  private void fill() throws IOException {
    bytes.compact();
    int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
    ended = count < 0;
    bytes.position(bytes.position() + Math.max(count, 0)).flip();
  }

  private static void refuseBinary(String start) {
    if (start.startsWith("PK\3\4") || start.startsWith("PAR1")) {
      String kind = start.startsWith("PK") ? "xlsx" : "parquet";
      throw CardinalException.invalid(
          "the input is not text; if it is " + kind + ", give it as a file that ends in ." + kind);
    }
    if (start.startsWith("\u00d0\u00cf\u0011\u00e0")) {
      throw CardinalException.invalid("the input is an old Office file; save it as .xlsx or CSV");
    }
  }

  private static Charset guess(String start) {
    if (start.startsWith("\u00ff\u00fe\0\0") || start.startsWith("\0\0\u00fe\u00ff")) {
      return Charset.forName("UTF-32");
    }
    // Without a mark, UTF-16 shows in the zero half of each digit and Latin letter.
    int[] zeros = new int[2];
    for (int at = 0; at < start.length(); at++) {
      zeros[at % 2] += start.charAt(at) == 0 ? 1 : 0;
    }
    int many = start.length() / 8;
    if (start.startsWith("\u00ff\u00fe") || zeros[1] > zeros[0] + many) {
      return UTF_16LE;
    }
    return start.startsWith("\u00fe\u00ff") || zeros[0] > zeros[1] + many ? UTF_16BE : UTF_8;
  }

  private static Charset named(String encoding, String start) {
    try {
      Charset charset =
          Charset.forName(encoding.equalsIgnoreCase("utf-8-sig") ? "UTF-8" : encoding);
      return charset.name().equals("UTF-16") && guess(start).equals(UTF_16LE) ? UTF_16LE : charset;
    } catch (IllegalArgumentException e) {
      throw CardinalException.invalid(
          quote(encoding) + " is not an encoding; use one such as utf-8, utf-16 or windows-1252");
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
