import { Game, type Move, type StoredGame } from "quoridor-rules";
import { Bot, type Level } from "quoridor-rules/bot";
import { answerWith } from "./line.ts";

export interface BotQuestion {
  readonly game: StoredGame;
  readonly level: Level;
  readonly seed: number;
  readonly millis: number;
}

answerWith(({ game, level, seed, millis }: BotQuestion): Move => {
  const analysis = new Bot({ level, seed }).analyse(Game.fromJSON(game), { millis });
  if (!analysis) throw new Error("the game is over");
  return analysis.bestMove;
});
