import type { Player, Size, Square, Wall } from "./names.ts";

/** For each way that a move can be illegal, what a board should highlight. */
export interface Causes {
  /** The winner. */
  game_over: Player;
  off_board: Size;
  no_walls_left: Player;
  wall_overlaps: Wall;
  wall_crosses: Wall;
  /** Everyone who would have no path. */
  wall_seals_player: readonly Player[];
  square_occupied: Player;
  /** Where the pawn stands. */
  too_far: Square;
  /** Where the pawn stands. */
  no_pawn_to_jump: Square;
  wall_in_the_way: Wall;
  /** Where the straight jump lands. */
  straight_jump_available: Square;
}

/** The cause of an illegal move under its code, such as `{ wall_crosses: "e3h" }`. */
export type Detail = { [Code in keyof Causes]: Readonly<Pick<Causes, Code>> }[keyof Causes];

/** The codes that can come with no detail. Later releases may add more. */
export type PlainCode =
  // Arguments.
  | "bad_request"
  | "bad_settings"
  | "bad_position"
  | "bad_snapshot"
  | "not_a_move"
  | "too_many_plies"
  | "too_many_bytes"
  | "line_too_long"
  // Leaving, and the referee's verdicts.
  | "game_over"
  | "game_of_two"
  | "not_playing"
  | "no_such_seat"
  | "not_started"
  | "wrong_ply"
  | "out_of_turn"
  | "cannot_take_back"
  // Records.
  | "illegal_pass"
  | "wrong_move_number"
  | "move_after_result"
  | "wrong_result"
  | "bad_tag"
  | "unclosed"
  | "bad_json"
  | "bad_row"
  | "no_moves"
  | "not_text"
  | "other_format"
  | "limit"
  | "not_one_game";

export type Code = keyof Causes | PlainCode;

/** Why something was refused, as data. Testing `code` tells TypeScript what `detail` holds. */
export type Refusal = Readonly<
  { message: string } & (
    | { [Code in keyof Causes]: { code: Code; detail: Readonly<Pick<Causes, Code>> } }[keyof Causes]
    | { code: PlainCode; detail: null }
  )
>;

/** All that this package throws. A call that throws has changed nothing. */
export class QuoridorError extends Error {
  override name = "QuoridorError";
  /** Never changes between releases, unlike `message`. */
  readonly code: Code;
  readonly detail: Detail | null;

  constructor({ code, message, detail }: Refusal) {
    super(message);
    this.code = code;
    this.detail = detail;
  }
}

/** Where in a file of records. */
export interface Place {
  /** From 1. */
  readonly line: number;
  /** In characters, from 1. */
  readonly column: number;
  /** The ply that was to be read, from 1. */
  readonly ply: number;
  /** The position string of the game as far as it was read. */
  readonly position: string | null;
}

/** A fault in a record, and its place. */
export class RecordError extends QuoridorError implements Place {
  override name = "RecordError";
  readonly line: number;
  readonly column: number;
  readonly ply: number;
  readonly position: string | null;

  constructor(refusal: Refusal, place: Place) {
    super(refusal);
    this.line = place.line;
    this.column = place.column;
    this.ply = place.ply;
    this.position = place.position;
  }
}
