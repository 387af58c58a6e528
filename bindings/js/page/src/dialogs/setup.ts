// The form for a new game. Its defaults are the package's.

import { Game, type GameOptions, type Player, type Size, type Variant } from "quoridor-rules";
import type { Level } from "quoridor-rules/bot";
import { byId, html, onPress } from "../dom.ts";
import { Match } from "../game/match.ts";
import { LEVELS, SEATS } from "../game/saved.ts";
import type { Table } from "../game/table.ts";
import { capital, messageOf, sentence } from "../words.ts";

const SIDES = Array.from({ length: 14 }, (_, index) => String(index + 3));

const dialog = byId("setup-dialog", HTMLDialogElement);
const form = byId("setup", HTMLFormElement);
const walls = byId("setup-walls", HTMLInputElement);
const problem = byId("setup-problem", HTMLElement);

function field(name: string): { value: string } {
  return form.elements.namedItem(name) as RadioNodeList | HTMLSelectElement;
}

function choice(name: string, value: string, label = capital(value)): HTMLElement {
  return html("label", {}, html("input", { type: "radio", name, value }), html("span", {}, label));
}

function seatRow(seat: Player): HTMLElement {
  return html(
    "div",
    {
      class: "field",
      role: "radiogroup",
      "aria-label": capital(seat),
      "data-seat": seat,
      "data-needs": seat,
    },
    html("span", { class: "seat" }, html("span", { class: "token" }, capital(seat.charAt(0))), capital(seat)),
    html("div", { class: "choices" }, choice(seat, "person"), choice(seat, "computer")),
  );
}

function build(): void {
  byId("setup-seats", HTMLElement).append(...SEATS.map(seatRow));
  byId("setup-level", HTMLElement).append(
    ...LEVELS.map((level) => html("option", { value: level }, capital(level))),
  );
  for (const id of ["setup-width", "setup-height"]) {
    byId(id, HTMLElement).append(...SIDES.map((side) => html("option", {}, side)));
  }
  for (const seat of SEATS) {
    const first = choice("first", seat);
    first.dataset.needs = seat;
    byId("setup-lot", HTMLElement).before(first);
  }
}

function chosenGame(): GameOptions {
  const seating = field("seating").value;
  return {
    variant: field("variant").value as Variant,
    size: `${field("width").value}x${field("height").value}` as Size,
    ...(seating === "teams" ? { teams: true } : { players: Number(seating) as 2 | 3 | 4 }),
  };
}

function setSize({ width, height }: Game): void {
  field("width").value = String(width);
  field("height").value = String(height);
}

/** Shows only the seats that the chosen game has. */
function fit(): void {
  const { seats, rules } = new Game(chosenGame());
  for (const element of form.querySelectorAll<HTMLElement>("[data-needs]")) {
    element.hidden = !seats.includes(element.dataset.needs as Player);
  }
  if (!["lot", ...seats].includes(field("first").value)) field("first").value = rules.first;
  byId("setup-level", HTMLSelectElement).disabled = seats.every((seat) => field(seat).value === "person");
  walls.placeholder = String(rules.walls);
  problem.textContent = "";
}

function fillFrom({ game, state: { rules }, lineup, clocks }: Match): void {
  field("variant").value = rules.variant;
  field("seating").value = rules.teams ? "teams" : String(rules.players);
  setSize(game);
  for (const seat of SEATS) {
    const isComputer = game.seats.includes(seat)
      ? lineup.computers.includes(seat)
      : lineup.computers.length > 0;
    field(seat).value = isComputer ? "computer" : "person";
  }
  field("level").value = lineup.level;
  field("first").value = lineup.byLot ? "lot" : rules.first;
  field("clock").value = clocks ? "timed" : "none";
  fit();
  walls.value = String(rules.walls) === walls.placeholder ? "" : String(rules.walls);
}

function chosenMatch(): Match {
  const game = chosenGame();
  const byLot = field("first").value === "lot";
  const first = byLot ? undefined : (field("first").value as Player);
  const computers = new Game(game).seats.filter((seat) => field(seat).value === "computer");
  return Match.begin(
    { ...game, first, walls: walls.value === "" ? undefined : walls.valueAsNumber },
    { computers, level: field("level").value as Level, byLot },
    field("clock").value === "timed",
  );
}

export function offerSetup(table: Table, begin: (match: Match) => void): void {
  build();
  onPress("new-game", () => {
    fillFrom(table.match);
    dialog.showModal();
  });
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "variant") {
      setSize(new Game({ variant: target.value as Variant }));
    }
    fit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const match = chosenMatch();
      dialog.close();
      begin(match);
    } catch (error) {
      problem.textContent = sentence(messageOf(error));
    }
  });
}
