// What each release stored, in tests/golden, means today what it meant then.

import { test } from "node:test";
import { Game, Position, Referee } from "quoridor-rules";
import { Bot } from "quoridor-rules/bot";
import { GameRecord } from "quoridor-rules/records";
import { FACTS } from "./facts.js";
import { assertKeeps, released } from "./golden.js";

const READ = {
  Position: (stored) => new Position(stored),
  Game: (stored) => Game.fromJSON(stored),
  GameRecord: (stored) => GameRecord.parse(stored),
  Referee: (stored) => Referee.restore(stored, 0),
  Bot: (stored) => new Bot(stored),
};

for (const { place, name, stored, facts } of released("javascript.jsonl")) {
  test(`the JSON of a ${name}, at ${place}`, () => {
    const object = READ[name](stored);
    assertKeeps(FACTS[name](object), facts);
    assertKeeps(JSON.parse(JSON.stringify(object)), stored);
  });
}
