// What stays the same through a game: the frame, the goals, the coordinates and the squares.

import type { Player, Square } from "quoridor-rules";
import { set, svg } from "../dom.ts";
import { GOAL_EDGE } from "../words.ts";
import { type Extent, fileName, GROOVE, PITCH, squareAt, squareBox } from "./geometry.ts";

export interface Surface {
  readonly element: SVGGElement;
  /** The frame. */
  readonly bounds: Extent & { readonly x: number; readonly y: number };
  readonly squares: ReadonlyMap<Square, SVGRectElement>;
  readonly goals: ReadonlyMap<Player, SVGElement>;
}

function goalLine({ width, height }: Extent, player: Player): SVGLineElement {
  const [near, right, bottom] = [-3, width * PITCH + 3, height * PITCH + 3];
  const across = (y: number) => ({ x1: GROOVE, x2: width * PITCH - GROOVE, y1: y, y2: y });
  const along = (x: number) => ({ y1: GROOVE, y2: height * PITCH - GROOVE, x1: x, x2: x });
  const ends = { top: across(near), bottom: across(bottom), left: along(near), right: along(right) };
  return svg("line", { class: "goal", "data-seat": player, ...ends[GOAL_EDGE[player]] });
}

export function drawSurface(position: Extent & { readonly seats: readonly Player[] }): Surface {
  const board = { width: position.width, height: position.height };
  const { width, height } = board;
  // The coordinates keep about the same size on the screen, whatever the size of the board.
  const type = 7 + 2.1 * Math.max(width, height);
  const margin = 12 + (height < 10 ? 1.3 : 1.5) * type;
  const bounds = {
    x: -margin,
    y: -margin,
    width: width * PITCH + 2 * margin,
    height: height * PITCH + 2 * margin,
  };

  const squares = new Map<Square, SVGRectElement>();
  const grid = svg("g", { role: "grid", "aria-label": "Board", "aria-describedby": "board-keys" });
  const coordinates = svg("g", { class: "coordinates", "font-size": type });
  const aside = (margin + 6) / 2;
  for (let rank = height - 1; rank >= 0; rank--) {
    const row = grid.appendChild(svg("g", { role: "row" }));
    for (let file = 0; file < width; file++) {
      const square = squareAt(board, { file, rank });
      const attributes = { class: "square", role: "gridcell", "data-square": square, tabindex: -1, rx: 12 };
      squares.set(square, row.appendChild(svg("rect", { ...attributes, ...squareBox(board, square) })));
    }
    coordinates.append(svg("text", { x: -aside, y: (height - rank - 0.5) * PITCH }, String(rank + 1)));
  }
  for (let file = 0; file < width; file++) {
    coordinates.append(
      svg("text", { x: (file + 0.5) * PITCH, y: height * PITCH + aside - 2 }, fileName(file)),
    );
  }

  const goals = new Map(position.seats.map((seat) => [seat, goalLine(board, seat)]));
  const frame = svg("rect", { class: "frame", ...bounds, rx: margin * 0.62 });
  const scenery = svg("g", { "aria-hidden": true }, frame, coordinates, ...goals.values());
  return { element: svg("g", {}, scenery, grid), bounds, squares, goals };
}

export function showSurface(
  board: SVGSVGElement,
  { element, bounds }: Surface,
  above: readonly SVGElement[],
): void {
  set(board, { viewBox: `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}` });
  board.style.setProperty("--ratio", String(bounds.width / bounds.height));
  board.replaceChildren(element, ...above);
}
