import { type Check, count, entriesOf, fields, flag, json, orNull, seed, text, whole } from "./arguments.ts";
import { blank, NOT_CLONEABLE } from "./cache.ts";
import { type Fields, inProtocolCase, parseSnapshot, snapshotJson, ask, request } from "./host.ts";
import { begin, referees, rematchOf, tell } from "./journal.ts";
import type { Player } from "./names.ts";
import { type GameOptions, positionText } from "./position.ts";
import type { BySeat, Reply, State } from "./replies.ts";
import { RULE_CHECKS } from "./rules.ts";

/** In milliseconds. */
export interface TimeControl {
  readonly initial: number;
  /** Added after each move. */
  readonly increment: number;
}

/** What one seat has in place of the usual. */
export interface Handicap {
  readonly walls?: number | undefined;
  readonly timeControl?: TimeControl | null | undefined;
}

export interface Settings extends GameOptions {
  /** Draws who starts by lot, in place of `first`: a whole number, or the digits of a 64-bit one. */
  readonly seed?: number | string | undefined;
  /** By default 3 minutes each. `null` is a game with no clocks. */
  readonly timeControl?: TimeControl | null | undefined;
  /** How long a disconnected player has. By default 30,000. */
  readonly reconnectGrace?: number | undefined;
  /** No move is taken and no clock runs before this time. */
  readonly start?: number | undefined;
  /** The game is aborted after this many plies. */
  readonly plyCap?: number | undefined;
  readonly handicaps?: BySeat<Handicap> | undefined;
  /** For the record. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
}

/** A game as plain JSON. Store it as it is: every later release reads it, as do Rust, Python and `quoridor serve`. */
export interface Snapshot {
  readonly version: number;
}

const timeControl = orNull(fields({ initial: whole, increment: whole }));
const handicapFields = fields({ walls: RULE_CHECKS.walls, timeControl });
const handicap: Check<Fields> = (value, field) => inProtocolCase(handicapFields(value, field));

const tags: Check<Fields> = (value, field) =>
  Object.fromEntries(
    entriesOf(value, field).map(([name, tag]) => [text(name, field), text(tag, `${field}.${name}`)]),
  );

const checkSettings = fields({
  ...RULE_CHECKS,
  position: positionText,
  seed,
  timeControl,
  reconnectGrace: whole,
  start: whole,
  plyCap: count,
  handicaps: fields({ south: handicap, west: handicap, north: handicap, east: handicap }),
  tags,
});
const checkTakeback = fields({ plies: count, ply: count });
const checkSnapshotOptions = fields({ forTakebacks: flag });
const checkRematch = fields({ start: whole, tags });

/**
 * Runs one online game: turns, retries, clocks and disconnections. It reads no clock: each call takes `now`, in whole
 * milliseconds from any zero, and each reply says when to {@link tick}.
 *
 * A refused event is a reply with `ok: false`. Only arguments that make no sense throw.
 *
 * @example
 * const referee = new Referee(0, { timeControl: { initial: 60_000, increment: 0 } });
 * assert.equal(referee.move(1000, "south", 1, "e2").nextDeadline, 61_000);
 * assert.equal(referee.tick(61_000).ended?.winner, "south");
 */
export class Referee {
  /** @internal */
  readonly notCloneable = NOT_CLONEABLE;
  /** @internal */
  declare encoded: string;

  constructor(now: number, settings: Settings = {}) {
    begin(this, request("create", { now: whole(now, "now"), ...checkSettings(settings, "settings") }));
  }

  /** Goes on from a snapshot, with the time that was left then. Every move is checked again. */
  static restore(snapshot: Snapshot, now: number): Referee {
    const referee = blank(Referee.prototype);
    begin(referee, request("restore", { snapshot: json(snapshot, "snapshot"), now: whole(now, "now") }));
    return referee;
  }

  /** `ply` is that of the last reply, and starts at 1. It tells a retry from a new move. */
  move(now: number, seat: Player, ply: number, move: string): Reply {
    return this.tell("move", now, {
      seat: text(seat, "seat"),
      ply: count(ply, "ply"),
      move: text(move, "move"),
    });
  }

  /** Lets time pass. */
  tick(now: number): Reply {
    return this.tell("tick", now);
  }

  /** Starts a seat's time to reconnect. Its clock runs on. */
  disconnect(now: number, seat: Player): Reply {
    return this.tell("disconnect", now, { seat: text(seat, "seat") });
  }

  reconnect(now: number, seat: Player): Reply {
    return this.tell("reconnect", now, { seat: text(seat, "seat") });
  }

  /** A player has left the room, and loses by walkover. */
  leave(now: number, seat: Player): Reply {
    return this.tell("leave", now, { seat: text(seat, "seat") });
  }

  resign(now: number, seat: Player): Reply {
    return this.tell("resign", now, { seat: text(seat, "seat") });
  }

  /** Ends the game with no winner. */
  abort(now: number): Reply {
    return this.tell("abort", now);
  }

  /**
   * Takes back `plies` moves, or one, with their time. The reply's `ply` has gone up, not back.
   * If `ply` is given it must be the game's next, which makes a retry safe.
   */
  takeback(now: number, options: { readonly plies?: number; readonly ply?: number } = {}): Reply {
    return this.tell("takeback", now, checkTakeback(options, "options"));
  }

  /** A tick, with everything about the game in the reply. */
  state(now: number): State {
    return this.tell("state", now) as State;
  }

  /** Everything about the game, as of the last event. No time passes. */
  view(): State {
    return ask(referees.slotOf(this).index, request("view")) as unknown as State;
  }

  /** The game as of the last event. With `forTakebacks` it says what each move cost, so that time can be refunded. */
  snapshot(options: { readonly forTakebacks?: boolean } = {}): Snapshot {
    const { forTakebacks = false } = checkSnapshotOptions(options, "options");
    return parseSnapshot(snapshotJson(referees.slotOf(this).index, forTakebacks)) as Snapshot;
  }

  /** A new game with these settings, in which the next player starts. `tags` replace the old ones. */
  rematch(now: number, options: Pick<Settings, "start" | "tags"> = {}): Referee {
    const fields = { now: whole(now, "now"), ...checkRematch(options, "options") };
    const referee = blank(Referee.prototype);
    begin(referee, rematchOf(this, fields));
    return referee;
  }

  /** What `JSON.stringify` writes: the snapshot. */
  toJSON(): Snapshot {
    return this.snapshot();
  }

  /** @internal */
  private tell(op: string, now: number, fields?: Fields): Reply {
    return tell(this, op, { now: whole(now, "now"), ...fields }) as unknown as Reply;
  }
}
