// A record's moves say only that a player went out. A tag such as [WestEnding "resignation"] says how.

import type { Ending, Player } from "quoridor-rules";
import type { Tag } from "quoridor-rules/records";
import { capital } from "../words.ts";
import type { Step } from "./course.ts";
import { SEATS } from "./saved.ts";

const TAGGED: readonly Ending[] = ["resignation", "time", "disconnection"];

const tagName = (seat: Player): string => `${capital(seat)}Ending`;

export function taggedEnding(tags: readonly Tag[], seat: Player): Ending | undefined {
  const value = tags.find(([name]) => name === tagName(seat))?.[1];
  return TAGGED.find((ending) => ending === value);
}

export function otherTags(tags: readonly Tag[]): Tag[] {
  return tags.filter((tag) => !SEATS.some((seat) => taggedEnding([tag], seat)));
}

/** The tags, with those for departures made to fit these steps. */
export function withDepartures(tags: readonly Tag[], steps: readonly Step[]): Tag[] {
  const departures = steps.flatMap(({ seat, ending }): Tag[] =>
    ending && TAGGED.includes(ending) ? [[tagName(seat), ending]] : [],
  );
  return [...otherTags(tags), ...departures];
}
