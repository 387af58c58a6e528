// A match as it is stored. A change to this form needs a new version, and a way to read the old one.

import type { Ending, Player, Snapshot } from "quoridor-rules";
import type { Level } from "quoridor-rules/bot";
import type { Comment, Tag } from "quoridor-rules/records";

export const SEATS: readonly Player[] = ["south", "west", "north", "east"];
export const LEVELS: readonly Level[] = ["beginner", "easy", "medium", "hard", "expert", "master"];
const ENDINGS: readonly Ending[] = ["goal", "time", "walkover", "disconnection", "resignation", "aborted"];

/** Who plays. */
export interface Lineup {
  readonly computers: readonly Player[];
  readonly level: Level;
  readonly byLot: boolean;
}

export const PEOPLE: Lineup = { computers: [], level: "easy", byLot: false };

/** What an opened record says beyond its moves. */
export interface Notes {
  readonly tags: readonly Tag[];
  readonly comments: readonly Comment[];
  /** A result that the board does not show, such as a resignation. */
  readonly result: { readonly winner: Player | null; readonly ending: Ending | null } | null;
}

export interface Saved {
  readonly version: 1;
  readonly snapshot: Snapshot;
  /** The position string before the first move. */
  readonly start: string;
  readonly lineup: Lineup;
  readonly notes: Notes;
}

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === "string";
const oneOf =
  (...allowed: unknown[]): Test =>
  (value) =>
    allowed.includes(value);
const listOf =
  (test: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(test);
const fields =
  (tests: Record<string, Test>): Test =>
  (value) =>
    typeof value === "object" &&
    value !== null &&
    Object.entries(tests).every(([name, test]) => test(Reflect.get(value, name)));

const result = fields({ winner: oneOf(null, ...SEATS), ending: oneOf(null, ...ENDINGS) });
const saved = fields({
  version: oneOf(1),
  snapshot: fields({}),
  start: text,
  lineup: fields({ computers: listOf(oneOf(...SEATS)), level: oneOf(...LEVELS), byLot: oneOf(true, false) }),
  notes: fields({
    tags: listOf((tag) => Array.isArray(tag) && tag.length === 2 && tag.every(text)),
    comments: listOf(fields({ plies: Number.isInteger, text })),
    result: (value) => value === null || result(value),
  }),
});

/** The referee checks the snapshot itself. */
export function isSaved(value: unknown): value is Saved {
  return saved(value);
}
