// A reload loses nothing.

import { Match } from "./game/match.ts";
import type { Table } from "./game/table.ts";
import { notify } from "./panels/notice.ts";
import { load, store } from "./storage.ts";

/** How much of a running clock a crash can give back. */
const CLOCK_SAVE_MILLIS = 1000;

export function savedMatch(): Match | null {
  const text = load("match");
  if (text === null) return null;
  try {
    return Match.restore(JSON.parse(text));
  } catch {
    // A later version of the page may have written it.
    store("unreadable", text);
    notify("The saved game could not be read, so this is a new one.");
    return null;
  }
}

export function keepSaved(table: Table): void {
  let savedAt = 0;
  let warned = false;
  let showsPaths = (table.showsPaths = load("paths") === "true");

  function save(): void {
    savedAt = performance.now();
    if (store("match", JSON.stringify(table.match.save())) || warned) return;
    warned = true;
    notify("This browser is not saving the game, so it will last only as long as this tab.");
  }

  table.listen((change) => {
    if (change === "game" || (change === "clocks" && performance.now() - savedAt >= CLOCK_SAVE_MILLIS))
      save();
    if (table.showsPaths !== showsPaths) store("paths", String((showsPaths = table.showsPaths)));
  });

  // A reload gives back none of the time spent thinking.
  addEventListener("pagehide", () => {
    if (!table.match.clocks || table.match.result) return;
    table.tick();
    save();
  });
}
