// src/ and generated/ to dist/. Each entry point has a file for `import`, one for `require`, and the module that both load.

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
 * Before 20.19 Node cannot `require` an ES module, and a second copy would double the package.
 * @param {string} file
 * @returns {import("esbuild").Plugin}
 */
function readAsText(file) {
  const contents = `export default require("node:fs").readFileSync(__dirname + "/${file}", "latin1").split('"')[1];`;
  return {
    name: file,
    setup(plan) {
      plan.onLoad({ filter: /[/\\]packed\.js$/ }, () => ({ contents }));
    },
  };
}

export async function bundle() {
  rmSync("dist", { recursive: true, force: true });
  for (const { name, source, module } of ENTRY_POINTS) {
    const packed = `${name}-module.js`;
    for (const format of /** @type {const} */ (["esm", "cjs"])) {
      const ending = format === "esm" ? "js" : "cjs";
      const plugins = [format === "esm" ? external(/\/packed\.js$/, `./${packed}`) : readAsText(packed)];
      // There must be only one of each class, for `instanceof`.
      if (name !== "index") plugins.push(external(/\/(index|error)\.ts$/, `./index.${ending}`));
      await build({
        entryPoints: [`src/${source}.ts`],
        outfile: `dist/${name}.${ending}`,
        bundle: true,
        format,
        plugins,
        external: ["node:fs"],
        target: "es2022",
        minifyWhitespace: true,
        keepNames: true,
        lineLimit: 200,
        banner: {
          js: "/*! quoridor-rules, with the inflater of fflate. See the LICENSE files beside this one. */",
        },
        // Only the loader that is left out uses it.
        logOverride: { "empty-import-meta": "silent" },
      });
    }
    copyFileSync(`generated/${module}/packed.js`, `dist/${packed}`);
  }
  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
    copyFileSync(`../../${licence}`, `dist/${licence}`);
  copyFileSync("node_modules/fflate/LICENSE", "dist/LICENSE-fflate");
}
