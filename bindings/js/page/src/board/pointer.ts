// A mouse previews by hovering and plays by clicking. A finger cannot hover, so its wall is held until it is confirmed.

import type { Move, Square, Wall } from "quoridor-rules";
import type { Table } from "../game/table.ts";
import { isWall } from "../words.ts";
import {
  centre,
  directionOf,
  GROOVE,
  PITCH,
  type Point,
  shifted,
  squareUnder,
  wallNear,
} from "./geometry.ts";
import type { BoardView } from "./view.ts";

/** How far from the middle of a groove a mouse and a finger still mean a wall, in the board's units. */
const MOUSE_REACH = 17;
const FINGER_REACH = 27;
/** On squares of fewer pixels than this, a finger's pawn move is confirmed too. */
const SURE_PIXELS = 30;
const DRAG_PIXELS = 8;

export function wallIn(draft: { readonly move: Move } | null): Wall | null {
  return draft && isWall(draft.move) ? (draft.move as Wall) : null;
}

export function followPointer(table: Table, view: BoardView): void {
  const { element } = view;
  let press: { id: number; from: Point; wall: Wall | null; dragged: boolean } | null = null;

  let mouse: MouseEvent | null = null;
  let pointedAt = false;

  function nearestWall(point: Point) {
    const drafted = wallIn(table.draft);
    return wallNear(table.shown, point, drafted ? directionOf(drafted) : "h");
  }

  function isLegal(move: Move): boolean {
    return table.shown.pawnMoves().includes(move as Square);
  }

  function aimedAt(point: Point, reach: number): Move {
    const square = squareUnder(table.shown, point);
    const { wall, away } = nearestWall(point);
    return away <= (isLegal(square) ? GROOVE / 2 : reach) ? wall : square;
  }

  function hover(point: Point): void {
    const { shown } = table;
    const move = aimedAt(point, MOUSE_REACH);
    const isNewWall =
      isWall(move) && shown.wallsLeft(shown.turn) > 0 && !shown.walls().includes(move as Wall);
    table.hover(isNewWall || isLegal(move) ? move : null);
  }

  /** Many people pick up their pawn before they move it, which is no mistake. */
  function choose(move: Move): void {
    if (move === table.shown.pawn(table.shown.turn)) table.hold(null);
    else table.play(move);
  }

  function tap(point: Point, scale: number): void {
    if (wallIn(table.held) && !table.held?.isHint) {
      table.hold(nearestWall(point).wall);
      return;
    }
    const cramped = PITCH * scale < SURE_PIXELS;
    const away = (square: Square): number => {
      const { x, y } = centre(table.shown, square);
      return Math.hypot(x - point.x, y - point.y);
    };
    const [nearest] = table.shown.pawnMoves().sort((one, other) => away(one) - away(other));
    const move = cramped && nearest && away(nearest) < PITCH ? nearest : aimedAt(point, FINGER_REACH);
    if (isWall(move) || (cramped && isLegal(move) && table.held?.move !== move)) table.hold(move);
    else choose(move);
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary || !table.isOpen) return;
    press = { id: event.pointerId, from: view.locate(event), wall: wallIn(table.held), dragged: false };
  });

  element.addEventListener("pointermove", (event) => {
    mouse = event.pointerType === "mouse" ? event : null;
    if (!table.isOpen) return;
    const point = view.locate(event);
    if (event.pointerType === "mouse") hover(point);
    else if (press?.id === event.pointerId) {
      const [right, up] = [point.x - press.from.x, press.from.y - point.y];
      press.dragged ||= Math.hypot(right, up) * point.scale > DRAG_PIXELS;
      if (!press.dragged || !press.wall) return;
      // The wall moves by as much as the finger does, so the finger need not cover it.
      const wall = shifted(table.shown, press.wall, {
        file: Math.round(right / PITCH),
        rank: Math.round(up / PITCH),
      });
      if (wall !== table.held?.move) table.hold(wall);
    }
  });

  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { dragged } = press;
    press = null;
    if (dragged || !table.isOpen) return;
    pointedAt = true;
    const point = view.locate(event);
    if (event.pointerType === "mouse") choose(aimedAt(point, MOUSE_REACH));
    else tap(point, point.scale);
  });

  element.addEventListener("pointerleave", () => {
    press = mouse = null;
    table.hover(null);
  });

  addEventListener("keydown", () => {
    mouse = null;
  });

  // Some screen readers press a square with a bare click, and others send the pointer's events first.
  element.addEventListener("click", ({ detail, target }) => {
    const square = target instanceof SVGElement ? target.dataset.square : undefined;
    if (detail === 0 && square && !pointedAt) table.play(square);
    pointedAt = false;
  });

  table.listen((change) => {
    if (change !== "game") return;
    press = null;
    // A mouse that rested in a groove while the computer thought must not place a wall unseen.
    queueMicrotask(() => {
      if (mouse && table.isOpen && !table.refused) hover(view.locate(mouse));
    });
  });
}
