import {
  type Check,
  count,
  entriesOf,
  fields,
  instance,
  listOf,
  orNull,
  text,
  textUpTo,
  unexpected,
} from "../arguments.ts";
import * as engine from "./engine.ts";
import { Game, type StoredGame } from "../index.ts";
import type { Ending, Entry, Player } from "../names.ts";
import type { Options, Rules } from "../rules.ts";

/** A way of naming moves. `"lode"` is read, and not written. */
export type Dialect = "modern" | "glendenning" | "prefix" | "northwest" | "lode" | "qf";

export type Tag = readonly [name: string, value: string];

export interface Comment {
  /** The plies before it. */
  readonly plies: number;
  readonly text: string;
}

/** What a record says beyond its game. */
export interface Notes {
  /** Those that do not give the rules or the result. */
  readonly tags: Readonly<Record<string, string>> | readonly Tag[];
  readonly comments: readonly Comment[];
  /** By default, whom the board shows. */
  readonly winner: Player | null;
  readonly ending: Ending | null;
}

/** A record as the module gives it. */
export type Described = Omit<GameRecord, "toGame" | "toString" | "toJSON">;

/** A file, or a record in it, may have this many characters or bytes. */
export const FILE_LENGTH = 1 << 28;

const tag: Check<Tag> = (value, field) => {
  const [name, content, extra] = listOf(text)(value, field);
  if (name !== undefined && content !== undefined && extra === undefined) return [name, content];
  throw unexpected(field, "a name and a value", value);
};

const tags: Check<Tag[]> = (value, field) =>
  listOf(tag)(Array.isArray(value) ? value : entriesOf(value, field), field);

const checkNotes = fields({
  tags,
  comments: listOf(fields({ plies: count, text })),
  winner: orNull(text),
  ending: orNull(text),
});

function fill(record: GameRecord, described: Described): GameRecord {
  return Object.freeze(Object.assign(record, described));
}

export function recordFrom(described: Described): GameRecord {
  return fill(Object.create(GameRecord.prototype) as GameRecord, described);
}

/**
 * A game with its tags, comments and result. It does not change.
 *
 * @example
 * const record = new GameRecord(new Game().play("e2"), { winner: "south", ending: "resignation" });
 * assert.equal(GameRecord.parse(record.toString()).winner, "south");
 */
export class GameRecord {
  declare readonly rules: Rules;
  /** The position string before the first move. */
  declare readonly start: string;
  /** The position string after the last. */
  declare readonly position: string;
  declare readonly history: readonly Entry[];
  declare readonly winner: Player | null;
  declare readonly ending: Ending | null;
  /** Those that do not give the rules or the result, in order. */
  declare readonly tags: readonly Tag[];
  declare readonly comments: readonly Comment[];
  /** @internal */
  declare readonly text: string;

  /** The record of a game as it stands. Throws if the notes contradict the board. */
  constructor(game: Game, notes: Options<Notes> = {}) {
    const checked = JSON.stringify({ tags: [], comments: [], ...checkNotes(notes, "notes") });
    const stored = JSON.stringify(instance(game, Game, "Game", "game"));
    fill(this, JSON.parse(engine.record_from_game(stored, checked)) as Described);
  }

  /** Reads exactly one game, or throws a {@link RecordError}. For warnings and options, use {@link readRecords}. */
  static parse(record: string): GameRecord {
    return recordFrom(
      JSON.parse(engine.record_from_text(textUpTo(FILE_LENGTH)(record, "record"))) as Described,
    );
  }

  /** A new game, at the last move. */
  toGame(): Game {
    return Game.fromJSON(JSON.parse(engine.game_from_record(this.text)) as StoredGame);
  }

  /** The record's text. Throws if the dialect cannot hold this game. */
  toString(dialect?: Exclude<Dialect, "lode">): string {
    return dialect === undefined ? this.text : engine.record_in_dialect(this.text, text(dialect, "dialect"));
  }

  /** The record's text. */
  toJSON(): string {
    return this.text;
  }
}
