// What the bar under the board says, and which of its buttons it offers.

import type { Table } from "../game/table.ts";
import { capital, GOAL_EDGE, isWall, resultReason, resultTitle, sentence, stepText } from "../words.ts";

export type Offer = "wall" | "cancel" | "rotate" | "confirm" | "resume" | "retry" | "rematch";

export interface Situation {
  readonly tone: "turn" | "waiting" | "refused" | "review" | "end";
  readonly title: string;
  readonly detail: string;
  readonly offers: readonly Offer[];
}

const byTouch = (): boolean => matchMedia("(pointer: coarse)").matches;

function offersToMove({ held, shown }: Table): Offer[] {
  if (held) return isWall(held.move) ? ["cancel", "rotate", "confirm"] : ["cancel", "confirm"];
  return shown.wallsLeft(shown.turn) > 0 ? ["wall"] : [];
}

function advice({ match, shown }: Table): string {
  const last = match.steps.at(-1);
  if (last && match.steps.some(({ seat }) => seat === shown.turn)) return `${stepText(last)}.`;
  const how = byTouch() ? "Tap a marked square" : "Click a marked square";
  const wall = byTouch() ? ", or place a wall" : ", or between squares for a wall";
  return `Reach the ${GOAL_EDGE[shown.turn]} edge. ${how}${shown.wallsLeft(shown.turn) > 0 ? wall : ""}.`;
}

function toMove(table: Table): Situation {
  const { match, shown, draft, held, refused } = table;
  const offers = offersToMove(table);
  if (draft?.refusal) {
    return {
      tone: "refused",
      title: `${draft.move} is not allowed`,
      detail: sentence(draft.refusal.message),
      offers,
    };
  }
  if (refused)
    return { tone: "refused", title: refused.title, detail: sentence(refused.refusal.message), offers };
  if (table.awaitingHint) return { tone: "waiting", title: "Looking for a hint", detail: "", offers };
  if (held && draft === held) {
    const what = `${isWall(held.move) ? "wall" : "move to"} ${held.move}`;
    if (held.isHint)
      return { tone: "turn", title: `Hint: ${what}`, detail: "Play it, or choose your own.", offers };
    const shift = byTouch() ? "Drag to shift it." : "Arrows shift it. R rotates it.";
    return {
      tone: "turn",
      title: capital(what),
      detail: isWall(held.move) ? shift : "Confirm to move.",
      offers,
    };
  }
  const title = match.you ? "Your move" : `${capital(shown.turn)} to move`;
  return { tone: "turn", title, detail: advice(table), offers };
}

export function situation(table: Table): Situation {
  const { match, reviewing, botFault, refused } = table;
  const { result, steps } = match;
  const last = steps[table.step - 1];
  const detail = last ? `${stepText(last)}.` : "";
  if (reviewing !== null) {
    const where = last ? `Move ${Math.max(last.round, 1)}: ${detail}` : "Before the first move.";
    return { tone: "review", title: "Looking back", detail: where, offers: ["resume"] };
  }
  if (result) {
    return {
      tone: "end",
      title: resultTitle(match, result),
      detail: resultReason(match, result),
      offers: ["rematch"],
    };
  }
  if (botFault !== null && !table.draft) {
    return {
      tone: "refused",
      title: "The computer could not answer",
      detail: sentence(botFault),
      offers: ["retry"],
    };
  }
  if (table.isOpen) return toMove(table);
  if (refused)
    return { tone: "refused", title: refused.title, detail: sentence(refused.refusal.message), offers: [] };
  return { tone: "waiting", title: `${capital(match.state.turn)} is thinking`, detail, offers: [] };
}
