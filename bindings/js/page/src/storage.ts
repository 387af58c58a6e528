// Each tab reloads its own game, and a new tab gets the one last played in any.
// Where storage is blocked or full, the tab's history entry stands in, since that too outlives a reload.

type Key = "match" | "unreadable" | "paths" | "theme";

function inHistory(): Partial<Record<Key, unknown>> {
  const state: unknown = history.state;
  return typeof state === "object" && state !== null ? state : {};
}

function keepInHistory(key: Key, value: string | undefined): void {
  try {
    if (inHistory()[key] !== value) history.replaceState({ ...inHistory(), [key]: value }, "");
  } catch {
    // Browsers ration this call, and the next one makes up for it.
  }
}

export function load(key: Key): string | null {
  const kept = inHistory()[key];
  try {
    if (typeof kept === "string") return kept;
    return sessionStorage.getItem(`quoridor.${key}`) ?? localStorage.getItem(`quoridor.${key}`);
  } catch {
    return null;
  }
}

/** Says whether the value will outlive the tab. */
export function store(key: Key, value: string): boolean {
  try {
    for (const storage of [localStorage, sessionStorage]) storage.setItem(`quoridor.${key}`, value);
  } catch {
    keepInHistory(key, value);
    return false;
  }
  keepInHistory(key, undefined);
  return true;
}
