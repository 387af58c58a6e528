// A link holds a record after its `#`, which a browser never sends to the server.

const FIELD = "game";

export function linkTo(record: string): string {
  const url = new URL(location.href);
  // Chats leave a final `*` out of a link.
  url.hash = new URLSearchParams({ [FIELD]: record }).toString().replaceAll("*", "%2A");
  return url.href;
}

/** The record in the address. It is taken out, so that a reload does not undo the moves made since. */
export function takeLinkedRecord(): string | null {
  const record = new URLSearchParams(location.hash.slice(1)).get(FIELD);
  if (record !== null) history.replaceState(history.state, "", location.pathname + location.search);
  return record;
}
