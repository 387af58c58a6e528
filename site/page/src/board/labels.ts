// What a screen reader says of each square.

import type { Position, Square } from "quoridor-rules";
import { capital } from "../words.ts";
import { coordsOf, directionOf, squareAt } from "./geometry.ts";

/** For the squares that have more to say than their names. */
export function squareLabels(position: Position, legal: readonly Square[]): Map<Square, string> {
  const board = { width: position.width, height: position.height };
  const labels = new Map<Square, string>();
  const say = (square: Square | null, fact: string): void => {
    if (square) labels.set(square, `${labels.get(square) ?? square}, ${fact}`);
  };
  for (const player of position.players) say(position.pawn(player), `${capital(player)}'s pawn`);
  for (const square of legal) say(square, "legal move");
  for (const wall of position.walls()) {
    const { file, rank } = coordsOf(wall);
    for (const right of [0, 1]) {
      for (const up of [0, 1]) {
        const sides = { h: up ? "below" : "above", v: right ? "to the left" : "to the right" };
        say(squareAt(board, { file: file + right, rank: rank + up }), `wall ${sides[directionOf(wall)]}`);
      }
    }
  }
  return labels;
}
