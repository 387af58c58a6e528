// What a screen reader is told.

import { device } from "../device.ts";
import { byId, html } from "../dom.ts";
import type { Match } from "../game/match.ts";
import type { Table } from "../game/table.ts";
import { news } from "../words.ts";
import { situation } from "./situation.ts";

const MOST_LINES = 20;

/** Each is a new line of a log, so none cuts off the one before, and the same words are heard twice. */
export function say(words: string): void {
  const log = byId("spoken", HTMLElement);
  log.append(html("p", {}, words));
  if (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
}

export function announce(table: Table): void {
  let heard: { match: Match; steps: number; words: string; refused: Table["refused"] } | null = null;

  table.listen((change) => {
    // What a passing mouse previews is not worth a screen reader's breath.
    if (change === "clocks" || change === "hover" || table.halted === "away") return;
    const { match, refused } = table;
    const { title, recent = [], detail, how } = situation(table);
    const steps = match === heard?.match ? match.steps.slice(heard.steps) : recent;
    const words = [`${title}.`, detail, device === "keys" && how].filter(Boolean).join(" ");
    const isNews = change === "game" || words !== heard?.words || (refused && refused !== heard.refused);
    if (isNews) say(`${news(steps)} ${words}`.trim());
    heard = { match, steps: match.steps.length, words, refused };
  });
}
