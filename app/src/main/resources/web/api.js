// Calls the server, which knows all the rules, and says so when it is gone.

import { byId } from "./dom.js";

/** @typedef {{left: string, op: string, right: string, result: string}} Step */
/** @typedef {{cards: string | (number | string)[], target?: string | number, rules?: string}} Puzzle */

const GONE = "Cardinal's server cannot be reached. Nothing is lost: try again once it is back.";
const RECHECK_MS = 3000;
const PATIENCE_MS = 60000;

let rechecking = false;

/**
 * @param {string} route
 * @param {object} request
 */
export async function post(route, request) {
  const response = await fetch(`/api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) {
    byId("offline").textContent = "";
    return response;
  }
  const reply = await response?.json().catch(() => null);
  if (reply?.error) {
    throw new Error(`${reply.error.message}.`);
  }
  byId("offline").textContent = GONE;
  recheck();
  throw new Error("That needs the server.");
}

/**
 * @template Reply
 * @param {string} route
 * @param {object} request
 * @returns {Promise<Reply>}
 */
export async function ask(route, request) {
  return (await post(route, request)).json();
}

function recheck() {
  if (rechecking) {
    return;
  }
  rechecking = true;
  setTimeout(async () => {
    const response = await fetch("/healthz").catch(() => null);
    rechecking = false;
    if (response?.ok) {
      byId("offline").textContent = "";
    } else {
      recheck();
    }
  }, RECHECK_MS);
}
