import type { Game, Move } from "quoridor-rules";
import type { Level } from "quoridor-rules/bot";
import { randomSeed } from "../random.ts";
import type { BotQuestion, Judgement, ReviewQuestion } from "./bot.worker.ts";
import { Line } from "./line.ts";

/** An answer waits until the last move has been seen to land. */
const ANIMATION_MILLIS = 400;

export interface Callbacks {
  /** The worker has loaded, and begins to think. */
  readonly onStart?: () => void;
  readonly onMove: (move: Move) => void;
  readonly onFault: (error: unknown) => void;
}

const start = (): Worker => new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" });
const line = new Line<BotQuestion, Move>(start);
const reviewer = new Line<ReviewQuestion, Judgement>(start);
let pause: number | undefined;

/** Calls back once, unless it is stopped or asked again first. */
export function askBot(
  game: Game,
  level: Level,
  millis: number,
  { onStart, onMove, onFault }: Callbacks,
): void {
  stopBot();
  const animated = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const due = performance.now() + (animated ? Math.min(ANIMATION_MILLIS, millis) : 0);
  line.ask({ game: game.toJSON(), level, seed: randomSeed(), millis }, onStart).then((move) => {
    const early = due - performance.now();
    if (early > 0) pause = setTimeout(onMove, early, move);
    else onMove(move);
  }, onFault);
}

export function stopBot(): void {
  line.drop();
  clearTimeout(pause);
}

export function judge(question: ReviewQuestion): Promise<Judgement> {
  return reviewer.ask(question);
}
