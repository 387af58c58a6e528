// A real game server on 127.0.0.1, and a line to it that can be cut.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { BUILD } from "../harness.js";

const { QUORIDOR_SERVER } = process.env;
const UNLIMITED = ["--requests-per-minute", "100000", "--rooms-per-minute", "100000"];

export async function startServer(...flags) {
  assert.ok(QUORIDOR_SERVER, "QUORIDOR_SERVER must be the path of a built quoridor-server");
  const folder = mkdtempSync(path.join(tmpdir(), "quoridor-page-"));
  let child;

  async function start(port, database = "games") {
    const files = ["--database", path.join(folder, database), "--page", BUILD];
    child = spawn(QUORIDOR_SERVER, ["--listen", `127.0.0.1:${port}`, ...files, ...UNLIMITED, ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) return new URL(line.split(" ").at(-1));
    assert.fail("the server did not start");
  }

  async function kill() {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  const { href: url, port } = await start(0);
  return {
    url,
    kill,
    /** On the same port, and unless told otherwise on the same file. */
    restart: (database) => start(port, database),
    async close() {
      await kill();
      rmSync(folder, { recursive: true });
    },
  };
}

/** Another address for the server at `url`. */
export async function lineTo(url) {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(new URL(url).port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on("error", () => to.destroy())
        .on("close", () => to.destroy())
        .pipe(to);
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    cut,
    mend: () => (isCut = false),
    /** The connections that are open carry nothing more, and neither end is told. */
    stall() {
      for (const socket of sockets) socket.unpipe();
    },
    close() {
      cut();
      relay.close();
    },
  };
}
