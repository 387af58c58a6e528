import { type Check, count, fields, instance, seed, text, unexpected } from "../arguments.ts";
import { Game, Position } from "../index.ts";
import { type Analysis, analysisFrom, type Review, reviewFrom, type SentReview } from "./answers.ts";
import { type Budget, BUDGET_CHECKS, limitsOf } from "./budget.ts";
import * as engine from "./engine.ts";

export type { Analysis, Line, Mark, Review } from "./answers.ts";
export type { Budget } from "./budget.ts";
export { chance, type Score } from "./score.ts";
export { type Solution, solve, type SolveOptions } from "./solve.ts";

/** From the weakest to the strongest. */
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "master";

export interface BotOptions {
  /** By default `"master"`. */
  readonly level?: Level | undefined;
  /** Chooses between moves that are as good: a whole number, or the digits of a 64-bit one. By default 0. */
  readonly seed?: number | string | undefined;
}

export interface SearchOptions extends Budget {
  /** How many of the best moves to give. Several are for looking at a position: to play a game, leave it out. */
  readonly lines?: number | undefined;
}

const lines: Check<number> = (value, field) => {
  if (value === 0) throw unexpected(field, "at least 1", value);
  return count(value, field);
};

const botOptions = fields({ level: text, seed });
const searchOptions = fields({ ...BUDGET_CHECKS, lines });

/**
 * The computer player, for every variant. It holds the thread while it thinks, so on a page run it in a worker.
 *
 * @example
 * const position = new Position(" / / e8 a9 / 0 0 / 1");
 * assert.equal(new Bot("easy").analyse(position)?.bestMove, "e9");
 */
export class Bot {
  readonly level: Level;
  /** @internal */
  private readonly seed: string;

  constructor(options: Level | BotOptions = {}) {
    const checked = botOptions(typeof options === "string" ? { level: options } : options, "options");
    this.level = engine.parse_level(checked.level ?? "master") as Level;
    this.seed = checked.seed ?? "0";
  }

  /** The best move found, or `null` if the game is over. Given a {@link Game}, it avoids repeating itself. */
  analyse(position: Position, options: SearchOptions = {}): Analysis | null {
    const checked = searchOptions(options, "options");
    const given = instance(position, Position, "Position", "position");
    const board = given instanceof Game ? JSON.stringify(given) : given.toString();
    return analysisFrom(engine.analyse(board, ...this.search(checked)), checked.lines !== undefined);
  }

  /**
   * Judges a move beside the best one, in one search. Throws if it is illegal.
   *
   * @example
   * const review = new Bot().review(new Position(" / / a7 e2 / 3 0 / 1"), "a8", { nodes: 5000 });
   * assert.deepEqual([review.score, review.mark], [{ loss: 2 }, "blunder"]);
   */
  review(position: Position, move: string, options: SearchOptions = {}): Review {
    const search = this.search(searchOptions(options, "options"));
    const board = instance(position, Position, "Position", "position").toString();
    return reviewFrom(JSON.parse(engine.review(board, text(move, "move"), ...search)) as SentReview);
  }

  /** Reviews each move that has been played, in order. The budget is for each move. */
  reviewGame(game: Game, options: SearchOptions = {}): Review[] {
    const search = this.search(searchOptions(options, "options"));
    const stored = JSON.stringify(instance(game, Game, "Game", "game"));
    return (JSON.parse(engine.review_game(stored, ...search)) as SentReview[]).map(reviewFrom);
  }

  /** @internal */
  private search(options: SearchOptions): [string, bigint, number, number, number] {
    return [this.level, BigInt(this.seed), options.lines ?? 1, ...limitsOf(options)];
  }
}
