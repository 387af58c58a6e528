// The board of the editor.

import type { Move, Player, Wall } from "quoridor-rules";
import { FINGER_REACH, locate, targetAt } from "../board/aim.ts";
import { centre } from "../board/geometry.ts";
import { pawnShape, wallShape } from "../board/marks.ts";
import { drawSurface, showSurface } from "../board/surface.ts";
import { set } from "../dom.ts";
import type { Setup } from "./setup.ts";

export function drawSetup(element: SVGSVGElement, setup: Setup, chosen: Player): void {
  const walls = [...setup.walls].map((wall) => wallShape(setup, wall, { class: "wall" }));
  const pawns = [...setup.pawns].map(([seat, square]) => {
    const { x, y } = centre(setup, square);
    return set(pawnShape(seat), {
      "data-at": square,
      "data-turn": seat === chosen,
      transform: `translate(${x} ${y})`,
    });
  });
  showSurface(element, drawSurface(setup), [...walls, ...pawns]);
}

/** A wall that stands is meant along its whole length. */
export function clicked(element: SVGSVGElement, setup: Setup, event: MouseEvent): Move | null {
  const standing = (event.target as SVGElement).dataset.wall as Wall | undefined;
  const pawns = [...setup.pawns.values()];
  return (
    standing ??
    targetAt(setup, locate(element, event), (square) => (pawns.includes(square) ? 0 : FINGER_REACH))
  );
}
