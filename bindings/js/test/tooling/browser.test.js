import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import * as vite from "vite";
import { launchChromium } from "./chromium.js";
import { projectWith } from "./project.js";

/** A page that reads a record, and has the bot finish the game in a worker. */
function site(rules, records, bot) {
  return {
    "index.html": '<!doctype html><script type="module" src="./main.js"></script>',
    "main.js": `
      import { Game } from "${rules}";
      import { GameRecord } from "${records}";
      const game = GameRecord.parse('[Size "3x3"] a1').toGame().play("b2").play("a2");
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => (document.body.textContent = \`\${game instanceof Game} \${game.play(data).winner} wins\`);
      worker.postMessage(game.toString());`,
    "worker.js": `
      import { Position } from "${rules}";
      import { Bot } from "${bot}";
      onmessage = ({ data }) => postMessage(new Bot().analyse(new Position(data), { nodes: 1000 }).bestMove);`,
  };
}

async function assertWorks(context, port) {
  const browser = await launchChromium();
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`http://127.0.0.1:${port}/index.html`);
  assert.equal(await page.getByText("wins").textContent(), "true north wins");
}

async function serve(context, folder) {
  const server = createServer(({ url }, response) => {
    response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
    response.setHeader("content-security-policy", "default-src 'self' 'wasm-unsafe-eval'");
    readFile(join(folder, url)).then(
      (file) => response.end(file),
      () => response.writeHead(404).end(),
    );
  });
  context.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server.address().port;
}

const BY_NAME = site("quoridor-rules", "quoridor-rules/records", "quoridor-rules/bot");

test("with no bundler", async (context) => {
  const files = site(
    ...["index", "records", "bot"].map((name) => `./node_modules/quoridor-rules/dist/${name}.js`),
  );
  await assertWorks(context, await serve(context, projectWith(context, files)));
});

test("built by Vite, with no configuration", async (context) => {
  const root = projectWith(context, BY_NAME);
  await vite.build({ root, logLevel: "error" });
  await assertWorks(context, await serve(context, join(root, "dist")));
});

test("under Vite's development server", async (context) => {
  const root = projectWith(context, BY_NAME);
  const server = await vite.createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  try {
    await server.listen();
    await assertWorks(context, server.httpServer.address().port);
  } finally {
    await server.close();
  }
});
