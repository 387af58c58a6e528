// Copying the record, or a link that holds it.

import { byId, onPress, set } from "../dom.ts";
import type { Match } from "../game/match.ts";
import type { Table } from "../game/table.ts";
import { linkTo, linkToRoom } from "../link.ts";
import { messageOf } from "../words.ts";
import { recordOf } from "../workers/records.ts";
import { notify } from "./notice.ts";
import { say } from "./speech.ts";

const COPIED_MILLIS = 2000;

function showForCopying(text: string): void {
  const field = byId("copy-text", HTMLTextAreaElement);
  field.value = text;
  byId("copy-dialog", HTMLDialogElement).showModal();
  field.select();
}

async function copy(button: HTMLElement, text: Promise<string>): Promise<void> {
  try {
    // Safari allows this only during the press, so the text goes in as a promise.
    const blob = text.then((ready) => new Blob([ready], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  } catch {
    showForCopying(await text);
    return;
  }
  say("Copied.");
  set(button, { "data-copied": true });
  setTimeout(() => set(button, { "data-copied": false }), COPIED_MILLIS);
}

function complain(error: unknown): void {
  notify(`The record could not be written: ${messageOf(error)}.`);
}

/** Until an online game is over, its link is to its room. */
export function copyLink(button: HTMLElement, match: Match): void {
  const room = match.isOnline && !match.result && linkToRoom(match.view.game);
  copy(button, room ? Promise.resolve(room) : recordOf(match).then(linkTo)).catch(complain);
}

export function offerSharing(table: Table): void {
  const record = onPress("copy-record", () => {
    copy(record, recordOf(table.match)).catch(complain);
  });
  const link = onPress("copy-link", () => {
    copyLink(link, table.match);
  });
}
