// How the page speaks of players, moves and results.

import type { Ending, Player } from "quoridor-rules";
import type { Result, Step } from "./game/course.ts";
import type { Match } from "./game/match.ts";
import type { OnlineMatch } from "./online/match.ts";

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

/** Steps in sentences, with whoever was skipped after them. */
export function news(steps: readonly Step[]): string {
  return steps
    .flatMap((step) => [stepText(step), ...step.skipped.map((seat) => `${seat} has no move, and is skipped`)])
    .map(sentence)
    .join(" ");
}

export function undoneText(steps: readonly Step[]): string {
  const what = steps.map(({ seat, entry, ending }) => (ending ? `${capital(seat)}'s going out` : entry));
  return `Took back ${what.join(", ") || "the end of the game"}.`;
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

export function occupantName(match: OnlineMatch, seat: Player): string {
  const occupant = match.occupant(seat);
  if (!occupant) return "Free seat";
  if (occupant.bot) return "Computer";
  if (match.playsHere(seat)) return occupant.name === null ? "You" : `${occupant.name} (you)`;
  return occupant.name ?? "Guest";
}

export function gameTitle(match: Match): string {
  const { notes, lineup, game, you } = match;
  if (match.isOnline) return `Online: ${game.seats.map((seat) => occupantName(match, seat)).join(", ")}`;
  const event = notes.tags.find(([name]) => name === "Event")?.[1];
  if (event) return clipped(event, 60);
  if (lineup.computers.length === 0) return `${game.seats.length} people`;
  return `${you ? "Against" : "With"} the computer, ${lineup.level}`;
}

export function gameSummary(match: Match): string {
  const { rules, moves, turn } = match.state;
  const unfinished = match.isOnline && !match.view.started ? "not started" : `${capital(turn)} to move`;
  const standing = match.result ? resultTitle(match, match.result) : unfinished;
  const facts = [
    rules.size,
    rules.teams && "teams",
    match.clocks && "timed",
    counted(moves.length, "move"),
    standing,
  ];
  return facts.filter(Boolean).join(" · ");
}
