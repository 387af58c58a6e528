// Builds dist/ from a clean checkout. It needs Rust and Node, and installs the rest.

import { existsSync } from "node:fs";
import { run } from "./run.js";

if (!existsSync("node_modules/esbuild")) {
  // `npm pack` passes its own settings down, and a dry run would install nothing.
  run("npm", ["ci", "--include=dev", "--dry-run=false", "--no-audit", "--no-fund"]);
}
const { buildModules } = await import("./modules.js");
const { bundle } = await import("./bundle.js");
const { writeTypes } = await import("./types.js");
buildModules();
await bundle();
writeTypes();
