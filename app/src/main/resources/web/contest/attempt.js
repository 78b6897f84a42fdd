// A pupil's attempt: the start, the hands against the clock, and the result.

import { button, keepTicking, make, tell } from "../frame/dom.js";
import { Store } from "../frame/store.js";
import { newGame } from "../play/table.js";
import { introOf, playOf, questionOf, resultOf } from "./attempt-parts.js";
import { queryOf } from "./link.js";
import { timeLeft } from "./parts.js";
import { recordTry, triesAt } from "./tries.js";
import { t } from "./words.js";

/**
 * @typedef {object} State
 * @property {string} name
 * @property {number} number of the latest attempt, from 1
 * @property {number | null} started by the device's clock, so that it runs while the page is closed
 * @property {number | null} took milliseconds, once it has ended
 * @property {import("../play/game.js").Game[]} games one for each hand
 * @property {Record<number, number>} solvedAt milliseconds from the start, by hand
 * @property {number} at the hand on the table
 * @property {boolean} asking whether the question before handing in or starting again is open
 */

const UNSTARTED = { started: null, took: null, games: [], solvedAt: {}, at: 0, asking: false };

/**
 * @param {import("./link.js").Linked} contest
 * @returns {import("./parts.js").View}
 */
export function openAttempt(contest) {
  const limit = contest.seconds * 1000;
  const closed = new AbortController();
  const spent = () => Math.max(0, Date.now() - (store.state.started ?? Infinity));
  const running = () => !closed.signal.aborted && store.state.started !== null && store.state.took === null;

  const intro = introOf(contest, (name) => store.set({ name }), start);
  const play = playOf(contest, (at) => store.set({ at }), () => store.set({ asking: true }), {
    game: () => (running() && spent() < limit ? store.state.games[store.state.at] : null),
    changed: (game) => store.set({ games: store.state.games.map((old, at) => (at === store.state.at ? game : old)) }),
    won() {
      store.set({ solvedAt: { ...store.state.solvedAt, [store.state.at]: spent() } });
      if (store.state.games.every(({ answer }) => answer !== null)) {
        end();
      }
    },
  });
  const result = resultOf(contest, button(t("again"), () => store.set({ asking: true }), { id: "attempt-again" }));
  const question = questionOf(
    () => (running() ? end() : turnTo(intro, UNSTARTED)),
    () => store.set({ asking: false }),
  );
  const fresh = /** @type {State} */ ({ name: "", number: 0, ...UNSTARTED });
  const store = new Store("contest", fresh, () => queryOf(contest), draw, `attempt.${contest.sum}`);

  /** @param {State} state */
  function draw(state) {
    const part = state.started === null ? intro : state.took === null ? play : result;
    [intro, play, result].forEach((one) => (one.element.hidden = one !== part));
    part.draw(state);
    question.draw(state.asking ? t(part === play ? "askFinish" : "askAgain") : "");
    tell(play.timer, { text: timeLeft(contest, spent()) });
  }

  /**
   * @param {{heading: HTMLElement}} part
   * @param {Partial<State>} changes
   */
  function turnTo({ heading }, changes) {
    store.set(changes);
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** The engine reads every hand before the clock starts. */
  async function start() {
    const games = [];
    for (const hand of store.state.started === null ? contest.hands : []) {
      games.push(await newGame({ ...contest.rules, ...hand }, closed.signal));
    }
    if (games.length > 0) {
      const number = Math.max(store.state.number, triesAt(contest)) + 1;
      recordTry(contest, number);
      turnTo(play, { games, number, started: Date.now() });
    }
  }

  function end() {
    turnTo(result, { took: Math.min(spent(), limit), asking: false });
  }

  function tick() {
    tell(play.timer, { text: timeLeft(contest, spent()) });
    if (running() && spent() >= limit) {
      end();
    }
  }

  store.state = { ...store.state, asking: false };
  store.resume(new URLSearchParams());
  tick();
  const stopClock = keepTicking(tick);
  return {
    element: make("div", { class: "narrow" }, intro.element, play.element, result.element, question.element),
    close() {
      closed.abort();
      stopClock();
      question.draw("");
    },
  };
}
