import { instance, json } from "../arguments.ts";
import { Position } from "../index.ts";
import * as engine from "./engine.ts";

/** For the side to move: a lead in hundredths of a step, or the plies to a proven end. */
export type Score = { readonly estimate: number } | { readonly win: number } | { readonly loss: number };

/**
 * The chance, from 0 to 1, that the side to move wins, given its score.
 *
 * @example
 * assert.equal(chance({ win: 3 }, new Position()), 1);
 */
export function chance(score: Score, position: Position): number {
  const board = instance(position, Position, "Position", "position").toString();
  return engine.chance(JSON.stringify(json(score, "score")), board);
}
