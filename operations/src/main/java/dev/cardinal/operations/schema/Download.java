package dev.cardinal.operations.schema;

/** An operation whose reply holds a file, which is sent in its place where that is possible. */
public interface Download {
  /** Such as {@code application/pdf}. */
  String mediaType();

  /** The name to save it under. */
  String fileName();

  /** The file in one of this operation's replies. */
  byte[] bytes(Reply<?> reply);
}
