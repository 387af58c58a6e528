// A card for each player. The walls in hand and the steps to go are those of the board shown. The turn, the clock and
// the result are always those of the present.

import type { Player } from "quoridor-rules";
import { blamed } from "../board/marks.ts";
import { byId, html, set } from "../dom.ts";
import type { Match } from "../game/match.ts";
import type { Table } from "../game/table.ts";
import type { OnlineMatch } from "../online/match.ts";
import { capital, counted, occupantName, wentOut } from "../words.ts";

const MOST_PIPS = 20;
const LOW_MILLIS = 20_000;

/** Rounded up, so that 0:00 means that the flag has fallen. */
function clockText(millis: number): string {
  const seconds = Math.ceil(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function departure({ steps }: Match, seat: Player): string {
  const ending = steps.find((step) => step.ending && step.seat === seat)?.ending;
  if (ending === "disconnection") return "Cut off";
  return ending === "time" ? "Timed out" : capital(wentOut(ending));
}

function presence(match: OnlineMatch, seat: Player): { text: string; isAway: boolean } {
  const occupant = match.occupant(seat);
  const grace = match.graceLeft(seat);
  if (match.game.pawn(seat) === null) return { text: departure(match, seat), isAway: false };
  // With no line to the server, nothing is known of the others.
  if (match.link !== "open" || !occupant || occupant.bot) return { text: "", isAway: false };
  if (grace !== null) return { text: `Away ${clockText(grace)}`, isAway: true };
  return { text: occupant.connected ? "Connected" : "Away", isAway: !occupant.connected };
}

/** A few words, and a few more for where there is room. */
function role({ match, showsPaths, foreseen }: Table, seat: Player): [string, string] {
  const distance = foreseen.distance(seat);
  if (showsPaths && distance !== null) return [counted(distance, "step"), " to go"];
  if (match.isOnline) {
    const level = match.occupant(seat)?.bot;
    return [occupantName(match, seat), level ? ` · ${level}` : ""];
  }
  if (match.game.pawn(seat) === null) return [departure(match, seat), ""];
  if (match.playsHere(seat)) return [match.you ? "You" : "Person", ""];
  return ["Computer", ` · ${match.lineup.level}`];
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
  const presences = new Map<Player, HTMLElement>();

  function card(seat: Player): HTMLElement {
    const { match, refusal } = table;
    const { result, game } = match;
    const partner = game.sideOf(seat).find((other) => other !== seat);
    const clock =
      typeof match.clocks?.[seat] !== "number"
        ? null
        : html("p", { class: "clock", role: "timer", "aria-label": `${capital(seat)}'s clock` });
    if (clock) clocks.set(seat, clock);
    const link = match.isOnline ? html("p", { class: "presence" }) : null;
    if (link) presences.set(seat, link);
    const [who, more] = role(table, seat);
    return html(
      "li",
      {
        class: "player",
        "data-seat": seat,
        "aria-current": !result && game.turn === seat && (!match.isOnline || match.view.started),
        "data-won": result?.winners.includes(seat) ?? false,
        "data-gone": game.pawn(seat) === null,
        "data-blamed": blamed(refusal).includes(seat),
      },
      html("span", { class: "token", "aria-hidden": true }, capital(seat.charAt(0))),
      html("p", { class: "name" }, capital(seat)),
      html("p", { class: "role" }, who, html("span", { class: "more" }, more)),
      partner ? html("p", { class: "partner" }, `with ${capital(partner)}`) : null,
      link,
      hand(table, seat),
      clock,
    );
  }

  table.listen((change) => {
    if (change !== "clocks") {
      clocks.clear();
      presences.clear();
      list.replaceChildren(...table.shown.seats.map(card));
      set(list, { "data-crowded": table.shown.seats.length > 2 });
    }
    const { match } = table;
    if (match.isOnline) {
      for (const [seat, element] of presences) {
        const { text, isAway } = presence(match, seat);
        if (element.textContent !== text) set(element, { "data-away": isAway }).textContent = text;
      }
    }
    for (const [seat, clock] of clocks) {
      const millis = match.clocks?.[seat] ?? 0;
      if (clock.textContent !== clockText(millis)) clock.textContent = clockText(millis);
      set(clock, { "data-low": millis < LOW_MILLIS });
    }
  });
}
