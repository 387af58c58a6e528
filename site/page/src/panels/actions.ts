// Undo, hint, paths, and typing a move.

import { byId, enable, onPress, set } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { load, store } from "../keeping/storage.ts";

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
  const paths = onPress("paths", () => {
    table.togglePaths();
    store("localStorage", "paths", String(table.wantsPaths));
  });
  table.wantsPaths = load("localStorage", "paths") === "true";
  const play = offerTyping(table);

  table.listen((change) => {
    if (change === "clocks" || change === "hover") return;
    byId("undo-label", HTMLElement).textContent = table.match.isOnline ? "Take back" : "Undo";
    enable(undo, table.isLive && table.match.canUndo);
    enable(hint, table.isOpen && !table.awaitingHint);
    hint.hidden = !table.match.allowsHelp;
    enable(paths, table.match.allowsHelp);
    enable(play, table.isOpen);
    set(paths, { "aria-pressed": String(table.showsPaths) });
  });
}
