import type { ReadOptions } from "quoridor-rules/records";
import { withDepartures } from "../game/departures.ts";
import type { Match } from "../game/match.ts";
import type { Saved } from "../game/saved.ts";
import { Line } from "./line.ts";
import type { Cut, CutQuestion, Findings, ReadQuestion, WriteQuestion } from "./records.worker.ts";

const start = (): Worker => new Worker(new URL("./records.worker.ts", import.meta.url), { type: "module" });
const reader = new Line<ReadQuestion, Findings>(start);
const cutter = new Line<CutQuestion, Saved>(start);
const writer = new Line<WriteQuestion, string>(start);

/** Never settles if it is stopped or asked again first. */
export function findGames(text: string, options: ReadOptions = {}): Promise<Findings> {
  return reader.ask({ text, options });
}

/** A faulty game, as far as it can be read. */
export function gameUpTo(cut: Cut, text: string, options: ReadOptions): Promise<Saved> {
  return cutter.ask({ text: text.slice(0, cut.offset), options, position: cut.position });
}

export function stopReading(): void {
  reader.drop();
  cutter.drop();
}

export function recordOf({ state: { record }, notes, steps }: Match): Promise<string> {
  return writer.ask({ record, notes: { ...notes, tags: withDepartures(notes.tags, steps) } });
}
