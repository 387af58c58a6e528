// A card for each player: who it is, the walls in hand, and the clock.

import type { Player } from "quoridor-rules";
import { blamed } from "../board/marks.ts";
import { byId, html, set } from "../dom.ts";
import type { Table } from "../game/table.ts";
import { capital, counted, wentOut } from "../words.ts";

const MOST_PIPS = 20;
const LOW_MILLIS = 20_000;

/** Rounded up, so that 0:00 means that the flag has fallen. */
function clockText(millis: number): string {
  const seconds = Math.ceil(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A few words, and a few more for where there is room. */
function role({ match, showsPaths, foreseen }: Table, seat: Player): [string, string] {
  const distance = foreseen.distance(seat);
  if (distance === null) {
    const ending = match.steps.find((step) => step.ending && step.seat === seat)?.ending;
    return [ending === "time" ? "Timed out" : capital(wentOut(ending)), ""];
  }
  if (showsPaths) return [counted(distance, "step"), " to go"];
  const partner = match.game.sideOf(seat).find((other) => other !== seat);
  const team = partner && ` · with ${capital(partner)}`;
  if (match.isPerson(seat)) return [match.you ? "You" : "Person", team ?? ""];
  return ["Computer", team ?? ` · ${match.lineup.level}`];
}

function hand({ match, shown }: Table, seat: Player): HTMLElement {
  const left = shown.wallsLeft(seat);
  const { walls } = match.state.rules;
  const pips = Array.from({ length: walls > MOST_PIPS ? 0 : walls }, (_, index) =>
    html("i", { "data-spent": index >= left }),
  );
  return html(
    "p",
    { class: "hand" },
    html("span", { class: "pips", "aria-hidden": true }, ...pips),
    html("span", { class: "count" }, counted(left, "wall")),
  );
}

export function showPlayers(table: Table): void {
  const list = byId("players", HTMLElement);
  const clocks = new Map<Player, HTMLElement>();

  function card(seat: Player): HTMLElement {
    const { match, shown, shownResult: result, refusal } = table;
    const clock =
      match.clocks && html("p", { class: "clock", role: "timer", "aria-label": `${capital(seat)}'s clock` });
    if (clock) clocks.set(seat, clock);
    const [who, more] = role(table, seat);
    return html(
      "li",
      {
        class: "player",
        "data-seat": seat,
        "aria-current": !result && shown.turn === seat,
        "data-won": result?.winners.includes(seat) ?? false,
        "data-gone": shown.pawn(seat) === null,
        "data-blamed": blamed(refusal).includes(seat),
      },
      html("span", { class: "token", "aria-hidden": true }, capital(seat.charAt(0))),
      html("p", { class: "name" }, capital(seat)),
      html("p", { class: "role" }, who, html("span", { class: "more" }, more)),
      hand(table, seat),
      clock,
    );
  }

  table.listen((change) => {
    if (change !== "clocks") {
      clocks.clear();
      list.replaceChildren(...table.shown.seats.map(card));
      set(list, { "data-crowded": table.shown.seats.length > 2 });
    }
    for (const [seat, clock] of clocks) {
      const millis = table.match.clocks?.[seat] ?? 0;
      if (clock.textContent !== clockText(millis)) clock.textContent = clockText(millis);
      set(clock, { "data-low": millis < LOW_MILLIS });
    }
  });
}
