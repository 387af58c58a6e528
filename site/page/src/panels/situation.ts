// What the bar under the board says, and which of its buttons it offers.

import { device, type Device } from "../device.ts";
import type { Step } from "../game/course.ts";
import type { Match } from "../game/match.ts";
import type { Halt, Table } from "../game/table.ts";
import { onlineSituation } from "../online/situation.ts";
import {
  capital,
  GOAL_EDGE,
  isWall,
  news,
  resultReason,
  resultTitle,
  sentence,
  undoneText,
} from "../words.ts";

type OnlineOffer = "invite" | "sit" | "agree" | "decline" | "withdraw" | "follow";
export type Offer =
  "wall" | "cancel" | "rotate" | "confirm" | "resume" | "retry" | "rematch" | "take-over" | OnlineOffer;

export interface Situation {
  readonly tone: "turn" | "waiting" | "refused" | "aside" | "end";
  readonly title: string;
  /** The steps to catch up on. */
  readonly recent?: readonly Step[];
  readonly detail?: string;
  /** What to do with the device in use. */
  readonly how?: string;
  readonly offers: readonly Offer[];
}

const HOW: Readonly<Record<Device, { move: string; wall: string; shift: string }>> = {
  mouse: {
    move: "Click a marked square",
    wall: ", or between squares for a wall",
    shift: "Arrows shift it. R rotates it.",
  },
  touch: { move: "Tap a marked square", wall: ", or place a wall", shift: "Drag to shift it." },
  keys: {
    move: "On the board, use the arrows and Enter",
    wall: ", or W for a wall",
    shift: "Arrows shift it. R rotates it.",
  },
};

const HALTED: Readonly<Record<Halt, Situation>> = {
  away: { tone: "aside", title: "Paused", offers: [] },
  elsewhere: {
    tone: "aside",
    title: "Open in another tab",
    detail: "One tab runs a game at a time.",
    offers: ["take-over"],
  },
  deleted: {
    tone: "aside",
    title: "This game was deleted",
    detail: "Start a new one, or open another.",
    offers: [],
  },
};

function refusal(title: string, { message }: { message: string }, offers: readonly Offer[]): Situation {
  return { tone: "refused", title, detail: sentence(message), offers };
}

function offersToMove({ held, shown }: Table): Offer[] {
  if (held) return isWall(held.move) ? ["cancel", "rotate", "confirm"] : ["cancel", "confirm"];
  return shown.wallsLeft(shown.turn) > 0 ? ["wall"] : [];
}

function advice({ match: { steps }, shown, undone }: Table): Partial<Situation> {
  if (undone) return { detail: undoneText(undone) };
  const own = steps.findLastIndex(({ seat }) => seat === shown.turn);
  // A player's own move is news only if somebody was skipped after it.
  const recent = steps.slice(steps[own]?.skipped.length ? own : own + 1);
  if (own >= 0) return { recent };
  const detail = `Reach the ${GOAL_EDGE[shown.turn]} edge.`;
  const { move, wall } = HOW[device];
  return {
    recent,
    detail,
    how: `${move}${shown.wallsLeft(shown.turn) > 0 && recent.length === 0 ? wall : ""}.`,
  };
}

function toMove(table: Table): Situation {
  const { match, shown, draft, held, refused } = table;
  const offers = offersToMove(table);
  if (draft?.refusal) return refusal(`${draft.move} is not allowed`, draft.refusal, offers);
  if (refused) return refusal(refused.title, refused.refusal, offers);
  if (table.awaitingHint) return { tone: "waiting", title: "Looking for a hint", offers };
  if (held && draft === held) {
    const what = `${isWall(held.move) ? "wall" : "move to"} ${held.move}`;
    if (held.isHint)
      return { tone: "turn", title: `Hint: ${what}`, detail: "Play it, or choose your own.", offers };
    const how = isWall(held.move) ? HOW[device].shift : "Confirm to move.";
    return { tone: "turn", title: capital(what), how, offers };
  }
  return {
    tone: "turn",
    title: match.you ? "Your move" : `${capital(shown.turn)} to move`,
    ...advice(table),
    offers,
  };
}

/** What somebody who is looking back must not miss. */
function present(match: Match): string {
  if (match.result) return ` In the end: ${resultTitle(match, match.result)}.`;
  return match.clocks ? ` It is ${capital(match.state.turn)}'s turn on the clock.` : "";
}

function usual(table: Table): Situation {
  const { match, fault, refused, isOpen } = table;
  const { result, steps } = match;
  const last = steps[table.step - 1];
  if (table.lookingAt !== null) {
    const where = last ? `Move ${Math.max(last.round, 1)}: ${news([last])}` : "Before the first move.";
    return { tone: "aside", title: "Looking back", detail: where + present(match), offers: ["resume"] };
  }
  if (result) {
    return {
      tone: "end",
      title: resultTitle(match, result),
      detail: resultReason(match, result),
      offers: ["rematch"],
    };
  }
  if (fault && !(isOpen && (table.draft ?? refused)))
    return refusal("The computer could not answer", fault, ["retry"]);
  if (isOpen) return toMove(table);
  if (refused) return refusal(refused.title, refused.refusal, []);
  const title = `${capital(match.state.turn)} is thinking`;
  return {
    tone: "waiting",
    title,
    ...(table.undone ? { detail: undoneText(table.undone) } : { recent: steps.slice(-1) }),
    offers: [],
  };
}

export function situation(table: Table): Situation {
  const { match, halted, held } = table;
  if (halted) return HALTED[halted];
  const now = usual(table);
  return match.isOnline ? onlineSituation(match, now, held !== null || now.tone === "refused") : now;
}
