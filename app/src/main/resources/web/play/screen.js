// The Play section: dealing, sharing, the record, and the wiring of its controls.

import { ask } from "./api.js";
import { byId, find, inTurn, make, onSingleClick } from "./dom.js";
import { forgetLink, linkedPuzzle, linkTo } from "./link.js";
import { clock, pretty } from "./numbers.js";
import { choose, chosen, dailyStreak, tally } from "./progress.js";
import { Round, say } from "./round.js";

/** @typedef {{cards: number[], target: number, level?: string, date?: string}} Dealt */

const HOW = new Map([
  ["24", "Use every card once. Fractions are allowed."],
  ["make10", "Use every card once. Fractions are allowed."],
  ["krypto", "Use every card once. No fractions or negatives."],
  ["countdown", "Use any of the numbers. No fractions or negatives."],
]);

const enqueue = inTurn(say);
const level = find("level", HTMLSelectElement);
const games = [...byId("games").querySelectorAll("input")];

/** @type {Round | null} */
let round = null;

function game() {
  return games.find((input) => input.checked)?.value ?? "24";
}

/** @param {string} name */
function showGame(name) {
  games.forEach((input) => (input.checked = input.value === name));
}

/**
 * @param {import("./api.js").Puzzle & {rules: string}} puzzle
 * @param {import("./round.js").Deal} deal
 * @param {string} label
 */
async function begin(puzzle, deal, label) {
  round = new Round(puzzle, await ask("position", puzzle), deal);
  const changed = Object.entries(puzzle).filter(([name]) => !["cards", "target", "rules"].includes(name));
  const title = deal.level.charAt(0).toUpperCase() + deal.level.slice(1);
  byId("dealt").textContent = [label, title].filter(Boolean).join(" · ");
  byId("goal").textContent = pretty(String(puzzle.target));
  byId("how").textContent =
    changed.length > 0
      ? `House rules: ${changed.map((entry) => entry.join(" ").replace("_", " ")).join(", ")}`
      : (HOW.get(puzzle.rules) ?? "Use every card once.");
  byId("declare").hidden = puzzle.rules !== "countdown";
  byId("link-box").hidden = true;
  find("answer", HTMLInputElement).value = "";
  say("Tap a card, an operator, then another card.");
  byId("say").prepend(make("span", { class: "unseen" }, `Make ${puzzle.target} from ${String(puzzle.cards).replaceAll(",", ", ")}. `));
  showRecord();
}

/** @param {"deal" | "daily"} route */
async function deal(route) {
  const rules = game();
  showGame(rules);
  choose({ game: rules, level: level.value });
  /** @type {Dealt} */
  const dealt = await ask(route, { rules, level: (route === "deal" && level.value) || undefined });
  forgetLink();
  const puzzle = { cards: dealt.cards, target: dealt.target, rules };
  const date = dealt.date ?? "";
  await begin(puzzle, { level: dealt.level ?? "", date, counts: true }, date && `Daily, ${date}`);
}

/**
 * The server reads the cards and the target. A hand that it cannot rate is still played.
 * @param {import("./api.js").Puzzle} linked
 */
async function open(linked) {
  /** @type {[Dealt, {level?: string}]} */
  const [{ cards, target }, rating] = await Promise.all([
    ask("solve", { ...linked, nearest: false, timeout_ms: 1 }),
    ask("rate", { ...linked, timeout_ms: 500 }).catch(() => ({})),
  ]);
  const rules = String(linked.rules).trim().toLowerCase();
  showGame(rules);
  await begin({ ...linked, cards, target, rules }, { level: rating.level ?? "", date: "", counts: false }, "Shared");
}

async function share() {
  if (round) {
    const link = find("link", HTMLInputElement);
    link.value = linkTo(round.puzzle);
    byId("link-box").hidden = false;
    link.select();
    const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
    const advice = copied ? "The link is copied. Send it to a friend." : "Copy the link below, and send it to a friend.";
    say(location.protocol === "file:" ? "The link below works only on this computer. Tell a friend the cards instead." : advice);
  }
}

function showRecord() {
  const { streak, bestStreak, bestMs } = tally(game());
  const best = bestMs[round?.level ?? level.value];
  const figures = {
    Streak: streak,
    "Best streak": bestStreak,
    "Best time": best === undefined ? "–" : clock(best),
    "Daily streak": dailyStreak(),
  };
  byId("record").replaceChildren(
    ...Object.entries(figures).map(([name, value]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, String(value))),
    ),
  );
}

/** @param {(round: Round) => void | Promise<void>} action is done if a round is in play */
function play(action) {
  enqueue(async () => {
    if (round && !round.isOver) {
      await action(round);
      showRecord();
    }
  });
}

/**
 * @param {string} id a group of buttons
 * @param {(round: Round, value: string) => void | Promise<void>} action
 */
function onTap(id, action) {
  byId(id).addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button) {
      play((current) => action(current, button.value));
    }
  });
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (["+", "-", "*", "/"].includes(event.key)) {
    event.preventDefault();
    play((current) => current.choose(event.key));
  } else if (event.key === "Backspace") {
    play((current) => current.undo());
  }
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  const answer = find("answer", HTMLInputElement);
  const text = answer.value;
  play(async (current) => {
    if ((await current.type(text)) && answer.value.startsWith(text)) {
      answer.value = answer.value.slice(text.length);
    }
  });
}

export function startPlay() {
  onTap("pieces", (current, place) => current.tap(Number(place)));
  onTap("operators", (current, operator) => current.choose(operator));
  onTap("undo", (current) => current.undo());
  onTap("hint", (current) => current.hint());
  onTap("declare", (current) => current.declare());
  onTap("give-up", (current) => current.lose("The answer is below."));
  byId("table").addEventListener("keydown", shortcut);
  byId("typed").addEventListener("submit", submit);
  byId("games").addEventListener("change", () => enqueue(() => deal("deal")));
  level.addEventListener("change", () => enqueue(() => deal("deal")));
  byId("deal").addEventListener("click", () => enqueue(() => deal("deal")));
  byId("daily").addEventListener("click", () => enqueue(() => deal("daily")));
  byId("share").addEventListener("click", () => enqueue(share));
  onSingleClick(byId("next"), () =>
    enqueue(async () => {
      await deal("deal");
      byId("pieces").querySelector("button")?.focus();
    }),
  );
  setInterval(() => (byId("timer").textContent = clock(round?.elapsed ?? 0)), 250);

  showGame(chosen().game);
  level.value = chosen().level;
  level.selectedIndex = Math.max(level.selectedIndex, 0);
  const linked = linkedPuzzle();
  enqueue(async () => {
    try {
      await (linked ? open(linked) : deal("deal"));
    } catch (error) {
      if (!linked || !(error instanceof Error)) {
        throw error;
      }
      await deal("deal");
      say(`That link does not work: ${error.message} Here is another hand.`, "bad");
    }
  });
}
