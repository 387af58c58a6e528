// Release dbf149f had one saved game in `localStorage`, and one for each tab in `sessionStorage`.

import { LocalMatch } from "../game/local.ts";
import { notify } from "../panels/notice.ts";
import type { Keeper } from "./keeper.ts";
import { load, store } from "./storage.ts";

const AREAS = ["localStorage", "sessionStorage"] as const;

/** Moves them to the list, and leaves the tab's own on the table. */
export async function adoptReleasedGames(keeper: Keeper): Promise<void> {
  for (const text of new Set(AREAS.map((area) => load(area, "match")))) {
    if (text === null) continue;
    try {
      if (!(await keeper.add(LocalMatch.restore(JSON.parse(text))))) continue;
    } catch {
      store("localStorage", "unreadable", text);
      notify("A saved game could not be read.");
    }
    for (const area of AREAS) if (load(area, "match") === text) store(area, "match", null);
  }
}
