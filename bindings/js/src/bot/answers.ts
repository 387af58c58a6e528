// What a bot answers. The module sends the crate's serde forms.

import type { Move, Player } from "../names.ts";
import type { Score } from "./score.ts";

export interface Line {
  readonly move: Move;
  readonly score: Score;
  /** The play that the bot expects, from this move on. That of a win or a loss goes to the end of the game. */
  readonly line: readonly Move[];
}

export interface Analysis {
  readonly bestMove: Move;
  readonly score: Score;
  /** The play that the bot expects, from the best move on. */
  readonly line: readonly Move[];
  readonly depth: number;
  readonly nodes: number;
  /** The best moves in order, if `lines` asked for them. */
  readonly lines?: readonly Line[];
}

/** How bad a move is, by the chance of winning that it gives away. */
export type Mark = "inaccuracy" | "mistake" | "blunder";

/** A move beside the best. Scores and chances are for the player who moves, and chances are from 0 to 1. */
export interface Review {
  readonly player: Player;
  readonly move: Move;
  readonly score: Score;
  readonly chance: number;
  /** The move itself, if none is better. */
  readonly best: Move;
  readonly bestScore: Score;
  readonly bestChance: number;
  readonly mark: Mark | null;
  /** The best moves in order, and then the move's own line if it is not among them. */
  readonly lines: readonly Line[];
}

/** @internal */
export function analysisFrom(json: string, withLines: boolean): Analysis | null {
  const sent = JSON.parse(json) as { lines: [Line, ...Line[]]; depth: number; nodes: number } | null;
  if (!sent) return null;
  const { lines, depth, nodes } = sent;
  const [{ move, score, line }] = lines;
  return { bestMove: move, score, line, depth, nodes, ...(withLines && { lines }) };
}

/** @internal */
export type SentReview = Omit<Review, "bestScore" | "bestChance"> & {
  best_score: Score;
  best_chance: number;
};

/** @internal */
export function reviewFrom({ best_score, best_chance, mark, lines, ...rest }: SentReview): Review {
  return { ...rest, bestScore: best_score, bestChance: best_chance, mark, lines };
}
