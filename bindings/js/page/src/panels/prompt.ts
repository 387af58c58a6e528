// The bar under the board.

import { coordsOf, turned, wallAt } from "../board/geometry.ts";
import { wallIn } from "../board/pointer.ts";
import type { BoardView } from "../board/view.ts";
import { byId, enable, onPress, set } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { type Offer, situation } from "./situation.ts";

/** The buttons take each other's places, so the second half of a double click lands on one that was not meant. */
function isRepeat(event: MouseEvent): boolean {
  return event.detail > 1;
}

export function showPrompt(table: Table, board: BoardView): void {
  const bar = byId("prompt", HTMLElement);
  const title = byId("prompt-title", HTMLElement);
  const detail = byId("prompt-detail", HTMLElement);
  const spoken = byId("spoken", HTMLElement);

  /** The legal wall nearest the middle of the board, as a place to start from. */
  function firstWall() {
    const { shown } = table;
    const middle = wallAt(shown, { file: (shown.width - 1) >> 1, rank: (shown.height - 1) >> 1 }, "h");
    const to = coordsOf(middle);
    const away = (wall: typeof middle) =>
      Math.hypot(coordsOf(wall).file - to.file, coordsOf(wall).rank - to.rank);
    return shown.legalWalls().sort((one, other) => away(one) - away(other))[0] ?? middle;
  }

  const buttons: Record<Offer, HTMLButtonElement> = {
    wall: onPress("wall", () => {
      table.hold(firstWall());
    }),
    cancel: onPress("cancel", () => {
      table.hold(null);
    }),
    rotate: onPress("rotate", () => {
      const wall = wallIn(table.held);
      if (wall) table.hold(turned(table.shown, wall));
    }),
    confirm: onPress("confirm", (event) => {
      if (table.held && !isRepeat(event)) table.play(table.held.move);
    }),
    resume: onPress("resume", () => {
      table.review(Infinity);
    }),
    retry: onPress("retry", () => {
      table.retry();
    }),
    rematch: onPress("rematch", (event) => {
      if (!isRepeat(event)) table.begin(table.match.rematch());
    }),
  };

  table.listen((change) => {
    if (change === "clocks") return;
    const now = situation(table);
    const seat = now.tone === "end" ? (table.match.result?.winners[0] ?? "nobody") : table.shown.turn;
    set(bar, { "data-tone": now.tone, "data-seat": seat, "data-holding": table.held !== null });
    title.textContent = now.title;
    detail.textContent = now.detail;
    // What a passing mouse previews is not worth a screen reader's breath.
    const speech = `${now.title}. ${now.detail}`;
    if (change !== "hover" && spoken.textContent !== speech) spoken.textContent = speech;

    for (const [offer, button] of Object.entries(buttons)) {
      const hidden = !now.offers.includes(offer as Offer);
      if (hidden && button === document.activeElement) board.focus();
      button.hidden = hidden;
    }
    buttons.confirm.textContent = wallIn(table.held) ? "Place" : "Move";
    enable(buttons.confirm, table.held?.refusal === null);
  });
}
