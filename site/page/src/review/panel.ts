// The review: its graph, what it says of the move shown, and the best moves from there.

import { candidateMark } from "../board/marks.ts";
import type { BoardView } from "../board/view.ts";
import { playFrom } from "../dialogs/new-game.ts";
import { byId, enable, html, onPress, set } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { say } from "../panels/speech.ts";
import { capital, names, sentence } from "../words.ts";
import { curves, drawGraph } from "./graph.ts";
import type { Review } from "./review.ts";

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

function verdict({ match, step }: Table, { judgements }: Review): string {
  const last = match.steps[step - 1];
  const { lines: [best] = [], played } = judgements[step - 1] ?? {};
  if (!last || !best || !played) return "";
  const chance = `${percent(played.chance)} for ${capital(last.seat)}`;
  if (best.move === last.entry) return `${last.entry} was best: ${chance}.`;
  const what = played.mark ? ` was ${played.mark === "inaccuracy" ? "an" : "a"} ${played.mark}` : "";
  return `${last.entry}${what}: ${chance}.\nBest was ${best.move}: ${percent(best.chance)}.`;
}

function heading({ match }: Table, { judgements, fault }: Review): string {
  if (fault !== null) return sentence(fault);
  const done = judgements.filter(Boolean).length;
  if (done < judgements.length) return `Reviewing: ${done} of ${judgements.length}`;
  return curves(match).length > 1 ? "Chances of winning" : `Chances for ${names(match.game.sideOf("south"))}`;
}

export function showReview(table: Table, review: Review, board: BoardView): void {
  const panel = byId("review-panel", HTMLElement);
  const title = byId("review-title", HTMLElement);
  const graph = byId("graph", SVGSVGElement);
  const toggle = onPress("review", review.toggle.bind(review));
  const retry = onPress("review-retry", review.refresh.bind(review));
  const playOn = onPress("play-on", () => {
    playFrom(table.match.originAt(table.step), table.match);
  });
  // On a phone the list's own buttons are too far below the board.
  const back = onPress("review-back", () => {
    table.lookAt(table.step - 1);
  });
  const forward = onPress("review-forward", () => {
    table.lookAt(table.step + 1);
  });
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    table.lookAt(Math.round(((clientX - left) / width) * table.match.steps.length));
  });

  function draw(): void {
    const { match, shown, step } = table;
    const lines = review.judgements[step]?.lines ?? [];
    panel.hidden = !review.isOn;
    enable(toggle, match.allowsHelp && !match.isTimed);
    set(toggle, { "aria-pressed": String(review.isOn) });
    board.overlay.replaceChildren(
      ...lines.map(({ move }, index) => candidateMark(shown, move, index + 1)).reverse(),
    );
    if (!review.isOn) return;

    title.textContent = heading(table, review);
    retry.hidden = review.fault === null;
    enable(playOn, shown.winner === null);
    enable(back, step > 0);
    enable(forward, table.lookingAt !== null);
    graph.replaceChildren(...drawGraph(match, review, step));
    byId("verdict", HTMLElement).textContent = verdict(table, review);
    byId("lines-title", HTMLElement).textContent = lines[0] ? `${capital(shown.turn)}'s best moves now` : "";
    set(byId("lines", HTMLElement), { "data-seat": shown.turn }).replaceChildren(
      ...lines.map(({ move, chance }) => html("li", {}, html("b", {}, move), ` ${percent(chance)}`)),
    );
  }

  let wasDone = false;
  review.listen(() => {
    draw();
    const isDone = review.isOn && review.judgements.every(Boolean);
    if (review.fault !== null) say(sentence(review.fault));
    else if (isDone && !wasDone) say("The review is ready.");
    wasDone = isDone;
  });
  table.listen((change) => {
    if (change === "view") draw();
  });
}
