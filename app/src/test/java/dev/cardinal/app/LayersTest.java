package dev.cardinal.app;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.cardinal.checking.Verdict;
import dev.cardinal.internal.model.Binomial;
import dev.cardinal.internal.model.Ids;
import dev.cardinal.internal.model.Variant;
import dev.cardinal.internal.platform.Matches;
import dev.cardinal.internal.platform.Platform;
import dev.cardinal.solving.Reason;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayersTest {
  private static final String APP = "dev.cardinal.app..";
  private static final String PAIRS = "dev.cardinal.pairs..";
  private static final String ERROR = "dev.cardinal.error";
  private static final String CLASSICS = "dev.cardinal";

  /** Each may depend only on those before it. */
  private static final String[] LAYERS = {
    ERROR,
    "dev.cardinal.internal.words",
    "dev.cardinal.arithmetic..",
    "dev.cardinal.internal..",
    "dev.cardinal.solving..",
    "dev.cardinal.checking..",
    "dev.cardinal.puzzles..",
    PAIRS,
    CLASSICS,
    "dev.cardinal.operations.schema",
    "dev.cardinal.operations.arithmetic",
    "dev.cardinal.operations.pairs",
    "dev.cardinal.operations.sheets",
    "dev.cardinal.operations",
    "dev.cardinal.app.pdf",
    "dev.cardinal.app.operations..",
    "dev.cardinal.app.files..",
    "dev.cardinal.app.datasets..",
    "dev.cardinal.app.web..",
    "dev.cardinal.app.cli.."
  };

  /** Plain values and leaves that any layer may use, wherever they lie. */
  private static final DescribedPredicate<JavaClass> VERDICT =
      belongToAnyOf(
          Verdict.class,
          Reason.class,
          Variant.class,
          Ids.class,
          Binomial.class,
          Platform.class,
          Matches.class);

  private static final JavaClasses CODE =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          // The annotation processor runs only in the compiler.
          .withImportOption(place -> !place.contains("dev/cardinal/declare/"))
          .importPackages("dev.cardinal");

  @Test
  void everyClassIsInALayer() {
    classes().should().resideInAnyPackage(LAYERS).check(CODE);
  }

  @Test
  void aLayerDependsOnlyOnThoseBeforeIt() {
    for (int i = 0; i < LAYERS.length - 1; i++) {
      forbid(LAYERS[i], Arrays.copyOfRange(LAYERS, i + 1, LAYERS.length));
    }
  }

  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching("dev.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(alwaysTrue(), VERDICT)
        .check(CODE);
  }

  @Test
  void theAppUsesOnlyTheApi() {
    forbid(APP, "dev.cardinal.internal..");
  }

  @Test
  void theGamesShareOnlyTheError() {
    forbid(PAIRS, Arrays.copyOfRange(LAYERS, 2, List.of(LAYERS).indexOf(PAIRS)));
  }

  @Test
  void coreNeedsNoLibraryAndDoesNoInputOrOutput() {
    classes()
        .that()
        .resideOutsideOfPackage(APP)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    "dev.cardinal..",
                    "java.lang..",
                    "java.math",
                    "java.text",
                    "java.time..",
                    "java.util..",
                    "org.jspecify..")
                .and(not(resideInAnyPackage("java.util.logging", "java.util.prefs"))))
        .check(CODE);
    noClasses()
        .that()
        .resideOutsideOfPackage(APP)
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .accessField(System.class, "in")
        .check(CODE);
  }

  private static void forbid(String layer, String... others) {
    noClasses()
        .that()
        .resideInAPackage(layer)
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(others)
                .and(not(VERDICT))
                .and(not(resideInAnyPackage("dev.cardinal.internal.words"))))
        .check(CODE);
  }
}
