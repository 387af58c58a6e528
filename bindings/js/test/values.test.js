import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Position, Referee } from "quoridor-rules";
import { assertRefused, seededRandom } from "./support.js";

/** It has no slot, so all that it knows comes from its data. */
const copyOf = (object) => Object.setPrototypeOf({ ...object }, Object.getPrototypeOf(object));

test("positions are deeply equal when they are equal, however they were reached", () => {
  const reached = (...moves) => moves.reduce((position, move) => position.play(move), new Position());
  assert.deepEqual(reached("a1h", "c3v", "e2"), reached("e2", "a1h", "c3v"));
  assert.deepEqual(reached("e2", "e8", "e1", "e9"), new Position({ size: "9x9" }));
  assert.notDeepEqual(reached("e2"), reached("d1"));
});

test("in every kind of game, the data is the whole truth after each step", () => {
  const random = seededRandom(3);
  const kinds = [
    { size: "3x3", players: 4, walls: 1 },
    { players: 3, first: "west" },
    { teams: true, size: "5x4" },
    { variant: "pinko-pallino" },
    { size: "16x16", players: 4, walls: 255 },
    { position: "d4 / a2 / e4 e6 / 7 8 / 2" },
  ];
  for (const rules of kinds.flatMap((rules) => [rules, rules, rules])) {
    let [position, game] = [new Position(rules), new Game(rules)];
    for (let step = 0; step < 150 && !game.winner; step++) {
      const moves = random(2) ? game.legalMoves() : game.pawnMoves();
      const mayLeave = game.seats.length > 2 && random(40) === 0;
      const entry = mayLeave
        ? `-${game.players[random(2)]}`
        : (moves[random(moves.length)] ?? game.legalMoves()[0]);
      position.play(entry);
      game.play(entry);
      if (random(8) === 0) {
        [() => game.undo(), () => game.seek(Math.max(0, game.plies - 3)) && game.redo()][random(2)]();
        position = new Position(game);
      }
      const text = game.toString();
      assert.deepEqual([`${position}`, `${copyOf(position)}`, `${copyOf(game)}`], [text, text, text]);
      assert.deepEqual(
        [new Position(text), Game.fromJSON(game.toJSON()), game.clone()],
        [position, game, game],
      );
    }
  }
});

test("none can reach a worker or a database without its class, or be taken for options", () => {
  const [game, referee] = [new Game().play("e2"), new Referee(0)];
  const derived = [
    game.clone(),
    Game.fromJSON(game.toJSON()),
    referee.rematch(0),
    Referee.restore(referee, 0),
  ];
  for (const object of [new Position(), game, referee, ...derived])
    assert.throws(() => structuredClone(object), /as JSON/);
  for (const Kind of [Position, Game]) assertRefused(() => new Kind({ ...game }), "bad_request");
  assertRefused(() => new Referee(0, { ...referee }), "bad_request");
});

test("with every slot taken, a new object costs the old ones nothing", (context) => {
  const makers = [() => new Referee(0), () => new Game(), () => new Position(" / / e2 e9 / 10 10 / 2")];
  // Each string that the module sends is decoded. Saving a slot's last tenant would take one more.
  const stringsSentFor = (make) => {
    const { mock } = context.mock.method(TextDecoder.prototype, "decode");
    make();
    const count = mock.callCount();
    mock.restore();
    return count;
  };
  for (let made = 0; made < 16384; made++) for (const make of makers) make();
  assert.deepEqual(makers.map(stringsSentFor), [1, 1, 0]);
});

test("the data of another class, or damaged data, spoils only the object that is given it", () => {
  const makers = [() => new Position().play("e3h"), () => new Game().play("e3h"), () => new Referee(0)];
  const use = (object) => object.view?.() ?? object.legalMoves();
  for (const make of makers) {
    const { encoded } = make();
    const others = makers.filter((other) => other !== make).map((other) => other().encoded);
    for (const wrong of [...others, undefined, 7, "", encoded.slice(0, 14)]) {
      assert.throws(() => use(Object.assign(make(), { encoded: wrong })), { name: "QuoridorError" });
    }
    assert.ok(use(make()));
  }
  assertRefused(() => Game.prototype.undo.call(new Position().play("e2")), "bad_request");
});

test("a referee's data does not grow with events that leave nothing behind", () => {
  const referee = new Referee(0, { timeControl: null });
  for (let now = 0; now < 2000; now++) referee.tick(now);
  assert.ok(referee.encoded.length < 2000, referee.encoded);
  assert.deepEqual(copyOf(referee).view(), referee.view());
});

test("clocks past the greatest safe integer outlive a slot exactly, and a snapshot to the second", () => {
  const most = Number.MAX_SAFE_INTEGER;
  const tags = { Id: '"9007199254740993"' };
  const timeControls = [
    [most, 1],
    [most, 1002],
    [most, most],
    [60_000, most],
  ];
  const referees = timeControls.map(([initial, increment]) => {
    const referee = new Referee(0, { timeControl: { initial, increment }, tags });
    for (let ply = 1; ply <= 40; ply++) {
      assert.ok(referee.move(ply, ply % 2 ? "south" : "north", ply, ["e9", "e2", "e8", "e1"][ply % 4]).ok);
      assert.deepEqual(copyOf(referee).view(), referee.view());
      const restored = Referee.restore(JSON.parse(JSON.stringify(referee)), ply).view();
      assert.ok(Math.abs(restored.clocks.south - referee.view().clocks.south) <= 1024);
      assert.deepEqual(restored.tags, tags);
    }
    return referee;
  });
  for (let made = 0; made < 16384; made++) new Referee(0);
  assert.deepEqual(
    referees.map((referee) => referee.takeback(40, { plies: 40 }).clocks),
    timeControls.map(([initial]) => ({ south: initial, north: initial })),
  );
});
