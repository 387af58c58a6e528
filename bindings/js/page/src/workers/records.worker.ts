import { GameRecord, type Reading, type ReadOptions, readRecords } from "quoridor-rules/records";
import { replay } from "../game/replay.ts";
import type { Notes, Saved } from "../game/saved.ts";
import { clipped, counted, messageOf } from "../words.ts";
import { type Excerpt, excerpt } from "./excerpt.ts";
import { answerWith } from "./line.ts";

export interface ReadQuestion {
  readonly text: string;
  readonly options: ReadOptions;
}

export interface WriteQuestion {
  /** The referee's record. */
  readonly record: string;
  readonly notes: Notes;
  readonly timed: boolean;
}

export interface Remark {
  readonly kind: "error" | "warning";
  readonly message: string;
  readonly place: Excerpt | null;
}

/** One game of a text. It has `saved` unless one of its remarks is an error. */
export interface Found {
  readonly saved: Saved | null;
  readonly summary: string;
  readonly remarks: readonly Remark[];
}

export interface Findings {
  readonly games: readonly Found[];
  /** Whether the text goes on after those. */
  readonly more: boolean;
}

const MOST_GAMES = 50;

function toSaved(record: GameRecord): Saved {
  const { rules, start, history, tags, comments, winner, ending } = record;
  const referee = replay(
    rules,
    start,
    history.map((entry) => ({ entry })),
  );
  const { outcome } = referee.view();
  const unseen = outcome ? ending !== outcome.ending : winner !== null || ending !== null;
  return {
    version: 1,
    snapshot: referee.snapshot(),
    start,
    lineup: { computers: [], level: "easy", byLot: false },
    notes: { tags, comments, result: unseen ? { winner, ending } : null },
  };
}

function summary({ rules, history, tags }: GameRecord): string {
  const said = tags.slice(0, 3).map(([, value]) => clipped(value, 40));
  return [rules.size, `${rules.players} players`, counted(history.length, "move"), ...said].join(" · ");
}

function found(text: string, { record, error, warnings }: Reading): Found {
  const remark = (kind: Remark["kind"], said: { message: string; line: number; column: number }): Remark => ({
    kind,
    message: clipped(said.message, 400),
    place: excerpt(text, said.line, said.column),
  });
  const remarks = warnings.map((warning) => remark("warning", warning));
  if (error) return { saved: null, summary: "", remarks: [remark("error", error), ...remarks] };
  try {
    return { saved: toSaved(record), summary: summary(record), remarks };
  } catch (refused) {
    const message = `This game cannot be played here: ${messageOf(refused)}`;
    return { saved: null, summary: summary(record), remarks: [{ kind: "error", message, place: null }] };
  }
}

function read({ text, options }: ReadQuestion): Findings {
  const games: Found[] = [];
  for (const reading of readRecords(text, options)) {
    if (games.length === MOST_GAMES) return { games, more: true };
    games.push(found(text, reading));
  }
  return { games, more: false };
}

function write({ record, notes: { tags, comments, result }, timed }: WriteQuestion): string {
  const played = GameRecord.parse(record);
  const { winner, ending } = result ?? played;
  // The referee's only tag is its time control. An opened record is played without one, and keeps its own.
  return new GameRecord(played.toGame(), {
    tags: timed ? played.tags : tags,
    comments,
    winner,
    ending,
  }).toString();
}

answerWith((question: ReadQuestion | WriteQuestion) =>
  "text" in question ? read(question) : write(question),
);
