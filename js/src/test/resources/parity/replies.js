/** The reply of one engine to each line of requests, as lines of JSON. */
export function replies(cardinal, requests) {
  const marked = (_, value) => (typeof value === "bigint" ? `bigint:${value}` : value);
  return requests
    .trimEnd()
    .split("\n")
    .map((line) => JSON.stringify(cardinal.request(JSON.parse(line)), marked))
    .join("\n")
    .replaceAll(/"bigint:(-?\d+)"/g, "$1");
}
