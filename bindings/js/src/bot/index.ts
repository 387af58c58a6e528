import { type Check, fields, instance, seed, text, unexpected, whole } from "../arguments.ts";
import { Game, Position } from "../index.ts";
import * as engine from "./engine.ts";
import type { Move } from "../names.ts";

/** From the weakest to the strongest. */
export type Level = "beginner" | "easy" | "medium" | "hard" | "expert" | "master";

export interface BotOptions {
  /** By default `"master"`. */
  readonly level?: Level | undefined;
  /** Chooses between moves that are as good: a whole number, or the digits of a 64-bit one. By default 0. */
  readonly seed?: number | string | undefined;
}

/** The search stops at the first limit that it meets. With neither, it has a second. */
export interface Budget {
  /** With only this, the same question always gets the same answer. */
  readonly nodes?: number | undefined;
  /** Where the clock stands still, as in an edge runtime, 200 nodes count as a millisecond. */
  readonly millis?: number | undefined;
}

/** For the side to move: a lead in hundredths of a step, or the plies to a proven end. */
export type Score = { readonly estimate: number } | { readonly win: number } | { readonly loss: number };

export interface Analysis {
  readonly bestMove: Move;
  readonly score: Score;
  /** The play that the bot expects, from the best move on. */
  readonly line: readonly Move[];
  readonly depth: number;
  readonly nodes: number;
}

const DEFAULT_MILLIS = 1000;

const millis: Check<number> = (value, field) => {
  if (typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER) return value;
  throw unexpected(field, `a number from 0 to ${Number.MAX_SAFE_INTEGER}`, value);
};

const botOptions = fields({ level: text, seed });
const budgetOptions = fields({ nodes: whole, millis });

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
  analyse(position: Position, budget: Budget = {}): Analysis | null {
    const { nodes = Infinity, millis = nodes === Infinity ? DEFAULT_MILLIS : Infinity } = budgetOptions(
      budget,
      "budget",
    );
    const given = instance(position, Position, "Position", "position");
    const board = given instanceof Game ? JSON.stringify(given) : given.toString();
    return JSON.parse(engine.analyse(board, this.level, BigInt(this.seed), nodes, millis)) as Analysis | null;
  }
}
