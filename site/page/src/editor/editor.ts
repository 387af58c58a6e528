// The dialog for setting up a position, by hand or from a string.

import { Game, type Move, type Player, Position, type Square, type Wall } from "quoridor-rules";
import { byId, choice, enable, field, html, onPress, set } from "../dom.ts";
import type { Origin } from "../game/course.ts";
import { LocalMatch } from "../game/local.ts";
import type { Match } from "../game/match.ts";
import { PEOPLE } from "../game/saved.ts";
import { capital, isWall, messageOf, sentence } from "../words.ts";
import { clicked, drawSetup } from "./board.ts";
import { setupOf, textOf } from "./setup.ts";

interface Actions {
  readonly play: (origin: Origin) => void;
  readonly analyse: (match: Match) => void;
}

export class Editor {
  private readonly dialog = byId("editor-dialog", HTMLDialogElement);
  private readonly form = byId("editor", HTMLFormElement);
  private readonly board = byId("editor-board", SVGSVGElement);
  private readonly text = byId("editor-text", HTMLInputElement);
  private readonly buttons: HTMLElement[];
  /** The last position that was read from a string. */
  private read = new Position();
  private setup = setupOf(this.read);

  constructor({ play, analyse }: Actions) {
    this.buttons = [
      onPress("editor-analyse", () => {
        this.dialog.close();
        analyse(LocalMatch.from(this.origin(), PEOPLE, false));
      }),
      onPress("editor-play", () => {
        this.dialog.close();
        play(this.origin());
      }),
    ];
    onPress("editor-clear", () => {
      this.show(new Position({ ...new Game(this.read).rules, first: undefined, walls: undefined }));
    });
    this.board.addEventListener("click", (event) => {
      const target = clicked(this.board, this.setup, event);
      if (target) this.place(target);
    });
    this.form.addEventListener("input", ({ target }) => {
      if (target === this.text) this.readText();
      else this.readFields();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
    });
  }

  show(position: Position): void {
    this.text.value = position.toString();
    this.readText();
    if (!this.dialog.open) this.dialog.showModal();
  }

  private get chosen(): Player {
    return field(this.form, "pawn").value as Player;
  }

  /** Throws if the position is not legal. */
  private origin(): Origin {
    const game = new Game(this.text.value);
    if (game.winner) throw new Error(`${game.winner} has already won`);
    return { rules: game.rules, start: game.toString(), steps: [] };
  }

  private place(target: Move): void {
    const { walls, pawns } = this.setup;
    const [owner] = [...pawns].find(([, square]) => square === target) ?? [];
    if (owner) field(this.form, "pawn").value = owner;
    else if (!isWall(target)) pawns.set(this.chosen, target as Square);
    else if (!walls.delete(target as Wall)) walls.add(target as Wall);
    this.readFields();
  }

  private readFields(): void {
    const { setup, form } = this;
    setup.turn = field(form, "turn").value as Player;
    for (const seat of setup.hands.keys()) setup.hands.set(seat, field(form, seat).value || "0");
    this.text.value = textOf(setup);
    this.judge();
  }

  private readText(): void {
    try {
      this.read = new Position(this.text.value);
      this.setup = setupOf(this.read);
      this.drawFields();
    } catch {
      // The board stays as it was, and the reason is given below.
    }
    this.judge();
  }

  private drawFields(): void {
    const { hands, turn } = this.setup;
    for (const name of ["pawn", "turn"]) {
      const choices = [...hands.keys()].map((seat) => choice(name, seat, capital(seat)));
      byId(`editor-${name}`, HTMLElement).replaceChildren(...choices);
      field(this.form, name).value = turn;
    }
    const inputs = [...hands].map(([seat, value]) => {
      const label = `${capital(seat)}'s walls`;
      return html("input", {
        type: "number",
        name: seat,
        value,
        min: 0,
        max: 255,
        "data-seat": seat,
        "aria-label": label,
        title: label,
      });
    });
    byId("editor-hands", HTMLElement).replaceChildren(...inputs);
  }

  private judge(): void {
    let problem = "";
    try {
      LocalMatch.from(this.origin(), PEOPLE, false);
    } catch (error) {
      problem = sentence(messageOf(error));
    }
    drawSetup(this.board, this.setup, this.chosen);
    byId("editor-problem", HTMLElement).textContent = problem;
    set(this.text, { "aria-invalid": problem !== "" });
    for (const button of this.buttons) enable(button, problem === "");
  }
}
