// Streaks and best times, kept in the browser. The format is described in the manual.

const KEY = "cardinal.progress";
const VERSION = 1;
const DAY_MS = 86400000;

/** @typedef {{solved: number, streak: number, bestStreak: number, bestMs: Record<string, number>}} Tally */
/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {Record<string, Tally>} games
 * @property {{last: string, streak: number}} daily
 * @property {{game: string, level: string}} chosen
 */

/** @type {Progress} What this page knows, which is all there is where storage is off. */
let known = {
  version: VERSION,
  games: {},
  daily: { last: "", streak: 0 },
  chosen: { game: "24", level: "easy" },
};

/** Reads what is stored, which another tab may have changed. Returns whether it may be replaced. */
function refresh() {
  try {
    const text = localStorage.getItem(KEY);
    const stored = parse(text);
    if (stored?.version === VERSION && isSound(stored)) {
      known = stored;
    } else if (stored?.version > VERSION) {
      return false;
    } else if (text !== null) {
      localStorage.setItem(`${KEY}.unreadable`, text);
    }
    return true;
  } catch {
    return false;
  }
}

/** @param {Progress} stored anything that claims to be of this version */
function isSound({ games, daily, chosen }) {
  return (
    isTable(games) &&
    Object.values(games).every(
      (game) =>
        isTable(game?.bestMs) &&
        [game.solved, game.streak, game.bestStreak, ...Object.values(game.bestMs)].every(Number.isFinite),
    ) &&
    Number.isFinite(daily?.streak) &&
    [daily.last, chosen?.game, chosen?.level].every((text) => typeof text === "string")
  );
}

/** @param {unknown} value */
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {string | null} text */
function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {(progress: Progress) => void} change */
function update(change) {
  const writable = refresh();
  change(known);
  try {
    if (writable) {
      localStorage.setItem(KEY, JSON.stringify(known));
    }
  } catch {
    // Storage is full. The game goes on with what this page knows.
  }
}

export function chosen() {
  refresh();
  return known.chosen;
}

/** @param {Progress["chosen"]} choice */
export function choose(choice) {
  update((progress) => (progress.chosen = choice));
}

/**
 * @param {string} game
 * @returns {Tally}
 */
export function tally(game) {
  return { solved: 0, streak: 0, bestStreak: 0, bestMs: {}, ...known.games[game] };
}

/** The days in a row whose puzzle was solved, up to today or yesterday. */
export function dailyStreak() {
  return Date.now() - Date.parse(known.daily.last) < 2 * DAY_MS ? known.daily.streak : 0;
}

/**
 * Records a win, and returns whether it beat an earlier best time.
 * @param {{game: string, level: string, ms: number | null, date: string}} win ms is null after a hint
 */
export function recordWin({ game, level, ms, date }) {
  let beaten = false;
  update((progress) => {
    const next = tally(game);
    next.solved++;
    next.streak++;
    next.bestStreak = Math.max(next.bestStreak, next.streak);
    const best = next.bestMs[level];
    if (ms !== null && (best === undefined || ms < best)) {
      beaten = best !== undefined;
      next.bestMs[level] = Math.round(ms);
    }
    progress.games[game] = next;
    if (date > progress.daily.last) {
      const follows = Date.parse(date) - Date.parse(progress.daily.last) === DAY_MS;
      progress.daily = { last: date, streak: follows ? progress.daily.streak + 1 : 1 };
    }
  });
  return beaten;
}

/** @param {string} game */
export function recordLoss(game) {
  update((progress) => (progress.games[game] = { ...tally(game), streak: 0 }));
}
