import { fields, flag, instance, wholeUpTo } from "../arguments.ts";
import { Position } from "../index.ts";
import type { Move, Player } from "../names.ts";
import { type Budget, BUDGET_CHECKS, limitsOf } from "./budget.ts";
import * as engine from "./engine.ts";

export interface SolveOptions extends Budget {
  /** Also finds the exact plies and the best first moves, which can cost far more. */
  readonly shortest?: boolean | undefined;
  /** The most bytes for its tables: by default 256 MiB, and at most 1 GiB. */
  readonly memory?: number | undefined;
}

export interface Solution {
  /** `false` if it gave up. */
  readonly solved: boolean;
  /** `null` if neither can win. It is left out if the position was not solved. */
  readonly winner?: Player | null;
  /** The length with best play, or `null` if nobody wins or it was not found. */
  readonly plies: number | null;
  /** With `shortest`, the winner's quickest first moves or the loser's most stubborn. Empty if they were not found. */
  readonly bestMoves: readonly Move[];
  readonly nodes: number;
}

// No one allocation in a 32-bit module may reach 2 GiB.
const solveOptions = fields({ ...BUDGET_CHECKS, shortest: flag, memory: wholeUpTo(2 ** 30) });

/**
 * Finds who wins a game of two with best play. It never guesses.
 *
 * @example
 * const solution = solve(new Position(" / / e7 a4 / 0 0 / 1"), { shortest: true });
 * assert.deepEqual([solution.winner, solution.plies, solution.bestMoves], ["south", 3, ["e8"]]);
 */
export function solve(position: Position, options: SolveOptions = {}): Solution {
  const { shortest = false, memory, ...budget } = solveOptions(options, "options");
  const board = instance(position, Position, "Position", "position").toString();
  const { best_moves, nodes, ...verdict } = JSON.parse(
    engine.solve(board, shortest, memory, ...limitsOf(budget)),
  ) as Omit<Solution, "bestMoves"> & { best_moves: Move[] };
  return { ...verdict, bestMoves: best_moves, nodes };
}
