// Speaking the protocol to the module, which has a host for each slot, with one game in it.

import * as engine from "./engine.ts";
import { QuoridorError, type Refusal } from "./error.ts";
import { refusalFrom } from "./faults.ts";

export type Fields = Record<string, unknown>;

export const GAME = "a";
const SNAPSHOT_FIELD = '"snapshot":';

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

export function request(op: string, fields: Fields = {}): string {
  return JSON.stringify({ op, game: GAME, ...inProtocolCase(fields) });
}

/** The reply to a request. A verdict is returned, and a request that never reached the game is thrown. */
export function ask(index: number, line: string): Fields {
  const reply = renamed(JSON.parse(engine.answer(index, line)) as Fields, replyName);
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

/** The JSON of a snapshot. It is not parsed, since increments can take a clock past what a number holds exactly. */
export function snapshotJson(index: number, forTakebacks: boolean, game = GAME): string {
  // A time in the past counts as the latest that the game has seen, so none passes.
  const reply = engine.answer(index, request("snapshot", { game, now: 0, forTakebacks }));
  // It is the last field, and none before it has any text of the user's.
  return reply.slice(reply.indexOf(SNAPSHOT_FIELD) + SNAPSHOT_FIELD.length, -1);
}

/** A clock that a number cannot hold is rounded down to 15 digits. Rounded up, it could be more than the game allows. */
export function parseSnapshot(json: string): unknown {
  const roundedDown = (token: string): string =>
    token.startsWith('"') || String(Number(token)) === token
      ? token
      : token.slice(0, 15).padEnd(token.length, "0");
  return JSON.parse(/\d{16}/.test(json) ? json.replace(/"(?:[^"\\]|\\.)*"|\d{16,}/g, roundedDown) : json);
}
