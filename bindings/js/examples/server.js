// A game server over WebSockets: `node examples/server.js [PORT]`
//
// `POST /games` with `{}` starts a game and gives a token for each seat. The body may have `players`, `teams`,
// `timeControl` and `reconnectGrace`. A player connects to `/play/TOKEN`, again if need be, and sends
// `{"type": "move", "ply": 1, "move": "e2"}` or `{"type": "resign"}`. Everyone hears of each change, as `{seat, state}`.
// A refusal goes to its sender alone, as `{error}`.

import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Position, QuoridorError, Referee } from "quoridor-rules";
import { WebSocketServer } from "ws";

/** @import { IncomingMessage } from "node:http" */
/** @import { Player, Reply, Settings } from "quoridor-rules" */
/** @import { WebSocket } from "ws" */

const MAX_SEATS = 10_000;
const MAX_MESSAGE_BYTES = 1024;
/** A client that leaves this much unread is cut off. */
const MAX_QUEUED_BYTES = 1 << 20;
/** A room that nobody joins is held for its grace, so a client may ask for no more than this. */
const MAX_GRACE = 300_000;
/** A connection that is silent for this long after a ping has dropped, though nobody closed it. */
const HEARTBEAT = 10_000;
/** How long a finished game stays, for a player who comes back to learn the result. */
const LINGER = 60_000;
/** `setTimeout` fires at once if it is asked for more. */
const MAX_TIMEOUT = 2 ** 31 - 1;

/** Unlike `Date.now`, it never jumps. */
const now = () => Math.floor(performance.now());

/** @type {Map<string, { room: Room, seat: Player }>} */
const seatsByToken = new Map();

class Room {
  /** @type {Map<Player, WebSocket>} */
  sockets = new Map();
  /** @type {NodeJS.Timeout | undefined} */
  timer;

  /** @param {Settings} settings */
  constructor(settings) {
    this.referee = new Referee(now(), settings);
    const { seats } = new Position(this.referee.view().position);
    this.tokens = Object.fromEntries(seats.map((seat) => [seat, this.tokenFor(seat)]));
    // Nobody is here yet.
    for (const seat of seats) this.settle(this.referee.disconnect(now(), seat));
  }

  /** @param {Player} seat */
  tokenFor(seat) {
    const token = randomUUID();
    seatsByToken.set(token, { room: this, seat });
    return token;
  }

  /**
   * @param {Player} seat
   * @param {WebSocket} socket
   */
  join(seat, socket) {
    this.sockets.get(seat)?.close();
    this.sockets.set(seat, socket);
    socket.on("message", (message) => this.hear(seat, socket, String(message)));
    socket.on("close", () => {
      // A player may open a new connection before the old one is seen to be dead.
      if (this.sockets.get(seat) !== socket) return;
      this.sockets.delete(seat);
      this.settle(this.referee.disconnect(now(), seat));
    });
    this.settle(this.referee.reconnect(now(), seat));
  }

  /**
   * @param {Player} seat
   * @param {WebSocket} socket
   * @param {string} message
   */
  hear(seat, socket, message) {
    try {
      // The referee checks the type of each argument.
      const { type, ply, move } = JSON.parse(message) ?? {};
      if (type !== "move" && type !== "resign") throw new SyntaxError('`type` must be "move" or "resign"');
      const reply =
        type === "move" ? this.referee.move(now(), seat, ply, move) : this.referee.resign(now(), seat);
      if (!reply.ok) send(socket, { error: reply.error });
      if (reply.ok || reply.ended || reply.wentOut?.length) this.settle(reply);
    } catch (error) {
      send(socket, { error: faultOf(error) });
    }
  }

  /**
   * Tells everyone, and sets the one timer that a game needs.
   * @param {Reply} reply
   */
  settle({ nextDeadline, ended }) {
    const state = this.referee.view();
    for (const [seat, socket] of this.sockets) send(socket, { seat, state });
    clearTimeout(this.timer);
    if (nextDeadline !== null) {
      const wait = Math.min(nextDeadline - now(), MAX_TIMEOUT);
      this.timer = setTimeout(() => this.settle(this.referee.tick(now())), wait);
    }
    if (ended) setTimeout(() => this.close(), LINGER);
  }

  close() {
    for (const token of Object.values(this.tokens)) seatsByToken.delete(token);
    for (const socket of this.sockets.values()) socket.close();
  }
}

/**
 * @param {WebSocket} socket
 * @param {object} message
 */
function send(socket, message) {
  if (socket.bufferedAmount > MAX_QUEUED_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}

/** @param {unknown} error */
function faultOf(error) {
  const code = error instanceof QuoridorError ? error.code : "bad_request";
  return { code, message: error instanceof Error ? error.message : String(error) };
}

/** @param {IncomingMessage} request */
async function openRoom(request) {
  if (!(Number(request.headers["content-length"]) <= MAX_MESSAGE_BYTES)) {
    throw new Error(`the body must have a length, of at most ${MAX_MESSAGE_BYTES} bytes`);
  }
  const { players, teams, timeControl, reconnectGrace, ...others } = /** @type {Settings} */ (
    await json(request)
  );
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) throw new Error(`unknown field ${JSON.stringify(unknown)}`);
  if (Number(reconnectGrace) > MAX_GRACE) throw new Error(`\`reconnectGrace\` is at most ${MAX_GRACE}`);
  if (seatsByToken.size >= MAX_SEATS) throw new Error("the server is full");
  return new Room({ players, teams, timeControl, reconnectGrace });
}

/** @param {WebSocket} socket */
function keepWatch(socket) {
  let answered = true;
  const watch = setInterval(() => {
    if (!answered) return socket.terminate();
    answered = false;
    socket.ping();
  }, HEARTBEAT);
  socket.on("pong", () => (answered = true));
  socket.on("close", () => clearInterval(watch));
  // `ws` closes the socket itself, and an error with no listener would stop the server.
  socket.on("error", () => {});
}

const server = createServer({ requestTimeout: HEARTBEAT }, (request, response) => {
  if (request.method !== "POST" || request.url !== "/games") return void response.writeHead(404).end();
  response.setHeader("content-type", "application/json");
  openRoom(request).then(
    (room) => response.end(JSON.stringify(room.tokens)),
    (error) =>
      response.writeHead(400, { connection: "close" }).end(JSON.stringify({ error: faultOf(error) })),
  );
});

new WebSocketServer({ server, maxPayload: MAX_MESSAGE_BYTES }).on("connection", (socket, request) => {
  keepWatch(socket);
  const place = seatsByToken.get(request.url?.slice("/play/".length) ?? "");
  if (place) place.room.join(place.seat, socket);
  else socket.close(1008, "no seat has that token");
});

server.listen(Number(process.argv[2] ?? 8080), "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`listening on 127.0.0.1:${port}`);
});
