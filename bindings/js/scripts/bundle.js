// src/ and generated/ to dist/. Each entry point is built once for each way that its module can be loaded.

import { copyFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

export const ENTRY_POINTS = [
  { name: "index", source: "index", module: "rules" },
  { name: "records", source: "records/index", module: "records" },
  { name: "bot", source: "bot/index", module: "bot" },
];

/**
 * @param {RegExp} filter
 * @param {string} path
 * @returns {import("esbuild").Plugin}
 */
function external(filter, path) {
  return {
    name: path,
    setup(plan) {
      plan.onResolve({ filter }, ({ kind }) => (kind === "entry-point" ? null : { path, external: true }));
    },
  };
}

/**
 * How each build ends its name, and where it finds the module. `require` has it inside: before 20.19 Node cannot
 * require an ES module, and a bundler cannot follow a file that is read. The other two are named for their export
 * conditions, Cloudflare's and Next.js's, whose tools each have a way to import a compiled module.
 * @type {{ ending: string, format: "esm" | "cjs", packed?: string }[]}
 */
const BUILDS = [
  { ending: "js", format: "esm", packed: "-module.js" },
  { ending: "cjs", format: "cjs" },
  { ending: "workerd.js", format: "esm", packed: ".wasm" },
  { ending: "edge-light.js", format: "esm", packed: ".wasm?module" },
];

export async function bundle() {
  rmSync("dist", { recursive: true, force: true });
  for (const { name, source, module } of ENTRY_POINTS) {
    for (const { ending, format, packed } of BUILDS) {
      const plugins = packed ? [external(/\/packed\.js$/, `./${name}${packed}`)] : [];
      // There must be only one of each class, for `instanceof`.
      if (name !== "index") plugins.push(external(/\/(index|error)\.ts$/, `./index.${ending}`));
      await build({
        entryPoints: [`src/${source}.ts`],
        outfile: `dist/${name}.${ending}`,
        bundle: true,
        format,
        plugins,
        target: "es2022",
        minifyWhitespace: true,
        keepNames: true,
        lineLimit: 200,
        banner: {
          js: "/*! quoridor-rules, with parts of fflate. See the LICENSE files beside this one. */",
        },
        // Only the loader that is left out uses it.
        logOverride: { "empty-import-meta": "silent" },
      });
    }
    copyFileSync(`generated/${module}/packed.js`, `dist/${name}-module.js`);
    copyFileSync(`generated/${module}/engine_bg.wasm`, `dist/${name}.wasm`);
  }
  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
    copyFileSync(`../../${licence}`, `dist/${licence}`);
  copyFileSync("node_modules/fflate/LICENSE", "dist/LICENSE-fflate");
}
