// The chances of winning through a game, in a box of 100 by 100.

import type { Player } from "quoridor-rules";
import { svg } from "../dom.ts";
import type { Match } from "../game/match.ts";
import type { Review } from "./review.ts";

/** Two sides share one curve, which is South's. Otherwise a chance is known only at a player's own moves. */
export function curves({ game }: Match): readonly Player[] {
  return game.seats.length === 2 || game.rules.teams ? ["south"] : game.seats;
}

export function drawGraph(match: Match, { judgements }: Review, shownStep: number): SVGElement[] {
  const seats = curves(match);
  const south = match.game.sideOf("south");
  const across = (step: number) => (100 * step) / Math.max(match.steps.length, 1);
  const points = judgements.flatMap((judgement, step) => {
    if (!judgement) return [];
    const { player, lines, played } = judgement;
    const seat = seats.length > 1 ? player : "south";
    const isOwn = seats.length > 1 || south.includes(player);
    const point = (at: number, chance: number, mark: string | null) => ({
      seat,
      mark,
      at: `${across(at).toFixed(2)},${(100 * (isOwn ? 1 - chance : chance)).toFixed(1)}`,
    });
    const before = step === 0 && lines[0] ? [point(0, lines[0].chance, null)] : [];
    return played ? [...before, point(step + 1, played.chance, played.mark)] : before;
  });
  const curve = (seat: Player) => {
    const own = points.filter((point) => point.seat === seat).map(({ at }) => at);
    return svg("polyline", { class: "curve", "data-seat": seat, points: own.join(" ") });
  };
  return [
    svg("path", { class: "even", d: `M0,${100 - 100 / Math.max(seats.length, 2)} H100` }),
    svg("path", { class: "now", d: `M${across(shownStep)},0 V100` }),
    ...seats.map(curve),
    ...points.flatMap(({ at, mark }) => (mark ? svg("path", { "data-mark": mark, d: `M${at} h0` }) : [])),
  ];
}
