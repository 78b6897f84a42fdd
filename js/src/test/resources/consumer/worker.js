/* global self */
import { load } from "cardinal-games";

const ready = load();
self.onmessage = async ({ data }) => {
  const cardinal = await ready;
  self.postMessage({ engine: cardinal.engine, ...cardinal.request(data) });
};
