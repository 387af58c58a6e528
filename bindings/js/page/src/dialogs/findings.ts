// The games that a text holds, and what is wrong with them, each fault in its place.

import { button, html } from "../dom.ts";
import type { Saved } from "../game/saved.ts";
import type { Excerpt } from "../workers/excerpt.ts";
import type { Findings, Remark } from "../workers/records.worker.ts";

interface Actions {
  readonly open: (saved: Saved) => void;
  /** Absent if the text is not in the box. */
  readonly point: ((place: Excerpt) => void) | null;
}

/** The reader puts what it quotes in backticks. */
function withCode(message: string): (HTMLElement | string)[] {
  return message.split(/`([^`]*)`/).map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

function remarkItem({ kind, message, place }: Remark, { point }: Actions): HTMLElement {
  const item = html("div", { class: "remark", "data-kind": kind }, html("p", {}, ...withCode(message)));
  if (!place) return item;
  const where = `${kind === "error" ? "Error" : "Warning"} at line ${place.line}, column ${place.column}`;
  item.prepend(
    point ? button(where, { class: "where" }, point.bind(null, place)) : html("p", { class: "where" }, where),
  );
  item.append(html("pre", {}, place.before, html("mark", {}, place.word || " "), place.after));
  return item;
}

export function findingItems({ games, more }: Findings, actions: Actions): HTMLElement[] {
  const items = games.map(({ saved, summary, remarks }, index) => {
    const name = games.length > 1 ? `Game ${index + 1}` : "The game";
    const open =
      saved && button("Open", { "aria-label": `Open ${name.toLowerCase()}` }, actions.open.bind(null, saved));
    const heading = html("div", { class: "found" }, html("p", {}, html("b", {}, name), " ", summary), open);
    return html(
      "li",
      {},
      games.length > 1 || saved ? heading : null,
      ...remarks.map((each) => remarkItem(each, actions)),
    );
  });
  return more
    ? [...items, html("li", { class: "aside" }, `Only the first ${games.length} games are listed.`)]
    : items;
}
