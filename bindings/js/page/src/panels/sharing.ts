// Copying the record, or a link that holds it.

import { byId, onPress, set } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { linkTo } from "../link.ts";
import { messageOf } from "../words.ts";
import { recordOf } from "../workers/records.ts";
import { notify } from "./notice.ts";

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
  byId("spoken", HTMLElement).textContent = "Copied.";
  set(button, { "data-copied": true });
  setTimeout(() => set(button, { "data-copied": false }), COPIED_MILLIS);
}

export function offerSharing(table: Table): void {
  const offer = (id: string, shape: (record: string) => string): void => {
    const button = onPress(id, () => {
      copy(button, recordOf(table.match).then(shape)).catch((error: unknown) => {
        notify(`The record could not be written: ${messageOf(error)}.`);
      });
    });
  };
  offer("copy-record", (record) => record);
  offer("copy-link", linkTo);
}
