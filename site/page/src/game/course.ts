import { type Ending, type Entry, Game, type Player, type Rules, type State } from "quoridor-rules";
import { taggedEnding } from "./departures.ts";
import { startingFrom } from "./replay.ts";
import type { Notes } from "./saved.ts";

/** What the page reads of a referee's view. */
export type Standing = Pick<
  State,
  "position" | "turn" | "ply" | "moves" | "record" | "rules" | "clocks" | "outcome" | "out"
>;

/** A move, or a player going out, which has an `ending`. */
export interface Step {
  readonly entry: Entry;
  readonly seat: Player;
  /** From 1. A round is a turn for each seat, from the first to move. */
  readonly round: number;
  /** The plies that stand once it is made. */
  readonly plies: number;
  readonly ending?: Ending;
  /** Those who then had no move. */
  readonly skipped: readonly Player[];
}

/** What a game goes on from. */
export interface Origin {
  readonly rules: Rules;
  /** The position string before the steps. */
  readonly start: string;
  readonly steps: readonly Step[];
}

export interface Result {
  readonly winners: readonly Player[];
  readonly ending: Ending | null;
}

export const NO_NOTES: Notes = { tags: [], comments: [], result: null };

/** How a game has gone so far. A referee, here or on the server, decides everything; this keeps what it says at hand. */
export abstract class Course {
  state!: Standing;
  game!: Game;
  steps!: readonly Step[];
  /** The seats in turn order from the first to move. */
  order!: readonly Player[];
  clocks!: State["clocks"];

  /** `start` is the position string before the first move. */
  protected constructor(
    readonly start: string,
    public notes: Notes,
  ) {}

  /** Whether a person at this screen has the seat. */
  abstract playsHere(seat: Player): boolean;

  get result(): Result | null {
    const outcome = this.notes.result ?? this.state.outcome;
    return (
      outcome && { winners: outcome.winner ? this.game.sideOf(outcome.winner) : [], ending: outcome.ending }
    );
  }

  /** Whether it has clocks, and is not over. */
  get isTimed(): boolean {
    return this.clocks !== null && !this.result;
  }

  get round(): number {
    return this.steps.at(-1)?.round ?? 0;
  }

  /** The seat that is played at this screen, if there is just one. */
  get you(): Player | null {
    const [person, another] = this.game.seats.filter((seat) => this.playsHere(seat));
    return person && !another ? person : null;
  }

  /** The seat at this screen that is to move, or else the next that will. */
  get nextHere(): Player | null {
    if (this.result) return null;
    const { players, turn } = this.game;
    return fromSeat(players, turn).find((seat) => this.playsHere(seat)) ?? null;
  }

  /** The game after so many steps. */
  after(steps: number): Game {
    const game = this.game.clone();
    for (let left = this.steps.length; left > steps; left--) game.undo();
    return game;
  }

  originAt(steps: number): Origin {
    return { rules: this.state.rules, start: this.start, steps: this.steps.slice(0, steps) };
  }

  /** Whether the game would end if this player went out. */
  endsWithout(seat: Player): boolean {
    return this.game.players.length === 2 || this.game.clone().leave(seat).winner !== null;
  }

  protected follow(state: Standing): void {
    const game = new Game(startingFrom(state.rules, this.start));
    const order = fromSeat(game.seats, game.turn);
    const steps: Step[] = [];
    let round = 0;
    let place = order.length;
    for (let plies = 0; plies <= state.moves.length; plies++) {
      for (const { seat, ending } of state.out?.filter((departure) => departure.plies === plies) ?? []) {
        const { turn } = game;
        game.leave(seat);
        const skipped = game.turn === turn ? [] : skippedAfter(turn, game);
        const how = taggedEnding(this.notes.tags, seat) ?? ending;
        steps.push({ entry: `-${seat}`, seat, round, plies, ending: how, skipped });
      }
      const entry = state.moves[plies];
      if (entry === undefined) break;
      const seat = game.turn;
      if (order.indexOf(seat) <= place) round++;
      place = order.indexOf(seat);
      game.play(entry);
      steps.push({ entry, seat, round, plies: plies + 1, skipped: skippedAfter(seat, game) });
    }
    Object.assign(this, { state, game, steps, order, clocks: state.clocks });
  }
}

function fromSeat(seats: readonly Player[], first: Player): Player[] {
  const index = seats.indexOf(first);
  return [...seats.slice(index), ...seats.slice(0, index)];
}

/** The players between the one whose turn it was and the one whose turn it is. */
function skippedAfter(seat: Player, { seats, players, turn, winner }: Game): Player[] {
  const next = [...fromSeat(seats, seat).slice(1), seat];
  return winner ? [] : next.slice(0, next.indexOf(turn)).filter((each) => players.includes(each));
}
