// The cards on the table: where each lies, which is chosen, and the steps that can be undone.

import { byId, make } from "./dom.js";
import { card } from "./numbers.js";

/** @typedef {{expression: string, value: string}} Piece */
/**
 * @typedef {object} Position
 * @property {string[]} so_far
 * @property {Piece[]} pieces
 * @property {boolean} won
 * @property {boolean} [legal]
 * @property {import("./api.js").Step} [step]
 * @property {string} [message]
 */
/** @typedef {{position: Position, places: (number | null)[], made: boolean[]}} Layout */

export class Board {
  /** @type {Layout[]} Each place holds the index of a piece, so that cards stay where they lie. */
  #history;

  /** @type {{expression: string | undefined, element: HTMLElement}[]} what was last drawn at each place */
  #shown = [];

  /** @type {number | null} the place of the chosen card */
  chosen = null;

  /** @type {string | null} */
  operator = null;

  /** @param {Position} position */
  constructor(position) {
    this.#history = [{ position, places: position.pieces.map((_, index) => index), made: [] }];
  }

  get #now() {
    return /** @type {Layout} */ (this.#history.at(-1));
  }

  get position() {
    return this.#now.position;
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** @param {number} place */
  pieceAt(place) {
    return this.#now.places[place] ?? null;
  }

  /**
   * Takes the position after a step. The new piece lands on the last card tapped, and is chosen.
   * @param {Position} position
   * @param {number[]} tapped the places of the two pieces, unless the step was typed
   */
  advance(position, tapped) {
    /** @type {(string | null)[]} */
    const unplaced = position.pieces.map((piece) => piece.expression);
    const places = this.#now.places.map((old, place) => {
      const before = old === null || tapped.includes(place) ? null : this.position.pieces[old];
      const index = before ? unplaced.indexOf(before.expression) : -1;
      if (index < 0) {
        return null;
      }
      unplaced[index] = null;
      return index;
    });
    const freed = places.findIndex((index, place) => index === null && this.pieceAt(place) !== null);
    const landing = tapped.at(-1) ?? freed;
    const made = [...this.#now.made];
    places[landing] = unplaced.findIndex((expression) => expression !== null);
    made[landing] = true;
    this.#history.push({ position, places, made });
    this.chosen = landing;
    this.operator = null;
  }

  undo() {
    this.#history.pop();
    this.chosen = null;
    this.operator = null;
  }

  /**
   * Draws the cards, keeping the keyboard on the place where it was.
   * @param {boolean} landed whether the chosen card has just been made
   */
  draw(landed) {
    const area = byId("pieces");
    const focused = [...area.children].findIndex((child) => child === document.activeElement);
    const { places, made } = this.#now;
    area.classList.toggle("five", places.length === 5 || places.length > 6);
    area.classList.toggle("six", places.length === 6);
    if (this.#shown.length === 0) {
      area.replaceChildren();
    }
    places.forEach((index, place) => {
      const piece = index === null ? undefined : this.position.pieces[index];
      const element = this.#put(place, piece, made[place] ?? false);
      if (piece) {
        element.classList.toggle("fresh", landed && place === this.chosen);
        element.setAttribute("aria-pressed", String(place === this.chosen));
      }
    });
    if (focused >= 0) {
      const again = area.querySelector(`[value="${focused}"]`) ?? area.querySelector("button");
      /** @type {HTMLElement | null} */ (again)?.focus();
    }
    for (const button of byId("operators").querySelectorAll("button")) {
      button.setAttribute("aria-pressed", String(button.value === this.operator));
    }
  }

  /**
   * A card that has not changed keeps its element, or a finger that is on it would lose its tap.
   * @param {number} place
   * @param {Piece | undefined} piece
   * @param {boolean} made
   */
  #put(place, piece, made) {
    const old = this.#shown[place];
    if (old && old.expression === piece?.expression) {
      return old.element;
    }
    const element = piece ? card("button", piece.value, made ? null : place) : make("span", { class: "card gap" });
    if (piece) {
      element.setAttribute("value", String(place));
    }
    if (old) {
      old.element.replaceWith(element);
    } else {
      byId("pieces").append(element);
    }
    this.#shown[place] = { expression: piece?.expression, element };
    return element;
  }
}
