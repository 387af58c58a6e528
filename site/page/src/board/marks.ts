// What is drawn on the board to explain it: legal squares, paths, a draft, and the cause of a refusal.

import type { Move, Player, Position, Refusal, Square, Wall } from "quoridor-rules";
import { svg } from "../dom.ts";
import type { Draft } from "../game/table.ts";
import { capital, isWall } from "../words.ts";
import { centre, type Extent, type Point, wallBox } from "./geometry.ts";

const PAWN_RADIUS = 31;

/** Paths that share a square run side by side. */
const LANE: Readonly<Record<Player, number>> = { south: -7, north: 7, west: -20, east: 20 };

function circle({ x, y }: Point, r: number, attributes: Record<string, string>): SVGCircleElement {
  return svg("circle", { cx: x, cy: y, r, ...attributes });
}

export function wallShape(board: Extent, wall: Wall, attributes: Record<string, string>): SVGRectElement {
  return svg("rect", { ...wallBox(board, wall), rx: 7, "data-wall": wall, ...attributes });
}

/** Around the origin. */
export function pawnShape(seat: Player): SVGGElement {
  return svg(
    "g",
    { class: "pawn", "data-seat": seat },
    svg("circle", { class: "halo", r: PAWN_RADIUS + 8 }),
    svg("circle", { class: "base", r: PAWN_RADIUS, cy: 3 }),
    svg("circle", { class: "top", r: PAWN_RADIUS, cy: -1 }),
    svg("text", { y: -1 }, capital(seat.charAt(0))),
  );
}

/** One of the best moves, with its place among them. */
export function candidateMark(position: Position, move: Move, place: number): SVGElement {
  const wall = isWall(move) ? (move as Wall) : null;
  const box = wall && wallBox(position, wall);
  // A wall's number is off its middle, where another may cross it.
  const { x, y } = box
    ? { x: box.x + Math.min(box.width / 2, 41), y: box.y + Math.min(box.height / 2, 41) }
    : centre(position, move as Square);
  return svg(
    "g",
    { class: "candidate", "data-seat": position.turn, "data-move": move },
    wall && wallShape(position, wall, {}),
    circle({ x, y }, 21, {}),
    svg("text", { x, y }, String(place)),
  );
}

export function legalMark(position: Position, square: Square): SVGElement {
  return circle(centre(position, square), 11, { class: "legal", "data-seat": position.turn });
}

export function trail(position: Position, player: Player, from: Square): SVGElement {
  return circle(centre(position, from), 20, { class: "trail", "data-seat": player });
}

export function pathMark(position: Position, player: Player): SVGElement {
  const squares = position.path(player);
  const points = [position.pawn(player) ?? [], squares].flat().map((square) => {
    const { x, y } = centre(position, square);
    return { x: x + LANE[player], y: y + LANE[player] };
  });
  const end = points.at(-1);
  return svg(
    "g",
    { class: "path", "data-seat": player, "data-squares": squares.join(" ") },
    svg("polyline", { points: points.map(({ x, y }) => `${x},${y}`).join(" ") }),
    end ? circle(end, 10, {}) : null,
  );
}

export function draftMark(position: Position, { move, refusal }: Draft): SVGElement {
  const attributes = {
    class: refusal ? "draft refused" : "draft",
    "data-seat": position.turn,
    "data-move": move,
  };
  if (isWall(move)) return wallShape(position, move as Wall, attributes);
  return circle(centre(position, move as Square), PAWN_RADIUS - 2, attributes);
}

/** The players whom a refusal names. */
export function blamed(refusal: Refusal | null): readonly Player[] {
  if (refusal?.code === "wall_seals_player") return refusal.detail.wall_seals_player;
  if (refusal?.code === "square_occupied") return [refusal.detail.square_occupied];
  return refusal?.code === "no_walls_left" ? [refusal.detail.no_walls_left] : [];
}

export function causeMarks(position: Position, refusal: Refusal): SVGElement[] {
  const wall = (name: Wall) => [wallShape(position, name, { class: "cause", "data-cause": name })];
  const ring = (square: Square | null, cause: string) =>
    square
      ? [circle(centre(position, square), PAWN_RADIUS + 10, { class: "cause", "data-cause": cause })]
      : [];
  const square = (name: Square) => ring(name, name);
  switch (refusal.code) {
    case "wall_overlaps":
      return wall(refusal.detail.wall_overlaps);
    case "wall_crosses":
      return wall(refusal.detail.wall_crosses);
    case "wall_in_the_way":
      return wall(refusal.detail.wall_in_the_way);
    case "too_far":
      return square(refusal.detail.too_far);
    case "no_pawn_to_jump":
      return square(refusal.detail.no_pawn_to_jump);
    case "straight_jump_available":
      return square(refusal.detail.straight_jump_available);
    default:
      return blamed(refusal).flatMap((player) => ring(position.pawn(player), player));
  }
}
