import { type Check, fields, instance, text } from "./arguments.ts";
import { Cache, NOT_CLONEABLE, save, type Slot } from "./cache.ts";
import {
  entryCode,
  entryName,
  isPawnMove,
  listedNames,
  listedText,
  playerCode,
  playerName,
  playerNames,
} from "./codes.ts";
import * as engine from "./engine.ts";
import type { Move, Player, Size, Square, Variant, Wall } from "./names.ts";
import { type Options, RULE_CHECKS, type Rules } from "./rules.ts";
import { throwIfRefused, type Verdict, verdictOf, verdictOn } from "./verdict.ts";

/** The rules, and where to start. */
export interface GameOptions extends Options<Rules> {
  /** It gives the rules that are left out, and must fit the rest. It says who moves, so `first` is refused. */
  readonly position?: string | Position | undefined;
}

export const POSITION_SLOTS = 4096;
const TAG = "Position 1:";

/** @internal The method that gives the index of the slot. A symbol cannot clash with a subclass's names. */
export const SLOT = Symbol("slot");

// A position is encoded as its board and then its pawns: see wasm/rules/src/encoding.rs. The memo is the board, which
// most moves leave as it is. The position string would do, but writing it takes twice as long as the rest of a ply.
const boardIn = (index: number): string => TAG + listedText(engine.encoded_board(index));
const pawnsIn = (index: number): string => listedText(engine.encoded_pawns(index));

function savePosition(position: Position, slot: Slot<string>, board = boardIn(slot.index)): void {
  save(position, slot, board + pawnsIn(slot.index), board);
}

engine.position_standard(0);
const OPENING_BOARD = boardIn(0);
const OPENING = OPENING_BOARD + pawnsIn(0);

const positions = new Cache({
  tag: TAG,
  firstSlot: 0,
  slots: POSITION_SLOTS,
  load(index, encoded) {
    if (encoded === OPENING) {
      engine.position_standard(index);
      return OPENING_BOARD;
    }
    engine.position_from_encoded(index, encoded.slice(TAG.length));
    return boardIn(index);
  },
});

export const positionText: Check<string> = (value, field) =>
  value instanceof Position ? engine.text(value[SLOT]()) : text(value, field);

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
  readonly notCloneable = NOT_CLONEABLE;
  /** @internal */
  encoded = OPENING;

  /** The standard opening; or a position string, the opening under other rules, or a copy. */
  constructor(from?: string | GameOptions | Position) {
    if (from === undefined) return;
    if (typeof from === "string") {
      const slot = positions.lend(this);
      engine.position_from_text(slot.index, text(from, "position"));
      savePosition(this, slot);
    } else if (from instanceof Position) {
      const source = from[SLOT]();
      const board = source < POSITION_SLOTS ? positions.slotOf(from).memo : undefined;
      const slot = positions.lend(this);
      engine.position_from_slot(slot.index, source);
      savePosition(this, slot, board);
    } else {
      const { position, ...rules } = gameOptions(from, "options");
      const slot = positions.lend(this);
      engine.position_from_options(slot.index, JSON.stringify(rules), position);
      savePosition(this, slot);
    }
  }

  /** @internal */
  [SLOT](): number {
    return positions.slotOf(this).index;
  }

  get width(): number {
    return engine.width(this[SLOT]());
  }

  get height(): number {
    return engine.height(this[SLOT]());
  }

  get size(): Size {
    return `${this.width}x${this.height}` as Size;
  }

  get variant(): Variant {
    return engine.variant(this[SLOT]()) as Variant;
  }

  /** All who began the game, in turn order from South. */
  get seats(): Player[] {
    return playerNames(engine.seats(this[SLOT]()));
  }

  /** Those who have not left, in turn order from South. */
  get players(): Player[] {
    return playerNames(engine.players(this[SLOT]()));
  }

  get turn(): Player {
    return playerName(engine.turn(this[SLOT]()));
  }

  /** Whose pawn is on its goal, or who is the last left. It is `null` while the game is on. */
  get winner(): Player | null {
    const code = engine.winner(this[SLOT]());
    return code === undefined ? null : playerName(code);
  }

  /** The winner, and in a game of teams the partner too. */
  get winners(): Player[] {
    const winner = this.winner;
    return winner === null ? [] : this.sideOf(winner);
  }

  /** Those who win when a player does: the player, and in a game of teams the partner. */
  sideOf(player: Player): Player[] {
    return playerNames(engine.side_of(this[SLOT](), playerCode(player)));
  }

  /** Plays a move such as `"e2"` or `"e3h"`, or a leaving such as `"-west"`. Throws if it is illegal. */
  play(move: string): this {
    const code = entryCode(move, "move");
    const slot = positions.slotOf(this);
    throwIfRefused(engine.play(slot.index, code));
    savePosition(this, slot, isPawnMove(code) ? slot.memo : undefined);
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
    return verdictOf(engine.check(this[SLOT](), code));
  }

  /** The pawn moves, and then the walls. There are none once the game is won. */
  legalMoves(): Move[] {
    return listedNames(engine.legal_moves(this[SLOT]()));
  }

  /** Where the pawn of the player to move may go. */
  pawnMoves(): Square[] {
    return listedNames(engine.pawn_moves(this[SLOT]()));
  }

  /** The walls that the player to move may place. */
  legalWalls(): Wall[] {
    return listedNames(engine.legal_walls(this[SLOT]()));
  }

  /** The walls on the board. */
  walls(): Wall[] {
    return listedNames(engine.walls(this[SLOT]()));
  }

  /** Where a pawn stands, or `null` for a player who is not in the game. */
  pawn(player: Player): Square | null {
    const code = engine.pawn(this[SLOT](), playerCode(player));
    return code === undefined ? null : (entryName(code) as Square);
  }

  /** The walls in a player's hand. */
  wallsLeft(player: Player): number {
    return engine.walls_left(this[SLOT](), playerCode(player));
  }

  /** The steps to a player's goal, ignoring pawns, or `null` for a player who is not in the game. */
  distance(player: Player): number | null {
    return engine.distance(this[SLOT](), playerCode(player)) ?? null;
  }

  /** A shortest path, from the square after the pawn's to the goal. */
  path(player: Player): Square[] {
    return listedNames(engine.path(this[SLOT](), playerCode(player)));
  }

  /** 16 hexadecimal digits, the same in every release and every language. */
  positionHash(): string {
    return engine.hash(this[SLOT]());
  }

  /** Whether the boards and the turns are the same, however they were reached. */
  equals(other: Position): boolean {
    return engine.text(instance(other, Position, "Position", "other")[SLOT]()) === engine.text(this[SLOT]());
  }

  clone(): Position {
    return new Position(this);
  }

  /** The position string, which the constructor reads. */
  toString(): string {
    return engine.text(this[SLOT]());
  }

  /** The board as lines of text. */
  drawing(): string {
    return engine.drawing(this[SLOT]());
  }

  /** The board as an SVG document. */
  svg(): string {
    return engine.svg(this[SLOT]());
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
