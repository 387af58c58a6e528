// The list of games, in IndexedDB. Each has one owner, and a write checks that in its own transaction,
// so not even a tab that was frozen and heard nothing can overwrite later moves.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Saved } from "../game/saved.ts";
import type { SavedOnline } from "../online/match.ts";

export interface Listed {
  readonly id: string;
  /** Drawn afresh each time that a tab opens the game. */
  readonly owner: string;
  /** When it was last saved, in milliseconds since 1970. */
  readonly touched: number;
  readonly title: string;
  readonly summary: string;
  readonly saved: Saved | SavedOnline;
}

/** It stays, so that a tab that still shows the game cannot bring it back. */
interface Deleted {
  readonly id: string;
  readonly owner: null;
}

interface Schema extends DBSchema {
  games: { key: string; value: Listed | Deleted; indexes: { touched: number } };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>("quoridor", 1, {
    upgrade(created) {
      created.createObjectStore("games", { keyPath: "id" }).createIndex("touched", "touched");
    },
  }));
}

/** The latest first. */
export async function listGames(): Promise<Listed[]> {
  const rows = await (await database()).getAllFromIndex("games", "touched");
  return rows.filter((row) => row.owner !== null).reverse();
}

export async function saveGame(game: Listed): Promise<"saved" | "elsewhere" | "deleted"> {
  const { store, done } = (await database()).transaction("games", "readwrite");
  const stored = await store.get(game.id);
  if (stored && stored.owner !== game.owner) return stored.owner === null ? "deleted" : "elsewhere";
  await Promise.all([store.put(game), done]);
  return "saved";
}

/** A tab's own copy can be ahead, since a page may be gone before its last write is done. */
function newer(stored: Listed | Deleted | undefined, copy: Listed | null): Listed | null {
  if (!stored) return copy;
  if (stored.owner === null) return null;
  return copy?.owner === stored.owner && copy.touched > stored.touched ? copy : stored;
}

/** Gives a new owner to the game with this ID, or if there is none, to the latest. */
export async function claimGame(id: string, owner: string, copy: Listed | null): Promise<Listed | null> {
  const { store, done } = (await database()).transaction("games", "readwrite");
  const game =
    newer(await store.get(id), copy?.id === id ? copy : null) ??
    newer((await store.index("touched").openCursor(null, "prev"))?.value, null);
  const claimed = game && { ...game, owner };
  await Promise.all([claimed && store.put(claimed), done]);
  return claimed;
}

export async function deleteGame(id: string): Promise<void> {
  await (await database()).put("games", { id, owner: null });
}
