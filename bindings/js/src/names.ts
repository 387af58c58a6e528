// The names of the things in a game, as types.

/** A column, from the west. A standard board has `a` to `i`. */
export type File =
  "a" | "b" | "c" | "d" | "e" | "f" | "g" | "h" | "i" | "j" | "k" | "l" | "m" | "n" | "o" | "p";

/** The squares along one side of a board. */
export type Extent = 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16;

/** A row, from the south. */
export type Rank = 1 | 2 | Extent;

/** Such as `"e2"`. */
export type Square = `${File}${Rank}`;

/** Such as `"e3h"`: the square south-west of the wall's middle, and `h` for horizontal or `v` for vertical. */
export type Wall = `${Square}${"h" | "v"}`;

/** The square that the pawn goes to, or the wall to place. */
export type Move = Square | Wall;

export type Player = "south" | "west" | "north" | "east";

/** A line of a game's history: a move, or a player of three or four leaving, such as `"-west"`. */
export type Entry = Move | `-${Player}`;

/** Width by height, such as `"9x9"`. */
export type Size = `${Extent}x${Extent}`;

/** In Pinko Pallino a pawn may also step diagonally. */
export type Variant = "quoridor" | "pinko-pallino";

/** How a game ended, or how a player went out of it. */
export type Ending = "goal" | "time" | "walkover" | "disconnection" | "resignation" | "aborted";
