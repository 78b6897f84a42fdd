package dev.cardinal.e2e.browser;

import java.io.IOException;

/** The Play section on a static host. */
class StaticPlayTest extends PlayPageTest {
  @Override
  Host host() throws IOException {
    return new StaticHost();
  }
}
