// Asks the engine, which knows all the rules, and offers to stop whatever takes long.

import { byId } from "./dom.js";
import { send } from "./host.js";

/** @typedef {{left: string, op: string, right: string, result: string}} Step */
/** @typedef {{cards: string | (number | string)[], target?: string | number, rules?: string}} Puzzle */

const LONG_MS = 1000;

export class Stopped extends Error {}

/** @type {Set<() => void>} What stops each request that has taken long. */
const slow = new Set();

byId("stop").addEventListener("click", () => slow.forEach((stop) => stop()));

/**
 * @template Reply
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [unwanted] says that the reply is no longer needed
 * @returns {Promise<Reply>}
 */
export async function ask(route, request, unwanted) {
  const asking = new AbortController();
  const stop = () => asking.abort(new Stopped("Stopped before there was an answer."));
  unwanted?.addEventListener("abort", stop);
  const timer = setTimeout(() => {
    slow.add(stop);
    byId("stop").hidden = false;
  }, LONG_MS);
  try {
    const reply = await send(route, request, asking.signal);
    if (reply.error) {
      throw new Error(`${reply.error.message}.`);
    }
    return reply;
  } finally {
    clearTimeout(timer);
    slow.delete(stop);
    byId("stop").hidden = slow.size === 0;
  }
}
