// Shows the pages that the engine drew, and prints them. It stands in for the served page's paper.js.

import { byId, make } from "./frame/dom.js";

const again = make("button", { type: "button", id: "print" }, "Print these pages");
const sheets = make("div", { id: "sheets" });
again.addEventListener("click", () => print());

/**
 * @param {{drawing: string}} worksheet an SVG document on each line
 * @returns {string} what to tell the user
 */
export function deliver({ drawing }) {
  const pages = drawing.split("\n").map((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  sheets.replaceChildren(...pages);
  byId("worksheets").append(again, sheets);
  const size = ["width", "height"].map((side) => pages[0]?.getAttribute(side)).join(" ");
  const styles = document.styleSheets[0];
  styles?.insertRule(`@page { size: ${size}; margin: 0; }`, styles.cssRules.length);
  // Printing holds the page still, so the sentence below is shown first.
  setTimeout(() => print());
  return `Your ${pages.length} pages are ready. For a file, choose “Save as PDF” as the printer.`;
}
