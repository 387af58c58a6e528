import { byId } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { type Coords, coordsOf, type Direction, shifted, squareAt, turned, wallAt } from "./geometry.ts";
import { wallIn } from "./pointer.ts";
import type { BoardView } from "./view.ts";

const ARROWS: Readonly<Partial<Record<string, Coords>>> = {
  arrowup: { file: 0, rank: 1 },
  arrowdown: { file: 0, rank: -1 },
  arrowleft: { file: -1, rank: 0 },
  arrowright: { file: 1, rank: 0 },
};

const plays = ({ key }: KeyboardEvent): boolean => key === "Enter" || key === " ";

export function followKeys(table: Table, view: BoardView): void {
  /** Says whether the key meant anything. */
  function press(key: string): boolean {
    const { shown: board, held } = table;
    const wall = wallIn(held);
    const arrow = ARROWS[key];
    const takeWall = (direction: Direction) => wallAt(board, coordsOf(wall ?? view.cursor), direction);
    if (arrow && wall) table.hold(shifted(board, wall, arrow));
    else if (arrow) {
      const { file, rank } = coordsOf(view.cursor);
      view.moveCursor(squareAt(board, { file: file + arrow.file, rank: rank + arrow.rank }));
      if (table.draft ?? table.refused) table.hold(null);
    } else if (key === "enter" || key === " ") table.choose(held?.move ?? view.cursor);
    else if (key === "h" || key === "v") table.hold(takeWall(key));
    else if (key === "w" || key === "r") table.hold(wall ? turned(board, wall) : takeWall("h"));
    else if (key === "escape") table.hold(null);
    else return false;
    return true;
  }

  function onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key that is held down would play for the next person too.
    if ((event.repeat && plays(event)) || press(event.key.toLowerCase())) event.preventDefault();
  }

  // An SVG element that listens for the focus becomes a stop for Tab, so its parent listens.
  const stage = byId("stage", HTMLElement);
  stage.addEventListener("keydown", onKey);
  // The wall's buttons keep Enter for themselves, and pass the rest on.
  byId("prompt", HTMLElement).addEventListener("keydown", (event) => {
    if (wallIn(table.held) && !plays(event)) onKey(event);
  });

  // A mouse or a screen reader can put the focus on any square.
  stage.addEventListener("focusin", ({ target }) => {
    const square = target instanceof SVGElement ? target.dataset.square : undefined;
    if (square) view.moveCursor(square as BoardView["cursor"], false);
  });
}
