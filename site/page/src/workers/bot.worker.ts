import { Game, type Move, type Player, Position, type StoredGame } from "quoridor-rules";
import { Bot, chance, type Level, type Mark } from "quoridor-rules/bot";
import { answerWith } from "./line.ts";

export interface BotQuestion {
  readonly game: StoredGame;
  readonly level: Level;
  readonly seed: number;
  readonly millis: number;
}

export interface ReviewQuestion {
  readonly position: string;
  /** The move that was played from it, if any was. */
  readonly move: Move | null;
}

/** The chances are those of the player to move, from 0 to 1. */
export interface Judgement {
  readonly player: Player;
  /** The best first. */
  readonly lines: readonly { readonly move: Move; readonly chance: number }[];
  readonly played: { readonly chance: number; readonly mark: Mark | null } | null;
}

const REVIEW = { nodes: 30_000, lines: 3 };

function choose({ game, level, seed, millis }: BotQuestion): Move {
  const analysis = new Bot({ level, seed }).analyse(Game.fromJSON(game), { millis });
  if (!analysis) throw new Error("the game is over");
  return analysis.bestMove;
}

function judge(question: ReviewQuestion): Judgement {
  const position = new Position(question.position);
  const review = question.move && new Bot().review(position, question.move, REVIEW);
  const lines = (review ?? new Bot().analyse(position, REVIEW))?.lines ?? [];
  return {
    player: position.turn,
    lines: lines.slice(0, REVIEW.lines).map(({ move, score }) => ({ move, chance: chance(score, position) })),
    played: review && { chance: review.chance, mark: review.mark },
  };
}

answerWith((question: BotQuestion | ReviewQuestion) =>
  "game" in question ? choose(question) : judge(question),
);
