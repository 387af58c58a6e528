// Objects are values under the tools that copy, watch, freeze and compare them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { effect, reactive, readonly, shallowReadonly } from "@vue/reactivity";
import _ from "lodash";
import { Game, Position, Referee } from "quoridor-rules";
import { Bot } from "quoridor-rules/bot";
import { GameRecord } from "quoridor-rules/records";
import { FACTS } from "../facts.js";
import { assertRefused } from "../support.js";

function deepFreeze(object) {
  for (const key of Reflect.ownKeys(object)) if (_.isObject(object[key])) deepFreeze(object[key]);
  return Object.freeze(object);
}

function refereeAfterAMove() {
  const referee = new Referee(0);
  referee.move(5, "south", 1, "e3h");
  return referee;
}

function gameWithAMoveUndone() {
  const game = new Game().play("e2").play("e3h").play("d2");
  game.undo();
  return game;
}

const KINDS = {
  Position: {
    make: () => new Position().play("e2").play("e3h"),
    changes: [(position) => position.play("f2"), (position) => position.play("a1v")],
    derive: (position) => [position.clone(), new Game(position), new Bot().analyse(position, { nodes: 50 })],
  },
  Game: {
    make: gameWithAMoveUndone,
    changes: [
      (game) => game.play("f2"),
      (game) => game.undo(),
      (game) => game.redo(),
      (game) => game.seek(0),
    ],
    derive: (game) => [
      game.clone(),
      new Position(game),
      new GameRecord(game),
      new Bot().analyse(game, { nodes: 50 }),
    ],
  },
  Referee: {
    make: refereeAfterAMove,
    changes: [
      (referee) => referee.move(9, "north", 2, "e8"),
      (referee) => referee.takeback(9),
      (referee) => referee.state(9),
    ],
    derive: (referee) => [referee.rematch(20), referee.snapshot({ forTakebacks: true })],
  },
  GameRecord: {
    make: () => GameRecord.parse('[Event "Café"] e2 {good} e3h'),
    changes: [],
    derive: (record) => [record.toGame(), record.toString("prefix")],
  },
  Bot: {
    make: () => new Bot({ level: "easy", seed: 3 }),
    changes: [],
    derive: (bot) => bot.analyse(new Position(), { nodes: 50 }),
  },
};

const withPrototypeOf = (object, data) => Object.setPrototypeOf(data, Object.getPrototypeOf(object));

const COPIES = {
  cloneDeep: _.cloneDeep,
  clone: _.clone,
  "a spread": (object) => withPrototypeOf(object, { ...object }),
  "a copy of a proxy": (object) => _.cloneDeep(readonly(reactive(object))),
};

const LOCKS = {
  freeze: Object.freeze,
  "a deep freeze": deepFreeze,
  "a frozen copy": (object) => deepFreeze(_.cloneDeep(object)),
  readonly,
  shallowReadonly,
};

test("a copy of the opening and a position made after it have nothing to do with each other", () => {
  const copy = _.cloneDeep(new Position());
  const other = new Position({ size: "5x5" });
  assert.deepEqual([copy.play("e3h").walls(), other.size, other.walls()], [["e3h"], "5x5", []]);
});

for (const [name, { make, changes, derive }] of Object.entries(KINDS)) {
  const meaning = (object) => JSON.stringify([object, FACTS[name](object), derive(object)]);
  const before = meaning(make());
  const after = changes.map((change) => meaning(_.tap(make(), change)));

  for (const [how, copyOf] of Object.entries(COPIES)) {
    test(`${name}: ${how} is equal, and goes its own way`, () => {
      assert.deepEqual(copyOf(make()), make());
      assert.equal(meaning(copyOf(make())), before);
      for (const [index, change] of changes.entries()) {
        const original = make();
        const [changed, kept] = [copyOf(original), copyOf(original)];
        change(changed);
        assert.deepEqual([meaning(changed), meaning(original)], [after[index], before]);
        assert.notDeepEqual(changed, original);
        change(original);
        assert.deepEqual([meaning(original), meaning(kept)], [after[index], before]);
        assert.ok(_.isEqual(changed, original));
      }
    });
  }

  for (const [how, lock] of Object.entries(LOCKS)) {
    test(`${name}: under ${how} it can be read, and refuses to change`, (context) => {
      context.mock.method(console, "warn", () => {});
      const locked = lock(make());
      for (const change of changes) assertRefused(() => change(locked), "bad_request", /frozen or read-only/);
      assert.deepEqual([meaning(locked), meaning(make())], [before, before]);
    });
  }

  for (const [index, change] of changes.entries()) {
    test(`${name}: Vue sees change ${index} once, and whole`, () => {
      const raw = make();
      const seen = [];
      effect(() => seen.push(meaning(readonly(reactive(raw)))));
      change(reactive(raw));
      assert.deepEqual([seen, meaning(raw)], [[before, after[index]], after[index]]);
    });
  }
}

test("a watcher may answer a move, or throw", () => {
  const game = reactive(new Game());
  effect(() => game.plies === 1 && game.play("e8"));
  assert.deepEqual(game.play("e2").history(), ["e2", "e8"]);
  effect(() => assert.ok(game.plies < 3, "the watcher's own"));
  assert.throws(() => game.play("e3"), /the watcher's own/);
});
