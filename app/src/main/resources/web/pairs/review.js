// After an n+1 game: the best plan beside the player's own, and what other coins would have given.

import { ask } from "./api.js";
import { byId, count, make } from "./dom.js";

/** @typedef {{keep: number[], play: number[]}} Move */

const TALLEST_BAR_REM = 7;
const MOST_LABELLED_BARS = 16;

/** @param {Move} move */
export function describe({ keep, play }) {
  return [`Keep ${keep.join(" and ") || "nothing"}.`, `Lay ${play.join(" + ")}.`];
}

/**
 * @param {{coins: number, deck: number[]}} deal
 * @param {Move[]} own
 */
export async function review(deal, own) {
  /** @type {{round: number, plan: (Move & {drawn: number[]})[], round_by_coins: number[]}} */
  const best = await ask("pairs/solve", deal);
  let at = 0;

  /** @param {number} by */
  function step(by) {
    at = Math.max(0, Math.min(best.round - 1, at + by));
    const drawn = best.plan[at]?.drawn;
    byId("review-round").replaceChildren(
      make("p", {}, `Round ${at + 1} of ${best.round}${drawn ? `: the draw is ${drawn.join(" and ")}` : ""}`),
      column("You", own, at),
      column("The best plan", best.plan, at),
    );
    byId("earlier").setAttribute("aria-disabled", String(at === 0));
    byId("later").setAttribute("aria-disabled", String(at === best.round - 1));
  }

  byId("earlier").onclick = () => step(-1);
  byId("later").onclick = () => step(1);
  step(0);
  byId("review-chart").replaceChildren(...chart(best.round_by_coins, deal.coins));
  byId("review").hidden = false;
}

/**
 * @param {string} title
 * @param {Move[]} plan
 * @param {number} at
 */
function column(title, plan, at) {
  const move = plan[at];
  const lines = move ? describe(move) : [at === plan.length ? "The game ends here." : "Already over."];
  return make("div", {}, make("h3", {}, title), ...lines.map((line) => make("p", {}, line)));
}

/**
 * @param {number[]} rounds the best round for 0, 1, … coins, up to where more stop helping
 * @param {number} coins
 */
function chart(rounds, coins) {
  const mine = Math.min(coins, rounds.length - 1);
  const every = Math.ceil(rounds.length / MOST_LABELLED_BARS);
  const bars = rounds.map((round, index) => {
    const bar = make("span", { class: "bar" });
    bar.style.height = `${(TALLEST_BAR_REM * round) / Math.max(...rounds)}rem`;
    const labelled = index % every === 0;
    const under = make("span", { class: "under" }, labelled ? String(index) : "");
    return make("div", { class: index === mine ? "mine" : "" }, labelled ? String(round) : "", bar, under);
  });
  const label = rounds.map((round, index) => `${count(index, "coin")}: round ${round}`).join("; ");
  const caption = `Coins, along the bottom. You had ${coins}; more than ${rounds.length - 1} would not help.`;
  return [
    make("div", { class: "bars", role: "img", "aria-label": label }, ...bars),
    make("p", { class: "caption" }, caption),
  ];
}
