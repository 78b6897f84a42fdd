// The Play screen: which hand is on the table, how it ends, and what that does to the record.

import { Refused, Stopped } from "../frame/api.js";
import { bringIntoView, keepTicking } from "../frame/dom.js";
import { lang } from "../frame/language.js";
import { copyLink, isLocal } from "../frame/links.js";
import { Store, tolerate } from "../frame/store.js";
import { daily, dealt, isOwed, isUsual, linked, linkOf, linkTo, shelved } from "./hands.js";
import { hinted, offerPoints, scored, solutionsOf } from "./help.js";
import { houseForm } from "./house.js";
import { saying } from "./moves.js";
import { choose, counts, recordLoss, recordWin } from "./progress.js";
import { Table } from "./table.js";
import { choiceAt, handOf, playView } from "./view.js";
import { t } from "./words.js";

/** @typedef {import("./hands.js").Hand} Hand */
/** @typedef {import("./hands.js").Source} Source */
/** @typedef {import("./view.js").Place} Place */

/** @type {import("./view.js").State} */
const FRESH = { hands: [], opening: null, note: null, sharing: false, house: { open: false, fields: { rules: "24" } } };

/** Marks an entry of the history. Reload and Back show a finished hand's result, and a link followed anew replays it. */
const SEEN = "seen";

const table = new Table({
  game: () => (hand()?.end ? null : hand()?.game),
  changed: (game) => change({ game }),
  won: () => finish(),
  moved: offerPoints,
});

const page = playView(table, houseForm((house) => store.set({ house }), playHouse), {
  hint: () =>
    act(async (now) => {
      const { hints, game } = await hinted(now);
      if (hand()?.game.puzzle === game.puzzle) {
        change({ hints });
      }
      return game;
    }),
  declare: () =>
    act(async ({ game }) => {
      if (game.chosen === null) {
        return saying(game, t("chooseClosest"));
      }
      const declared = await scored(game);
      if (hand()?.game.puzzle === game.puzzle) {
        finish(declared);
      }
      return game;
    }),
  giveUp: () =>
    act(({ game }) => {
      finish();
      return game;
    }),
  next: () => replace("table", (signal) => deal(sourceNow(), choiceAt().level, signal)),
  deal: () => replace("tools", (signal) => deal(sourceNow(), choiceAt().level, signal)),
  game: (rules) => replace("table", (signal) => deal({ rules }, choiceAt().level, signal)),
  level: (level) => replace("tools", (signal) => deal(sourceNow(), level, signal)),
  daily: () => replace("tools", async (signal) => lay(unlessBegun(await daily(choiceAt(hand()).game, signal)))),
  share,
});

const store = new Store("play", FRESH, (state) => state.opening ?? (handOf(state) ? linkOf(handOf(state)?.game.puzzle ?? {}) : {}), page.draw);

/** Gives up what was asked for the table before. */
let asking = new AbortController();
let stopClock = () => {};

export const view = page.nodes;

function hand() {
  return handOf(store.state);
}

/** @param {Partial<Hand>} changes */
function change(changes) {
  store.set({ hands: store.state.hands.map((one) => (one === hand() ? { ...one, ...changes } : one)) });
}

/** @param {(hand: Hand) => Hand["game"] | Promise<Hand["game"]>} action */
function act(action) {
  table.act(() => action(/** @type {Hand} */ (hand())));
}

/**
 * @param {Place} at
 * @param {string} text
 * @param {"bad"} [tone]
 */
function note(at, text, tone) {
  // The table's own line belongs to the hand, while there is one.
  const place = at === "table" && hand() ? "tools" : at;
  store.set({ note: { at: place, text, lang, ...(tone && { tone }) } });
  bringIntoView(page.notes[place]);
}

/**
 * Fetches another hand. Until it is there, all stays as it was, the control that asked included.
 * @param {Place} at where a refusal is shown
 * @param {(signal: AbortSignal) => Promise<void>} action
 */
async function replace(at, action) {
  asking.abort();
  const { signal } = (asking = new AbortController());
  store.set({ note: null });
  try {
    await action(signal);
  } catch (error) {
    if (error instanceof Refused) {
      note(at, error.message, "bad");
    } else if (!(error instanceof Stopped)) {
      throw error;
    } else if (!signal.aborted && !hand()) {
      note("table", t("notHere"));
    }
  }
}

/** @param {Hand} next */
function lay(next) {
  const moveFocus = document.activeElement === page.next;
  store.set({ hands: shelved(store.state.hands, next), opening: null, note: null, sharing: false });
  history.replaceState(SEEN, "");
  bringIntoView(table.goal, table.top);
  if (moveFocus) {
    table.pieces.querySelector("button")?.focus({ preventScroll: true });
  }
  fetchSolutions();
}

/**
 * A hand that was begun goes on, with its moves, clock and hints.
 * @param {Hand} fresh
 */
function unlessBegun(fresh) {
  const same = (/** @type {Hand} */ one) => linkTo(one.game.puzzle) === linkTo(fresh.game.puzzle) && (!fresh.id || one.id === fresh.id);
  return store.state.hands.find((one) => !one.end && same(one)) ?? fresh;
}

/** @returns {Source} */
function sourceNow() {
  return hand()?.source ?? { rules: choiceAt(hand()).game };
}

/**
 * Leaves the hand on the table, which ends the streak if it still counted.
 * @param {Source} source
 * @param {string} level
 * @param {AbortSignal} signal
 */
async function deal(source, level, signal) {
  const owed = store.state.hands.find(
    (one) => one !== hand() && isUsual(source) && one.source?.rules === source.rules && one.wanted === level && isOwed(one),
  );
  const next = owed ? { ...owed, game: saying(owed.game, t("backAgain")) } : await dealt(source, level, signal);
  const left = hand();
  const streak = left && isOwed(left) ? recordLoss(left.game.puzzle.rules ?? "", left.date ? undefined : left.id) : 0;
  choose({ game: source.rules, level });
  lay(streak > 0 ? { ...next, game: saying(next.game, t("streakEnded", { n: streak })) } : next);
}

function playHouse() {
  const given = Object.entries(store.state.house.fields).map(([name, value]) => [name, value.trim()]);
  const source = /** @type {Source} */ (Object.fromEntries(given.filter(([, value]) => value)));
  replace("house", async (signal) =>
    source.cards ? lay(unlessBegun(await linked(linkOf(source), signal))) : deal(source, choiceAt().level, signal),
  );
}

/**
 * Only the engine's word that a link is wrong takes it out of the address.
 * @param {import("./hands.js").Link} link
 * @param {AbortSignal} signal
 */
async function open(link, signal) {
  try {
    lay(unlessBegun(await linked(link, signal)));
  } catch (error) {
    if (!(error instanceof Refused && ["invalid_input", "over_limit"].includes(String(error.cause)))) {
      throw error;
    }
    await deal(sourceNow(), choiceAt().level, signal);
    const { game } = /** @type {Hand} */ (hand());
    change({ game: saying(game, t("badLink", { why: error.message }), "bad") });
  }
}

/** @param {import("./moves.js").Score} [declared] */
function finish(declared) {
  const now = /** @type {Hand} */ (hand());
  const ms = Math.max(0, Date.now() - now.started);
  const game = now.game.puzzle.rules ?? "";
  let best = false;
  if (counts(now) && now.game.answer !== null) {
    best = recordWin({ ...now, game, ms: now.hints || ms === 0 ? null : ms });
  } else if (counts(now)) {
    recordLoss(game, now.id);
  }
  change({ end: { ms, best, ...(declared && { declared }) } });
  page.next.focus();
  fetchSolutions();
}

/** Nothing waits for the solutions, so that a large hand does not hold up the next. */
async function fetchSolutions() {
  const { game, end, solutions } = hand() ?? {};
  if (game && end && !solutions) {
    const found = await solutionsOf(game, asking.signal).catch((/** @type {Error} */ error) =>
      error instanceof Refused ? note("tools", error.message, "bad") : undefined,
    );
    if (found && hand()?.game.puzzle === game.puzzle) {
      change({ solutions: found });
    }
  }
}

async function share() {
  store.set({ sharing: true });
  page.link.select();
  bringIntoView(page.link);
  const copied = await copyLink(page.link.value);
  note("tools", t(isLocal() ? "localLink" : copied ? "copied" : "copyIt"));
}

/** @param {URLSearchParams} query */
export function arrive(query) {
  const link = query.has("cards") ? linkOf(Object.fromEntries(query)) : null;
  const seen = history.state === SEEN;
  if (!tolerate(() => store.resume(new URLSearchParams()))) {
    store.set(FRESH);
  }
  const { hands } = store.state;
  const kept = link
    ? hands.find(({ game, end }) => linkTo(game.puzzle) === linkTo(link) && (seen || !end))
    : hands.slice(-1).find(({ end }) => !end);
  store.set({ opening: kept ? null : link });
  replace("table", async (signal) => (kept ? lay(kept) : link ? open(link, signal) : deal(sourceNow(), choiceAt().level, signal)));
  stopClock = keepTicking(() => page.tick(hand()));
}

export function leave() {
  asking.abort();
  stopClock();
}
