// The declarations, in dist/types. They are written for `require`, since `import` can use those too.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ENTRY_POINTS } from "./bundle.js";
import { run } from "./run.js";

const RELATIVE_IMPORT = /"(\.[^"]*)\.ts"/g;

export function writeTypes() {
  run(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "src"]);
  const needed = new Set(ENTRY_POINTS.map(({ source }) => source));
  for (const source of needed) {
    const text = readFileSync(`generated/types/${source}.d.ts`, "utf8");
    for (const [, path = ""] of text.matchAll(RELATIVE_IMPORT)) needed.add(join(dirname(source), path));
    mkdirSync(dirname(`dist/types/${source}`), { recursive: true });
    writeFileSync(`dist/types/${source}.d.cts`, text.replace(RELATIVE_IMPORT, '"$1.cjs"'));
  }
  for (const { name, source } of ENTRY_POINTS) {
    const text = `export * from "./types/${source}.cjs";\n`;
    for (const ending of ["ts", "cts"]) writeFileSync(`dist/${name}.d.${ending}`, text);
  }
}
