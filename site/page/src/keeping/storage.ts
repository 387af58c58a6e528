// Small things in Web Storage, which a browser may block.

type Area = "localStorage" | "sessionStorage";
type Key = "paths" | "theme" | "name" | "client" | "game" | "match" | "unreadable";

export function load(area: Area, key: Key): string | null {
  try {
    return window[area].getItem(`quoridor.${key}`);
  } catch {
    return null;
  }
}

/** `null` removes it. */
export function store(area: Area, key: Key, value: string | null): void {
  try {
    if (value === null) window[area].removeItem(`quoridor.${key}`);
    else window[area].setItem(`quoridor.${key}`, value);
  } catch {
    // Games are in the database, and its failures are told.
  }
}
