// The bar under the board.

import { coordsOf, turned, wallAt } from "../board/geometry.ts";
import { wallIn } from "../board/pointer.ts";
import type { BoardView } from "../board/view.ts";
import { followDevice } from "../device.ts";
import { byId, enable, onPress, set } from "../dom.ts";
import type { Match } from "../game/match.ts";
import type { Table } from "../game/table.ts";
import { news } from "../words.ts";
import { copyLink } from "./sharing.ts";
import { type Offer, situation } from "./situation.ts";

interface Actions {
  readonly begin: (match: Match) => void;
  readonly reopen: () => void;
  readonly join: () => void;
  readonly follow: () => void;
}

export function showPrompt(table: Table, board: BoardView, { begin, reopen, join, follow }: Actions): void {
  const bar = byId("prompt", HTMLElement);
  const title = byId("prompt-title", HTMLElement);
  const detail = byId("prompt-detail", HTMLElement);

  /** The legal wall nearest the middle of the board, as a place to start from. */
  function firstWall() {
    const { shown } = table;
    const middle = wallAt(shown, { file: (shown.width - 1) >> 1, rank: (shown.height - 1) >> 1 }, "h");
    const to = coordsOf(middle);
    const away = (wall: typeof middle) =>
      Math.hypot(coordsOf(wall).file - to.file, coordsOf(wall).rank - to.rank);
    return shown.legalWalls().sort((one, other) => away(one) - away(other))[0] ?? middle;
  }

  function agree(): void {
    if (table.match.isOnline) table.match.propose();
    else begin(table.match.rematch());
  }

  function decline(): void {
    if (table.match.isOnline) table.match.send({ op: "decline" });
  }

  const buttons: Record<Offer, HTMLButtonElement> = {
    wall: onPress("wall", () => {
      table.hold(firstWall());
    }),
    cancel: onPress("cancel", () => {
      table.hold(null);
    }),
    rotate: onPress("rotate", (event) => {
      const wall = wallIn(table.held);
      if (wall) table.hold(turned(table.shown, wall));
      // After a click, Enter should place the wall, and not press this button.
      if (event.detail > 0) board.focus();
    }),
    confirm: onPress("confirm", () => {
      if (table.held) table.play(table.held.move);
    }),
    resume: onPress("resume", () => {
      table.lookAt(Infinity);
    }),
    retry: onPress("retry", () => {
      table.fault?.retry();
    }),
    rematch: onPress("rematch", agree),
    agree: onPress("agree", agree),
    decline: onPress("decline", decline),
    withdraw: onPress("withdraw", decline),
    follow: onPress("follow", follow),
    sit: onPress("sit", join),
    invite: onPress("invite", () => {
      copyLink(buttons.invite, table.match);
    }),
    "take-over": onPress("take-over", () => {
      reopen();
    }),
  };

  function draw(): void {
    const now = situation(table);
    const seat = now.tone === "end" ? (table.match.result?.winners[0] ?? "nobody") : table.shown.turn;
    set(bar, { "data-tone": now.tone, "data-seat": seat, "data-holding": table.held !== null });
    title.textContent = now.title;
    detail.textContent = [news(now.recent ?? []), now.detail, now.how].filter(Boolean).join(" ");

    for (const [offer, button] of Object.entries(buttons)) {
      const hidden = !now.offers.includes(offer as Offer);
      if (hidden && button === document.activeElement) board.focus();
      button.hidden = hidden;
    }
    buttons.confirm.textContent = wallIn(table.held) ? "Place" : "Move";
    enable(buttons.confirm, table.held?.refusal === null);
  }

  followDevice(draw);
  table.listen((change) => {
    if (change !== "clocks") draw();
  });
}
