// Reports what the page, its worker and each way of loading make of one hand.
/* global fetch, URL, Worker */
import { load } from "cardinal-games";

const request = { op: "solve", cards: [3, 3, 8, 8] };

async function run() {
  const lines = [];
  for (const options of [{}, { engine: "js" }, { wasm: () => new Uint8Array(8) }]) {
    const cardinal = await load(options);
    lines.push(`${cardinal.engine} ${cardinal.request(request).solutions}`);
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.postMessage(request);
  const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
  return [...lines, `worker ${data.engine} ${data.solutions}`].join("\n");
}

run()
  .catch(String)
  .then((body) => fetch("/report", { method: "POST", body }));
