import { count, flag, text, wholeUpTo } from "./arguments.ts";
import type { Player, Size, Variant } from "./names.ts";

/** Which game is played. */
export interface Rules {
  /** By default `"9x9"`, or `"11x11"` for Pinko Pallino. */
  readonly size: Size;
  /** By default 2, or 4 for teams. Three are South, West and North. */
  readonly players: 2 | 3 | 4;
  /** South and North against West and East. */
  readonly teams: boolean;
  readonly variant: Variant;
  /** For each player, up to 255. By default the 20 in the box, or Pinko Pallino's 40, are shared out. */
  readonly walls: number;
  /** By default South. */
  readonly first: Player;
}

/** Any of a type's fields. One that is `undefined` counts as left out. */
export type Options<T> = { readonly [Key in keyof T]?: T[Key] | undefined };

export const RULE_CHECKS = {
  size: text,
  players: count,
  teams: flag,
  variant: text,
  walls: wholeUpTo(255),
  first: text,
};

/** The rules as they are stored. */
export interface StoredRules extends Omit<Rules, "players" | "teams"> {
  readonly seating: "two" | "three" | "four" | "teams";
}
