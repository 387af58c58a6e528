// The server's routes, as site/server/README.md has them. They are relative to the page.

import type { BySeat, GameOptions, Player, TimeControl } from "quoridor-rules";
import type { Level } from "quoridor-rules/bot";
import type { Standing } from "../game/course.ts";

export interface Occupant {
  readonly name: string | null;
  readonly bot: Level | null;
  readonly connected: boolean;
}

export type Proposal = { readonly agreed: readonly Player[] } & (
  { readonly kind: "takeback"; readonly plies: number } | { readonly kind: "rematch" }
);

export interface View extends Standing {
  readonly game: string;
  readonly start_position: string;
  readonly started: boolean;
  readonly seats: BySeat<Occupant | null>;
  readonly grace_left: BySeat<number | null>;
  readonly offer: Proposal | null;
  readonly rematch: string | null;
}

/** The right to a seat. The token is in no link. */
export interface Ticket {
  readonly seat: Player;
  readonly token: string;
}

export interface RoomSettings extends GameOptions {
  readonly time_control: TimeControl | null;
  readonly reconnect_grace: number;
  readonly bots: BySeat<Level>;
}

export interface ServerError {
  readonly code: string;
  readonly message: string;
}

export const UNREACHABLE = "the server could not be reached";
const PATIENCE_MILLIS = 15_000;

async function call<Answer>(route: string, body?: object): Promise<Answer> {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  let answer;
  try {
    const response = await fetch(route, {
      ...post,
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MILLIS),
    });
    answer = (await response.json()) as { error?: ServerError } | null;
  } catch (cause) {
    throw new Error(UNREACHABLE, { cause });
  }
  if (answer?.error) throw new Error(answer.error.message);
  return answer as Answer;
}

export const routeOf = (game: string): string => `api/games/${encodeURIComponent(game)}`;

export function socketUrl(route: string): string {
  return new URL(route, location.href).href.replace(/^http/, "ws");
}

/** The page's own file of this name holds `null`. A server answers in its place. */
export function describeServer(): Promise<{ readonly name_chars: number } | null> {
  return call("server.json");
}

export async function createRoom(settings: RoomSettings): Promise<string> {
  return (await call<{ game: string }>("api/games", settings)).game;
}

/** By default the next free one. */
export async function takeSeat(game: string, name: string | undefined, wanted?: Player): Promise<Ticket> {
  const { seat, token } = await call<Ticket>(`${routeOf(game)}/seats`, { name, seat: wanted });
  return { seat, token };
}

export function fetchView(game: string): Promise<View> {
  return call(routeOf(game));
}
