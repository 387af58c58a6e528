// Waiting for a quick match.

import { load, store } from "../keeping/storage.ts";
import { randomId } from "../random.ts";
import { type ServerError, socketUrl, type Ticket, UNREACHABLE } from "./api.ts";

export type Pairing = Ticket & { readonly game: string };

type Message =
  | { readonly type: "waiting" }
  | ({ readonly type: "matched" } & Pairing)
  | { readonly type: "refused"; readonly error: ServerError };

/** All of a browser's tabs have the same, so that nobody is paired with themselves. */
function clientKey(): string {
  const key = load("localStorage", "client") ?? randomId();
  store("localStorage", "client", key);
  return key;
}

/** Gives `null` if the queue was left, by the signal. */
export function waitForOpponent(
  name: string | undefined,
  leave: AbortSignal,
  onWaiting: () => void,
): Promise<Pairing | null> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(socketUrl("api/queue"));
    socket.onopen = () => {
      socket.send(JSON.stringify({ client: clientKey(), name }));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data as string) as Message;
      if (message.type === "waiting") onWaiting();
      else if (message.type === "matched") resolve(message);
      else reject(new Error(message.error.message));
    };
    socket.onclose = () => {
      reject(new Error(UNREACHABLE));
    };
    leave.onabort = () => {
      resolve(null);
      socket.close();
    };
  });
}
