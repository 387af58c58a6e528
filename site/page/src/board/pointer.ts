// A move needs a press and a release on the same target, or a pawn dragged to a marked square.
// A mouse previews by hovering. A finger cannot hover, so its wall is held until it is confirmed.

import type { Move, Square, Wall } from "quoridor-rules";
import { changedMeaning } from "../doubles.ts";
import type { Table } from "../game/table.ts";
import { isWall } from "../words.ts";
import { FINGER_REACH, locate, MOUSE_REACH, targetAt } from "./aim.ts";
import { directionOf, PITCH, type Point, shifted } from "./geometry.ts";
import type { BoardView } from "./view.ts";

/** On squares of fewer pixels than this, a finger's pawn move is confirmed too. */
const SURE_PIXELS = 30;
const DRAG_PIXELS = 8;

interface Press {
  readonly id: number;
  readonly from: Point;
  readonly target: Move | null;
  readonly isOnPawn: boolean;
  /** The wall that was held as it began. */
  readonly wall: Wall | null;
  dragged: boolean;
}

export function wallIn(draft: { readonly move: Move } | null): Wall | null {
  return draft && isWall(draft.move) ? (draft.move as Wall) : null;
}

export function followPointer(table: Table, { element }: BoardView): void {
  let press: Press | null = null;
  let mouse: PointerEvent | null = null;
  let pointedAt = false;

  const isMouse = (event: PointerEvent) => event.pointerType === "mouse";
  const isCramped = (event: PointerEvent) =>
    !isMouse(event) && PITCH * locate(element, event).scale < SURE_PIXELS;
  const isLegal = (move: Move | null) => table.shown.pawnMoves().includes(move as Square);
  const isOwnPawn = (move: Move | null) => move === table.shown.pawn(table.shown.turn);
  const hasWalls = () => table.shown.wallsLeft(table.shown.turn) > 0;

  function aim(event: PointerEvent): Move | null {
    const reach = (square: Square): number => {
      // On small squares the grooves beside the pawn need some of its room.
      if (!hasWalls() || isLegal(square) || (isOwnPawn(square) && !isCramped(event))) return 0;
      return isMouse(event) ? MOUSE_REACH : FINGER_REACH;
    };
    const drafted = wallIn(table.draft);
    return targetAt(table.shown, locate(element, event), reach, drafted ? directionOf(drafted) : "h");
  }

  function hover(event: PointerEvent): void {
    const move = aim(event);
    const isNewWall = move && isWall(move) && hasWalls() && !table.shown.walls().includes(move as Wall);
    // With the button down, only what a release would play is shown.
    const isPlayable = !press || move === press.target || (press.isOnPawn && isLegal(move));
    table.hover(isPlayable && (isNewWall || isLegal(move)) ? move : null);
  }

  function tap(move: Move, event: PointerEvent): void {
    const needsConfirming = isWall(move)
      ? hasWalls()
      : isLegal(move) && isCramped(event) && table.held?.move !== move;
    if (needsConfirming) table.hold(move);
    else if (table.held && !isLegal(move)) table.hold(null);
    else table.choose(move);
  }

  element.addEventListener("pointerdown", (event) => {
    press = null;
    if (event.button !== 0 || !event.isPrimary || !table.isOpen) return;
    const from = locate(element, event);
    const isOnPawn = isOwnPawn(targetAt(table.shown, from, () => 0));
    press = {
      id: event.pointerId,
      from,
      target: aim(event),
      isOnPawn,
      wall: wallIn(table.held),
      dragged: false,
    };
  });

  element.addEventListener("pointermove", (event) => {
    mouse = isMouse(event) ? event : null;
    if (!table.isOpen) return;
    if (mouse) hover(mouse);
    else if (press?.id === event.pointerId) {
      const { x, y, scale } = locate(element, event);
      const [right, up] = [x - press.from.x, press.from.y - y];
      press.dragged ||= Math.hypot(right, up) * scale > DRAG_PIXELS;
      if (!press.dragged) return;
      if (press.isOnPawn) hover(event);
      else if (press.wall) {
        // The wall moves by as much as the finger does, so the finger need not cover it.
        const by = { file: Math.round(right / PITCH), rank: Math.round(up / PITCH) };
        const wall = shifted(table.shown, press.wall, by);
        if (wall !== table.held?.move) table.hold(wall);
      }
    }
  });

  // A finger that drags the pawn does not scroll the page.
  const keepStill = (event: TouchEvent): void => {
    if (press?.isOnPawn) event.preventDefault();
  };
  element.addEventListener("touchmove", keepStill, { passive: false });

  element.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { target, isOnPawn, dragged } = press;
    press = null;
    pointedAt = !dragged;
    const move = aim(event);
    if (!move || !((move === target && !dragged) || (isOnPawn && isLegal(move)))) return;
    if (isMouse(event)) table.choose(move);
    else tap(move, event);
  });

  element.addEventListener("pointerleave", () => {
    press = mouse = null;
    table.hover(null);
  });

  // A key may cover the board with a dialog, or show another position.
  addEventListener("keydown", () => {
    press = mouse = null;
  });

  // Some screen readers press a square with a bare click, and others send the pointer's events first.
  element.addEventListener("click", ({ detail, target }) => {
    const square = target instanceof SVGElement ? target.dataset.square : undefined;
    if (detail === 0 && square && !pointedAt) table.choose(square as Square);
    pointedAt = false;
  });

  table.listen((change) => {
    if (change !== "game") return;
    press = null;
    changedMeaning(element);
    // A mouse that rested in a groove while the computer thought must not place a wall unseen.
    queueMicrotask(() => {
      if (mouse && table.isOpen && !table.refused) hover(mouse);
    });
  });
}
