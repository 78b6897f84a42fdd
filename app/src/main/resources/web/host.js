// Calls the server. The site without a server has its own host.js.

const PATIENCE_MS = 60000;

export const SERVED = true;

/**
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} signal
 * @returns {Promise<any>} the reply, which may be an error or a file; it fails where none came
 */
export async function send(route, request, signal) {
  const call = new AbortController();
  const patience = setTimeout(() => call.abort(), PATIENCE_MS);
  signal.addEventListener("abort", () => call.abort());
  try {
    const response = await fetch(`/api/v1/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal: call.signal,
    });
    if (response.headers.get("Content-Type")?.startsWith("application/pdf")) {
      return await response.blob();
    }
    const reply = await response.json();
    if (!response.ok && !reply.error?.code) {
      throw new Error("A proxy answered in place of the server.");
    }
    return reply;
  } finally {
    clearTimeout(patience);
  }
}
