// What a pointer is on.

import type { Move, Square } from "quoridor-rules";
import {
  centre,
  type Direction,
  type Extent,
  GROOVE,
  PITCH,
  type Point,
  squareUnder,
  wallNear,
} from "./geometry.ts";

/** How far from the middle of a groove a mouse and a finger still mean a wall, in the board's units. */
export const MOUSE_REACH = 17;
export const FINGER_REACH = 27;

/** Where a pointer is on a board, and how many pixels a unit of the board is. */
export function locate(element: SVGSVGElement, { clientX, clientY }: MouseEvent): Point & { scale: number } {
  const { left, top, width } = element.getBoundingClientRect();
  const bounds = element.viewBox.baseVal;
  const scale = width / bounds.width;
  return { x: bounds.x + (clientX - left) / scale, y: bounds.y + (clientY - top) / scale, scale };
}

/** A square, a wall, or `null` on the frame. `reach` says how far into a square a groove extends. */
export function targetAt(
  board: Extent,
  point: Point,
  reach: (square: Square) => number,
  preferred: Direction = "h",
): Move | null {
  const isOnFrame = (at: number, squares: number) => at < GROOVE / 2 || at > squares * PITCH - GROOVE / 2;
  if (isOnFrame(point.x, board.width) || isOnFrame(point.y, board.height)) return null;
  const square = squareUnder(board, point);
  const { x, y } = centre(board, square);
  const isInGroove = Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) > (PITCH - GROOVE) / 2;
  const { wall, away } = wallNear(board, point, preferred);
  return isInGroove || away < reach(square) ? wall : square;
}
