package dev.cardinal.app.cli.play;

import java.io.IOException;

/** One sitting at a game. */
sealed interface Session permits PuzzleSession, PairsSession {
  /** Plays until the game is over or the player leaves. */
  void play(Screen screen) throws IOException;

  /** The closing line, were play to end now. Any thread may ask. */
  String result();
}
