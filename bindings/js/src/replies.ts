// What a referee says: the replies of the protocol, with their fields in camel case.

import type { Refusal } from "./error.ts";
import type { Ending, Move, Player, Square, Wall } from "./names.ts";
import type { Rules } from "./rules.ts";

/** A value for each seat that the game has. */
export type BySeat<T> = Readonly<Partial<Record<Player, T>>>;

export interface Outcome {
  /** `null` if the game was aborted. */
  readonly winner: Player | null;
  /** Only in a game of teams. */
  readonly winners?: readonly Player[];
  readonly ending: Ending;
  readonly at: number;
}

/** A player going out of a game of three or four. */
export interface Departure {
  readonly seat: Player;
  readonly ending: Ending;
  readonly at: number;
  /** The plies before it. */
  readonly plies: number;
}

/** How a game stands after an event. */
export interface Standing {
  /** The position string. */
  readonly position: string;
  readonly turn: Player;
  /** What the next move must carry. */
  readonly ply: number;
  /** Milliseconds left, with `null` for a seat that has no clock; or `null` if none has. */
  readonly clocks: BySeat<number | null> | null;
  /** When to call `tick`, if ever. */
  readonly nextDeadline: number | null;
  /** The outcome, in the one reply that ends the game. */
  readonly ended: Outcome | null;
  /** Only in a game of three or four: who has just gone out. */
  readonly wentOut?: readonly Player[];
  /** Only in a game of three or four: all who have, in order. */
  readonly out?: readonly Departure[];
}

/** The verdict on an event. Time passes either way, so a late move has both an `error` and `ended`. */
export type Reply = Standing &
  (
    | {
        readonly ok: true;
        /** Only for a move. A retry is a `"duplicate"`, and is not played again. */
        readonly accepted?: "played" | "duplicate";
      }
    | { readonly ok: false; readonly error: Refusal }
  );

/** The board as data, for a client that has no rules of its own. */
export interface Board {
  readonly width: number;
  readonly height: number;
  readonly pawns: BySeat<Square | null>;
  readonly wallsLeft: BySeat<number>;
  /** In the order placed. One that was there at the start is by `null`. */
  readonly walls: readonly { readonly wall: Wall; readonly by: Player | null }[];
  readonly paths: BySeat<readonly Square[] | null>;
  readonly lastMove: { readonly seat: Player; readonly move: Move; readonly from: Square | null } | null;
}

/** Everything about a game. */
export interface State extends Standing {
  readonly ok: true;
  /** Whose pawn is on its goal, or who is the last left. For any other end, see `outcome`. */
  readonly winner: Player | null;
  /** Only in a game of teams. */
  readonly winners?: readonly Player[];
  readonly hash: string;
  readonly distances: BySeat<number | null>;
  readonly legalMoves: readonly Move[];
  readonly started: boolean;
  /** Milliseconds left to reconnect, or `null` for one who is connected. */
  readonly graceLeft: BySeat<number | null>;
  /** As `ended`, and it stays. */
  readonly outcome: Outcome | null;
  readonly moves: readonly Move[];
  /** The text of the game's record. */
  readonly record: string;
  /** The latest time that the game has seen. */
  readonly asOf: number;
  readonly rules: Rules;
  readonly tags: Readonly<Record<string, string>>;
  readonly board: Board;
}
