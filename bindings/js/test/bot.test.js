import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Position } from "quoridor-rules";
import { Bot } from "quoridor-rules/bot";
import { assertRefused } from "./support.js";

test("the master beats the beginner, from the second seat", () => {
  const bots = { south: new Bot("beginner"), north: new Bot() };
  const game = new Game();
  while (!game.winner && game.plies < 200) game.play(bots[game.turn].analyse(game, { nodes: 5000 }).bestMove);
  assert.equal(game.winner, "north");
  assert.equal(bots.south.analyse(game), null);
});

test("it has a legal move in every kind of game, with any budget", () => {
  for (const rules of [{}, { players: 3 }, { teams: true }, { variant: "pinko-pallino" }, { size: "16x3" }]) {
    for (const budget of [{ nodes: 0 }, { millis: 0 }, { nodes: Number.MAX_SAFE_INTEGER, millis: 20.5 }]) {
      const position = new Position(rules);
      assert.ok(position.check(new Bot().analyse(position, budget).bestMove).ok);
    }
  }
});

test("where the clock stands still, nodes count as time", (context) => {
  context.mock.method(performance, "now", () => 7);
  const nodesIn = (budget) => new Bot().analyse(new Position(), budget).nodes;
  assert.ok(Math.abs(nodesIn({ millis: 50 }) - 10_000) < 500);
  assert.ok(nodesIn({ millis: 50, nodes: 1000 }) <= 1000);
});

test("where it runs, a quick machine may use all its time", (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => (now += 0.01));
  assert.ok(new Bot().analyse(new Position(), { millis: 1 }).nodes > 10_000);
});

test("a seed and a count of nodes fix the answer", () => {
  const answer = (seed) =>
    new Bot({ level: "easy", seed }).analyse(new Position().play("e3h").play("e8"), { nodes: 500 });
  assert.deepEqual(answer(7), answer("7"));
  assert.ok(new Set(Array.from({ length: 20 }, (_, seed) => JSON.stringify(answer(seed)))).size > 1);
  assertRefused(() => answer("18446744073709551616"), "bad_request", /`seed`/);
  assertRefused(() => new Bot("grandmaster"), "bad_request", /`level`/);
});
