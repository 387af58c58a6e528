// Serves the built page, and opens it in Chromium as a phone or a desktop.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../../test/tooling/chromium.js";

const BUILD = fileURLToPath(new URL("../dist", import.meta.url));
/** Not the root, since the build must work under any path. */
const BASE = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
/** Only a failure waits this long. */
const PATIENCE = 60_000;

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** The lots and the computer's choices are the same in every run. */
function countSeeds() {
  let seed = 0;
  crypto.getRandomValues = (numbers) => numbers.fill(seed++);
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
    response.writeHead(200, { "content-type": TYPES[path.extname(file)], "cache-control": "max-age=3600" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

export async function launch() {
  const browser = await launchChromium();
  const server = await serve();
  const url = `http://127.0.0.1:${server.address().port}${BASE}`;
  return {
    url,

    /**
     * Runs `use` on the page in a new profile, after `prepare` has had its context.
     * An uncaught error, or a request for anything but the page's own files, is a failure.
     */
    async visit({ prepare, hash = "", ...device }, use) {
      const context = await browser.newContext({ reducedMotion: "reduce", ...device });
      const faults = [];
      context.setDefaultTimeout(PATIENCE);
      context.on("weberror", (fault) => faults.push(fault.error().stack));
      context.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
      try {
        await context.addInitScript(countSeeds);
        await prepare?.(context);
        const page = await context.newPage();
        await page.goto(url + hash);
        await use(page);
      } finally {
        await context.close();
        assert.deepEqual(faults, []);
      }
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
}
