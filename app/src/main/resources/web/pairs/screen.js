// The n+1 game: play with coins, and ask the coach.

import { ask } from "./api.js";
import { byId, count, filled, find, inTurn, make, onSingleClick, voice } from "./dom.js";
import { card } from "./numbers.js";
import { describe, review } from "./review.js";

/** @typedef {import("./review.js").Move} Move */
/**
 * @typedef {object} Position
 * @property {number} n
 * @property {number} round
 * @property {number} coins
 * @property {number[]} hand
 * @property {number[]} drawn
 * @property {number[]} gone
 * @property {Move[]} pairs
 * @property {boolean} over
 * @property {number} [score]
 * @property {number} [best]
 * @property {boolean} [legal]
 * @property {string} [message]
 */
/** @typedef {{deal: {coins: number, deck: number[]}, plan: Move[], now: Position, keep: Set<number>}} Game */

const MOST_SHUFFLES = 100;

const form = find("pairs-form", HTMLFormElement);
const say = voice("pairs-say");
const enqueue = inTurn(say);

/** @type {Game | null} */
let current = null;

/** Many shuffles are over before the first move, and nobody wants to be dealt one of those. */
async function deal() {
  const request = filled(form);
  /** @type {Position & {deck: number[]}} */
  let now = await ask("pairs/deal", request);
  for (let shuffles = 1; now.over && shuffles < MOST_SHUFFLES; shuffles++) {
    now = await ask("pairs/deal", request);
  }
  current = { deal: { coins: now.coins, deck: now.deck }, plan: [], now, keep: new Set() };
  byId("review").hidden = true;
  await show(current);
}

/**
 * @param {Game} game
 * @param {Move | null} move null ends the game
 */
async function play(game, move) {
  const plan = move ? [...game.plan, move] : game.plan;
  /** @type {Position} */
  const next = await ask("pairs/move", { ...game.deal, plan, stop: !move });
  if (!next.legal) {
    say(`${next.message}.`, "bad");
    return;
  }
  Object.assign(game, { plan, now: next, keep: new Set() });
  await show(game);
  (byId("drawn").querySelector("button") ?? byId("lay").querySelector("button") ?? byId("review-title")).focus();
}

/** @param {Game} game */
async function coach(game) {
  const { n, coins, hand, gone, drawn } = game.now;
  /** @type {{keep: number[], play: number[] | null, expected_round: number}} */
  const advice = await ask("pairs/advise", { n, coins, hand, gone, drawn });
  game.keep = new Set(advice.keep);
  drawChoices(game);
  const move = advice.play ? describe({ keep: advice.keep, play: advice.play }).join(" ") : "No pair is left.";
  say(`Coach: ${move} On average that reaches round ${advice.expected_round.toFixed(1)}.`);
}

/** @param {Game} game */
async function show(game) {
  const { n, round, coins, hand, drawn, gone, pairs, over, score, best } = game.now;
  byId("pairs-round").textContent = `Round ${round}`;
  byId("pairs-coins").textContent = count(coins, "coin");
  byId("pairs-sum").textContent = String(n + 1);
  byId("gone").textContent = gone.length > 0 ? `Out of play: ${rising(gone).join(", ")}.` : "";
  byId("hand").replaceChildren(...rising(hand).map((value) => card("li", String(value), suit(value, n))));
  byId("drawn").replaceChildren(...drawn.map((value) => drawnCard(game, value)));
  byId("drawn-title").textContent = over ? "Last draw" : "Drawn: tap to keep, a coin each";
  byId("drawn-title").hidden = drawn.length === 0;
  byId("hand-title").hidden = hand.length === 0;
  byId("pairs-actions").hidden = over;
  byId("lay").replaceChildren(...pairs.map((move) => layButton(game, move)));
  drawChoices(game);
  if (!over) {
    say(`Round ${round}: you drew ${drawn.join(" and ") || "nothing"}, and have ${count(coins, "coin")}.`);
    return;
  }
  const verdict = score === best ? "Nobody could do better." : `Seeing the deck, you could have reached ${best}.`;
  say(`The game ends in round ${score}. ${verdict}`, "good");
  await review(game.deal, game.plan);
}

/**
 * @param {Game} game
 * @param {number} value
 */
function drawnCard(game, value) {
  if (game.now.over) {
    return make("span", { class: "card" }, String(value));
  }
  const button = card("button", String(value), suit(value, game.now.n));
  button.value = String(value);
  button.setAttribute("aria-label", `Keep ${value}`);
  button.addEventListener("click", () => {
    if (!game.keep.delete(value)) {
      game.keep.add(value);
    }
    drawChoices(game);
  });
  return button;
}

/**
 * @param {Game} game
 * @param {Move} move
 */
function layButton(game, move) {
  const button = make("button", { type: "button", class: "bright" });
  const round = game.now;
  onSingleClick(button, () =>
    enqueue(async () => {
      if (game.now === round) {
        await play(game, { keep: keptFor(game, move), play: move.play });
      }
    }),
  );
  return button;
}

/**
 * The cards that the player chose to keep, and those that the pair needs.
 * @param {Game} game
 * @param {Move} move
 */
function keptFor(game, move) {
  return [...new Set([...game.keep, ...move.keep])];
}

/** @param {Game} game */
function drawChoices(game) {
  for (const button of byId("drawn").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(game.keep.has(Number(button.value))));
  }
  const buttons = byId("lay").querySelectorAll("button");
  game.now.pairs.forEach((move, index) => {
    const cost = keptFor(game, move).length;
    buttons[index]?.replaceChildren(`Lay ${move.play.join(" + ")}${cost > 0 ? ` · ${count(cost, "coin")}` : ""}`);
  });
}

/**
 * Partners share a suit, which makes them easier to spot.
 * @param {number} value
 * @param {number} n
 */
function suit(value, n) {
  return Math.min(value, n + 1 - value);
}

/** @param {number[]} cards */
function rising(cards) {
  return [...cards].sort((a, b) => a - b);
}

/** @param {(game: Game) => Promise<void>} action */
function whileInPlay(action) {
  return () =>
    enqueue(async () => {
      if (current && !current.now.over) {
        await action(current);
      }
    });
}

export function startPairs() {
  byId("coach").addEventListener("click", whileInPlay(coach));
  byId("resign").addEventListener("click", whileInPlay((game) => play(game, null)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enqueue(async () => {
      await deal();
      byId("drawn").querySelector("button")?.focus();
    });
  });
  enqueue(deal);
}
