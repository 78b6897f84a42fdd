package dev.cardinal.js;

import io.nayuki.qrcodegen.QrCode;
import org.teavm.jso.JSExport;

/** A module of its own, which the site loads to draw a QR code. The npm package leaves it out. */
public final class QrExports {
  private QrExports() {}

  /** The squares of a text's code, row by row, with 1 for a dark one. */
  @JSExport
  public static String squares(byte[] text) {
    QrCode code = QrCode.encodeBinary(text, QrCode.Ecc.LOW);
    char[] squares = new char[code.size * code.size];
    for (int i = 0; i < squares.length; i++) {
      squares[i] = code.getModule(i % code.size, i / code.size) ? '1' : '0';
    }
    return new String(squares);
  }
}
