// The state of one screen. The address and storage follow it, so a reload or Back loses nothing.

import { addressOf, here } from "./address.js";

/** A tab's own state comes first, so that two tabs do not swap games. A new tab takes the latest. */
const STORAGES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @template {object} State what JSON can hold */
export class Store {
  #name;
  #key;
  #queryOf;
  #draw;

  /** @type {Readonly<State>} */
  state;

  /**
   * @param {import("./address.js").Name} name
   * @param {State} fresh the state at a first visit
   * @param {(state: State) => import("./address.js").Query} queryOf what the address says of a state
   * @param {(state: State) => void} draw
   * @param {string} key names it in storage, where a screen has several
   */
  constructor(name, fresh, queryOf, draw, key = name) {
    this.#name = name;
    this.#key = `cardinal.screen.${key}`;
    this.#queryOf = queryOf;
    this.#draw = draw;
    this.state = { ...fresh, ...this.#stored(fresh) };
  }

  /**
   * Changes the state, and draws it. A state that cannot be drawn is not saved.
   * @param {Partial<State>} changes
   */
  set(changes = {}) {
    this.state = { ...this.state, ...changes };
    this.#draw(this.state);
    const text = JSON.stringify(this.state);
    STORAGES.forEach((storage) => tolerate(() => window[storage].setItem(this.#key, text)));
    const address = this.address;
    if (here().name === this.#name && address !== location.href) {
      history.replaceState(null, "", address);
    }
  }

  /**
   * Takes up the saved state, unless the address names something else. Returns whether it did.
   * @param {URLSearchParams} query
   */
  resume(query) {
    const same = String(query) === "" || addressOf(this.#name, Object.fromEntries(query)) === this.address;
    if (same) {
      try {
        this.set();
      } catch (error) {
        // Damaged storage must not break the screen at every visit.
        STORAGES.forEach((storage) => tolerate(() => window[storage].removeItem(this.#key)));
        throw error;
      }
    }
    return same;
  }

  get address() {
    return addressOf(this.#name, this.#queryOf(this.state));
  }

  /** @param {State} fresh only its fields are taken */
  #stored(fresh) {
    const texts = STORAGES.map((storage) => tolerate(() => window[storage].getItem(this.#key)));
    const fields = tolerate(() => Object.entries(JSON.parse(texts.find(Boolean) ?? "{}"))) ?? [];
    return Object.fromEntries(fields.filter(([field]) => field in fresh));
  }
}

/**
 * Storage may be off, full or damaged. The page then goes on with what it knows.
 * @template Result
 * @param {() => Result} action
 */
export function tolerate(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
