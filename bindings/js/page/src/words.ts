// How the page speaks of players, moves and results.

import type { Ending, Player } from "quoridor-rules";
import type { Match, Result, Step } from "./game/match.ts";

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The package's messages are clauses. */
export function sentence(clause: string): string {
  return `${capital(clause)}.`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function isWall(move: string): boolean {
  return /\d[hv]$/.test(move);
}

export function names(players: readonly Player[]): string {
  return players.map(capital).join(" and ");
}

export const GOAL_EDGE = { south: "top", west: "right", north: "bottom", east: "left" } as const;

const WENT_OUT: Readonly<Partial<Record<Ending, string>>> = {
  time: "ran out of time",
  resignation: "resigned",
  disconnection: "lost the connection",
};

export function wentOut(ending: Ending | undefined): string {
  return (ending && WENT_OUT[ending]) ?? "left";
}

export function stepText({ seat, entry, ending }: Step): string {
  if (entry.startsWith("-")) return `${capital(seat)} ${wentOut(ending)}`;
  return `${capital(seat)} ${isWall(entry) ? "placed the wall" : "moved to"} ${entry}`;
}

export function resultTitle(match: Match, { winners }: Result): string {
  const { you } = match;
  if (winners.length === 0) return "No winner";
  if (you && winners.includes(you)) return winners.length > 1 ? "Your team wins" : "You win";
  return `${names(winners)} ${winners.length > 1 ? "win" : "wins"}`;
}

export function resultReason(match: Match, { winners, ending }: Result): string {
  const { game, steps } = match;
  if (ending === null) return "The record does not say how.";
  if (ending === "aborted") return "The game was called off.";
  if (ending === "goal") {
    return `${names(game.winner ? [game.winner] : winners)} reached the far side on move ${match.round}.`;
  }
  const last = steps.at(-1);
  const losers =
    game.winner && last?.ending ? [last.seat] : game.players.filter((seat) => !winners.includes(seat));
  return `${names(losers)} ${wentOut(ending)}.`;
}
