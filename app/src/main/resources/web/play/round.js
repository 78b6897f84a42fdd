// One hand of an arithmetic game, from the deal to the other solutions.

import { ask } from "./api.js";
import { Board } from "./board.js";
import { byId, count, make, voice } from "./dom.js";
import { clock, pretty, written } from "./numbers.js";
import { recordLoss, recordWin } from "./progress.js";

/** @typedef {import("./board.js").Position} Position */
/** @typedef {{verdict: string, value?: string, message: string, distance?: string, points: number}} Score */
/** @typedef {{level: string, date: string, counts: boolean}} Deal counts: whether it is recorded */

const SOLUTIONS_SHOWN = 24;
const SEARCH_MS = 3000;

export const say = voice("say");

export class Round {
  /** @type {Round | null} */
  static #onTable = null;

  #started = performance.now();
  #hintsGiven = 0;
  #helped = false;
  #asked;
  #deal;

  /** @type {number | null} */
  #ended = null;

  /**
   * @param {import("./api.js").Puzzle & {rules: string}} puzzle
   * @param {Position} position
   * @param {Deal} deal
   */
  constructor(puzzle, position, deal) {
    Round.#onTable = this;
    this.#asked = puzzle;
    this.#deal = deal;
    this.board = new Board(position);
    this.#draw();
    byId("afterwards").hidden = true;
    byId("table").classList.remove("won");
  }

  get puzzle() {
    return this.#asked;
  }

  get level() {
    return this.#deal.level;
  }

  get isOver() {
    return this.#ended !== null;
  }

  get elapsed() {
    return (this.#ended ?? performance.now()) - this.#started;
  }

  #draw(landed = false) {
    this.board.draw(landed);
    byId("undo").setAttribute("aria-disabled", String(!this.board.canUndo));
    byId("play-actions").hidden = this.isOver;
    byId("operators").hidden = this.isOver;
    byId("typed").hidden = this.isOver;
    byId("next-actions").hidden = !this.isOver;
  }

  /** @param {number} place */
  async tap(place) {
    const { board } = this;
    if (board.pieceAt(place) === null) {
      return;
    }
    if (board.chosen === null || board.operator === null || board.chosen === place) {
      board.chosen = place;
      board.operator = null;
      this.#draw();
      await this.#winIfDealt();
      return;
    }
    const move = { left: board.pieceAt(board.chosen), operator: board.operator, right: board.pieceAt(place) };
    this.#take(await this.#try(move), [board.chosen, place]);
  }

  get #chosenPiece() {
    const { board } = this;
    return board.position.pieces[board.pieceAt(board.chosen ?? -1) ?? -1];
  }

  /** A hand may be dealt with its answer on a card, and then choosing that card wins. */
  async #winIfDealt() {
    if (this.board.position.won && this.#chosenPiece?.value === String(this.#asked.target)) {
      await this.declare();
    }
  }

  /** @param {string} operator */
  choose(operator) {
    if (this.board.chosen === null) {
      say("Choose a card first.");
      return;
    }
    this.board.operator = operator;
    this.#draw();
  }

  /**
   * @param {object} move
   * @returns {Promise<Position>}
   */
  #try(move) {
    return ask("position", { ...this.#asked, so_far: this.board.position.so_far, ...move });
  }

  /**
   * @param {Position} position
   * @param {number[]} tapped
   */
  #take(position, tapped) {
    if (!position.legal || !position.step) {
      say(`${position.message}.`, "bad");
      return;
    }
    this.board.advance(position, tapped);
    this.#hintsGiven = 0;
    this.#draw(true);
    if (position.won) {
      this.#win(written(position.step));
    } else if (position.pieces.length === 1) {
      say(`${written(position.step)}, not ${this.#asked.target}. Undo, and try another way.`, "bad");
    } else {
      say(written(position.step));
    }
  }

  undo() {
    if (this.board.canUndo) {
      this.board.undo();
      this.#hintsGiven = 0;
      this.#draw();
      say(`Back to ${this.board.position.pieces.map((piece) => piece.value).join(", ")}.`);
    }
  }

  /**
   * Takes a whole answer or a single step, and returns whether it was accepted.
   * @param {string} text
   */
  async type(text) {
    /** @type {Score} */
    const score = await ask("score", { ...this.#asked, answer: text });
    if (score.verdict === "correct") {
      this.#win(score.value === undefined ? score.message : text);
      return true;
    }
    const position = await this.#try({ move: text });
    if (position.legal && position.step) {
      this.#take(position, []);
      return true;
    }
    // A whole answer is judged against the deal, and anything else against the cards that are left.
    const whole = score.verdict === "wrong_value" || !this.board.canUndo;
    say(`${whole ? score.message : (position.message ?? score.message)}.`, "bad");
    return false;
  }

  async hint() {
    /** @type {{status: string, hints?: string[]}} */
    const { status, hints } = await ask("hint", { ...this.#asked, so_far: this.board.position.so_far });
    this.#helped = true;
    if (hints) {
      this.#hintsGiven = Math.min(this.#hintsGiven + 1, hints.length);
      say(`Hint ${this.#hintsGiven} of ${hints.length}: ${hints[this.#hintsGiven - 1]}`);
    } else if (status === "unknown") {
      say("No hint could be found in time.", "bad");
    } else {
      say(this.board.canUndo ? "This is a dead end. Undo a step." : "This hand has no solution.", "bad");
    }
  }

  /** Settles for the chosen number, which in Countdown scores by how close it is. */
  async declare() {
    const piece = this.#chosenPiece;
    if (!piece) {
      say("Choose your closest number, then declare it.");
      return;
    }
    /** @type {Score} */
    const score = await ask("score", { ...this.#asked, answer: piece.expression });
    if (score.verdict === "correct") {
      this.#win(piece.expression);
    } else {
      this.lose(`${piece.value} is ${score.distance} away: ${count(score.points, "point")}.`);
    }
  }

  /** @param {string} how */
  #win(how) {
    this.#ended = performance.now();
    const { level, date, counts } = this.#deal;
    const ms = this.#helped ? null : this.elapsed;
    const best = counts && recordWin({ game: this.#asked.rules, level, ms, date });
    byId("table").classList.add("won");
    say(`Solved in ${clock(this.elapsed)}${best ? ", your best yet" : ""}! ${pretty(how)}`, "good");
    this.#finish();
  }

  /** @param {string} message */
  lose(message) {
    this.#ended = performance.now();
    if (this.#deal.counts) {
      recordLoss(this.#asked.rules);
    }
    say(message);
    this.#finish();
  }

  /** Nothing waits for the solutions, so that a large hand does not hold up the next. */
  #finish() {
    this.#draw();
    byId("next").focus();
    this.#showSolutions().catch((/** @type {Error} */ error) =>
      this.#showAfterwards(`The solutions are missing: ${error.message}`, []),
    );
  }

  async #showSolutions() {
    /** @type {{status: string, solutions: string[], complete: boolean, nearest?: {value: string, expression: string}}} */
    const { status, solutions, complete, nearest } = await ask("solve", {
      ...this.#asked,
      all: true,
      timeout_ms: SEARCH_MS,
      limit: this.#asked.cards.length > 6 ? SOLUTIONS_SHOWN : 1000,
    });
    const shown = solutions.slice(0, SOLUTIONS_SHOWN);
    const part = complete ? `: the easiest ${shown.length}` : `: ${shown.length} of them`;
    const some = shown.length === solutions.length ? "" : part;
    const found = `${complete ? "" : "At least "}${count(solutions.length, "distinct solution")}${some}`;
    const none = status === "unknown" ? "No solution was found in time" : "This hand has no solution";
    const sums = nearest ? [`${nearest.expression} = ${nearest.value}`] : shown;
    this.#showAfterwards(solutions.length > 0 ? found : none, sums);
  }

  /**
   * @param {string} title
   * @param {string[]} sums
   */
  #showAfterwards(title, sums) {
    if (Round.#onTable === this) {
      byId("afterwards-title").textContent = title;
      byId("others").replaceChildren(...sums.map((sum) => make("li", {}, pretty(sum))));
      byId("afterwards").hidden = false;
    }
  }
}
