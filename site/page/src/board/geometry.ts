// Where things are drawn. A square and the groove after it are PITCH units wide, and y runs down from the north edge.

import type { Square, Wall } from "quoridor-rules";

export const PITCH = 100;
export const GROOVE = 18;
const WALL_THICKNESS = 18;

export interface Extent {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** From 0, at a1. */
export interface Coords {
  readonly file: number;
  readonly rank: number;
}

export type Direction = "h" | "v";

const FILE_A = "a".charCodeAt(0);

export function fileName(file: number): string {
  return String.fromCharCode(FILE_A + file);
}

export function coordsOf(name: Square | Wall): Coords {
  return { file: name.charCodeAt(0) - FILE_A, rank: parseInt(name.slice(1), 10) - 1 };
}

export function directionOf(wall: Wall): Direction {
  return wall.endsWith("h") ? "h" : "v";
}

const within = (value: number, count: number): number => Math.max(0, Math.min(count - 1, value));

/** The nearest square that the board has. */
export function squareAt({ width, height }: Extent, { file, rank }: Coords): Square {
  return `${fileName(within(file, width))}${within(rank, height) + 1}` as Square;
}

/** The nearest wall that the board has. */
export function wallAt({ width, height }: Extent, coords: Coords, direction: Direction): Wall {
  return `${squareAt({ width: width - 1, height: height - 1 }, coords)}${direction}`;
}

export function shifted(board: Extent, wall: Wall, by: Coords): Wall {
  const { file, rank } = coordsOf(wall);
  return wallAt(board, { file: file + by.file, rank: rank + by.rank }, directionOf(wall));
}

export function turned(board: Extent, wall: Wall): Wall {
  return wallAt(board, coordsOf(wall), directionOf(wall) === "h" ? "v" : "h");
}

export function centre({ height }: Extent, square: Square): Point {
  const { file, rank } = coordsOf(square);
  return { x: (file + 0.5) * PITCH, y: (height - rank - 0.5) * PITCH };
}

function box({ x, y }: Point, width: number, height: number): Point & Extent {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function squareBox(board: Extent, square: Square): Point & Extent {
  return box(centre(board, square), PITCH - GROOVE, PITCH - GROOVE);
}

export function wallBox({ height }: Extent, wall: Wall): Point & Extent {
  const { file, rank } = coordsOf(wall);
  const middle = { x: (file + 1) * PITCH, y: (height - rank - 1) * PITCH };
  const length = 2 * PITCH - GROOVE;
  return directionOf(wall) === "h"
    ? box(middle, length, WALL_THICKNESS)
    : box(middle, WALL_THICKNESS, length);
}

export function squareUnder(board: Extent, { x, y }: Point): Square {
  return squareAt(board, { file: Math.floor(x / PITCH), rank: board.height - 1 - Math.floor(y / PITCH) });
}

/** The wall nearest a point, and how far its groove is. Where two grooves meet, it lies the way that is `preferred`. */
export function wallNear(board: Extent, { x, y }: Point, preferred: Direction): { wall: Wall; away: number } {
  const file = within(Math.round(x / PITCH) - 1, board.width - 1);
  const rank = within(board.height - 1 - Math.round(y / PITCH), board.height - 1);
  const away = { v: Math.abs(x - (file + 1) * PITCH), h: Math.abs(y - (board.height - rank - 1) * PITCH) };
  const nearest = away.h < away.v ? "h" : "v";
  const direction = away[preferred] <= GROOVE ? preferred : nearest;
  return { wall: wallAt(board, { file, rank }, direction), away: away[direction] };
}
