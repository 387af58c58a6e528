// The games that a text holds, and what is wrong with them, each fault in its place.

import { button, html } from "../dom.ts";
import type { Saved } from "../game/saved.ts";
import type { Excerpt } from "../workers/excerpt.ts";
import type { Cut, Findings, Remark } from "../workers/records.worker.ts";

interface Actions {
  readonly open: (saved: Saved) => void;
  readonly openUpTo: (cut: Cut) => void;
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

export function findingItems({ games }: Findings, actions: Actions): HTMLElement[] {
  return games.map(({ saved, cut, summary, remarks }, index) => {
    const name = games.length > 1 ? `Game ${index + 1}` : "The game";
    const label = `Open ${name.toLowerCase()}`;
    const open = cut
      ? button(
          "Open up to the error",
          { "aria-label": `${label} up to the error` },
          actions.openUpTo.bind(null, cut),
        )
      : saved && button("Open", { "aria-label": label }, actions.open.bind(null, saved));
    const heading = html("div", { class: "found" }, html("p", {}, html("b", {}, name), " ", summary), open);
    return html(
      "li",
      {},
      games.length > 1 || open ? heading : null,
      ...remarks.map((each) => remarkItem(each, actions)),
    );
  });
}
