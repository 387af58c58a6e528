// A game's socket, which comes back by itself after a cut.

import ReconnectingWebSocket from "partysocket/ws";
import { routeOf, type ServerError, socketUrl, type View } from "./api.ts";

/** A cut line may never close, so one that does not answer a ping before the next is given up. */
const PING_MILLIS = 5000;
const RETRY = { minReconnectionDelay: 500, maxReconnectionDelay: 3000, maxEnqueuedMessages: 0 };

export type Action =
  | { readonly op: "move"; readonly ply: number; readonly move: string }
  | { readonly op: "takeback"; readonly ply: number; readonly plies?: number }
  | { readonly op: "resign" | "leave" | "rematch" | "decline" | "ping" };

export type Message =
  | ({ readonly type: "view" } & View)
  | { readonly type: "reply"; readonly id: Action["op"]; readonly error?: ServerError }
  | { readonly type: "refused"; readonly error: ServerError };

interface Listeners {
  readonly onMessage: (message: Message) => void;
  readonly onCut: () => void;
}

export class GameSocket {
  private readonly socket: ReconnectingWebSocket;
  private readonly pinging = setInterval(this.ping.bind(this), PING_MILLIS);
  private hasAnswered = true;

  /** With no token, it only watches. */
  constructor(game: string, token: string | undefined, { onMessage, onCut }: Listeners) {
    const protocols = token === undefined ? null : ["quoridor", `token.${token}`];
    this.socket = new ReconnectingWebSocket(socketUrl(`${routeOf(game)}/socket`), protocols, RETRY);
    this.socket.onmessage = ({ data }) => {
      this.hasAnswered = true;
      onMessage(JSON.parse(data as string) as Message);
    };
    this.socket.onclose = () => {
      this.hasAnswered = true;
      onCut();
    };
  }

  /** Its reply has the action's `op` as its `id`. */
  send(action: Action): void {
    this.socket.send(JSON.stringify({ id: action.op, ...action }));
  }

  close(): void {
    clearInterval(this.pinging);
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  private ping(): void {
    if (this.socket.readyState !== WebSocket.OPEN) return;
    if (this.hasAnswered) {
      this.hasAnswered = false;
      this.send({ op: "ping" });
    } else this.socket.reconnect();
  }
}
