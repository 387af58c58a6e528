// A referee is encoded as the requests that rebuild it, one on a line: a `create` or a `restore`, and the events since.
// A snapshot after each event would take longer as the game went on. So one is taken only when the events have
// outgrown the first line, and it replaces them all. The memo is the length at which that is due.

import { Cache, save, type Value } from "./cache.ts";
import * as engine from "./engine.ts";
import { ask, type Fields, GAME, request, snapshotJson } from "./host.ts";

const TAG = "Referee 1:";
const REMATCH = "b";

/** The 1024 is room for about a dozen events, since even the shortest snapshot takes as long as a few of them. */
const lengthAllowed = (firstLine: string): number => 2 * firstLine.length + 1024;

export const referees = new Cache({
  tag: TAG,
  firstSlot: 0,
  slots: 16384,
  load(index, encoded) {
    const lines = encoded.slice(TAG.length).split("\n");
    engine.clear_host(index);
    for (const line of lines) ask(index, line);
    return lengthAllowed(lines[0] ?? "");
  },
});

export function begin(referee: Value, firstLine: string): void {
  const slot = referees.lend(referee);
  engine.clear_host(slot.index);
  ask(slot.index, firstLine);
  save(referee, slot, TAG + firstLine, lengthAllowed(firstLine));
}

/** The reply to an event. */
export function tell(referee: Value, op: string, fields: Fields): Fields {
  const slot = referees.slotOf(referee);
  const line = request(op, fields);
  const reply = ask(slot.index, line);
  // To the game a `state` is a tick, which is far quicker to repeat.
  const encoded = `${referee.encoded}\n${op === "state" ? request("tick", fields) : line}`;
  if (encoded.length <= slot.memo) {
    save(referee, slot, encoded, slot.memo);
  } else {
    const firstLine = restoring(slot.index, GAME);
    save(referee, slot, TAG + firstLine, lengthAllowed(firstLine));
  }
  return reply;
}

/** The first line of a rematch. */
export function rematchOf(referee: Value, fields: Fields): string {
  const { index } = referees.slotOf(referee);
  ask(index, request("rematch", { newGame: REMATCH, ...fields }));
  const firstLine = restoring(index, REMATCH);
  ask(index, request("drop", { game: REMATCH }));
  return firstLine;
}

/** The request that brings back one of a host's games, exactly as it stands. */
function restoring(index: number, game: string): string {
  const listed = ask(index, '{"op":"list"}').games as { game: string; as_of: number }[];
  const now = listed.find((found) => found.game === game)?.as_of;
  return `${request("restore", { now }).slice(0, -1)},"snapshot":${snapshotJson(index, true, game)}}`;
}
