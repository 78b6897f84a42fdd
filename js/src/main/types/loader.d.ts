/** A whole number. It is a bigint only where a number cannot hold it: from 2^53. */
export type Whole = number | bigint;

/** A card or a target: a whole number, or text such as "2/3". */
export type Exact = Whole | string;

/** What a method throws for a request that fails. */
export class CardinalError extends Error {
  constructor(code: ErrorCode, message: string);
  code: ErrorCode;
}

/** What `request` returns for a request that fails. */
export interface Failure {
  error: { code: ErrorCode; message: string };
}

/** Each function is called only if its file is needed, in place of fetching that file. */
export interface LoadOptions {
  /** The engine to run (default: "wasm" where it runs, otherwise "js"). */
  engine?: "wasm" | "js";
  /** Gives the bytes of cardinal.wasm. */
  wasm?: () => ArrayBuffer | ArrayBufferView | Promise<ArrayBuffer | ArrayBufferView>;
  /** Gives the module wasm-runtime.js. */
  runtime?: () => any;
  /** Gives the module cardinal.js. */
  script?: () => any;
}

export interface Cardinal extends Methods {
  /** The engine that runs. */
  readonly engine: "wasm" | "js";
  /** Answers as `cardinal pipe` does: it repeats `id`, and returns an error as a reply. */
  request<Op extends keyof Operations>(
    request: { op: Op; id?: unknown } & Operations[Op]["request"],
  ): { id?: unknown } & ((Operations[Op]["reply"] & { error?: undefined }) | Failure);
}

/** Starts an engine. Its methods answer at once, on the calling thread. */
export function load(options?: LoadOptions): Promise<Cardinal>;
