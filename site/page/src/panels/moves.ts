// The list of moves, with a record's tags and comments, and the buttons that step through it.

import { button, byId, enable, html, onPress, set } from "../dom.ts";
import { otherTags } from "../game/departures.ts";
import type { Step } from "../game/course.ts";
import type { Table } from "../game/table.ts";
import type { Review } from "../review/review.ts";
import { clipped, counted, isWall, stepText } from "../words.ts";

// A record may be far longer than is worth laying out. All of it is kept, and copied.
const STEPS_AROUND = 200;
const MOST_TAGS = 20;
const MOST_CHARACTERS = 600;

function tagList({ match: { notes } }: Table): HTMLElement[] {
  const tags = otherTags(notes.tags);
  if (tags.length === 0) return [];
  const rows = tags
    .slice(0, MOST_TAGS)
    .flatMap(([name, value]) => [
      html("dt", {}, clipped(name, 40)),
      html("dd", {}, clipped(value, MOST_CHARACTERS)),
    ]);
  const rest = tags.length - MOST_TAGS;
  return [html("dl", { class: "tags" }, ...rows), ...(rest > 0 ? [aside(counted(rest, "more tag"))] : [])];
}

function aside(text: string): HTMLElement {
  return html("p", { class: "aside" }, text);
}

function stepButton(table: Table, step: Step, number: number): HTMLElement {
  const current = number === table.step;
  const element = button(
    step.ending ? stepText(step) : step.entry,
    {
      class: step.ending ? "step departure" : `step ${isWall(step.entry) ? "of-wall" : "of-pawn"}`,
      "data-seat": step.seat,
      "data-step": number - 1,
      "aria-current": current && "step",
      tabindex: number === Math.max(table.step, 1) ? 0 : -1,
    },
    () => {
      table.lookAt(number);
    },
  );
  if (!step.ending) element.style.gridColumn = String(table.match.order.indexOf(step.seat) + 2);
  return element;
}

function rows(table: Table): HTMLElement[] {
  const { steps, notes } = table.match;
  const comments = new Map<number, string>();
  for (const { plies, text } of notes.comments) {
    comments.set(plies, clipped(`${comments.get(plies) ?? ""} ${text}`.trim(), MOST_CHARACTERS));
  }
  const from = Math.max(0, table.step - STEPS_AROUND);
  const to = Math.min(steps.length, table.step + STEPS_AROUND);
  const items = tagList(table);
  let round = 0;
  const addComment = (plies: number): void => {
    const text = comments.get(plies);
    if (text) items.push(html("p", { class: "comment" }, text));
  };

  if (from > 0) items.push(aside(counted(from, "earlier move")));
  else addComment(0);
  steps.slice(from, to).forEach((step, index) => {
    if (!step.ending && step.round !== round) {
      round = step.round;
      items.push(html("span", { class: "round", "aria-hidden": true }, String(round)));
    }
    items.push(stepButton(table, step, from + index + 1));
    if (!step.ending) addComment(step.plies);
  });
  if (to < steps.length) items.push(aside(counted(steps.length - to, "later move")));
  if (steps.length === 0) items.push(html("p", { class: "aside empty" }, "No moves yet"));
  return items;
}

export function showMoves(table: Table, review: Review): void {
  const list = byId("moves", HTMLElement);
  const goTo = (step: () => number) => () => {
    table.lookAt(step());
  };
  const first = goTo(() => 0);
  const previous = goTo(() => table.step - 1);
  const next = goTo(() => table.step + 1);
  const last = goTo(() => Infinity);
  const backward = [onPress("first", first), onPress("previous", previous)];
  const forward = [onPress("next", next), onPress("last", last)];

  const keys: Partial<Record<string, () => void>> = {
    Home: first,
    ArrowLeft: previous,
    ArrowRight: next,
    End: last,
  };
  list.addEventListener("keydown", (event) => {
    const action = event.altKey || event.metaKey ? undefined : keys[event.key];
    if (action) event.preventDefault();
    action?.();
  });

  /** In place, so that a review that is filling in disturbs no press, focus or scrolling. */
  function label(): void {
    for (const element of list.querySelectorAll<HTMLElement>(".step")) {
      const index = Number(element.dataset.step);
      const step = table.match.steps[index];
      const mark = review.judgements[index]?.played?.mark;
      if (!step) continue;
      set(element, {
        "data-mark": mark ?? false,
        "aria-label": `${step.round}. ${stepText(step)}${mark ? `, ${mark}` : ""}`,
      });
    }
  }
  review.listen(label);

  const current = () => list.querySelector<HTMLElement>('[tabindex="0"]');
  /** Not by `scrollIntoView`, which on a phone would scroll the board away. */
  function scrollToCurrent(): void {
    list.scrollTop = table.step > 0 ? (current()?.offsetTop ?? 0) - list.clientHeight / 2 : 0;
  }
  new ResizeObserver(scrollToCurrent).observe(list);

  let drawnStep = -1;
  table.listen((change) => {
    if (change !== "game" && table.step === drawnStep) return;
    drawnStep = table.step;
    const focused = list.contains(document.activeElement);
    list.style.setProperty("--seats", String(table.match.order.length));
    list.replaceChildren(...rows(table));
    label();
    for (const each of backward) enable(each, table.step > 0);
    for (const each of forward) enable(each, table.lookingAt !== null);
    if (focused) current()?.focus({ preventScroll: true });
    scrollToCurrent();
  });
}
