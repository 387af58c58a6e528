// One game over WebSockets, to show how a server drives the referee: `node examples/server.js [PORT] [MILLISECONDS]`
//
// It prints a secret address for each seat. A player connects to theirs, again if need be, and sends
// `{"ply": 1, "move": "e2"}`. Everyone hears of each change, as `{state}`, and a refusal goes to its sender, as `{error}`.
// For rooms, storage and limits, see the server in the repository's site/server.

import { randomUUID } from "node:crypto";
import { Referee } from "quoridor-rules";
import { WebSocketServer } from "ws";

/** @import { AddressInfo } from "node:net" */
/** @import { Player } from "quoridor-rules" */
/** @import { WebSocket } from "ws" */

const [port = 8080, initial = 180_000] = process.argv.slice(2).map(Number);
/** `setTimeout` fires at once if it is asked for more. */
const MAX_TIMEOUT = 2 ** 31 - 1;

/** Unlike `Date.now`, it never jumps. */
const now = () => Math.floor(performance.now());

const referee = new Referee(now(), { timeControl: { initial, increment: 0 } });
/** @type {Map<string, Player>} */
const seatsByPath = new Map();
seatsByPath.set(`/${randomUUID()}`, "south").set(`/${randomUUID()}`, "north");
/** @type {Map<Player, WebSocket>} */
const sockets = new Map();
/** @type {NodeJS.Timeout | undefined} */
let timer;

/** Tells everyone, and sets the one timer that a game needs. */
function announce() {
  const state = referee.state(now());
  for (const socket of sockets.values()) socket.send(JSON.stringify({ state }));
  clearTimeout(timer);
  if (state.nextDeadline !== null)
    timer = setTimeout(announce, Math.min(state.nextDeadline - now(), MAX_TIMEOUT));
}

/**
 * The seat comes from the address, and never from the message.
 * @param {Player} seat
 * @param {string} message
 */
function refusalOf(seat, message) {
  try {
    const { ply, move } = JSON.parse(message);
    const reply = referee.move(now(), seat, ply, move);
    return reply.ok ? undefined : reply.error;
  } catch (error) {
    // An illegal move is a reply. What throws is nonsense, such as a ply that is no number.
    return { code: "bad_request", message: String(error) };
  }
}

const server = new WebSocketServer({ host: "127.0.0.1", port, maxPayload: 1024 }, () => {
  const { port } = /** @type {AddressInfo} */ (server.address());
  for (const [path, seat] of seatsByPath) console.log(`${seat}: ws://127.0.0.1:${port}${path}`);
  announce();
});

server.on("connection", (socket, request) => {
  // `ws` closes the socket itself, and an error with no listener would stop the server.
  socket.on("error", () => {});
  const seat = seatsByPath.get(request.url ?? "");
  if (!seat) return socket.close(1008, "no seat has that address");

  sockets.get(seat)?.close();
  sockets.set(seat, socket);
  referee.reconnect(now(), seat);
  announce();

  socket.on("message", (message) => {
    const error = refusalOf(seat, String(message));
    if (error) socket.send(JSON.stringify({ error }));
    else announce();
  });
  socket.on("close", () => {
    // A player may open a new connection before the old one is seen to be dead.
    if (sockets.get(seat) !== socket) return;
    sockets.delete(seat);
    referee.disconnect(now(), seat);
    announce();
  });
});
