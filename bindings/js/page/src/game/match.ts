import {
  type Ending,
  type Entry,
  Game,
  type GameOptions,
  type Player,
  Referee,
  type Refusal,
  type Reply,
  type State,
} from "quoridor-rules";
import { replay, startingFrom } from "./replay.ts";
import { isSaved, type Lineup, type Notes, type Saved } from "./saved.ts";

/** A move, or a player going out, which has an `ending`. */
export interface Step {
  readonly entry: Entry;
  readonly seat: Player;
  /** From 1. A round is a turn for each seat, from the first to move. */
  readonly round: number;
  /** The plies that stand once it is made. */
  readonly plies: number;
  readonly ending?: Ending;
}

export interface Result {
  readonly winners: readonly Player[];
  readonly ending: Ending | null;
}

const NO_NOTES: Notes = { tags: [], comments: [], result: null };

const now = (): number => Math.round(performance.now());

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** One game, and who plays it. The referee decides everything; this keeps what it says at hand. */
export class Match {
  state!: State;
  game!: Game;
  steps!: readonly Step[];
  /** The seats in turn order from the first to move. */
  order!: readonly Player[];
  clocks!: State["clocks"];

  private constructor(
    private referee: Referee,
    readonly lineup: Lineup,
    public notes = NO_NOTES,
    private readonly start = referee.view().position,
  ) {
    this.refresh();
  }

  static begin(rules: GameOptions, lineup: Lineup, timed: boolean): Match {
    const settings = {
      ...rules,
      seed: lineup.byLot ? randomSeed() : undefined,
      timeControl: timed ? undefined : null,
    };
    return new Match(new Referee(now(), settings), lineup);
  }

  /** Throws if it is not what {@link save} gave. */
  static restore(saved: unknown): Match {
    if (!isSaved(saved)) throw new Error("it is not a saved game");
    const match = new Match(Referee.restore(saved.snapshot, now()), saved.lineup, saved.notes, saved.start);
    if (match.game.toString() !== match.state.position) throw new Error("its start does not fit its moves");
    return match;
  }

  save(): Saved {
    const { start, lineup, notes } = this;
    return { version: 1, snapshot: this.referee.snapshot({ forTakebacks: true }), start, lineup, notes };
  }

  rematch(): Match {
    return new Match(this.referee.rematch(now()), this.lineup);
  }

  get result(): Result | null {
    const outcome = this.notes.result ?? this.state.outcome;
    return (
      outcome && { winners: outcome.winner ? this.game.sideOf(outcome.winner) : [], ending: outcome.ending }
    );
  }

  get round(): number {
    return this.steps.at(-1)?.round ?? 0;
  }

  /** The one person among computers, if there is just one. */
  get you(): Player | null {
    const [person, another] = this.game.seats.filter((seat) => this.isPerson(seat));
    return person && !another ? person : null;
  }

  /** The person to move, or else the next who will. */
  get nextPerson(): Player | null {
    if (this.result) return null;
    const { players, turn } = this.game;
    return fromSeat(players, turn).find((seat) => this.isPerson(seat)) ?? null;
  }

  /** Once a game has ended the referee refunds no time, so only one without clocks is reopened. */
  get canUndo(): boolean {
    if (this.result) return this.clocks === null && this.game.seats.some((seat) => this.isPerson(seat));
    return this.lastByPerson() >= 0;
  }

  isPerson(seat: Player): boolean {
    return !this.lineup.computers.includes(seat);
  }

  /** The game after so many steps. */
  after(steps: number): Game {
    const game = this.game.clone();
    for (let left = this.steps.length; left > steps; left--) game.undo();
    return game;
  }

  play(move: string): Refusal | null {
    return this.hear(this.referee.move(now(), this.state.turn, this.state.ply, move));
  }

  resign(seat: Player): Refusal | null {
    return this.hear(this.referee.resign(now(), seat));
  }

  /** Lets time pass, and says whether a flag fell. */
  tick(): boolean {
    const reply = this.referee.tick(now());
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
      refusal = this.hear(this.referee.takeback(now(), { plies }));
    } else {
      // A takeback never passes an end or a player's going out. With no time to refund, a new referee can.
      this.referee = replay(this.state.rules, this.start, kept);
      this.refresh();
    }
    const comments = this.notes.comments.filter(({ plies }) => plies <= this.game.plies);
    this.notes = { ...this.notes, comments, result: null };
    return refusal;
  }

  private lastByPerson(): number {
    return this.steps.findLastIndex(({ seat }) => this.isPerson(seat));
  }

  private hear(reply: Reply): Refusal | null {
    this.refresh();
    return reply.ok ? null : reply.error;
  }

  private refresh(): void {
    const state = this.referee.view();
    const game = new Game(startingFrom(state.rules, this.start));
    const order = fromSeat(game.seats, game.turn);
    const steps: Step[] = [];
    let round = 0;
    let place = order.length;
    for (let plies = 0; plies <= state.moves.length; plies++) {
      for (const { seat, ending } of state.out?.filter((departure) => departure.plies === plies) ?? []) {
        game.leave(seat);
        steps.push({ entry: `-${seat}`, seat, round, plies, ending });
      }
      const entry = state.moves[plies];
      if (entry === undefined) break;
      const seat = game.turn;
      if (order.indexOf(seat) <= place) round++;
      place = order.indexOf(seat);
      game.play(entry);
      steps.push({ entry, seat, round, plies: plies + 1 });
    }
    Object.assign(this, { state, game, steps, order, clocks: state.clocks });
  }
}

function fromSeat(seats: readonly Player[], first: Player): Player[] {
  const index = seats.indexOf(first);
  return [...seats.slice(index), ...seats.slice(0, index)];
}
