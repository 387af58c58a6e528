import { type GameOptions, type Player, Referee, type Refusal, type Reply } from "quoridor-rules";
import { randomSeed } from "../random.ts";
import { Course, NO_NOTES, type Origin } from "./course.ts";
import { withDepartures } from "./departures.ts";
import { replay } from "./replay.ts";
import { isSaved, type Lineup, type Saved } from "./saved.ts";
import { Stopwatch } from "./stopwatch.ts";

/** A game that is refereed in this tab, between people at the screen and the computer. */
export class LocalMatch extends Course {
  readonly isOnline = false;
  readonly isReady = true;
  readonly allowsHelp = true;
  readonly stopwatch = new Stopwatch();

  private constructor(
    private referee: Referee,
    readonly lineup: Lineup,
    notes = NO_NOTES,
    start = referee.view().position,
  ) {
    super(start, notes);
    this.refresh();
  }

  static begin(rules: GameOptions, lineup: Lineup, timed: boolean): LocalMatch {
    const settings = {
      ...rules,
      seed: lineup.byLot ? randomSeed() : undefined,
      timeControl: timed ? undefined : null,
    };
    return new LocalMatch(new Referee(0, settings), lineup);
  }

  /** What a newcomer finds on the table. */
  static welcome(): LocalMatch {
    return LocalMatch.begin({}, { computers: ["north"], level: "easy", byLot: false }, false);
  }

  static from({ rules, start, steps }: Origin, lineup: Lineup, timed: boolean): LocalMatch {
    const notes = { ...NO_NOTES, tags: withDepartures([], steps) };
    return new LocalMatch(replay(rules, start, steps, timed), lineup, notes, start);
  }

  /** Throws if it is not what {@link save} gave. */
  static restore(saved: unknown): LocalMatch {
    if (!isSaved(saved)) throw new Error("it is not a saved game");
    const match = new LocalMatch(Referee.restore(saved.snapshot, 0), saved.lineup, saved.notes, saved.start);
    if (match.game.toString() !== match.state.position) throw new Error("its start does not fit its moves");
    return match;
  }

  save(): Saved {
    const { start, lineup, notes } = this;
    return { version: 1, snapshot: this.referee.snapshot({ forTakebacks: true }), start, lineup, notes };
  }

  rematch(): LocalMatch {
    return new LocalMatch(this.referee.rematch(0), this.lineup);
  }

  /** Once a game has ended the referee refunds no time, so only one without clocks is reopened. */
  get canUndo(): boolean {
    if (this.result) return this.clocks === null && this.game.seats.some((seat) => this.playsHere(seat));
    return this.lastByPerson() >= 0;
  }

  playsHere(seat: Player): boolean {
    return !this.lineup.computers.includes(seat);
  }

  play(move: string): Refusal | null {
    return this.hear(this.referee.move(this.stopwatch.now, this.state.turn, this.state.ply, move));
  }

  resign(seat: Player): Refusal | null {
    return this.hear(this.referee.resign(this.stopwatch.now, seat));
  }

  /** Lets time pass, and says whether a flag fell. */
  tick(): boolean {
    const reply = this.referee.tick(this.stopwatch.now);
    this.clocks = reply.clocks;
    const fell = reply.ended !== null || Boolean(reply.wentOut?.length);
    if (fell) this.refresh();
    return fell;
  }

  /** Takes back a person's last move and the computer's answers, or else an end that the board does not show. */
  undo(): Refusal | null {
    const onlyTheEnd = this.result !== null && this.game.winner === null;
    const kept = this.steps.slice(0, onlyTheEnd ? Infinity : Math.max(this.lastByPerson(), 0));
    let refusal = null;
    if (this.clocks) {
      const plies = this.game.plies - (kept.at(-1)?.plies ?? 0);
      refusal = this.hear(this.referee.takeback(this.stopwatch.now, { plies }));
    } else {
      // A takeback never passes an end or a player's going out. With no time to refund, a new referee can.
      this.referee = replay(this.state.rules, this.start, kept);
      this.refresh();
    }
    const comments = this.notes.comments.filter(({ plies }) => plies <= this.game.plies);
    this.notes = { tags: withDepartures(this.notes.tags, this.steps), comments, result: null };
    return refusal;
  }

  private lastByPerson(): number {
    return this.steps.findLastIndex(({ seat }) => this.playsHere(seat));
  }

  private hear(reply: Reply): Refusal | null {
    this.refresh();
    return reply.ok ? null : reply.error;
  }

  private refresh(): void {
    this.follow(this.referee.view());
  }
}
