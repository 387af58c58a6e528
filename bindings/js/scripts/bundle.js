// src/ and generated/ to dist/: one file for `import`, one for `require`, their types, and the module that both load.

import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { generateDtsBundle } from "dts-bundle-generator";
import { build } from "esbuild";

const PACKED = /\/packed\.js$/;

/** @type {import("esbuild").Plugin} */
const importPacked = {
  name: "import-packed",
  setup(plan) {
    plan.onResolve({ filter: PACKED }, () => ({ path: "./packed.js", external: true }));
  },
};

/**
 * Before 20.19 Node cannot `require` an ES module, and a second copy would double the package.
 * @type {import("esbuild").Plugin}
 */
const readPacked = {
  name: "read-packed",
  setup(plan) {
    const contents = `export default require("node:fs").readFileSync(__dirname + "/packed.js", "latin1").split('"')[1];`;
    plan.onLoad({ filter: /[/\\]packed\.js$/ }, () => ({ contents }));
  },
};

export async function bundle() {
  rmSync("dist", { recursive: true, force: true });
  /** @type {import("esbuild").BuildOptions} */
  const shared = {
    entryPoints: ["src/index.ts"],
    bundle: true,
    target: "es2022",
    minifyWhitespace: true,
    lineLimit: 200,
    banner: {
      js: "/*! quoridor-rules, with the inflater of fflate. See the LICENSE files beside this one. */",
    },
  };
  await build({ ...shared, format: "esm", outfile: "dist/index.js", plugins: [importPacked] });
  await build({
    ...shared,
    format: "cjs",
    outfile: "dist/index.cjs",
    plugins: [readPacked],
    external: ["node:fs"],
    // Only the loader that is left out uses it.
    logOverride: { "empty-import-meta": "silent" },
  });
  copyFileSync("generated/engine/packed.js", "dist/packed.js");

  const [types = ""] = generateDtsBundle(
    [{ filePath: "src/index.ts", output: { noBanner: true, exportReferencedTypes: false } }],
    { preferredConfigPath: "tsconfig.json" },
  );
  writeFileSync("dist/index.d.ts", types);
  writeFileSync("dist/index.d.cts", types);

  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
    copyFileSync(`../../${licence}`, `dist/${licence}`);
  copyFileSync("node_modules/fflate/LICENSE", "dist/LICENSE-fflate");
}
