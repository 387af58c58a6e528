// A position that is being set up, and so may be anything. The package judges its string.

import type { Player, Position, Square, Wall } from "quoridor-rules";

export interface Setup {
  readonly width: number;
  readonly height: number;
  readonly seats: readonly Player[];
  readonly walls: Set<Wall>;
  /** Of those who have not left. */
  readonly pawns: Map<Player, Square>;
  /** As typed. */
  readonly hands: Map<Player, string>;
  turn: Player;
  /** The parts of the string that say which game it is. */
  readonly game: readonly string[];
}

export function setupOf(position: Position): Setup {
  const { width, height, seats, players, turn } = position;
  return {
    width,
    height,
    seats,
    walls: new Set(position.walls()),
    pawns: new Map(players.map((player) => [player, position.pawn(player) as Square])),
    hands: new Map(players.map((player) => [player, String(position.wallsLeft(player))])),
    turn,
    game: position
      .toString()
      .split("/")
      .slice(5)
      .map((part) => part.trim()),
  };
}

export function textOf({ seats, walls, pawns, hands, turn, game }: Setup): string {
  const lying = (way: string) =>
    [...walls].flatMap((wall) => (wall.endsWith(way) ? wall.slice(0, -1) : [])).join("");
  const bySeat = (values: Map<Player, string>) => seats.map((seat) => values.get(seat) ?? "-").join(" ");
  const parts = [lying("h"), lying("v"), bySeat(pawns), bySeat(hands), seats.indexOf(turn) + 1, ...game];
  return parts.join(" / ").replace("  ", " ");
}
