// Reads the folder of each release in tests/golden. The page's tests use it too.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { linesOf, REPOSITORY } from "./support.js";

/** Each line of the files of this name, with its place. */
export function released(name) {
  const lines = readdirSync(join(REPOSITORY, "tests/golden"))
    .map((folder) => `tests/golden/${folder}/${name}`)
    .filter((path) => existsSync(join(REPOSITORY, path)))
    .flatMap((path) =>
      linesOf(path).map((line, at) => ({ place: `${path}:${at + 1}`, ...JSON.parse(line) })),
    );
  assert.ok(lines.length > 0, name);
  return lines;
}

/** An object may have gained fields, and nothing else may differ. */
export function assertKeeps(today, then, path = "") {
  if (then?.constructor !== Object) return assert.deepEqual({ [path]: today }, { [path]: then });
  for (const [name, value] of Object.entries(then)) assertKeeps(today?.[name], value, `${path}.${name}`);
}
