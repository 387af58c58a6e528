import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Position } from "quoridor-rules";
import { assertRefused } from "./support.js";

const gameOfThree = () => new Game({ players: 3 }).play("e2").play("e3h").leave("west").play("e8");

test("undo, redo and seek", () => {
  const game = gameOfThree();
  assert.deepEqual([game.plies, game.history()], [3, ["e2", "e3h", "-west", "e8"]]);
  assert.deepEqual([game.undo(), game.undo(), game.undone()], ["e8", "-west", ["-west", "e8"]]);
  assert.deepEqual([game.seek(4), game.plies, game.seek(0), game.undo()], [false, 2, true, null]);
  assert.equal(game.redo(), "e2");
  assert.equal(game.play("b5").redo(), null);
});

test("the past", () => {
  const game = gameOfThree();
  assert.ok(game.positionAt(1).equals(new Position({ players: 3 }).play("e2")));
  assert.deepEqual([game.positionAt(4), game.wallOwner("e3h"), game.wallOwner("e3v")], [null, "west", null]);
  assertRefused(() => game.wallOwner("e3"), "bad_request", /not a wall/);
});

test("one game's rules start another", () => {
  const rules = { size: "7x5", players: 4, teams: true, variant: "pinko-pallino", walls: 2, first: "east" };
  assert.deepEqual(new Game(new Game(rules).rules).rules, rules);
});

test("a game from a position starts there, and a clone keeps the history", () => {
  const game = gameOfThree();
  assert.deepEqual([new Game(game).history(), new Game(game).equals(game)], [[], true]);
  assert.deepEqual([game.clone().undo(), game.plies], ["e8", 3]);
});

test("a stored game comes back whole, or is refused", () => {
  const game = gameOfThree();
  game.undo();
  const stored = {
    rules: { size: "9x9", seating: "three", walls: 6, first: "south", variant: "quoridor" },
    start: null,
    entries: ["e2", "e3h", "-west"],
    undone: ["e8"],
  };
  assert.deepEqual(JSON.parse(JSON.stringify(game)), stored);
  assert.deepEqual(Game.fromJSON(stored).toJSON(), stored);
  assertRefused(() => Game.fromJSON({ ...stored, entries: ["e2", "e4"] }), "bad_request", /e4/);
});
