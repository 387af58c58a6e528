import type { Game, Move } from "quoridor-rules";
import type { Level } from "quoridor-rules/bot";
import { randomSeed } from "../game/match.ts";
import type { BotQuestion } from "./bot.worker.ts";
import { Line } from "./line.ts";

/** An answer waits until the last move has been seen to land. */
const ANIMATION_MILLIS = 400;

const line = new Line<BotQuestion, Move>(
  () => new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" }),
);
let pause: number | undefined;

/** Calls back once, unless it is stopped or asked again first. */
export function askBot(
  game: Game,
  level: Level,
  millis: number,
  onMove: (move: Move) => void,
  onFault: (error: unknown) => void,
): void {
  stopBot();
  const animated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const due = performance.now() + (animated ? Math.min(ANIMATION_MILLIS, millis) : 0);
  line.ask({ game: game.toJSON(), level, seed: randomSeed(), millis }).then((move) => {
    const early = due - performance.now();
    if (early > 0) pause = setTimeout(onMove, early, move);
    else onMove(move);
  }, onFault);
}

export function stopBot(): void {
  line.drop();
  clearTimeout(pause);
}
