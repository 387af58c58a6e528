import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Position } from "quoridor-rules";
import { Bot, chance, solve } from "quoridor-rules/bot";
import { assertRefused } from "./support.js";

/** South wins the race by a step, unless they waste one. */
const RACE = " / / a7 i3 / 0 0 / 1";

test("lines are given only when asked for, best first, and can be played", () => {
  assert.ok(!("lines" in new Bot().analyse(new Position(), { nodes: 500 })));
  for (const position of [new Position(), new Game({ players: 3 })]) {
    const { bestMove, score, line, lines } = new Bot().analyse(position, { nodes: 3000, lines: 3 });
    assert.deepEqual(lines[0], { move: bestMove, score, line });
    assert.equal(new Set(lines.map(({ move }) => move)).size, 3);
    const chances = lines.map(({ score }) => chance(score, position));
    assert.ok(chances[0] >= chances[1] && chances[1] >= chances[2]);
    for (const { line } of lines) line.reduce((now, move) => now.play(move), position.clone());
  }
  assertRefused(() => new Bot().analyse(new Position(), { lines: 0 }), "bad_request", /`lines`/);
});

test("a review judges the move and the best one", () => {
  const { lines, ...review } = new Bot().review(new Position(RACE), "a6", { nodes: 1000 });
  assert.deepEqual(review, {
    player: "south",
    move: "a6",
    score: { loss: 4 },
    chance: 0,
    best: "a8",
    bestScore: { win: 3 },
    bestChance: 1,
    mark: "blunder",
  });
  assert.deepEqual(
    lines.map(({ move }) => move),
    ["a8", "a6"],
  );
  assert.equal(new Bot().review(new Position(RACE), "a8", { nodes: 1000, lines: 3 }).lines.length, 3);
});

test("only a legal move is reviewed", () => {
  assertRefused(() => new Bot().review(new Position(), "e5"), "too_far");
  assertRefused(() => new Bot().review(new Position({ players: 4 }), "-west"), "not_a_move");
  assertRefused(() => new Bot().review(new Position(" / / a9 i3 / 0 0 / 2"), "i2"), "game_over");
});

test("a game's review has each move that stands, and no leaving", () => {
  const marks = (game) => new Bot().reviewGame(game, { nodes: 1000 }).map(({ move, mark }) => [move, mark]);
  const game = new Game(RACE).play("a6").play("i2").play("a7");
  game.undo();
  assert.deepEqual(marks(game), [
    ["a6", "blunder"],
    ["i2", null],
  ]);
  assert.equal(marks(new Game({ players: 4 }).play("e2").leave("west").play("e8")).length, 2);
  assertRefused(() => marks(new Position()), "bad_request", /expected a Game/);
});

test("the chance rises with the score", () => {
  const scores = [{ loss: 2 }, { estimate: -100 }, { estimate: 100 }, { win: 1 }];
  const [lost, behind, ahead, won] = scores.map((score) => chance(score, new Position()));
  assert.ok(lost === 0 && lost < behind && behind < ahead && ahead < won && won === 1);
  for (const score of [{}, { win: 1, loss: 1 }, { estimate: 0.5 }, "win", null])
    assertRefused(() => chance(score, new Position()), "bad_request", /`score`/);
});

test("the solver says who wins, or that it does not know", () => {
  const small = new Position({ size: "4x3", walls: 3 });
  const { nodes, ...solution } = solve(small, { shortest: true, nodes: 1e7 });
  assert.deepEqual(solution, { solved: true, winner: "south", plies: 13, bestMoves: ["b1h"] });
  assert.ok(nodes > 0 && nodes <= 1e7);
  for (const budget of [{ nodes: 1000 }, { millis: 5 }, { nodes: 1000, memory: 0 }]) {
    const unknown = solve(new Position(), budget);
    assert.ok(!unknown.solved && !("winner" in unknown));
  }
  assertRefused(() => solve(new Position({ players: 4 })), "bad_position", /two players/);
  assertRefused(() => solve(small, { memory: 2 ** 30 + 1 }), "bad_request", /`memory`/);
});

test("each stops where the clock stands still", (context) => {
  context.mock.method(performance, "now", () => 7);
  assert.ok(Math.abs(solve(new Position(), { millis: 10 }).nodes - 20_000) < 500);
  assert.equal(new Bot().review(new Position(), "e2", { millis: 5 }).move, "e2");
  assert.equal(new Bot().reviewGame(new Game().play("e2").play("e8"), { millis: 5 }).length, 2);
});

test("a clock that ticks seldom does not cut the solver short", (context) => {
  let readings = 0;
  context.mock.method(performance, "now", () => Math.min(readings++, 1));
  assert.ok(solve(new Position({ size: "4x3", walls: 3 }), { millis: 2 }).solved);
});
