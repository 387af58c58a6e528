import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { outputOf, read, readmeExamples, REPOSITORY } from "./support.js";

const shipped = (name) => readFileSync(new URL(name, import.meta.resolve("quoridor-rules")));

test("each example of the READMEs prints what its comments say", () => {
  assert.ok(readmeExamples().length >= 5);
  for (const code of readmeExamples()) {
    const said = [...code.matchAll(/console\.log.*; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
    assert.equal(outputOf(code), said.join(""));
  }
});

test("the examples in the types hold", () => {
  const types = [
    "position",
    "game",
    "referee",
    "bot/index",
    "bot/score",
    "bot/solve",
    "records/reader",
    "records/record",
  ];
  const examples = types.flatMap((name) => {
    const found = [...String(shipped(`types/${name}.d.cts`)).matchAll(/@example\n(.*?)\*\//gs)];
    assert.ok(found.length > 0, name);
    return found.map(([, code]) => `{${code.replace(/^ *\*/gm, "")}}`);
  });
  outputOf(`
    import assert from "node:assert/strict";
    import { Game, Position, Referee } from "quoridor-rules";
    import { Bot, chance, solve } from "quoridor-rules/bot";
    import { GameRecord, readRecords } from "quoridor-rules/records";
    ${examples.join("\n")}`);
});

test("require works, also where Node cannot require an ES module", () => {
  const code = `
    const { Game } = require("quoridor-rules");
    const { Bot } = require("quoridor-rules/bot");
    const { GameRecord } = require("quoridor-rules/records");
    const game = GameRecord.parse("e2 e8").toGame();
    console.log(game instanceof Game, game.check(new Bot("easy").analyse(game).bestMove).ok);`;
  const older = process.features.require_module ? [["--no-experimental-require-module"]] : [];
  for (const flags of [[], ...older]) assert.equal(outputOf(code, flags), "true true\n");
});

test("each entry point is at most 250 KB gzipped, and the bot's weights 400 more", () => {
  for (const name of ["index", "records", "bot"]) {
    const bytes = gzipSync(shipped(`${name}.js`)).length + gzipSync(shipped(`${name}-module.js`)).length;
    assert.ok(bytes <= (name === "bot" ? 650_000 : 250_000), `${name}: ${bytes}`);
  }
});

test("the README's links lead to files of the repository, and a registry is told where that is", () => {
  const readme = shipped("../README.md").toString();
  const paths = [...readme.matchAll(/\]\((?!https:|#)([^)#]+)/g)].map(([, path]) => path);
  assert.ok(paths.length > 0);
  for (const path of paths) assert.ok(existsSync(join(REPOSITORY, "bindings/js", path)), path);
  const { repository } = JSON.parse(shipped("../package.json"));
  assert.ok(repository?.directory === "bindings/js" || readme.includes("repository.directory=bindings/js"));
});

test("it has the crate's version", () => {
  assert.equal(
    JSON.parse(shipped("../package.json")).version,
    read("Cargo.toml").match(/^version = "(.*)"/m)[1],
  );
});
