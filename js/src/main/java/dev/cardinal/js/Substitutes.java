package dev.cardinal.js;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM compile {@link BrowserPlatform} wherever the engine names its {@code Platform}. */
public final class Substitutes extends SimpleSubstitutionPolicy {
  private static final String SEAM = "dev.cardinal.internal.platform";

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(named(SEAM + ".Platform").or(named(SEAM + ".Platform$OwnThread")))
        .replacePackage(SEAM, "dev.cardinal.js")
        .simpleNamePrefix("Browser");
  }
}
