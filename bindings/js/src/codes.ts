// Moves and players cross into the module as small numbers, which is far quicker than as strings.

import { text } from "./arguments.ts";
import * as engine from "./engine.ts";
import type { Entry, Player } from "./names.ts";

const ENTRIES = engine.entry_names().split(" ") as Entry[];
const PLAYERS = engine.player_names().split(" ") as Player[];
const ENTRY_CODES = new Map<unknown, number>(ENTRIES.map((name, code) => [name, code]));
const PLAYER_CODES = new Map<unknown, number>(PLAYERS.map((name, code) => [name, code]));

export function entryCode(name: unknown, field: string): number {
  return ENTRY_CODES.get(name) ?? engine.parse_entry(text(name, field));
}

export function playerCode(name: unknown): number {
  return PLAYER_CODES.get(name) ?? engine.parse_player(text(name, "player"));
}

export function entryName(code: number): Entry {
  return ENTRIES[code] as Entry;
}

export function playerName(code: number): Player {
  return PLAYERS[code] as Player;
}

/** `Name` says which kind of entry the module gave. */
export function entryNames<Name extends Entry>(codes: Uint16Array): Name[] {
  const names = new Array<Name>(codes.length);
  for (let index = 0; index < codes.length; index++) names[index] = ENTRIES[codes[index] as number] as Name;
  return names;
}

export function playerNames(codes: Uint8Array): Player[] {
  return Array.from(codes, playerName);
}
