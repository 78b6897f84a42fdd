package dev.cardinal.operations.sheets;

import dev.cardinal.arithmetic.Budget;
import dev.cardinal.arithmetic.Deck;
import dev.cardinal.arithmetic.Extra;
import dev.cardinal.arithmetic.PuzzleSet;
import dev.cardinal.arithmetic.Rational;
import dev.cardinal.arithmetic.Rules;
import dev.cardinal.arithmetic.Term;
import dev.cardinal.declare.Is;
import dev.cardinal.declare.Spread;
import dev.cardinal.error.CardinalException;
import dev.cardinal.internal.model.Variant;
import dev.cardinal.operations.arithmetic.Generate;
import dev.cardinal.operations.arithmetic.Mix;
import dev.cardinal.operations.arithmetic.Rate;
import dev.cardinal.operations.arithmetic.Selection;
import dev.cardinal.operations.arithmetic.Selection_Shape;
import dev.cardinal.operations.schema.Download;
import dev.cardinal.operations.schema.Operation;
import dev.cardinal.operations.schema.Progress;
import dev.cardinal.operations.schema.Reply;
import dev.cardinal.operations.schema.Shape;
import dev.cardinal.puzzles.GeneratedPuzzle;
import dev.cardinal.puzzles.Generator;
import dev.cardinal.puzzles.Level;
import dev.cardinal.solving.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The operation {@code worksheet}. It touches no file: the way in decides where the PDF goes. */
public final class MakeWorksheet extends Operation<MakeWorksheet.Request, MakeWorksheet.Result>
    implements Download {
  static final Shape<Selection> AMONG =
      Selection_Shape.SHAPE.describing(
          "deck", "values or ranges with their copies (for 24: 1..10x4)");

  private static final long DEFAULT_COUNT = 12;
  private static final int MOST_VERSIONS = 100;
  private static final int MOST_PUZZLES = 2_000;

  /** Large, so that the second version of one seed is not the first of the next. */
  private static final long VERSION_STRIDE = 0x9E3779B97F4A7C15L;

  public record Request(
      @Is("how many puzzles in each version (default: 12)") OptionalLong count,
      @Is(Generate.SEED) OptionalLong seed,
      @Spread("MakeWorksheet.AMONG") Selection among,
      @Spread Mix mix,
      @Is("the heading of each page, up to 120 characters") Optional<String> title,
      @Is("a4 (default) or letter") Optional<Paper> paper,
      @Is("how many different sheets, up to 100 (default: 1)") OptionalInt versions) {}

  public record Result(
      @Is("the seed that gives this worksheet again") long seed,
      @Is("the puzzles, in the order of the pages") List<Printed> puzzles,
      @Is("the PDF in base64, unless it went to a file") Optional<String> pdf,
      @Is("the file that the command wrote") Optional<String> output) {}

  public record Printed(
      @Is("its version, from 1") int version,
      @Is("its number on the sheet, from 1") int number,
      @Is(value = "the hand, rising unless its order is fixed", type = "CARDS")
          List<Rational> cards,
      @Is(value = "the number to make", type = "NUMBER") Rational target,
      @Is("solvable or unsolvable") Status status,
      @Is(Rate.LEVEL) Optional<Level> level,
      @Is(Rate.DIFFICULTY) OptionalDouble difficulty,
      @Is("the key's solution, if there is one") Optional<Term> solution) {
    static Printed of(int version, int number, GeneratedPuzzle made) {
      var rating = made.rating();
      return new Printed(
          version,
          number,
          made.puzzle().hand(),
          made.puzzle().goal(),
          made.status(),
          rating.level(),
          rating.difficulty(),
          rating.easiestTerm());
    }
  }

  private final Supplier<Press> presses;

  /** Draws each worksheet on a new press from this supplier. */
  public MakeWorksheet(Supplier<Press> presses) {
    super(
        "worksheet",
        "Make a PDF of puzzles to print, with an answer key.",
        MakeWorksheet_Request.SHAPE,
        MakeWorksheet_Result.SHAPE,
        Trait.RUNS_LONG);
    this.presses = presses;
  }

  @Override
  public Result answer(Request request, Budget budget, Progress progress) {
    PuzzleSet set = forAClassroom(request.among);
    checkAmount(request.count.orElse(DEFAULT_COUNT), request.versions.orElse(1));
    try (Press press = presses.get()) {
      // A bad title is refused before the puzzles are dealt, which may take long.
      Booklet booklet =
          new Booklet(
              press, request.title.orElse(SheetText.title(set)), request.paper.orElse(Paper.A4));
      Worksheet sheet = deal(request, set, budget, progress);
      List<Printed> rows = new ArrayList<>();
      for (int version = 0; version < sheet.versions().size(); version++) {
        int number = 0;
        for (GeneratedPuzzle made : sheet.versions().get(version)) {
          rows.add(Printed.of(version + 1, ++number, made));
        }
      }
      String pdf = Base64.getEncoder().encodeToString(booklet.print(sheet));
      return new Result(sheet.seed(), rows, Optional.of(pdf), Optional.empty());
    }
  }

  /** A classroom's defaults, except where they would spoil the game that was asked for. */
  private static PuzzleSet forAClassroom(Selection among) {
    PuzzleSet set = among.set();
    Rules rules = set.rules();
    Variant.SheetDefaults usual = Variant.of(rules).sheets();
    set = among.deck().isPresent() ? set : set.withDeck(Deck.parse(usual.deck()));
    set = among.hasTargets() ? set : set.withTargets(usual.targets());
    boolean easier =
        among.rules().steps().isEmpty()
            && rules.steps() == Rules.Steps.ANY
            && !rules.unaryMinus()
            && !rules.allows(Extra.POINT)
            && set.deck().hasWholeCards()
            && Rules.Steps.WHOLE.allows(set.goal(0));
    return easier
        ? PuzzleSet.of(rules.withSteps(Rules.Steps.WHOLE))
            .withDeck(set.deck())
            .withSize(set.size())
            .withTargets(set.targets())
        : set;
  }

  private static void checkAmount(long count, int versions) {
    if (versions < 1 || versions > MOST_VERSIONS) {
      String message = "versions cannot be " + versions + "; give 1 to " + MOST_VERSIONS;
      throw versions < 1
          ? CardinalException.invalid(message)
          : CardinalException.overLimit(message);
    }
    if (count > MOST_PUZZLES / versions) {
      throw CardinalException.overLimit(
          ("a count of " + count + (versions == 1 ? "" : " in " + versions + " versions"))
              + (" is too high; a worksheet holds at most " + MOST_PUZZLES + " puzzles in all"));
    }
  }

  private static Worksheet deal(Request request, PuzzleSet set, Budget budget, Progress progress) {
    long count = request.count.orElse(DEFAULT_COUNT);
    long seed = Generate.seed(request.seed);
    long start = System.nanoTime();
    List<List<GeneratedPuzzle>> versions = new ArrayList<>();
    progress.begin("puzzles", count * request.versions.orElse(1));
    for (int version = 0; version < request.versions.orElse(1); version++) {
      long own = seed + version * VERSION_STRIDE;
      // The time limit is for all versions together.
      Duration left = budget.timeout().minusNanos(System.nanoTime() - start);
      Duration allowed = left.compareTo(Duration.ZERO) > 0 ? left : Duration.ofNanos(1);
      List<GeneratedPuzzle> puzzles = new ArrayList<>();
      Consumer<GeneratedPuzzle> each = puzzles::add;
      Generator.create()
          .withBudget(budget.timeout().isZero() ? budget : budget.withTimeout(allowed))
          .generate(set, request.mix.options(count, own), each.andThen(made -> progress.advance()));
      versions.add(Worksheet.ordered(puzzles, own));
    }
    return new Worksheet(set.rules(), request.mix.someUnsolvable(), seed, versions);
  }

  @Override
  public boolean looksCheap(Request request) {
    return false;
  }

  @Override
  public String mediaType() {
    return "application/pdf";
  }

  @Override
  public String fileName() {
    return "worksheet.pdf";
  }

  @Override
  public byte[] bytes(Reply<?> reply) {
    return Base64.getDecoder().decode(((Result) reply.value()).pdf.orElseThrow());
  }
}
