import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { QuoridorError } from "quoridor-rules";

/** CI runs a copy of these tests beside an installed tarball, and says where the checkout is. */
export const REPOSITORY =
  process.env.QUORIDOR_REPOSITORY ?? fileURLToPath(new URL("../../..", import.meta.url));

export const read = (path) => readFileSync(join(REPOSITORY, path), "utf8");
export const linesOf = (path) => read(path).split("\n").filter(Boolean);
export const words = (text) => text.split(" ").filter(Boolean);

export function readmeExamples() {
  const blocks = (path) => [...read(path).matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  return [...blocks("bindings/js/README.md"), ...blocks("README.md")];
}

export function assertRefused(action, code, message = /./) {
  assert.throws(action, (error) => {
    assert.ok(error instanceof QuoridorError, error);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
}

/** What a program prints, run where the package can be imported. */
export function outputOf(code, flags = ["--input-type=module"]) {
  return execFileSync(process.execPath, flags, {
    input: code,
    encoding: "utf8",
    cwd: new URL(".", import.meta.url),
  });
}

/** Whole numbers below a bound, the same in every run. */
export function seededRandom(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}
