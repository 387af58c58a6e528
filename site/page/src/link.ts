// A link holds a record, or names a room, after its `#`, which a browser never sends to the server.

function linkWith(field: string, value: string): string {
  const url = new URL(location.href);
  // Chats leave a final `*` out of a link.
  url.hash = new URLSearchParams({ [field]: value }).toString().replaceAll("*", "%2A");
  return url.href;
}

function fieldIn(text: string, field: string): string | null {
  const hash = /^\s*https?:\/\/[^\s#]*#(\S*)\s*$/.exec(text)?.[1];
  return new URLSearchParams(hash).get(field);
}

export const linkTo = (record: string): string => linkWith("game", record);
export const linkToRoom = (game: string): string => linkWith("room", game);

/** The record in a text that is a link. */
export const recordIn = (text: string): string | null => fieldIn(text, "game");
export const roomIn = (text: string): string | null => fieldIn(text, "room");

/** Takes the link out of the address, so that a reload does not open it again. */
export function forgetLink(): void {
  if ((recordIn(location.href) ?? roomIn(location.href)) === null) return;
  history.replaceState(null, "", location.pathname + location.search);
}

/** Makes the address an invitation, unless it holds a link that has yet to be read. */
export function showRoomLink(game: string): void {
  if (location.hash === "") history.replaceState(null, "", linkToRoom(game));
}
