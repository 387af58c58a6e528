// The browser's storage, which may be blocked or full. The tab's history entry then stands in: it outlives a reload.

type Key = "match" | "unreadable" | "paths" | "theme";

function inTab(): Partial<Record<Key, unknown>> {
  const state: unknown = history.state;
  return typeof state === "object" && state !== null ? state : {};
}

function keepInTab(key: Key, value: string | undefined): void {
  try {
    if (inTab()[key] !== value) history.replaceState({ ...inTab(), [key]: value }, "");
  } catch {
    // Browsers ration this call, and the next one makes up for it.
  }
}

export function load(key: Key): string | null {
  const kept = inTab()[key];
  try {
    return typeof kept === "string" ? kept : localStorage.getItem(`quoridor.${key}`);
  } catch {
    return null;
  }
}

/** Says whether the value will outlive the tab. */
export function store(key: Key, value: string): boolean {
  try {
    localStorage.setItem(`quoridor.${key}`, value);
  } catch {
    keepInTab(key, value);
    return false;
  }
  keepInTab(key, undefined);
  return true;
}
