import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Position, QuoridorError, Referee } from "quoridor-rules";
import { Bot, chance, solve } from "quoridor-rules/bot";
import { GameRecord, readRecords } from "quoridor-rules/records";
import { assertRefused } from "./support.js";

const cycle = {};
cycle.cycle = cycle;
/** None of these is right for any argument or field. */
const WRONG = [
  NaN,
  Infinity,
  -1,
  1e300,
  2 ** 64,
  10n,
  "e2\ud800",
  Symbol("e2"),
  () => "e2",
  [[NaN]],
  new Map([["a", "b"]]),
  new Date(0),
  cycle,
];

const game = new Game().play("e2");
const referee = new Referee(0);
const each = (names, call) =>
  Object.fromEntries(names.split(" ").map((name) => [name, (value) => call(name, value)]));
const RULES = "size players teams variant walls first";

const CALLS = {
  "new Position": {
    from: (value) => new Position(value),
    ...each(`${RULES} position`, (name, value) => new Position({ [name]: value })),
  },
  "new Game": {
    from: (value) => new Game(value),
    fromJSON: (value) => Game.fromJSON(value),
    ...each("rules start entries undone", (name, value) =>
      Game.fromJSON({ ...game.toJSON(), [name]: value }),
    ),
  },
  game: each("play leave pawn wallsLeft distance path equals seek positionAt wallOwner", (name, value) =>
    game[name](value),
  ),
  "new Referee": {
    now: (value) => new Referee(value),
    settings: (value) => new Referee(0, value),
    initial: (value) => new Referee(0, { timeControl: { initial: value, increment: 0 } }),
    handicap: (value) => new Referee(0, { handicaps: { north: { walls: value } } }),
    tag: (value) => new Referee(0, { tags: { Event: value } }),
    restore: (value) => Referee.restore(value, 0),
    ...each(
      `${RULES} position seed timeControl reconnectGrace start plyCap handicaps tags`,
      (name, value) => new Referee(0, { [name]: value }),
    ),
  },
  "referee, first": each("tick abort state rematch snapshot", (name, value) => referee[name](value)),
  "referee, second": each("disconnect reconnect leave resign takeback rematch", (name, value) =>
    referee[name](0, value),
  ),
  "referee.move": each("0 1 2 3", (at, value) => referee.move(...[0, "south", 1, "e2"].with(at, value))),
  readRecords: {
    file: (value) => readRecords(value),
    options: (value) => readRecords("", value),
    ...each(`${RULES} dialect layout movesField`, (name, value) => readRecords("", { [name]: value })),
  },
  GameRecord: {
    game: (value) => new GameRecord(value),
    parse: (value) => GameRecord.parse(value),
    dialect: (value) => new GameRecord(game).toString(value),
    ...each("tags comments winner ending", (name, value) => new GameRecord(game, { [name]: value })),
  },
  Bot: {
    options: (value) => new Bot(value),
    position: (value) => new Bot().analyse(value),
    ...each("level seed", (name, value) => new Bot({ [name]: value })),
    ...each("nodes millis lines", (name, value) => new Bot().analyse(game, { [name]: value })),
  },
  review: {
    position: (value) => new Bot().review(value, "e8"),
    move: (value) => new Bot().review(game, value),
    options: (value) => new Bot().review(game, "e8", value),
    game: (value) => new Bot().reviewGame(value),
    ...each("nodes millis lines", (name, value) => new Bot().reviewGame(game, { [name]: value })),
  },
  chance: {
    score: (value) => chance(value, game),
    win: (value) => chance({ win: value }, game),
    position: (value) => chance({ win: 1 }, value),
  },
  solve: {
    position: (value) => solve(value),
    ...each("shortest nodes millis memory", (name, value) => solve(game, { [name]: value })),
  },
};

for (const [subject, calls] of Object.entries(CALLS)) {
  test(`${subject} refuses every wrong value, and nothing changes`, () => {
    const before = JSON.stringify([game, referee]);
    for (const [name, call] of Object.entries(calls)) {
      for (const [index, value] of WRONG.entries())
        assert.throws(() => call(value), QuoridorError, `${name}, ${index}`);
    }
    assert.equal(JSON.stringify([game, referee]), before);
  });
}

test("check gives even these as data", () => {
  for (const value of [...WRONG, null, undefined]) assert.equal(game.check(value).error.code, "bad_request");
});

test("the message names the field and what was found", () => {
  assertRefused(() => new Game({ walls: 256 }), "bad_request", /^`walls`: .* 255, found 256$/);
  assertRefused(() => game.play("e".repeat(1 << 21)), "bad_request", /^`move`: it is longer than/);
  assertRefused(() => game.play("e\udc002"), "bad_request", /lone surrogate at index 1/);
  assertRefused(() => new GameRecord(new Position()), "bad_request", /expected a Game/);
});

test("a hundred thousand errors leave the module's stack as it was", () => {
  for (let tries = 0; tries < 100_000; tries++) assert.equal(game.check("no move").ok, false);
  assert.ok(game.check("e8").ok);
});
