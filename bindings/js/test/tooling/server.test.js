import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";

/** Gives South's address and North's. */
async function start(context, clock = 180_000) {
  const program = fileURLToPath(new URL("../../examples/server.js", import.meta.url));
  const server = spawn(process.execPath, [program, "0", clock], { stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => server.kill());
  const addresses = [];
  for await (const line of createInterface(server.stdout)) {
    if (addresses.push(line.split(" ")[1]) === 2) return addresses;
  }
}

async function connect(address) {
  const socket = new WebSocket(address);
  const messages = on(socket, "message", { signal: AbortSignal.timeout(60_000) });
  await once(socket, "open");
  return {
    socket,
    send: (message) => socket.send(JSON.stringify(message)),
    async until(wanted) {
      for (;;) {
        const message = JSON.parse((await messages.next()).value[0]);
        if (wanted(message)) return message;
      }
    },
  };
}

const refusal = async (client) => (await client.until(({ error }) => error)).error;
const outcome = async (client) => (await client.until(({ state }) => state?.outcome)).state.outcome;

test("a whole game, with refusals and a reconnection", async (context) => {
  const [south, north] = await start(context);
  assert.equal((await once(new WebSocket(`${south}0`), "close"))[0], 1008);
  const clients = [await connect(south), await connect(north)];
  clients[1].send({ ply: 1, move: "e8" });
  assert.equal((await refusal(clients[1])).code, "out_of_turn");
  for (const message of ["{", "null", '{"ply":1e400,"move":["e2"]}']) {
    clients[0].socket.send(message);
    assert.equal((await refusal(clients[0])).code, "bad_request");
  }

  const moves = "e2 d9 e3 c9 e4 d9 e5 c9 e6 d9 e7 c9 e8 d9 e9".split(" ");
  for (const [index, move] of moves.entries()) {
    if (index === 4) {
      clients[0].socket.send("x".repeat(2000));
      await clients[1].until(({ state }) => state.graceLeft.south !== null);
      clients[0] = await connect(south);
    }
    clients[index % 2].send({ ply: index + 1, move });
    await clients[1 - (index % 2)].until(({ state }) => state.ply === index + 2);
  }
  const { winner, ending } = await outcome(clients[0]);
  assert.deepEqual([winner, ending], ["south", "goal"]);
});

test("a flag falls with no message from anyone", async (context) => {
  const [, north] = await start(context, 500);
  const { winner, ending } = await outcome(await connect(north));
  assert.deepEqual([winner, ending], ["north", "time"]);
});
