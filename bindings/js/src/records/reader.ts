import { builtInKind, fields, refused, text, textUpTo, unexpected } from "../arguments.ts";
import * as engine from "./engine.ts";
import type { RecordError } from "../error.ts";
import { type Placed, recordErrorFrom } from "../faults.ts";
import { type Described, type Dialect, FILE_LENGTH, type GameRecord, recordFrom } from "./record.ts";
import { type Options, RULE_CHECKS, type Rules } from "../rules.ts";
import { TextEncoder } from "../utf8.ts";

/** How to read a file. The rules are for games that do not give their own. */
export interface ReadOptions extends Options<Rules> {
  /** By default `"modern"`. It is never guessed, since one name can mean two walls. */
  readonly dialect?: Dialect | undefined;
  /** Whether bare moves over several lines are a game a line, or a game a paragraph. */
  readonly layout?: "lines" | "paragraphs" | undefined;
  /** The column or the JSON field that has the moves, if it is not `moves`. */
  readonly movesField?: string | undefined;
}

/** A text had two sensible readings. The message says how to choose. */
export interface RecordWarning {
  readonly code: "ignored_rule" | "ignored_result" | "unclear_layout" | "unclear_result";
  readonly message: string;
  readonly line: number;
  readonly column: number;
}

/** One game of a file. */
export type Reading = { readonly warnings: readonly RecordWarning[] } & (
  | { readonly record: GameRecord; readonly error: null }
  | { readonly record: null; readonly error: RecordError }
);

type Sent = { warnings: RecordWarning[] } & (
  { record: Described; error: null } | { record: null; error: Placed }
);

const readOptions = fields({ ...RULE_CHECKS, dialect: text, layout: text, movesField: text });

/**
 * The games in a file of plain text, a table or JSON, each read when it is asked for.
 * A bad game gives an error as data, and those after it are still read.
 *
 * @example
 * const [good, bad] = readRecords("e2 e8\n\ne2 e7");
 * assert.deepEqual(good?.record?.history, ["e2", "e8"]);
 * assert.equal(bad?.error?.line, 3);
 */
export function readRecords(
  file: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Generator<Reading, void, undefined> {
  const { dialect, layout, movesField, ...rules } = readOptions(options, "options");
  const checked = JSON.stringify({ dialect, layout, movesField, rules });
  // Bad options are refused now, and not at the first game.
  new engine.Reader(new Uint8Array(), checked).free();
  return readings(bytesOf(file), checked);
}

function* readings(bytes: Uint8Array, options: string): Generator<Reading, void, undefined> {
  const reader = new engine.Reader(bytes, options);
  try {
    for (let json; (json = reader.read()) !== undefined;) {
      const { record, error, warnings } = JSON.parse(json) as Sent;
      yield record
        ? { record: recordFrom(record), error, warnings }
        : { record, error: recordErrorFrom(error), warnings };
    }
  } finally {
    reader.free();
  }
}

function bytesOf(file: unknown): Uint8Array {
  if (typeof file === "string") return new TextEncoder().encode(textUpTo(FILE_LENGTH)(file, "file"));
  const kind = builtInKind(file);
  if (kind !== "Uint8Array" && kind !== "ArrayBuffer") throw unexpected("file", "a string or bytes", file);
  const given = file as Uint8Array;
  if (given.byteLength > FILE_LENGTH) throw refused("file", `it is longer than ${FILE_LENGTH} bytes`);
  // A buffer that was transferred to a worker is empty, and cannot be viewed.
  if (given.byteLength === 0) return new Uint8Array();
  return new Uint8Array(given);
}
