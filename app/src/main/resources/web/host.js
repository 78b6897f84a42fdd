// Calls the server, and says so when it is gone. The site without a server has its own host.js.

import { byId } from "./dom.js";

const GONE = "Cardinal's server cannot be reached. Nothing is lost: try again once it is back.";
const RECHECK_MS = 3000;
const PATIENCE_MS = 60000;

let rechecking = false;

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>} the reply, which may be an error or a file
 */
export async function send(route, request, signal) {
  const call = new AbortController();
  const patience = setTimeout(() => call.abort(), PATIENCE_MS);
  signal.addEventListener("abort", () => call.abort());
  const reply = await fetch(`/api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
    signal: call.signal,
  })
    .then(read)
    .catch(() => null);
  clearTimeout(patience);
  signal.throwIfAborted();
  if (reply) {
    byId("offline").textContent = "";
    return reply;
  }
  byId("offline").textContent = GONE;
  recheck();
  throw new Error("That needs the server.");
}

/** @param {Response} response perhaps a proxy's, in place of the server's */
async function read(response) {
  if (response.headers.get("Content-Type")?.startsWith("application/pdf")) {
    return response.blob();
  }
  const reply = await response.json();
  return response.ok || reply.error ? reply : null;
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
