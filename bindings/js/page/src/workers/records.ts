import type { ReadOptions } from "quoridor-rules/records";
import type { Match } from "../game/match.ts";
import { Line } from "./line.ts";
import type { Findings, ReadQuestion, WriteQuestion } from "./records.worker.ts";

const start = (): Worker => new Worker(new URL("./records.worker.ts", import.meta.url), { type: "module" });
const reader = new Line<ReadQuestion, Findings>(start);
const writer = new Line<WriteQuestion, string>(start);

/** Never settles if it is stopped or asked again first. */
export function findGames(text: string, options: ReadOptions = {}): Promise<Findings> {
  return reader.ask({ text, options });
}

export function stopReading(): void {
  reader.drop();
}

export function recordOf({ state: { record }, notes, clocks }: Match): Promise<string> {
  return writer.ask({ record, notes, timed: clocks !== null });
}
