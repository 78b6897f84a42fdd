package dev.cardinal.js;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/**
 * Has TeaVM compile {@link BrowserPlatform} wherever the engine names its {@code Platform}, and
 * lets the host convert between doubles and decimals, which saves 14 KB of tables.
 */
public final class Substitutes extends SimpleSubstitutionPolicy {
  private static final String SEAM = "dev.cardinal.internal.platform";

  private static final String TEXT = "org.teavm.classlib.impl.text";

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(named(SEAM + ".Platform").or(named(SEAM + ".Platform$OwnThread")))
        .replacePackage(SEAM, "dev.cardinal.js")
        .simpleNamePrefix("Browser");
    sink.selectClasses(named(TEXT + ".DoubleAnalyzer").or(named(TEXT + ".DoubleSynthesizer")))
        .replacePackage(TEXT, "dev.cardinal.js")
        .simpleNamePrefix("Browser");
  }
}
