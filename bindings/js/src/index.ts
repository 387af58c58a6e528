export { type Code, type Detail, QuoridorError, RecordError, type Refusal } from "./error.ts";
export { Game, type StoredGame } from "./game.ts";
export type { Ending, Entry, Move, Player, Size, Square, Variant, Wall } from "./names.ts";
export { type GameOptions, Position } from "./position.ts";
export { type Handicap, Referee, type Settings, type Snapshot, type TimeControl } from "./referee.ts";
export type { Board, BySeat, Departure, Outcome, Reply, State } from "./replies.ts";
export type { Rules } from "./rules.ts";
export type { Verdict } from "./verdict.ts";
