import assert from "node:assert/strict";
import { test } from "node:test";
import { Referee } from "quoridor-rules";
import { assertRefused, linesOf } from "./support.js";

const MINUTE = { initial: 60_000, increment: 0 };

test("a move, a retry, a refusal and a late move", () => {
  const referee = new Referee(0, { timeControl: MINUTE });
  assert.deepEqual(referee.move(1000, "south", 1, "e3h"), {
    ok: true,
    accepted: "played",
    position: "e3 / / e1 e9 / 9 10 / 2",
    turn: "north",
    ply: 2,
    clocks: { south: 59_000, north: 60_000 },
    nextDeadline: 61_000,
    ended: null,
  });
  assert.equal(referee.move(1100, "south", 1, "e3h").accepted, "duplicate");
  assert.deepEqual(referee.move(1200, "north", 2, "e3v").error.detail, { wall_crosses: "e3h" });
  const late = referee.move(70_000, "north", 2, "e8");
  assert.deepEqual([late.error.code, late.error.detail], ["game_over", null]);
  assert.deepEqual(late.ended, { winner: "south", ending: "time", at: 61_000 });
});

test("each way to end a game", () => {
  const ending = (end) => end(new Referee(0, { reconnectGrace: 10 })).ended?.ending;
  assert.equal(
    ending((referee) => referee.resign(1, "south")),
    "resignation",
  );
  assert.equal(
    ending((referee) => referee.leave(1, "south")),
    "walkover",
  );
  assert.equal(
    ending((referee) => referee.abort(1)),
    "aborted",
  );
  assert.equal(
    ending((referee) => referee.disconnect(1, "south") && referee.tick(11)),
    "disconnection",
  );
  assert.equal(
    ending((referee) => referee.disconnect(1, "south") && referee.reconnect(10, "south") && referee.tick(11)),
    undefined,
  );
});

test("settings and the state are in camel case, and tags are left alone", () => {
  const tags = { my_tag: "a_b", myTag: "c" };
  const handicaps = { west: { walls: 1, timeControl: null } };
  const referee = new Referee(5, { players: 3, plyCap: 9, start: 7, handicaps, tags });
  assert.equal(referee.move(6, "south", 1, "e2").error.code, "not_started");
  referee.move(8, "south", 1, "e2");
  assert.deepEqual(referee.resign(9, "north").wentOut, ["north"]);
  const state = referee.state(10);
  assert.deepEqual([state.tags, state.asOf, state.rules.players, state.clocks.west], [tags, 10, 3, null]);
  assert.deepEqual([state.board.wallsLeft.west, state.board.lastMove.from], [1, "e1"]);
  assert.deepEqual(referee.view(), state);
  assertRefused(() => new Referee(0, { ply_cap: 9 }), "bad_request", /plyCap/);
  assertRefused(() => new Referee(0, { timeControl: { initial: 9 } }), "bad_request", /`timeControl/);
});

test("takebacks and rematches", () => {
  const referee = new Referee(0, { timeControl: MINUTE });
  referee.move(1000, "south", 1, "e2");
  const restored = Referee.restore(referee.snapshot({ forTakebacks: true }), 0);
  const { ply, clocks } = restored.takeback(0, { plies: 1, ply: 2 });
  assert.deepEqual([ply, clocks.south], [3, 60_000]);
  assert.equal(restored.takeback(0).error.code, "cannot_take_back");
  const { turn, tags, asOf } = referee.rematch(2000, { tags: { Round: "2" } }).view();
  assert.deepEqual([turn, tags, asOf, referee.view().asOf], ["north", { Round: "2" }, 2000, 1000]);
});

test("the snapshots of earlier releases are read, and written again as they were", () => {
  const lines = [...linesOf("tests/golden/snapshot-1.txt"), ...linesOf("tests/golden/snapshot-2.txt")].filter(
    (line) => line.startsWith('{"version"'),
  );
  assert.ok(lines.length > 2);
  for (const line of lines) {
    const snapshot = JSON.parse(line.split("\t")[0]);
    const referee = Referee.restore(snapshot, 123);
    assert.deepEqual(referee.snapshot({ forTakebacks: snapshot.version === 2 }), snapshot);
  }
  assertRefused(() => Referee.restore({ version: 3 }, 0), "bad_snapshot");
});

test("what a database adds to a snapshot is passed over", () => {
  const snapshot = new Referee(0).snapshot();
  assert.deepEqual(Referee.restore({ ...snapshot, key: -1.5, updated: new Date(0) }, 0).snapshot(), snapshot);
});
