// Rust to WebAssembly, and that to text, in generated/.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { outputOf, run } from "./run.js";

const TARGET = "wasm32-unknown-unknown";
const BUILT = resolve(process.env.CARGO_TARGET_DIR ?? "target");
const CARGO = ["--locked", "--target-dir", BUILT];

export function buildModules() {
  if (!existsSync(outputOf("rustc", ["--print", "target-libdir", "--target", TARGET]))) {
    run("rustup", ["target", "add", TARGET]);
  }
  run("cargo", ["fetch", "--locked"]);
  const build = ["build", ...CARGO, "--release", "--target", TARGET, "--config", withoutPaths()];
  run("cargo", [...build, "--package", "rules", "--package", "records"]);
  // Built with the others, it would bring the op `suggest` into the referee. And its strength is its speed.
  run("cargo", [...build, "--package", "bot", "--config", "profile.release.package.quoridor.opt-level=3"]);
  for (const name of ["rules", "records", "bot"]) pack(name);
}

/** @param {string} name */
function pack(name) {
  const folder = join("generated", name);
  const tool = ["run", "--quiet", ...CARGO, "--package", "bindgen", "--bin"];
  run("cargo", [...tool, "bindgen", join(BUILT, TARGET, `release/${name}.wasm`), folder]);
  const glue = join(folder, "engine.js");
  writeFileSync(
    glue,
    `import { TextDecoder, TextEncoder } from "../../src/utf8.ts";\n${readFileSync(glue, "utf8")}`,
  );
  const module = join(folder, "engine_bg.wasm");
  run("cargo", [...tool, "deflate", module, `${module}.deflated`]);
  const packed = readFileSync(`${module}.deflated`, "base64");
  writeFileSync(join(folder, "packed.js"), `export default "${packed}";\n`);
  writeFileSync(join(folder, "packed.d.ts"), "declare const packed: string;\nexport default packed;\n");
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
