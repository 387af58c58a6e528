import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";

let server, address;

before(async () => {
  const program = fileURLToPath(new URL("../../examples/server.js", import.meta.url));
  server = spawn(process.execPath, [program, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  [address] = String(await once(server.stdout, "data")).match(/127\S+/);
});
after(() => server.kill());

const post = (body) => fetch(`http://${address}/games`, { method: "POST", body });
const openRoom = async (settings) => (await post(JSON.stringify(settings))).json();

async function connect(token) {
  const socket = new WebSocket(`ws://${address}/play/${token}`);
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

test("a whole game, with refusals and a reconnection", async () => {
  const tokens = await openRoom({});
  const clients = [await connect(tokens.south), await connect(tokens.north)];
  clients[1].send({ type: "move", ply: 1, move: "e8" });
  assert.equal((await refusal(clients[1])).code, "out_of_turn");

  const moves = "e2 d9 e3 c9 e4 d9 e5 c9 e6 d9 e7 c9 e8 d9 e9".split(" ");
  for (const [index, move] of moves.entries()) {
    if (index === 4) {
      clients[0].socket.terminate();
      await clients[1].until(({ state }) => state.graceLeft.south !== null);
      clients[0] = await connect(tokens.south);
    }
    clients[index % 2].send({ type: "move", ply: index + 1, move });
    await clients[1 - (index % 2)].until(({ state }) => state.ply === index + 2);
  }
  const { winner, ending } = await outcome(clients[0]);
  assert.deepEqual([winner, ending], ["south", "goal"]);
});

test("a flag falls with no message from anyone", async () => {
  const tokens = await openRoom({ timeControl: { initial: 300, increment: 0 } });
  const { winner, ending } = await outcome(await connect(tokens.north));
  assert.deepEqual([winner, ending], ["north", "time"]);
});

test("of three, one resigns and the rest play on", async () => {
  const tokens = await openRoom({ players: 3 });
  const [south, west] = [await connect(tokens.south), await connect(tokens.west)];
  south.send({ type: "resign" });
  const { state } = await west.until(({ state }) => state.out.length > 0);
  assert.deepEqual([state.out[0].seat, state.turn, state.outcome], ["south", "west", null]);
});

test("nonsense gets an answer, and the game goes on", async () => {
  for (const body of [
    "",
    "null",
    '{"players":9}',
    '{"size":"5x5"}',
    '{"reconnectGrace":1e9}',
    " ".repeat(2000),
  ]) {
    assert.equal((await post(body)).status, 400, body);
  }
  assert.equal((await once((await connect("guess")).socket, "close"))[0], 1008);

  const tokens = await openRoom({});
  const south = await connect(tokens.south);
  for (const message of ["{", "null", '{"type":"move"}', '{"type":"move","ply":1e400,"move":["e2"]}']) {
    south.socket.send(message);
    assert.equal((await refusal(south)).code, "bad_request");
  }
  south.socket.send("x".repeat(2000));
  assert.equal((await once(south.socket, "close"))[0], 1009);
  const again = await connect(tokens.south);
  again.send({ type: "move", ply: 1, move: "e2" });
  assert.equal((await again.until(({ state }) => state.ply === 2)).state.turn, "north");
});
