import { count, json, refused } from "./arguments.ts";
import { blank, Cache, save, type Slot, tagged } from "./cache.ts";
import { entryCode, entryName, playerName } from "./codes.ts";
import * as engine from "./engine.ts";
import type { Entry, Player } from "./names.ts";
import { type GameOptions, gameOptions, Position, POSITION_SLOTS, SLOT } from "./position.ts";
import type { Rules, StoredRules } from "./rules.ts";
import { throwIfRefused } from "./verdict.ts";

/** A game as `JSON.stringify` writes it. It is the Rust crate's serde form of `variant::Game`. */
export interface StoredGame {
  readonly rules: StoredRules;
  readonly start: string | null;
  readonly entries: readonly Entry[];
  readonly undone: readonly Entry[];
}

// A game is encoded as three lines: its rules and start, a character for each entry, and how many of those are undone.
// The memo is all but that count, so a move adds a character, and `undo` changes only the count.
const TAG = "Game 1:";

const character = (code: number): string => String.fromCharCode(code);

function memoOf(index: number): string {
  const { entries, undone, ...opening } = JSON.parse(engine.stored_game(index)) as StoredGame;
  const line = [...entries, ...undone].map((entry) => character(entryCode(entry, "entry")));
  return `${TAG}${JSON.stringify(opening)}\n${line.join("")}`;
}

function saveGame(game: Game, slot: Slot<string>, memo: string): void {
  save(game, slot, `${memo}\n${engine.undone(slot.index)}`, memo);
}

function decoded(encoded: string): StoredGame {
  const [from, to] = [tagged(encoded, TAG).indexOf("\n"), encoded.lastIndexOf("\n")];
  if (from === to) throw refused("encoded", "it is damaged");
  const line = Array.from(encoded.slice(from + 1, to), (code) => entryName(code.charCodeAt(0)));
  const undone = line.splice(line.length - Number(encoded.slice(to + 1)));
  return { ...(JSON.parse(encoded.slice(TAG.length, from)) as StoredGame), entries: line, undone };
}

const games = new Cache({
  tag: TAG,
  firstSlot: POSITION_SLOTS,
  slots: 4096,
  load(index, encoded) {
    engine.game_from_stored(index, JSON.stringify(decoded(encoded)));
    return encoded.slice(0, encoded.lastIndexOf("\n"));
  },
});

function filled(game: Game, fill: (index: number) => void): Game {
  const slot = games.lend(game);
  fill(slot.index);
  saveGame(game, slot, memoOf(slot.index));
  return game;
}

/** Moves along the line that the game has, by an action that says how it went. */
function travel<T>(game: Game, action: (index: number) => T): T {
  const slot = games.slotOf(game);
  const result = action(slot.index);
  saveGame(game, slot, slot.memo);
  return result;
}

function entryOrNull(code: number | undefined): Entry | null {
  return code === undefined ? null : entryName(code);
}

/**
 * A position that remembers how it was reached.
 *
 * @example
 * const game = new Game().play("e2").play("e8");
 * assert.equal(game.undo(), "e8");
 * assert.deepEqual(game.history(), ["e2"]);
 */
export class Game extends Position {
  /** The standard game, one under other rules, or one that starts from a position. */
  constructor(from: string | GameOptions | Position = {}) {
    super();
    const options = typeof from === "string" || from instanceof Position ? { position: from } : from;
    const { position, ...rules } = gameOptions(options, "options");
    filled(this, (index) => {
      engine.game_from_options(index, JSON.stringify(rules), position);
    });
  }

  /** The game that {@link toJSON} gave. Every move is checked again. */
  static fromJSON(stored: StoredGame): Game {
    const checked = JSON.stringify(json(stored, "stored"));
    return filled(blank(Game.prototype), (index) => {
      engine.game_from_stored(index, checked);
    });
  }

  /** @internal */
  override [SLOT](): number {
    return games.slotOf(this).index;
  }

  /** @internal */
  override play(move: string): this {
    const code = entryCode(move, "move");
    const slot = games.slotOf(this);
    const undone = engine.undone(slot.index);
    throwIfRefused(engine.play(slot.index, code));
    saveGame(this, slot, (undone > 0 ? slot.memo.slice(0, -undone) : slot.memo) + character(code));
    return this;
  }

  get rules(): Rules {
    return JSON.parse(engine.rules(games.slotOf(this).index)) as Rules;
  }

  /** The moves played. A leaving is no ply. */
  get plies(): number {
    return engine.plies(games.slotOf(this).index);
  }

  /** The moves and leavings that led here. */
  history(): Entry[] {
    return decoded(this.encoded).entries as Entry[];
  }

  /** What {@link redo} would play, in order. Playing forgets it. */
  undone(): Entry[] {
    return decoded(this.encoded).undone as Entry[];
  }

  /** Takes back the last move or leaving, and returns it. At the start it returns `null`. */
  undo(): Entry | null {
    return entryOrNull(travel(this, engine.undo));
  }

  /** Plays again what was last undone, and returns it; or `null` if there is nothing. */
  redo(): Entry | null {
    return entryOrNull(travel(this, engine.redo));
  }

  /** Undoes or redoes until so many plies stand. If there are not that many, it returns `false` and stays. */
  seek(plies: number): boolean {
    return travel(this, (index) => engine.seek(index, count(plies, "plies")));
  }

  /** The position after so many plies, or `null` if there are not that many. */
  positionAt(plies: number): Position | null {
    const position = engine.position_at(games.slotOf(this).index, count(plies, "plies"));
    return position === undefined ? null : new Position(position);
  }

  /** Who placed a wall, or `null` if it is not on the board or was there at the start. */
  wallOwner(wall: string): Player | null {
    const code = engine.wall_owner(games.slotOf(this).index, entryCode(wall, "wall"));
    return code === undefined ? null : playerName(code);
  }

  /** A copy with the same history. */
  override clone(): Game {
    const { index, memo } = games.slotOf(this);
    const copy = blank(Game.prototype);
    const slot = games.lend(copy);
    engine.copy(slot.index, index);
    saveGame(copy, slot, memo);
    return copy;
  }

  /** The whole game, with what was undone. */
  override toJSON(): StoredGame {
    return decoded(this.encoded);
  }
}
