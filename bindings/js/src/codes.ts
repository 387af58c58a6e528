// Moves and players cross into the module as small numbers, which is far quicker than as strings.

import { text } from "./arguments.ts";
import * as engine from "./engine.ts";
import type { Entry, Player } from "./names.ts";

const ENTRIES = engine.entry_names().split(" ") as Entry[];
const PLAYERS = engine.player_names().split(" ") as Player[];
const SQUARES = ENTRIES.indexOf("a1h");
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

export function isPawnMove(code: number): boolean {
  return code < SQUARES;
}

let view = new Uint16Array();

/** Where the module writes a list of numbers. */
function list(): Uint16Array {
  // A view is emptied when the module's memory grows.
  if (view.length === 0) view = new Uint16Array(engine.memory.buffer, engine.list_address(), ENTRIES.length);
  return view;
}

/** The entries that the module has just listed. `Name` says which kind they are. */
export function listedNames<Name extends Entry>(listed: number): Name[] {
  const codes = list();
  const names = new Array<Name>(listed);
  for (let index = 0; index < listed; index++) names[index] = ENTRIES[codes[index] as number] as Name;
  return names;
}

/** By length, to be used again. */
const characterLists: (number[] | undefined)[] = [];

/** What the module has just listed, as a character for each number. */
export function listedText(listed: number): string {
  const codes = list();
  // Every ply has a list of five, and this takes half the time.
  if (listed === 5)
    return String.fromCharCode(codes[0] ?? 0, codes[1] ?? 0, codes[2] ?? 0, codes[3] ?? 0, codes[4] ?? 0);
  const characters = (characterLists[listed] ??= Array.from({ length: listed }, () => 0));
  for (let index = 0; index < listed; index++) characters[index] = codes[index] as number;
  return String.fromCharCode(...characters);
}

export function playerNames(codes: Uint8Array): Player[] {
  return Array.from(codes, playerName);
}
