package dev.cardinal.e2e.browser;

import java.io.IOException;

class StaticPairsPageTest extends PairsPageTest {
  @Override
  Host host() throws IOException {
    return new StaticHost();
  }
}
