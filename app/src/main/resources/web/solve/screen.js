// The Solve section: every distinct solution, the difficulty, and the targets that a hand reaches.

import { ask, Stopped } from "./api.js";
import { byId, count, filled, find, make, voice } from "./dom.js";
import { linkTo } from "./link.js";
import { pretty } from "./numbers.js";
import { tree } from "./tree.js";

/** @typedef {import("./api.js").Step} Step */
/**
 * @typedef {object} Solved
 * @property {(number | string)[]} cards
 * @property {number | string} target
 * @property {string} status
 * @property {string[]} solutions
 * @property {boolean} complete
 * @property {Step[][]} working
 * @property {{value: string, expression: string, working: Step[]}} [nearest]
 */

const RULES = [["24", "24"], ["make10", "Make 10"], ["krypto", "Krypto"], ["countdown", "Countdown"], ["llm", "With unary minus"]];
const TREES_OPEN = 12;
const MOST_NUMBERED = 100;
const EXTRAS_MS = 3000;

const form = find("solve-form", HTMLFormElement);
const say = voice("solve-say");

/** @typedef {{cards: (number | string)[], from: number, to: number, reachable: number[], complete: boolean}} Reach */

/** A new question does not wait for a slow one, but stops it. */
let latest = new AbortController();

async function solve() {
  const request = filled(form);
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  byId("solutions").replaceChildren();
  byId("reach").hidden = true;
  say("Solving…");
  /** @type {Solved | Error} */
  const solved = await ask("solve", { ...request, all: true, explain: true, nearest: true }, signal).catch((error) => error);
  if (signal.aborted) {
    return;
  }
  if (solved instanceof Error) {
    say(solved.message, "bad");
    if (!request.target && !(solved instanceof Stopped)) {
      await addExtras(request, null, signal);
    }
  } else {
    showSolved(solved, request);
    await addExtras(request, solved, signal);
  }
}

/**
 * @param {Solved} solved
 * @param {Record<string, string>} request
 */
function showSolved({ cards, target, status, solutions, complete, working, nearest }, request) {
  const sums = nearest
    ? [solution(nearest.expression, nearest.working, 0)]
    : solutions.map((text, index) => solution(text, working[index] ?? [], index));
  byId("solutions").replaceChildren(...sums);
  if (status === "solvable") {
    say(`${complete ? "" : "At least "}${count(solutions.length, "distinct solution")}. `);
    byId("solve-say").append(make("a", { href: linkTo({ ...request, cards, target }) }, "Play this hand"));
  } else if (status === "unsolvable") {
    say(`There is no way to make ${target}.${nearest ? ` The nearest is ${nearest.value}.` : ""}`, "bad");
  } else {
    say("The search ran out of time or memory, with no solution and no proof.", "bad");
  }
  if (request.cards?.split(/[\s,]+/).filter(Boolean).join() !== cards.join()) {
    byId("solve-say").prepend(`Read as the cards ${cards.join(" ")} and the target ${target}. `);
  }
}

/**
 * Adds the level and the map. The verdict stands without them, so their failure does not replace it.
 * @param {Record<string, string>} request
 * @param {Solved | null} solved null if it was refused, perhaps only for want of a target
 * @param {AbortSignal} signal
 */
async function addExtras(request, solved, signal) {
  /** @type {[Reach | null, {level?: string, difficulty?: number} | null]} */
  const [reach, rating] = await Promise.all([
    ask("reach", { cards: request.cards, rules: request.rules, timeout_ms: EXTRAS_MS }, signal).catch(() => null),
    solved?.status === "solvable" ? ask("rate", { ...request, timeout_ms: EXTRAS_MS }, signal).catch(() => null) : null,
  ]);
  if (signal.aborted) {
    return;
  }
  if (rating?.level) {
    byId("solve-say").lastChild?.before(`Level: ${rating.level}, difficulty ${rating.difficulty}. `);
  }
  if (reach) {
    showReach(reach, solved?.target);
    if (!solved) {
      byId("solve-say").append(" Or tap one on the map.");
    }
  }
}

/**
 * A tree is built when it is first opened, since there may be a thousand.
 * @param {string} text
 * @param {Step[]} steps
 * @param {number} index
 */
function solution(text, steps, index) {
  const details = make("details", {}, make("summary", {}, pretty(text)));
  details.addEventListener("toggle", () => details.append(tree(text, steps)), { once: true });
  details.open = index < TREES_OPEN;
  return details;
}

/**
 * @param {Reach} reach
 * @param {number | string | undefined} asked
 */
function showReach({ cards, from, to, reachable, complete }, asked) {
  const reached = new Set(reachable);
  const targets = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const numbered = targets.length <= MOST_NUMBERED;
  const cells = targets.map((target) => {
    const cell = make("span", { title: String(target) }, numbered ? String(target) : "");
    cell.classList.toggle("reached", reached.has(target));
    cell.classList.toggle("asked", target === asked);
    cell.addEventListener("click", () => {
      // The typed hand may hold a target of its own.
      /** @type {HTMLInputElement} */ (form.elements.namedItem("cards")).value = cards.length > 1 ? cards.join(" ") : `[${cards}]`;
      /** @type {HTMLInputElement} */ (form.elements.namedItem("target")).value = String(target);
      form.requestSubmit();
    });
    return cell;
  });
  const missed = targets.filter((target) => !reached.has(target));
  const label = complete && missed.length < reachable.length ? `All but: ${missed.join(", ") || "none"}` : `Reached: ${reachable.join(", ") || "none"}`;
  byId("reach").replaceChildren(
    make("h2", {}, `Reaches ${complete ? "" : "at least "}${reachable.length} of the targets ${from} to ${to}`),
    make("div", { class: numbered ? "map" : "map dense", role: "img", "aria-label": label }, ...cells),
    make("p", { class: "caption" }, "Filled squares can be made. Tap one to see how."),
  );
  byId("reach").hidden = false;
}

export function startSolve() {
  form.querySelector("select")?.append(...RULES.map(([value, name]) => new Option(name, value)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    solve();
  });
  solve();
}
