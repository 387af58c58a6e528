import { type Check, fields, instance, text } from "./arguments.ts";
import { entryCode, entryName, listedNames, playerCode, playerName, playerNames } from "./codes.ts";
import * as engine from "./engine.ts";
import type { Move, Player, Size, Square, Variant, Wall } from "./names.ts";
import { type Handle, Pool, slotOf } from "./pool.ts";
import { type Options, RULE_CHECKS, type Rules } from "./rules.ts";
import { throwIfRefused, type Verdict, verdictOf, verdictOn } from "./verdict.ts";

/** The rules, and where to start. */
export interface GameOptions extends Options<Rules> {
  /** It gives the rules that are left out, and must fit the rest. It says who moves, so `first` is refused. */
  readonly position?: string | Position | undefined;
}

export const POSITION_SLOTS = 4096;
const STANDARD_OPENING = "";

const positions = new Pool(0, POSITION_SLOTS, {
  park: engine.text,
  load(slot, parked) {
    if (parked === STANDARD_OPENING) engine.position_standard(slot);
    else engine.position_from_text(slot, parked);
  },
});

export const positionText: Check<string> = (value, field) =>
  value instanceof Position ? engine.text(slotOf(value)) : text(value, field);

export const gameOptions = fields({ ...RULE_CHECKS, position: positionText });

/**
 * The board and whose turn it is, in any variant. It has no history: for that, see {@link Game}.
 *
 * @example
 * const position = new Position().play("e2").play("e3h");
 * assert.equal(position.distance("south"), 8);
 */
export class Position {
  /** @internal */
  handle: Handle;

  /** The standard opening; or a position string, the opening under other rules, or a copy. */
  constructor(from?: string | GameOptions | Position) {
    if (from === undefined) {
      this.handle = positions.parked(STANDARD_OPENING);
      return;
    }
    this.handle = positions.open((slot) => {
      if (typeof from === "string") engine.position_from_text(slot, text(from, "position"));
      else if (from instanceof Position) engine.position_from_slot(slot, slotOf(from));
      else {
        const { position, ...rules } = gameOptions(from, "options");
        engine.position_from_options(slot, JSON.stringify(rules), position);
      }
    });
  }

  get width(): number {
    return engine.width(slotOf(this));
  }

  get height(): number {
    return engine.height(slotOf(this));
  }

  get size(): Size {
    return `${this.width}x${this.height}` as Size;
  }

  get variant(): Variant {
    return engine.variant(slotOf(this)) as Variant;
  }

  /** All who began the game, in turn order from South. */
  get seats(): Player[] {
    return playerNames(engine.seats(slotOf(this)));
  }

  /** Those who have not left, in turn order from South. */
  get players(): Player[] {
    return playerNames(engine.players(slotOf(this)));
  }

  get turn(): Player {
    return playerName(engine.turn(slotOf(this)));
  }

  /** Whose pawn is on its goal, or who is the last left. It is `null` while the game is on. */
  get winner(): Player | null {
    const code = engine.winner(slotOf(this));
    return code === undefined ? null : playerName(code);
  }

  /** The winner, and in a game of teams the partner too. */
  get winners(): Player[] {
    const winner = this.winner;
    return winner === null ? [] : this.sideOf(winner);
  }

  /** Those who win when a player does: the player, and in a game of teams the partner. */
  sideOf(player: Player): Player[] {
    return playerNames(engine.side_of(slotOf(this), playerCode(player)));
  }

  /** Plays a move such as `"e2"` or `"e3h"`, or a leaving such as `"-west"`. Throws if it is illegal. */
  play(move: string): this {
    const code = entryCode(move, "move");
    throwIfRefused(engine.play(slotOf(this), code));
    return this;
  }

  /** Takes a player of three or four out of the game, on their turn or not. Their walls stay. */
  leave(player: Player): this {
    return this.play(`-${playerName(playerCode(player))}`);
  }

  /**
   * Whether {@link play} would take a move, and if not, why. It never throws, whatever it is given.
   *
   * @example
   * const verdict = new Position().play("e3h").check("e3v");
   * assert.deepEqual(verdict.ok || verdict.error.detail, { wall_crosses: "e3h" });
   */
  check(move: string): Verdict {
    let code;
    try {
      code = entryCode(move, "move");
    } catch (thrown) {
      return verdictOn(thrown);
    }
    return verdictOf(engine.check(slotOf(this), code));
  }

  /** The pawn moves, and then the walls. There are none once the game is won. */
  legalMoves(): Move[] {
    return listedNames(engine.legal_moves(slotOf(this)));
  }

  /** Where the pawn of the player to move may go. */
  pawnMoves(): Square[] {
    return listedNames(engine.pawn_moves(slotOf(this)));
  }

  /** The walls that the player to move may place. */
  legalWalls(): Wall[] {
    return listedNames(engine.legal_walls(slotOf(this)));
  }

  /** The walls on the board. */
  walls(): Wall[] {
    return listedNames(engine.walls(slotOf(this)));
  }

  /** Where a pawn stands, or `null` for a player who is not in the game. */
  pawn(player: Player): Square | null {
    const code = engine.pawn(slotOf(this), playerCode(player));
    return code === undefined ? null : (entryName(code) as Square);
  }

  /** The walls in a player's hand. */
  wallsLeft(player: Player): number {
    return engine.walls_left(slotOf(this), playerCode(player));
  }

  /** The steps to a player's goal, ignoring pawns, or `null` for a player who is not in the game. */
  distance(player: Player): number | null {
    return engine.distance(slotOf(this), playerCode(player)) ?? null;
  }

  /** A shortest path, from the square after the pawn's to the goal. */
  path(player: Player): Square[] {
    return listedNames(engine.path(slotOf(this), playerCode(player)));
  }

  /** 16 hexadecimal digits, the same in every release and every language. */
  positionHash(): string {
    return engine.hash(slotOf(this));
  }

  /** Whether the boards and the turns are the same, however they were reached. */
  equals(other: Position): boolean {
    return engine.text(slotOf(instance(other, Position, "Position", "other"))) === engine.text(slotOf(this));
  }

  clone(): Position {
    return new Position(this);
  }

  /** The position string, which the constructor reads. */
  toString(): string {
    return engine.text(slotOf(this));
  }

  /** The board as lines of text. */
  drawing(): string {
    return engine.drawing(slotOf(this));
  }

  /** The board as an SVG document. */
  svg(): string {
    return engine.svg(slotOf(this));
  }

  /** @internal */
  toJSON(): unknown {
    return this.toString();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `${this.constructor.name}(${JSON.stringify(this.toString())})`;
  }
}
