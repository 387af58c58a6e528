import type { Game, Move, Player, Refusal, Verdict } from "quoridor-rules";
import type { Level } from "quoridor-rules/bot";
import { isWall, messageOf } from "../words.ts";
import { askBot, type Callbacks, stopBot } from "../workers/bot.ts";
import type { Result, Step } from "./course.ts";
import type { LocalMatch } from "./local.ts";
import type { Match } from "./match.ts";

/** A move that is shown before it is played. */
export interface Draft {
  readonly move: Move;
  readonly isHint: boolean;
  readonly refusal: Refusal | null;
}

/** The game itself has changed; or only what is shown of it; or only the mouse's preview; or only the clocks. */
export type Change = "game" | "view" | "hover" | "clocks";

/** Why this tab is not running the game: it has been put away, another tab has it, or it is gone. */
export type Halt = "away" | "elsewhere" | "deleted";

const TICK_MILLIS = 100;
const THINKING_MILLIS = 1000;
/** The share of its clock that the computer spends on one move, at most. */
const CLOCK_SHARE = 1 / 30;

/** A match as it is being played and looked at. The views draw this, and the controls call it. */
export class Table {
  /** The step that is being looked back at, or `null` for the present. */
  lookingAt: number | null = null;
  /** The game as the board shows it. */
  shown: Game;
  /** The draft that waits to be confirmed. */
  held: Draft | null = null;
  /** Why the last thing tried was refused. */
  refused: { readonly title: string; readonly refusal: Refusal } | null = null;
  /** What was taken back, if that is the last thing that happened. */
  undone: readonly Step[] | null = null;
  /** Why the computer has not answered, and how to ask the same again. */
  fault: { readonly message: string; readonly retry: () => void } | null = null;
  halted: Halt | null = "away";
  awaitingHint = false;
  wantsPaths = false;

  private hovered: Draft | null = null;
  /** The match's, when it last changed. */
  private steps: readonly Step[] = [];
  private timer: number | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(public match: Match) {
    this.shown = match.game;
  }

  get draft(): Draft | null {
    const { match } = this;
    if (match.isOnline && match.sending !== null && this.isLive) {
      return { move: match.sending as Move, isHint: false, refusal: null };
    }
    return this.hovered ?? this.held;
  }

  get showsPaths(): boolean {
    return this.wantsPaths && this.match.allowsHelp;
  }

  /** The refusal whose cause the board points out. */
  get refusal(): Refusal | null {
    return this.draft ? this.draft.refusal : (this.refused?.refusal ?? null);
  }

  /** The game as a drafted wall would leave it. */
  get foreseen(): Game {
    const { draft, shown } = this;
    return draft && !draft.refusal && isWall(draft.move) ? shown.clone().play(draft.move) : shown;
  }

  /** The result, unless the board is looking back to before it. */
  get shownResult(): Result | null {
    return this.lookingAt === null ? this.match.result : null;
  }

  get step(): number {
    return this.lookingAt ?? this.match.steps.length;
  }

  /** Whether a person may move now. */
  get isOpen(): boolean {
    const { match } = this;
    return this.isLive && match.isReady && !match.result && match.playsHere(match.state.turn);
  }

  /** Whether the board shows the present of a game that this tab runs. */
  get isLive(): boolean {
    return this.lookingAt === null && !this.halted;
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  begin(match: Match): void {
    this.match = match;
    this.lookingAt = this.halted = null;
    if (match.isOnline) match.connect(this.hear.bind(this));
    this.gameChanged();
  }

  /** Stops the clocks, the computer and all moves, until a match is begun. */
  halt(why: Halt): void {
    this.halted = why;
    if (this.match.isOnline) this.match.disconnect();
    this.gameChanged();
  }

  /** Many people pick up their pawn before they move it, which is no mistake. */
  choose(move: Move): void {
    if (move === this.shown.pawn(this.shown.turn)) this.hold(null);
    else this.play(move);
  }

  /** Plays a person's move, or says why not. */
  play(move: string): boolean {
    if (!this.isOpen) return false;
    const verdict = this.judge(move);
    const title = `${move} is not allowed`;
    if (verdict.ok) return this.settle(title, this.match.play(move));
    if (this.held?.move !== move) this.held = null;
    this.hovered = null;
    this.refused = { title, refusal: verdict.error };
    this.tell("view");
    return false;
  }

  hold(move: Move | null, isHint = false): void {
    // A late hint must not change what is about to be confirmed.
    if (this.awaitingHint) stopBot();
    this.awaitingHint = false;

    this.held = this.drafted(move, isHint);
    this.hovered = this.refused = null;
    this.tell("view");
  }

  hover(move: Move | null): void {
    const draft = this.drafted(move, false);
    if (draft?.move === this.hovered?.move) return;
    this.hovered = draft;
    this.refused = null;
    this.tell("hover");
  }

  undo(): void {
    if (this.match.isOnline) {
      this.match.propose();
      return;
    }
    const { steps } = this.match;
    const refusal = this.match.undo();
    if (refusal) this.settle("That cannot be undone", refusal);
    else this.gameChanged(null, steps.slice(this.match.steps.length));
  }

  resign(seat: Player): void {
    this.lookingAt = null;
    this.settle("It is too late to resign", this.match.resign(seat));
  }

  lookAt(step: number): void {
    const wanted = Math.max(step, 0);
    this.lookingAt = wanted < this.match.steps.length ? wanted : null;
    this.look();
    this.tell("view");
  }

  togglePaths(): void {
    this.wantsPaths = !this.wantsPaths;
    this.tell("view");
  }

  hint(): void {
    this.look();
    this.awaitingHint = true;
    this.fault = null;
    this.think("master", {
      onMove: (move) => {
        this.hold(move, true);
      },
      onFault: (error) => {
        this.fail(error, this.hint.bind(this));
      },
    });
    this.tell("view");
  }

  tick(): void {
    if (this.match.tick()) this.gameChanged();
    else this.tell("clocks");
  }

  /** News from the server. */
  private hear(change: "game" | "view"): void {
    if (change === "game") {
      const undone = this.steps.slice(this.match.steps.length);
      if (undone.length > 0) this.lookingAt = null;
      this.gameChanged(null, undone.length > 0 ? undone : null);
      return;
    }
    if (!this.isOpen) this.held = this.hovered = null;
    this.tell("view");
  }

  /** A position also takes a leaving, such as `-west`, which would let one player put another out. */
  private judge(move: string): Verdict {
    if (/^[a-z]\d/.test(move)) return this.match.game.check(move);
    return {
      ok: false,
      error: {
        code: "not_a_move",
        message: "a move is a square such as b2, or a wall such as b2h",
        detail: null,
      },
    };
  }

  private drafted(move: Move | null, isHint: boolean): Draft | null {
    if (move === null || !this.isOpen) return null;
    const verdict = this.match.game.check(move);
    return { move, isHint, refusal: verdict.ok ? null : verdict.error };
  }

  /** Time passes with every event, so even a refused one may have changed the game. */
  private settle(title: string, refusal: Refusal | null): boolean {
    this.gameChanged(refusal && { title, refusal });
    return refusal === null;
  }

  private look(): void {
    this.shown = this.lookingAt === null ? this.match.game : this.match.after(this.lookingAt);
    this.held = this.hovered = this.refused = null;
  }

  private gameChanged(refused: Table["refused"] = null, undone: Table["undone"] = null): void {
    const { match } = this;
    // Whatever the computer was working on was about another position.
    stopBot();
    this.awaitingHint = false;
    this.fault = null;
    this.undone = undone;
    this.steps = match.steps;
    // Looking back must not hide a fallen flag, or the end.
    if (match.result ?? match.steps.at(-1)?.ending) this.lookingAt = null;
    this.look();
    clearInterval(this.timer);
    if (!match.isOnline) match.stopwatch.stop();
    if (!match.result && !this.halted) {
      this.refused = refused;
      if (match.isOnline || match.clocks) this.timer = setInterval(this.tick.bind(this), TICK_MILLIS);
      if (!match.isOnline) this.startTurn(match);
    }
    this.tell("game");
  }

  /** The computer's clock runs only while it thinks, so a slow or broken network costs it nothing. */
  private startTurn(match: LocalMatch): void {
    if (match.playsHere(match.state.turn)) {
      match.stopwatch.start();
      return;
    }
    const onFault = (error: unknown): void => {
      match.stopwatch.stop();
      this.fail(error, this.gameChanged.bind(this));
    };
    this.think(match.lineup.level, {
      onStart: match.stopwatch.start.bind(match.stopwatch),
      onMove: (move) => {
        const refusal = match.play(move);
        if (refusal?.code === "too_many_plies") onFault(refusal.message);
        else this.gameChanged();
      },
      onFault,
    });
  }

  private think(level: Level, callbacks: Callbacks): void {
    const { game, clocks } = this.match;
    const millis = Math.min(THINKING_MILLIS, (clocks?.[game.turn] ?? Infinity) * CLOCK_SHARE);
    askBot(game, level, millis, callbacks);
  }

  private fail(error: unknown, retry: () => void): void {
    this.awaitingHint = false;
    this.fault = { message: messageOf(error), retry };
    this.tell("view");
  }

  private tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
