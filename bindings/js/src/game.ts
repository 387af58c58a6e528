import { count, json } from "./arguments.ts";
import { entryCode, entryName, playerName } from "./codes.ts";
import * as engine from "./engine.ts";
import type { Entry, Player } from "./names.ts";
import { Pool, type Slot, slotOf } from "./pool.ts";
import { type GameOptions, gameOptions, Position, POSITION_SLOTS } from "./position.ts";
import type { Rules, StoredRules } from "./rules.ts";

/** A game as `JSON.stringify` writes it. It is the Rust crate's serde form of `variant::Game`. */
export interface StoredGame {
  readonly rules: StoredRules;
  readonly start: string | null;
  readonly entries: readonly Entry[];
  readonly undone: readonly Entry[];
}

const GAME_SLOTS = 4096;

const games = new Pool(POSITION_SLOTS, GAME_SLOTS, {
  park: engine.stored_game,
  load: engine.game_from_stored,
});

function gameFrom(fill: (slot: Slot) => void): Game {
  const game = Object.create(Game.prototype) as Game;
  game.handle = games.open(fill);
  return game;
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
    this.handle = games.open((slot) => {
      engine.game_from_options(slot, JSON.stringify(rules), position);
    });
  }

  /** The game that {@link toJSON} gave. Every move is checked again. */
  static fromJSON(stored: StoredGame): Game {
    const checked = JSON.stringify(json(stored, "stored"));
    return gameFrom((slot) => {
      engine.game_from_stored(slot, checked);
    });
  }

  get rules(): Rules {
    return JSON.parse(engine.rules(slotOf(this))) as Rules;
  }

  /** The moves played. A leaving is no ply. */
  get plies(): number {
    return engine.plies(slotOf(this));
  }

  /** The moves and leavings that led here. */
  history(): Entry[] {
    return Array.from(engine.history(slotOf(this)), entryName);
  }

  /** What {@link redo} would play, in order. Playing forgets it. */
  undone(): Entry[] {
    return Array.from(engine.undone(slotOf(this)), entryName);
  }

  /** Takes back the last move or leaving, and returns it. At the start it returns `null`. */
  undo(): Entry | null {
    return entryOrNull(engine.undo(slotOf(this)));
  }

  /** Plays again what was last undone, and returns it; or `null` if there is nothing. */
  redo(): Entry | null {
    return entryOrNull(engine.redo(slotOf(this)));
  }

  /** Undoes or redoes until so many plies stand. If there are not that many, it returns `false` and stays. */
  seek(plies: number): boolean {
    return engine.seek(slotOf(this), count(plies, "plies"));
  }

  /** The position after so many plies, or `null` if there are not that many. */
  positionAt(plies: number): Position | null {
    const position = engine.position_at(slotOf(this), count(plies, "plies"));
    return position === undefined ? null : new Position(position);
  }

  /** Who placed a wall, or `null` if it is not on the board or was there at the start. */
  wallOwner(wall: string): Player | null {
    const code = engine.wall_owner(slotOf(this), entryCode(wall, "wall"));
    return code === undefined ? null : playerName(code);
  }

  /** A copy with the same history. */
  override clone(): Game {
    return gameFrom((slot) => {
      engine.copy(slot, slotOf(this));
    });
  }

  /** The whole game, with what was undone. */
  override toJSON(): StoredGame {
    return JSON.parse(engine.stored_game(slotOf(this))) as StoredGame;
  }
}
