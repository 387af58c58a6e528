import type { BySeat, Player } from "quoridor-rules";
import { Course, NO_NOTES } from "../game/course.ts";
import { type Lineup, PEOPLE } from "../game/saved.ts";
import type { Occupant, Proposal, ServerError, Ticket, View } from "./api.ts";
import { type Action, GameSocket, type Message } from "./socket.ts";

/** An online game as it is stored: the last view, so that it opens with no server too. */
export interface SavedOnline {
  readonly version: 1;
  readonly view: View;
  readonly ticket: Ticket | null;
}

/** Whether the game or its seats have changed, or only who is connected, what is offered and the like. */
type Listener = (change: "game" | "view") => void;

/** Only what the page reads. */
function trimmed(view: View): View {
  const { position, turn, ply, moves, record, rules, clocks, outcome, out = [] } = view;
  const { game, start_position, started, seats, grace_left, offer, rematch } = view;
  const standing = { position, turn, ply, moves, record, rules, clocks, outcome, out };
  return { ...standing, game, start_position, started, seats, grace_left, offer, rematch };
}

function gameKey({ ply, position, outcome, started, seats, rematch }: View): string {
  const names = Object.values(seats).map((occupant) => occupant && [occupant.name]);
  return JSON.stringify([ply, position, outcome?.ending, started, names, rematch]);
}

/** A game on the server, as a player or a watcher has it. Nothing happens here until the server says that it has. */
export class OnlineMatch extends Course {
  readonly isOnline = true;
  view: View;
  /** `gone` is for good: the server does not have the game. */
  link: "connecting" | "open" | "cut" | "gone" = "connecting";
  /** The move that the server has yet to answer. */
  sending: string | null = null;
  /** Why the server refused the last thing sent, or the socket. */
  problem: string | null = null;
  /** The offer that was just turned down or withdrawn. */
  dropped: Proposal | null = null;

  private socket: GameSocket | null = null;
  private listener: Listener = () => undefined;
  /** When the view came. A stored one is of no known time, so its clocks stand still. */
  private heardAt: number | null = null;

  constructor(
    view: View,
    public ticket: Ticket | null,
  ) {
    super(view.start_position, NO_NOTES);
    this.view = trimmed(view);
    this.follow(this.view);
  }

  /** Throws if it is not what {@link save} gave. */
  static restore({ version, view, ticket }: Omit<SavedOnline, "version"> & { version: number }): OnlineMatch {
    if (version !== 1) throw new Error("it is not a saved game");
    return new OnlineMatch(view, ticket);
  }

  save(): SavedOnline {
    return { version: 1, view: this.view, ticket: this.ticket };
  }

  get lineup(): Lineup {
    const computers = this.game.seats.filter((seat) => this.occupant(seat)?.bot);
    const level = (computers[0] && this.occupant(computers[0])?.bot) ?? PEOPLE.level;
    return { computers, level, byLot: true };
  }

  get freeSeats(): Player[] {
    return this.game.seats.filter((seat) => !this.occupant(seat));
  }

  get isRunning(): boolean {
    return this.view.started && !this.result;
  }

  /** Whether this screen has a seat whose player is still in, and can reach the server. */
  get canAct(): boolean {
    return this.link === "open" && this.nextHere !== null;
  }

  get isReady(): boolean {
    return this.link === "open" && this.view.started && this.sending === null;
  }

  get allowsHelp(): boolean {
    return this.result !== null;
  }

  /** A takeback never passes a player's going out. */
  get canUndo(): boolean {
    const last = this.steps.findLast(({ seat, ending }) => ending ?? this.playsHere(seat));
    return this.canAct && this.isReady && !this.view.offer && last !== undefined && !last.ending;
  }

  playsHere(seat: Player): boolean {
    return seat === this.ticket?.seat;
  }

  occupant(seat: Player): Occupant | null {
    return this.view.seats[seat] ?? null;
  }

  /** How long a seat has to return, if it is away from a running game. */
  graceLeft(seat: Player): number | null {
    return this.isRunning ? this.countedDown(this.view.grace_left, seat) : null;
  }

  connect(listener = this.listener): void {
    this.disconnect();
    this.listener = listener;
    this.socket = new GameSocket(this.view.game, this.ticket?.token, {
      onMessage: this.hear.bind(this),
      onCut: () => {
        if (this.link === "cut") return;
        this.link = "cut";
        this.listener("view");
      },
    });
  }

  disconnect(): void {
    this.socket?.close();
    this.socket = null;
    if (this.link !== "gone") this.link = "connecting";
  }

  /** Takes a seat, or with `null` goes back to watching. */
  sit(ticket: Ticket | null): void {
    this.ticket = ticket;
    this.connect();
    this.listener("game");
  }

  play(move: string): null {
    this.sending = move;
    this.send({ op: "move", ply: this.view.ply, move });
    return null;
  }

  resign(): null {
    this.send({ op: "resign" });
    return null;
  }

  /** Asks for a takeback or a rematch, whichever there can be, or agrees to the one on offer. */
  propose(): void {
    const { offer, ply } = this.view;
    if (this.result) this.send({ op: "rematch" });
    else this.send({ op: "takeback", ply, ...(offer?.kind === "takeback" && { plies: offer.plies }) });
  }

  send(action: Action): void {
    this.problem = null;
    this.socket?.send(action);
  }

  /** Counts the running clock down. Only the server says that a flag has fallen. */
  tick(): false {
    const { clocks, turn } = this.view;
    if (clocks && this.isRunning) this.clocks = { ...clocks, [turn]: this.countedDown(clocks, turn) };
    return false;
  }

  private countedDown(times: BySeat<number | null>, seat: Player): number | null {
    const left = times[seat] ?? null;
    return left === null || this.heardAt === null
      ? left
      : Math.max(0, left - (performance.now() - this.heardAt));
  }

  private hear(message: Message): void {
    if (message.type === "view") this.see(trimmed(message));
    else if (message.type === "refused") this.beRefused(message.error);
    else if (message.error && message.id !== "ping") {
      if (message.id === "move") this.sending = null;
      this.problem = message.error.message;
      this.listener("view");
    } else if (message.id === "leave" && !this.view.started) this.sit(null);
  }

  private see(view: View): void {
    const isNews = gameKey(view) !== gameKey(this.view);
    if (isNews) this.sending = this.problem = this.dropped = null;
    else if (this.view.offer ?? view.offer) this.dropped = view.offer ? null : this.view.offer;
    this.view = view;
    this.heardAt = performance.now();
    this.follow(view);
    if (this.link !== "open") {
      this.link = "open";
      this.problem = null;
      // The cut may have swallowed it. The ply is the same, so it cannot be played twice.
      if (this.sending !== null) this.play(this.sending);
    }
    this.listener(isNews ? "game" : "view");
  }

  private beRefused({ code, message }: ServerError): void {
    if (code === "bad_token") {
      this.sit(null);
      return;
    }
    if (code === "no_such_game") {
      this.disconnect();
      this.link = "gone";
    } else this.problem = message;
    this.listener("view");
  }
}
