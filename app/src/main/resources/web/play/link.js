// Puzzle links. One that has been shared must keep opening, so fields may be added but never changed.

const FIELDS = ["cards", "target", "rules", "use", "steps", "unary_minus", "operators"];

/** The page may stand under any path, or be a file. */
function ownAddress() {
  return location.href.replace(/[?#].*/, "");
}

/** @param {import("./api.js").Puzzle} puzzle */
export function linkTo(puzzle) {
  const query = Object.entries(puzzle)
    .filter(([name]) => FIELDS.includes(name))
    .sort(([a], [b]) => FIELDS.indexOf(a) - FIELDS.indexOf(b))
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value)).replaceAll("%2C", ",")}`);
  return `${ownAddress()}?${query.join("&")}`;
}

/** @returns {import("./api.js").Puzzle | null} the puzzle in this page's address, unchecked */
export function linkedPuzzle() {
  const query = new URLSearchParams(location.search);
  const cards = query.get("cards");
  const given = [...query].filter(([name]) => FIELDS.includes(name));
  return cards === null ? null : { rules: "24", ...Object.fromEntries(given), cards };
}

export function forgetLink() {
  history.replaceState(null, "", `${ownAddress()}${location.hash}`);
}
