import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { readmeExamples } from "../support.js";
import { projectWith } from "./project.js";

const EXACT = `
  import { Position, Referee, type Player, type Wall } from "quoridor-rules";
  import { Bot } from "quoridor-rules/bot";

  const verdict = new Position().check("e3v");
  if (!verdict.ok && verdict.error.code === "wall_crosses") verdict.error.detail.wall_crosses satisfies Wall;
  if (!verdict.ok && verdict.error.code === "wall_seals_player") verdict.error.detail.wall_seals_player satisfies readonly Player[];
  new Bot().analyse(new Position())?.bestMove satisfies string | undefined;
  // @ts-expect-error
  verdict.error;
  // @ts-expect-error
  new Position({ size: "17x9" });
  // @ts-expect-error
  new Position().distance("white");
  // @ts-expect-error
  new Position().winner satisfies Player;
  // @ts-expect-error
  new Referee(0, { time_control: null });`;

test("the READMEs' examples compile, for Node old and new and for a bundler, and mistakes do not", (context) => {
  const examples = readmeExamples().map((code, index) => [`example-${index}.mts`, code]);
  const files = { ...Object.fromEntries(examples), "exact.mts": EXACT, "exact.cts": EXACT };
  const folder = projectWith(context, files);
  const node10 = {
    module: ts.ModuleKind.CommonJS,
    moduleResolution: ts.ModuleResolutionKind.Node10,
    ignoreDeprecations: "6.0",
  };
  for (const resolution of [{ module: ts.ModuleKind.Node16 }, { module: ts.ModuleKind.Preserve }, node10]) {
    const options = {
      ...resolution,
      strict: true,
      noEmit: true,
      target: ts.ScriptTarget.ES2022,
      types: [],
      skipDefaultLibCheck: true,
    };
    const program = ts.createProgram(
      Object.keys(files).map((name) => join(folder, name)),
      options,
    );
    const faults = ts.getPreEmitDiagnostics(program);
    assert.deepEqual(
      faults.map(
        ({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`,
      ),
      [],
    );
  }
});

test("no type is `any`", (context) => {
  const types = join(projectWith(context, {}), "node_modules/quoridor-rules/dist/types");
  const names = readdirSync(types, { recursive: true }).filter((name) => name.endsWith(".cts"));
  assert.ok(names.length > 10);
  for (const name of names) {
    const visit = (node) => {
      assert.notEqual(node.kind, ts.SyntaxKind.AnyKeyword, name);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(name, readFileSync(join(types, name), "utf8"), ts.ScriptTarget.Latest));
  }
});
