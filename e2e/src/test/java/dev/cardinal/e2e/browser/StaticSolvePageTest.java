package dev.cardinal.e2e.browser;

import java.io.IOException;

class StaticSolvePageTest extends SolvePageTest {
  @Override
  Host host() throws IOException {
    return new StaticHost();
  }
}
