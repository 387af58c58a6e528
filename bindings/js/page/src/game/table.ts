import type { Game, Move, Player, Refusal, Verdict } from "quoridor-rules";
import type { Level } from "quoridor-rules/bot";
import { isWall, messageOf } from "../words.ts";
import { askBot, stopBot } from "../workers/bot.ts";
import type { Match, Result } from "./match.ts";

/** A move that is shown before it is played. */
export interface Draft {
  readonly move: Move;
  readonly isHint: boolean;
  readonly refusal: Refusal | null;
}

/** The game itself has changed; or only what is shown of it; or only the mouse's preview; or only the clocks. */
export type Change = "game" | "view" | "hover" | "clocks";

const TICK_MILLIS = 100;
const THINKING_MILLIS = 1000;
/** The share of its clock that the computer spends on one move, at most. */
const CLOCK_SHARE = 1 / 30;

/** A match as it is being played and looked at. The views draw this, and the controls call it. */
export class Table {
  /** The step that is being looked back at, or `null` for the present. */
  reviewing: number | null = null;
  /** The game as the board shows it. */
  shown: Game;
  /** The draft that waits to be confirmed. */
  held: Draft | null = null;
  /** Why the last thing tried was refused. */
  refused: { readonly title: string; readonly refusal: Refusal } | null = null;
  /** Why the computer has not answered. */
  botFault: string | null = null;
  awaitingHint = false;
  showsPaths = false;

  private hovered: Draft | null = null;
  private timer: number | undefined;
  private readonly listeners: ((change: Change) => void)[] = [];

  constructor(public match: Match) {
    this.shown = match.game;
  }

  get draft(): Draft | null {
    return this.hovered ?? this.held;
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
    return this.reviewing === null ? this.match.result : null;
  }

  get step(): number {
    return this.reviewing ?? this.match.steps.length;
  }

  /** Whether a person may move now. */
  get isOpen(): boolean {
    return this.reviewing === null && !this.match.result && this.match.isPerson(this.match.state.turn);
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  begin(match: Match): void {
    this.match = match;
    this.reviewing = null;
    this.gameChanged();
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
    this.reviewing = null;
    this.settle("That cannot be undone", this.match.undo());
  }

  resign(seat: Player): void {
    this.reviewing = null;
    this.settle("It is too late to resign", this.match.resign(seat));
  }

  review(step: number): void {
    const wanted = Math.max(step, 0);
    this.reviewing = wanted < this.match.steps.length ? wanted : null;
    this.look();
    this.tell("view");
  }

  togglePaths(): void {
    this.showsPaths = !this.showsPaths;
    this.tell("view");
  }

  hint(): void {
    this.look();
    this.awaitingHint = true;
    this.botFault = null;
    this.think("master", (move) => {
      this.hold(move, true);
    });
    this.tell("view");
  }

  /** Asks the computer again after a fault. */
  retry(): void {
    this.gameChanged();
  }

  tick(): void {
    if (this.match.tick()) this.gameChanged();
    else this.tell("clocks");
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
    this.shown = this.reviewing === null ? this.match.game : this.match.after(this.reviewing);
    this.held = this.hovered = this.refused = null;
  }

  private gameChanged(refused: Table["refused"] = null): void {
    const { match } = this;
    // Whatever the computer was working on was about another position.
    stopBot();
    this.awaitingHint = false;
    this.botFault = null;
    this.look();
    clearInterval(this.timer);
    if (!match.result) {
      this.refused = refused;
      if (match.clocks) this.timer = setInterval(this.tick.bind(this), TICK_MILLIS);
      if (!match.isPerson(match.state.turn)) this.think(match.lineup.level, this.playForComputer.bind(this));
    }
    this.tell("game");
  }

  private playForComputer(move: Move): void {
    const refusal = this.match.play(move);
    if (refusal?.code === "too_many_plies") this.fault(refusal.message);
    else this.gameChanged();
  }

  private think(level: Level, then: (move: Move) => void): void {
    const { game, clocks } = this.match;
    const millis = Math.min(THINKING_MILLIS, (clocks?.[game.turn] ?? Infinity) * CLOCK_SHARE);
    askBot(game, level, millis, then, (error) => {
      this.fault(messageOf(error));
    });
  }

  private fault(message: string): void {
    this.awaitingHint = false;
    this.botFault = message;
    this.tell("view");
  }

  private tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }
}
