import { Game } from "quoridor-rules";
import { GameRecord, type Reading, type ReadOptions, readRecords } from "quoridor-rules/records";
import { replay } from "../game/replay.ts";
import { type Notes, PEOPLE, type Saved } from "../game/saved.ts";
import { clipped, counted, messageOf } from "../words.ts";
import { type Excerpt, excerpt } from "./excerpt.ts";
import { answerWith } from "./line.ts";

export interface ReadQuestion {
  readonly text: string;
  readonly options: ReadOptions;
}

/** The text ends where the error began. */
export interface CutQuestion extends ReadQuestion {
  readonly position: string;
}

/** Where a game goes wrong: as an index of the text, and as the position before. */
export interface Cut {
  readonly offset: number;
  readonly position: string;
}

export interface WriteQuestion {
  /** The referee's record. */
  readonly record: string;
  readonly notes: Notes;
}

export interface Remark {
  readonly kind: "error" | "warning";
  readonly message: string;
  readonly place: Excerpt | null;
}

/** One game of a text. It has `saved` unless one of its remarks is an error. */
export interface Found {
  readonly saved: Saved | null;
  /** If it has legal moves before its error. */
  readonly cut?: Cut;
  readonly summary: string;
  readonly remarks: readonly Remark[];
}

export interface Findings {
  readonly games: readonly Found[];
  /** Whether the text goes on after those. */
  readonly more: boolean;
}

const MOST_GAMES = 200;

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
    lineup: PEOPLE,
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
  if (error) {
    const { position, ply } = error;
    const first = remark("error", error);
    const cut = position !== null &&
      ply > 1 &&
      first.place && { cut: { offset: first.place.offset, position } };
    return { saved: null, ...cut, summary: "", remarks: [first, ...remarks] };
  }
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

function readUpTo({ text, options, position }: CutQuestion): Saved {
  let last = null;
  // The result was that of the whole game.
  for (const { record } of readRecords(text.replace(/\[(Result|Ending) "[^"\n]{0,20}"\]/gi, ""), options))
    last = record;
  // A table or JSON that is cut short cannot be read, and then the position has to do.
  const saved = toSaved(last?.position === position ? last : new GameRecord(new Game(position)));
  return { ...saved, notes: { ...saved.notes, result: null } };
}

function write({ record, notes: { tags, comments, result } }: WriteQuestion): string {
  const played = GameRecord.parse(record);
  const { winner, ending } = result ?? played;
  // "No clock" goes unsaid, since an opened record is played without one and may have its own to tell of.
  const said = played.tags.filter(([name, value]) => name !== "TimeControl" || value !== "-");
  return new GameRecord(played.toGame(), {
    tags: [...said, ...tags],
    comments,
    winner,
    ending,
  }).toString();
}

answerWith((question: ReadQuestion | CutQuestion | WriteQuestion) => {
  if ("record" in question) return write(question);
  return "position" in question ? readUpTo(question) : read(question);
});
