// Hands over a worksheet as the server gives it. The site without a server has its own paper.js.

import { make } from "./frame/dom.js";

const KEEP_FILE_MS = 60000;

/**
 * @param {Blob} pdf
 * @returns {string} what to tell the user
 */
export function deliver(pdf) {
  const href = URL.createObjectURL(pdf);
  make("a", { href, download: "worksheet.pdf" }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
  return "Your worksheet is in your downloads.";
}
