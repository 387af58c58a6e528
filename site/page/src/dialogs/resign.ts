// Resigning, and leaving an online room. Both ask first.

import type { Player } from "quoridor-rules";
import { byId, enable, onPress } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { capital } from "../words.ts";

export function offerResigning(table: Table): void {
  const dialog = byId("resign-dialog", HTMLDialogElement);
  let asked: { readonly seat: Player; readonly verb: "Resign" | "Leave" } | null = null;

  function consequence(seat: Player): string {
    const { match } = table;
    if (match.isOnline && !match.view.started) return "Your seat will be free for somebody else.";
    return match.endsWithout(seat) ? "This ends the game." : "The pawn leaves the board, and its walls stay.";
  }

  function ask(verb: "Resign" | "Leave"): void {
    const { nextHere: seat, you } = table.match;
    if (!seat) return;
    asked = { seat, verb };
    byId("resign-title", HTMLElement).textContent = you ? `${verb}?` : `${verb} for ${capital(seat)}?`;
    confirm.textContent = verb;
    dialog.showModal();
    draw();
  }

  function draw(): void {
    const { match, halted } = table;
    const canAct = !halted && (match.isOnline ? match.canAct : match.nextHere !== null);
    enable(resign, canAct && (!match.isOnline || match.view.started));
    enable(leave, canAct);
    leave.hidden = match.allowsHelp;
    if (!asked || !dialog.open) return;
    if (!canAct || !match.game.players.includes(asked.seat)) dialog.close();
    else byId("resign-detail", HTMLElement).textContent = consequence(asked.seat);
  }

  const resign = onPress("resign", ask.bind(null, "Resign"));
  const leave = onPress("leave", ask.bind(null, "Leave"));
  const confirm = onPress("resign-confirm", () => {
    dialog.close();
    if (asked?.verb === "Resign") table.resign(asked.seat);
    else if (table.match.isOnline) table.match.send({ op: "leave" });
  });
  table.listen((change) => {
    if (change === "game" || change === "view") draw();
  });
}
