// The package under the tools that load it in ways of their own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import workerd from "workerd";
import { projectWith } from "./project.js";

const ENTRY_POINTS = ["quoridor-rules", "quoridor-rules/records", "quoridor-rules/bot"];

/** A function that uses all three entry points, with text that is not ASCII, and throws if anything is wrong. */
const USE = `(({ Game, Referee }, { GameRecord, readRecords }, { Bot, solve }) => {
  const [{ record }] = readRecords('[Event "Café 🙂"] e2 e8');
  const game = GameRecord.parse(record.toString()).toGame();
  const found = [
    game instanceof Game,
    game.check(new Bot().analyse(game, { millis: 20 }).bestMove).ok,
    solve(game, { millis: 5 }).solved,
    game.check("e5").error.code,
    new Referee(0, { tags: Object.fromEntries(record.tags) }).view().tags.Event,
  ].join();
  if (found !== "true,true,false,too_far,Café 🙂") throw new Error(found);
  console.log("it works");
})`;

const REQUIRING = `${USE}(${ENTRY_POINTS.map((name) => `require("${name}")`)})`;
const IMPORTS = ENTRY_POINTS.map((name, index) => `import * as entry${index} from "${name}";`).join("\n");
const IMPORTED = `${USE}(entry0, entry1, entry2)`;

function assertWorks(program, parameters, cwd) {
  assert.match(
    execFileSync(program, parameters, { cwd, encoding: "utf8", stdio: "pipe", timeout: 120_000 }),
    /it works/,
  );
}

test("bundled by esbuild for Node, with conditions of the user's", async (context) => {
  const folder = projectWith(context, { "requires.js": REQUIRING, "imports.js": IMPORTS + IMPORTED });
  const options = {
    absWorkingDir: folder,
    entryPoints: ["requires.js", "imports.js"],
    bundle: true,
    platform: "node",
    conditions: ["production"],
  };
  await build({ ...options, outdir: "out" });
  await build({ ...options, outdir: "out", format: "esm", outExtension: { ".js": ".mjs" } });
  rmSync(join(folder, "node_modules"), { recursive: true });
  for (const name of ["requires.js", "imports.js", "requires.mjs", "imports.mjs"])
    assertWorks(process.execPath, [name], join(folder, "out"));
});

test("under Jest with jsdom", (context) => {
  const folder = projectWith(context, { "user.test.js": `test("all", () => { ${REQUIRING}; });` });
  const path = (name) => fileURLToPath(import.meta.resolve(name));
  const config = {
    testEnvironment: path("jest-environment-jsdom"),
    transform: {},
    cacheDirectory: join(folder, "cache"),
    watchman: false,
  };
  assertWorks(process.execPath, [path("jest/bin/jest"), "--config", JSON.stringify(config)], folder);
});

const WORKERS = {
  "at the top": `${IMPORTS} export default { test() { ${IMPORTED}; } };`,
  "in a handler": `export default { async test() { ${USE}(${ENTRY_POINTS.map((name) => `await import("${name}")`)}); } };`,
};

/** Bundles `worker.js` into `out`, and gives the names by which it imports the `.wasm` files there. */
async function bundleForEdge(folder, condition, format) {
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: ["worker.js"],
    outdir: "out",
    bundle: true,
    format,
    conditions: [condition, "worker", "browser"],
    loader: { ".wasm": "copy" },
    metafile: true,
  });
  return metafile.outputs["out/worker.js"].imports.map(({ path }) => path.slice("out/".length));
}

for (const [where, worker] of Object.entries(WORKERS)) {
  test(`in workerd with an old compatibility date, imported ${where}`, async (context) => {
    const folder = projectWith(context, { "worker.js": worker });
    const names = await bundleForEdge(folder, "workerd", "esm");
    const modules = names.map((name) => `(name = "${name}", wasm = embed "out/${name}")`);
    writeFileSync(
      join(folder, "config.capnp"),
      `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (services = [
        (name = "internet", network = (allow = [])),
        (name = "user", worker = (
          compatibilityDate = "2023-01-01",
          modules = [(name = "worker.js", esModule = embed "out/worker.js"), ${modules}],
        )),
      ]);`,
    );
    assertWorks(workerd.default, ["test", "config.capnp"], folder);
  });
}

test("in a sandbox like Next.js's edge, which compiles no bytes and is given its modules", async (context) => {
  const folder = projectWith(context, { "worker.js": IMPORTS + IMPORTED });
  await bundleForEdge(folder, "edge-light", "cjs");
  const shipped = (name) => readFileSync(join(folder, "out", name));
  const require = (name) => new WebAssembly.Module(shipped(name.match(/^(.*)\?module$/)[1]));
  const log = context.mock.fn();
  const globals = { require, console: { log }, performance: { now: () => 0 }, TextDecoder, TextEncoder };
  runInNewContext(String(shipped("worker.js")), globals, {
    contextCodeGeneration: { strings: false, wasm: false },
  });
  assert.equal(log.mock.callCount(), 1);
});
