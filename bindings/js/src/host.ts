// Referees live in the module's protocol host, each as a game named after its slot.

import * as engine from "./engine.ts";
import { QuoridorError, type Refusal } from "./error.ts";
import { refusalFrom } from "./faults.ts";
import { Pool, type Slot } from "./pool.ts";

export type Fields = Record<string, unknown>;

const REFEREE_SLOTS = 16384;

function camelCase(name: string): string {
  return name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** A reply's `id` is left out, since no request has one. */
function renamed(object: Fields, rename: (name: string) => string): Fields {
  const result: Fields = {};
  for (const name of Object.keys(object)) if (name !== "id") result[rename(name)] = object[name];
  return result;
}

function remembered(rename: (name: string) => string): (name: string) => string {
  const names = new Map<string, string>();
  return (name) => {
    if (!names.has(name)) names.set(name, rename(name));
    return names.get(name) as string;
  };
}

const replyName = remembered(camelCase);
const requestName = remembered((name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`));

/** Renames only the object's own fields, which must have been checked: those of tags are the user's. */
export function inProtocolCase(object: Fields): Fields {
  return renamed(object, requestName);
}

/** The reply to a request. A verdict is returned, and a request that never reached the game is thrown. */
export function ask(slot: Slot, op: string, fields: Fields = {}): Fields {
  const answer = engine.answer(JSON.stringify({ op, game: String(slot), ...inProtocolCase(fields) }));
  const reply = renamed(JSON.parse(answer) as Fields, replyName);
  if (reply.error) {
    const error = refusalFrom(reply.error as Refusal);
    if (!("position" in reply)) throw new QuoridorError(withJavaScriptNames(error));
    reply.error = error;
  }
  if (reply.board) reply.board = renamed(reply.board as Fields, replyName);
  return reply;
}

function withJavaScriptNames(error: Refusal): Refusal {
  // The fields inside a snapshot keep their names.
  return error.code === "bad_snapshot"
    ? error
    : { ...error, message: error.message.replace(/`\w+`/g, camelCase) };
}

/** A time in the past counts as the latest that the game has seen, so none passes. */
export function snapshotOf(slot: Slot, forTakebacks: boolean): unknown {
  return ask(slot, "snapshot", { now: 0, forTakebacks }).snapshot;
}

export const referees = new Pool(0, REFEREE_SLOTS, {
  park(slot) {
    const parked = JSON.stringify({ now: ask(slot, "view").asOf, snapshot: snapshotOf(slot, true) });
    ask(slot, "drop");
    return parked;
  },
  load(slot, parked) {
    ask(slot, "restore", JSON.parse(parked) as Fields);
  },
});
