// Undo, hint, paths, resigning, and typing a move.

import type { Player } from "quoridor-rules";
import { byId, enable, onPress, set } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { capital } from "../words.ts";

function offerResigning(table: Table): HTMLButtonElement {
  const dialog = byId("resign-dialog", HTMLDialogElement);
  let seat: Player | null = null;
  onPress("resign-confirm", () => {
    dialog.close();
    if (seat) table.resign(seat);
  });
  table.listen((change) => {
    if (change === "game" && seat && (table.match.result ?? !table.match.game.pawn(seat))) dialog.close();
  });
  return onPress("resign", () => {
    seat = table.match.nextPerson;
    if (!seat) return;
    byId("resign-title", HTMLElement).textContent = table.match.you
      ? "Resign?"
      : `Resign for ${capital(seat)}?`;
    byId("resign-detail", HTMLElement).textContent =
      table.match.game.players.length > 2
        ? "The pawn leaves the board, and its walls stay."
        : "This ends the game.";
    dialog.showModal();
  });
}

function offerTyping(table: Table): HTMLButtonElement {
  const field = byId("typed-move", HTMLInputElement);
  byId("typing", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const move = field.value.trim().toLowerCase();
    if (move && table.play(move)) field.value = "";
    else field.select();
  });
  return byId("typed-play", HTMLButtonElement);
}

export function showActions(table: Table): void {
  const undo = onPress("undo", table.undo.bind(table));
  const hint = onPress("hint", table.hint.bind(table));
  const paths = onPress("paths", table.togglePaths.bind(table));
  const resign = offerResigning(table);
  const play = offerTyping(table);

  table.listen((change) => {
    if (change === "clocks" || change === "hover") return;
    enable(undo, table.match.canUndo);
    enable(hint, table.isOpen && !table.awaitingHint);
    enable(resign, table.match.nextPerson !== null);
    enable(play, table.isOpen);
    set(paths, { "aria-pressed": String(table.showsPaths) });
  });
}
