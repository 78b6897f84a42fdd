// Draws a solution as a tree. Its shape comes from the text, and its values from the server's steps.

import { make } from "./dom.js";
import { drawn, pretty, written } from "./numbers.js";

/**
 * @param {string} solution as the server writes it
 * @param {import("./api.js").Step[]} steps its operations, each after those of its operands
 */
export function tree(solution, steps) {
  const tokens = solution.match(/-?\d+(?:\/\d+)?|\S/g) ?? [];
  const results = steps.map((step) => step.result);
  let at = 0;

  /** @returns {HTMLElement} */
  function operand() {
    const token = tokens[at++] ?? "";
    if (token !== "(") {
      return make("div", { class: "node leaf" }, value(token));
    }
    const inside = sum();
    at++;
    return inside;
  }

  /**
   * @param {string[]} signs
   * @param {() => HTMLElement} part
   */
  function chain(signs, part) {
    let left = part();
    while (signs.includes(tokens[at] ?? "")) {
      const sign = make("span", { class: "sign" }, pretty(` ${tokens[at++]} `));
      const branches = make("div", { class: "branches" }, left, part());
      left = make("div", { class: "node" }, value(results.shift() ?? ""), sign, branches);
    }
    return left;
  }

  function sum() {
    return chain(["+", "-"], () => chain(["*", "/"], operand));
  }

  const label = steps.map(written).join("; ") || solution;
  return make("div", { class: "tree", role: "img", "aria-label": label, tabindex: "0" }, sum());
}

/** @param {string} text */
function value(text) {
  return make("span", { class: "value" }, drawn(text));
}
