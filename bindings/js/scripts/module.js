// Rust to WebAssembly, and that to text, in generated/engine.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { deflateRawSync } from "node:zlib";
import { outputOf, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";
const FOLDER = "generated/engine";

export function buildModule() {
  if (!existsSync(outputOf("rustc", ["--print", "target-libdir", "--target", TARGET]))) {
    run("rustup", ["target", "add", TARGET]);
  }
  run("cargo", ["fetch", "--locked"]);
  const built = resolve(process.env.CARGO_TARGET_DIR ?? "target");
  const cargo = ["--locked", "--target-dir", built];
  run("cargo", [
    "build",
    ...cargo,
    "--release",
    "--package",
    "quoridor-wasm",
    "--target",
    TARGET,
    "--config",
    withoutPaths(),
  ]);
  run("cargo", [
    "run",
    ...cargo,
    "--package",
    "bindgen",
    join(built, TARGET, "release/quoridor_wasm.wasm"),
    FOLDER,
  ]);

  const module = join(FOLDER, "engine_bg.wasm");
  run(process.execPath, ["node_modules/binaryen/bin/wasm-opt", "-Os", module, "--output", module]);
  const packed = deflateRawSync(readFileSync(module), { level: 9, memLevel: 9 }).toString("base64");
  writeFileSync(join(FOLDER, "packed.js"), `export default "${packed}";\n`);
  writeFileSync(join(FOLDER, "packed.d.ts"), "declare const packed: string;\nexport default packed;\n");
}

/**
 * Panic messages would otherwise carry the folders of whoever built the package.
 * @returns {string}
 */
function withoutPaths() {
  const registries = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry/src");
  const sources = existsSync(registries) ? readdirSync(registries).map((name) => join(registries, name)) : [];
  const flags = [resolve("../.."), ...sources].map((folder) => `--remap-path-prefix=${folder}=`);
  return `target.${TARGET}.rustflags=${JSON.stringify(flags)}`;
}
