// Prints a release's javascript.jsonl. `.ci/golden` runs it.

import { Game, Position, Referee } from "quoridor-rules";
import { Bot } from "quoridor-rules/bot";
import { GameRecord } from "quoridor-rules/records";
import { FACTS } from "./facts.js";

const teams = new Game({ size: "5x5", teams: true, walls: 2 }).play("c2").leave("west").play("a1h");
const undone = new Game("a1 / / e2 e9 / 3 12 / 1").play("e3").play("e8").play("e3h");
undone.seek(1);

const two = new Referee(0, { timeControl: { initial: 60_000, increment: 500 } });
two.move(1000, "south", 1, "e3h");
two.disconnect(1500, "north");
const three = new Referee(0, { players: 3, handicaps: { west: { walls: 1 } }, tags: { Event: "Café" } });
three.move(1000, "south", 1, "e2");
three.move(3000, "west", 2, "b5");
three.takeback(3500);
three.resign(4000, "north");

const samples = {
  Position: [new Position().play("e2").play("e3h"), new Position({ variant: "pinko-pallino" }).play("j10v")],
  Game: [teams, undone],
  GameRecord: [
    new GameRecord(teams, { tags: { Event: "Café" }, comments: [{ plies: 1, text: "good" }] }),
    new GameRecord(undone, { winner: "north", ending: "resignation" }),
  ],
  Referee: [two, three],
  Bot: [new Bot({ level: "easy", seed: "18446744073709551615" })],
};
for (const [name, objects] of Object.entries(samples)) {
  for (const stored of objects) console.log(JSON.stringify({ name, stored, facts: FACTS[name](stored) }));
}
