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

let list = new Uint16Array();

/** The entries that the module has just listed. `Name` says which kind they are. */
export function listedNames<Name extends Entry>(listed: number): Name[] {
  // A view is emptied when the module's memory grows.
  if (list.length === 0) list = new Uint16Array(engine.memory.buffer, engine.list_address(), ENTRIES.length);
  const codes = list;
  const names = new Array<Name>(listed);
  for (let index = 0; index < listed; index++) names[index] = ENTRIES[codes[index] as number] as Name;
  return names;
}

export function playerNames(codes: Uint8Array): Player[] {
  return Array.from(codes, playerName);
}
