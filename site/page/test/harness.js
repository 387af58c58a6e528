// Serves the built page, and opens it in a browser as a phone or a desktop.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { launchBrowser } from "./browser.js";
import { arrive } from "./player.js";

export const BUILD = fileURLToPath(new URL("../dist", import.meta.url));
/** Not the root, since the build must work under any path. */
const BASE = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
};
/** Only a failure waits this long. */
const PATIENCE = 30_000;

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The lots and the computer's choices are the same in every run. */
function countSeeds() {
  let seed = 0;
  const random = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (numbers) => (numbers.length === 1 ? numbers.fill(seed++) : random(numbers));
}

/** Presses are `pace` milliseconds apart, however quick the test or slow the machine. */
function pacePresses() {
  let time = 0;
  window.pace = 1000;
  addEventListener("pointerdown", () => (time += window.pace), { capture: true });
  Object.defineProperty(PointerEvent.prototype, "timeStamp", { get: () => time, configurable: true });
}

/** Time passes only when a test says so. */
export async function stopTime(context) {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(3_600_000);
}

async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = path.join(BUILD, pathname.slice(BASE.length) || "index.html");
    const body = pathname.startsWith(BASE) && (await readFile(file).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[path.extname(file)], "cache-control": "no-cache" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

/**
 * Runs `use` on the page at `url` in a new profile, after `prepare` has had its context.
 * An uncaught error, or a request for anything outside `url`, is a failure.
 */
export async function visit(browser, url, { prepare, hash = "", ...device }, use) {
  const context = await browser.newContext({ reducedMotion: "reduce", serviceWorkers: "block", ...device });
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  try {
    await context.addInitScript(countSeeds);
    await context.addInitScript(pacePresses);
    await prepare?.(context);
    const page = await context.newPage();
    await arrive(page, url + hash);
    await use(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/** A browser, and the page as plain files. */
export async function launch(options) {
  const browser = await launchBrowser(options);
  const server = await serve();
  const url = `http://127.0.0.1:${server.address().port}${BASE}`;
  return {
    url,
    visit: visit.bind(null, browser, url),

    /** Nothing can be fetched from it after this. */
    unplug() {
      server.close();
      server.closeAllConnections();
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
