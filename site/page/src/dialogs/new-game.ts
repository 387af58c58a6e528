// The form for a new game, here or in an online room. Its defaults are the package's.

import { Game, type GameOptions, type Player, type Position, type Size, type Variant } from "quoridor-rules";
import type { Level } from "quoridor-rules/bot";
import { byId, choice, field as fieldOf, html, onPress } from "../dom.ts";
import type { Origin } from "../game/course.ts";
import { LocalMatch } from "../game/local.ts";
import type { Match } from "../game/match.ts";
import { LEVELS, type Lineup, PEOPLE, SEATS } from "../game/saved.ts";
import type { Table } from "../game/table.ts";
import type { RoomSettings } from "../online/api.ts";
import { capital, messageOf, sentence } from "../words.ts";

const SIDES = Array.from({ length: 14 }, (_, index) => String(index + 3));

const dialog = byId("setup-dialog", HTMLDialogElement);
const form = byId("setup", HTMLFormElement);
const walls = byId("setup-walls", HTMLInputElement);
const problem = byId("setup-problem", HTMLElement);

/** What the game will go on from, which settles its rules. */
let origin: Origin | null = null;
/** What makes the room, if the game is to be online. */
let createRoom: ((settings: RoomSettings) => Promise<void>) | null = null;
let isStarting = false;

const field = (name: string) => fieldOf(form, name);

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
    html("div", { class: "choices" }, choice(seat, "person", "Person"), choice(seat, "computer", "Computer")),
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
    const first = choice("first", seat, capital(seat));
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
  const { seats, rules } = new Game(origin?.start ?? chosenGame());
  for (const element of form.querySelectorAll<HTMLElement>("[data-needs]")) {
    element.hidden = !seats.includes(element.dataset.needs as Player);
  }
  if (!["lot", ...seats].includes(field("first").value)) field("first").value = rules.first;
  byId("setup-level", HTMLSelectElement).disabled = seats.every((seat) => field(seat).value === "person");
  for (const element of form.querySelectorAll<HTMLElement>("[data-room]")) {
    element.hidden = !createRoom || (element.dataset.room === "timed" && field("clock").value !== "timed");
    // A browser refuses a form for what a hidden field holds.
    for (const input of element.querySelectorAll("input")) input.disabled = element.hidden;
  }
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

function chosenRules(): GameOptions {
  const first = field("first").value;
  return {
    ...chosenGame(),
    first: first === "lot" ? undefined : (first as Player),
    walls: walls.value === "" ? undefined : walls.valueAsNumber,
  };
}

function chosenLineup(): Lineup {
  const { seats } = new Game(origin?.start ?? chosenGame());
  return {
    computers: seats.filter((seat) => field(seat).value === "computer"),
    level: field("level").value as Level,
    byLot: !origin && field("first").value === "lot",
  };
}

function chosenMatch(): Match {
  const timed = field("clock").value === "timed";
  return origin
    ? LocalMatch.from(origin, chosenLineup(), timed)
    : LocalMatch.begin(chosenRules(), chosenLineup(), timed);
}

function chosenRoom(): RoomSettings {
  const { computers, level } = chosenLineup();
  const millis = (name: string, seconds = 1) => Math.round(Number(field(name).value) * seconds * 1000);
  const clock = { initial: millis("minutes", 60), increment: millis("increment") };
  return {
    ...chosenRules(),
    time_control: field("clock").value === "timed" ? clock : null,
    reconnect_grace: millis("grace"),
    bots: Object.fromEntries(computers.map((seat) => [seat, level])),
  };
}

function show(title: string, like: Match): void {
  byId("setup-title", HTMLElement).textContent = title;
  byId("setup-timed", HTMLElement).textContent = createRoom ? "Timed" : "3 minutes";
  byId("setup-start", HTMLElement).textContent = createRoom ? "Create" : "Start";
  byId("setup-rules", HTMLElement).hidden = origin !== null;
  byId("setup-position", HTMLElement).hidden = origin !== null || createRoom !== null;
  fillFrom(like);
  dialog.showModal();
}

/** Asks who will play, from an origin or else from the opening. The form starts as `like` is. */
export function playFrom(chosen: Origin | null, like: Match): void {
  origin = chosen;
  createRoom = null;
  show(origin ? "Play from here" : "New game", like);
}

/** Asks for the settings of an online room. The form starts as a standard game between two people. */
export function chooseRoom(create: NonNullable<typeof createRoom>): void {
  origin = null;
  createRoom = create;
  show("New room", LocalMatch.begin({}, { ...PEOPLE, byLot: true }, true));
}

async function start(begin: Actions["begin"]): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  try {
    if (createRoom) await createRoom(chosenRoom());
    else begin(chosenMatch());
    dialog.close();
  } catch (error) {
    problem.textContent = sentence(messageOf(error));
  }
  isStarting = false;
}

interface Actions {
  readonly begin: (match: Match) => void;
  readonly edit: (position: Position) => void;
}

export function offerNewGame(table: Table, { begin, edit }: Actions): void {
  build();
  onPress("new-game", () => {
    playFrom(null, table.match);
  });
  onPress("setup-position", () => {
    const opening = new Game(chosenGame());
    const kind = ({ rules }: Game) => [rules.size, rules.players, rules.teams, rules.variant].join();
    dialog.close();
    const isUsable = table.match.allowsHelp && kind(opening) === kind(table.shown) && !table.shown.winner;
    edit(isUsable ? table.shown : opening);
  });
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "variant") {
      setSize(new Game({ variant: target.value as Variant }));
    }
    fit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void start(begin);
  });
}
