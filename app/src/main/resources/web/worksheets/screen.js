// The Worksheets section: a form that makes a worksheet.

import { ask } from "./api.js";
import { filled, find, voice } from "./dom.js";
import { deliver } from "./paper.js";

const form = find("sheet-form", HTMLFormElement);
const say = voice("sheet-say");

async function makeWorksheet() {
  // Where pages are shown, the last ones must not pass for those of the new settings.
  document.querySelectorAll("#print, #sheets").forEach((shown) => shown.remove());
  say("Making the worksheet…");
  say(deliver(await ask("worksheet", filled(form))));
}

export function startWorksheets() {
  let busy = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!busy) {
      busy = true;
      makeWorksheet()
        .catch((/** @type {Error} */ error) => say(error.message, "bad"))
        .finally(() => (busy = false));
    }
  });
}
