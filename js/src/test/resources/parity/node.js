/* global console */
import { readFileSync } from "node:fs";
import { load } from "./index.js";
import { replies } from "./replies.js";

console.log(replies(await load({ engine: "js" }), readFileSync("requests.jsonl", "utf8")));
