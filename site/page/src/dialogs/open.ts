// Pasting or opening a record.

import type { Dialect, ReadOptions } from "quoridor-rules/records";
import { byId, onPress } from "../dom.ts";
import type { Saved } from "../game/saved.ts";
import { recordIn, roomIn } from "../link.ts";
import { counted, messageOf, sentence } from "../words.ts";
import type { Excerpt } from "../workers/excerpt.ts";
import { findGames, gameUpTo, stopReading } from "../workers/records.ts";
import type { Cut, Findings } from "../workers/records.worker.ts";
import { findingItems } from "./findings.ts";

/** A browser freezes while it lays out much more than this, so a longer text is read without being shown. */
const MOST_SHOWN = 50_000;
const MOST_READ = 20_000_000;

/** The text is needed here, to be shown and edited, so the package is not given the bytes. */
function decoded(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  if (mark === 0xfffe || mark === 0xfeff)
    return new TextDecoder(mark === 0xfffe ? "utf-16le" : "utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export class OpenDialog {
  private readonly dialog = byId("open-dialog", HTMLDialogElement);
  private readonly form = byId("open-form", HTMLFormElement);
  private readonly box = byId("open-text", HTMLTextAreaElement);
  private readonly status = byId("open-status", HTMLElement);
  private readonly list = byId("open-findings", HTMLElement);
  private readonly placeholder = this.box.placeholder;
  /** A text that is too long for the box. */
  private unshown: string | null = null;

  constructor(
    private readonly onOpen: (saved: Saved) => void,
    private readonly onRoom: (game: string) => void,
  ) {
    const { dialog, box } = this;
    const picker = byId("open-file", HTMLInputElement);
    onPress("open", () => {
      this.show();
    });
    onPress("open-choose", picker.click.bind(picker));
    picker.addEventListener("change", () => {
      void this.takeFile(picker.files?.[0]);
      picker.value = "";
    });
    dialog.addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    dialog.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      void this.takeFile(file);
    });
    box.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= MOST_SHOWN) return;
      event.preventDefault();
      this.read(text);
    });
    box.addEventListener("input", () => {
      this.setUnshown(null);
      this.report("");
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.find();
    });
    this.form.addEventListener("change", ({ target }) => {
      // What was found under the old notation would open with its walls elsewhere.
      if (target instanceof HTMLSelectElement) this.report("");
    });
    dialog.addEventListener("close", () => {
      if (!dialog.open) this.report("");
    });
  }

  /** Nothing is left from the last time: neither the text nor its notation. */
  show(text?: string): void {
    this.form.reset();
    this.setUnshown(null);
    this.report("");
    if (!this.dialog.open) this.dialog.showModal();
    if (text !== undefined) this.read(text);
  }

  /** Opens the text's game if it has one and nothing needs saying, and otherwise shows what it has. */
  private read(text: string): void {
    if (text.length > MOST_READ) {
      this.refuseLength();
      return;
    }
    this.box.value = text.length > MOST_SHOWN ? "" : text;
    this.setUnshown(text.length > MOST_SHOWN ? text : null);
    void this.find();
  }

  private async takeFile(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MOST_READ) this.refuseLength();
      else this.read(decoded(new Uint8Array(await file.arrayBuffer())));
    } catch {
      this.report("That file could not be read.");
    }
  }

  private refuseLength(): void {
    this.report(`That is too long. The page reads up to ${MOST_READ / 1_000_000} MB.`);
  }

  private setUnshown(text: string | null): void {
    this.unshown = text;
    this.box.placeholder =
      text === null ? this.placeholder : `${counted(text.length, "character")}: too many to show here.`;
  }

  /** Whatever was being read is no longer wanted. */
  private report(message: string): void {
    stopReading();
    this.status.textContent = message;
    this.list.replaceChildren();
    this.box.removeAttribute("aria-invalid");
  }

  private get text(): string {
    return this.unshown ?? this.box.value;
  }

  private get options(): ReadOptions {
    const dialect = byId("open-dialect", HTMLSelectElement).value as Dialect;
    const layout = (byId("open-layout", HTMLSelectElement).value || undefined) as ReadOptions["layout"];
    return { dialect, layout };
  }

  private async find(): Promise<void> {
    const room = roomIn(this.text);
    if (room !== null) {
      this.dialog.close();
      this.onRoom(room);
      return;
    }
    const linked = recordIn(this.text);
    if (linked !== null) {
      this.show(linked);
      return;
    }
    this.report("Reading…");
    try {
      this.present(await findGames(this.text, this.options));
    } catch (error) {
      this.report(sentence(messageOf(error)));
    }
  }

  private async openUpTo(cut: Cut): Promise<void> {
    try {
      this.open(await gameUpTo(cut, this.text, this.options));
    } catch (error) {
      this.report(sentence(messageOf(error)));
    }
  }

  private present(findings: Findings): void {
    const { games, more } = findings;
    const [first] = games;
    if (!first) {
      this.report("There is no game in this text.");
      return;
    }
    if (games.length === 1 && first.saved && first.remarks.length === 0) {
      this.open(first.saved);
      return;
    }
    const faulty = games.filter(({ saved }) => !saved);
    if (games.length === 1)
      this.report(first.saved ? "This record can be read in two ways." : "This record has an error.");
    else {
      const count = counted(games.length, "game");
      const listed = more ? `More than ${count}. The first ${games.length} are listed` : count;
      this.report(`${listed}${faulty.length > 0 ? `, ${faulty.length} with an error` : ""}.`);
    }
    const point = this.unshown === null ? this.point.bind(this) : null;
    const openUpTo = (cut: Cut) => void this.openUpTo(cut);
    this.list.append(...findingItems(findings, { open: this.open.bind(this), openUpTo, point }));
    const place = faulty[0]?.remarks[0]?.place;
    if (place && point) {
      this.box.setAttribute("aria-invalid", "true");
      point(place);
    }
  }

  private point({ offset, word, line }: Excerpt): void {
    const { box } = this;
    // A browser scrolls to the caret when the box takes the focus, and not when the selection moves.
    box.blur();
    box.setSelectionRange(offset, offset);
    box.scrollTop = (line - 3) * parseFloat(getComputedStyle(box).lineHeight);
    box.focus();
    box.setSelectionRange(offset, offset + word.length);
  }

  private open(saved: Saved): void {
    this.dialog.close();
    this.onOpen(saved);
  }
}
