import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";

const OFFLINE = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];

function findChromium() {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"));
  const found = process.env.CHROMIUM || onPath.find((file) => existsSync(file));
  assert.ok(found, "these tests need `chromium` on PATH, or its path in CHROMIUM");
  return found;
}

export function launchChromium() {
  return chromium.launch({ executablePath: findChromium(), args: OFFLINE });
}
