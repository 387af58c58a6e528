import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Position, Referee } from "quoridor-rules";
import { outputOf, seededRandom } from "./support.js";

const RULES = [
  {},
  { size: "4x4" },
  { players: 3 },
  { teams: true, size: "5x5" },
  { variant: "pinko-pallino" },
];
const MEGABYTE = 1 << 20;

test("ten million positions, with no yield, keep flat memory", () => {
  const growth = outputOf(`
    import { Position } from "quoridor-rules";
    const make = (count) => { for (let made = 0; made < count; made++) new Position().play("e2"); };
    make(1e6);
    const before = process.memoryUsage.rss();
    make(9e6);
    console.log(process.memoryUsage.rss() - before);`);
  // A leak of eight bytes each would be more.
  assert.ok(Number(growth) < 64 * MEGABYTE, growth);
});

test("positions and games outlive their slots", () => {
  const random = seededRandom(1);
  const kept = RULES.flatMap((rules) => [new Position(rules), new Game(rules)]);
  for (let round = 0; round < 12; round++) {
    for (const board of kept) {
      const moves = board.legalMoves();
      if (moves.length > 0) board.play(moves[random(moves.length)]);
      if (round === 5) board.undo?.();
    }
    const before = JSON.stringify(kept);
    for (let made = 0; made < 5000; made++) new Position(new Game());
    assert.equal(JSON.stringify(kept.map((board) => board.clone())), before);
  }
});

/** The replies of some referees to the same random events, with or without losing their slots on the way. */
function repliesOfReferees(crowded) {
  const random = seededRandom(2);
  const referees = Array.from({ length: 600 }, (_, index) => {
    const timeControl = index % 7 ? { initial: 400 + index, increment: index % 3 } : null;
    const start = index % 4 ? undefined : 1000 + index;
    return new Referee(1000, { ...RULES[index % RULES.length], timeControl, start, reconnectGrace: 300 });
  });
  const replies = [];
  for (let now = 1000; now < 2600; now += 40) {
    if (crowded && now % 200 === 0) for (let made = 0; made < 16384; made++) new Referee(0);
    for (const referee of referees) {
      const { turn, ply, legalMoves } = referee.view();
      const at = now - random(60);
      const move = () => referee.move(at, turn, ply, legalMoves[random(legalMoves.length)] ?? "a1");
      const rare = [
        () => referee.takeback(at),
        () => referee.disconnect(at, "north"),
        () => referee.reconnect(at, "north"),
        () => referee.move(at, turn, 1, "e2"),
        () => referee.tick(at),
      ];
      replies.push((rare[random(12)] ?? move)(), referee.view(), referee.snapshot());
    }
  }
  return replies;
}

test("a referee that has lost its slot answers as one that has not", () => {
  const [expected, found] = [repliesOfReferees(false), repliesOfReferees(true)];
  assert.ok(expected.some(({ ended }) => ended));
  for (const [index, reply] of expected.entries()) assert.deepEqual(found[index], reply);
});
