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
  const entry = match.steps[step - 1]?.entry;
  const { lines: [best] = [], played } = judgements[step - 1] ?? {};
  if (!entry || !best || !played) return "";
  if (best.move === entry) return `${entry} was best: ${percent(played.chance)}.`;
  const what = played.mark ? ` was ${played.mark === "inaccuracy" ? "an" : "a"} ${played.mark}` : "";
  return `${entry}${what}: ${percent(played.chance)}. Best was ${best.move}: ${percent(best.chance)}.`;
}

function heading({ match }: Table, { judgements, fault }: Review): string {
  if (fault !== null) return sentence(fault);
  const done = judgements.filter(Boolean).length;
  if (done < judgements.length) return `Reviewing: ${done} of ${judgements.length}`;
  return curves(match).length > 1 ? "Chances of winning" : `Chances of ${names(match.game.sideOf("south"))}`;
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
    graph.replaceChildren(...drawGraph(match, review, step));
    byId("verdict", HTMLElement).textContent = verdict(table, review);
    set(byId("lines", HTMLElement), {
      "data-seat": shown.turn,
      "aria-label": `Best moves for ${capital(shown.turn)}`,
    }).replaceChildren(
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
