import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, RecordError } from "quoridor-rules";
import { GameRecord, readRecords } from "quoridor-rules/records";
import { assertRefused, linesOf } from "./support.js";

const gist = ({ rules, start, history, winner }) => ({ rules, start, history, winner });
const OPTIONS = { "--dialect": "dialect", "--layout": "layout", "--moves-field": "movesField" };

test("the files of tests/data/reading.jsonl", () => {
  const files = linesOf("tests/data/reading.jsonl").map((line) => JSON.parse(line));
  assert.ok(files.length > 20);
  for (const { text, flags = [], games, message } of files) {
    const options = Object.fromEntries(
      flags.flatMap((flag, at) => (at % 2 ? [] : [[OPTIONS[flag], flags[at + 1]]])),
    );
    const readings = [...readRecords(text, options)];
    if (readings.some(({ error, warnings }) => error ?? warnings.length > 0)) {
      assert.ok(message, text);
    } else {
      const expected = games?.map((game) => gist(GameRecord.parse(game)));
      assert.deepEqual(
        readings.map(({ record }) => gist(record)),
        expected,
        text,
      );
    }
  }
});

test("bytes are read in each encoding that people save", () => {
  const text = '[Event "Café"]\r\nE2 E8\r\n';
  const utf16 = () => Buffer.from(`\ufeff${text}`, "utf16le");
  const buffer = new TextEncoder().encode(text).buffer;
  for (const file of [
    Buffer.from(`\ufeff${text}`),
    Buffer.from(text, "latin1"),
    utf16(),
    utf16().swap16(),
    buffer,
  ]) {
    const [{ record }] = readRecords(file);
    assert.deepEqual([record.tags, record.history], [[["Event", "Café"]], ["e2", "e8"]]);
  }
});

test("an error has its place and its cause, and the next game is read", () => {
  const [bad, good] = readRecords('e3h e3v\n[Wall "0"]\ne2');
  assert.ok(bad.error instanceof RecordError);
  const { code, detail, line, column, ply, position } = bad.error;
  assert.deepEqual(
    [code, detail, line, column, ply, position],
    ["wall_crosses", { wall_crosses: "e3h" }, 1, 5, 2, "e3 / / e1 e9 / 9 10 / 2"],
  );
  assert.deepEqual(
    good.warnings.map(({ code, line }) => [code, line]),
    [["ignored_rule", 2]],
  );
  assertRefused(() => GameRecord.parse("1. e2\n\n1. e2"), "not_one_game");
});

test("bad options are refused before any game is asked for", () => {
  assertRefused(() => readRecords("e2", { dialect: "klingon" }), "bad_request", /`dialect`/);
  assertRefused(() => readRecords("e2", { first: "west" }), "bad_settings");
});

test("a record is written, and read back with the user's text as it was", () => {
  const game = new Game({ size: "5x5", players: 3 }).play("c2").leave("west");
  const text = '"]} 1-0 \\\n<b>🙂';
  const notes = {
    tags: { Event: text },
    comments: [{ plies: 1, text }],
    winner: "north",
    ending: "resignation",
  };
  const record = GameRecord.parse(new GameRecord(game, notes).toString());
  assert.deepEqual([record.tags, record.comments], [[["Event", text]], notes.comments]);
  assert.deepEqual([record.winner, record.ending], ["north", "resignation"]);
  assert.deepEqual(record.toGame().toJSON(), game.toJSON());
  assertRefused(() => record.toString("qf"), "bad_request", /`dialect`/);
});

test("notes that do not fit the game are refused", () => {
  assertRefused(() => new GameRecord(new Game(), { winner: "south", ending: "goal" }), "wrong_result");
  assertRefused(() => new GameRecord(new Game(), { tags: { Size: "5x5" } }), "bad_tag");
  assertRefused(
    () => new GameRecord(new Game(), { comments: [{ plies: 1, text: "x" }] }),
    "bad_request",
    /ply 1/,
  );
});
