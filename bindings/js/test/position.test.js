import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { Position } from "quoridor-rules";
import { assertRefused } from "./support.js";

test("the opening", () => {
  const position = new Position();
  assert.equal(`${position}`, " / / e1 e9 / 10 10 / 1");
  assert.equal(position.positionHash(), "ccde86cd441f0a85");
  assert.deepEqual([position.size, position.variant, position.winner], ["9x9", "quoridor", null]);
  assert.deepEqual(position.pawnMoves(), ["d1", "f1", "e2"]);
  assert.deepEqual(
    [position.pawn("west"), position.distance("west"), position.path("west")],
    [null, null, []],
  );
});

test("each player's name means that player", () => {
  const position = new Position(" / / c1 a3 c5 e3 / 1 2 3 4 / 2 / 5x5");
  assert.equal(position.turn, "west");
  assert.deepEqual(
    position.seats.map((seat) => [seat, position.pawn(seat), position.wallsLeft(seat)]),
    [
      ["south", "c1", 1],
      ["west", "a3", 2],
      ["north", "c5", 3],
      ["east", "e3", 4],
    ],
  );
});

test("names are read as people type them", () => {
  const position = new Position({ size: "5X5", first: "North" }).play("C4").play("A1H");
  assert.deepEqual([position.pawn("NORTH"), position.walls()], ["c4", ["a1h"]]);
});

test("a refusal is data from check, and an error from play, and changes nothing", () => {
  const position = new Position({ size: "3x3" }).play("a1h").play("a2h");
  const before = position.toString();
  const { ok, error } = position.check("b1v");
  assert.deepEqual(
    [ok, error.code, error.detail],
    [false, "wall_seals_player", { wall_seals_player: ["south"] }],
  );
  assert.ok(Object.isFrozen(error.detail.wall_seals_player));
  assert.throws(() => position.play("b1v"), { name: "QuoridorError", ...error });
  assert.equal(position.check("nonsense").error.code, "not_a_move");
  assert.equal(position.toString(), before);
});

test("a team wins together, and a leaver is gone", () => {
  const position = new Position({ teams: true }).leave("west");
  assert.deepEqual([position.players, position.winners], [["south", "north", "east"], []]);
  assert.equal(position.check("-west").error.code, "not_playing");
  assert.deepEqual(position.play("-east").winners, ["south", "north"]);
  assertRefused(() => new Position().leave("north"), "game_of_two");
});

test("a copy goes its own way", () => {
  const original = new Position().play("e2");
  const copy = original.clone().play("e8");
  assert.deepEqual([original.turn, copy.turn, copy.equals(original)], ["north", "south", false]);
});

test("options that disagree are refused", () => {
  assertRefused(() => new Position({ position: new Position(), size: "5x5" }), "bad_position");
  assertRefused(() => new Position({ position: new Position(), first: "north" }), "bad_request", /`first`/);
  assertRefused(() => new Position({ players: 2, teams: true }), "bad_settings");
  assertRefused(() => new Position({ wall: 3 }), "bad_request", /"wall"/);
  assertRefused(() => new Position(""), "bad_position");
});

test("it can be shown", () => {
  const position = new Position({ size: "3x3", walls: 1 });
  assert.match(position.drawing(), /^3 +\. +N +\./);
  assert.match(position.svg(), /^<svg .*<\/svg>\s*$/s);
  assert.equal(JSON.stringify(position), '" / / b1 b3 / 1 1 / 1 / 3x3"');
  assert.equal(inspect(position), 'Position(" / / b1 b3 / 1 1 / 1 / 3x3")');
});
