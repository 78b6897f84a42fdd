// Answers each line of standard input with the module that the first argument names.
/* global console, process */
import { readFileSync } from "node:fs";

const { request: answer } = await (await import(process.argv[2])).load();
for (const line of readFileSync(0, "utf8").trimEnd().split("\n")) {
  const marked = JSON.stringify(answer(JSON.parse(line)), (_, value) =>
    typeof value === "bigint" ? `bigint:${value}` : value,
  );
  console.log(marked.replaceAll(/"bigint:(-?\d+)"/g, "$1"));
}
