//! How other programs judge walls, for two players on 9x9. Squares are `rank * 9 + file`.

use quoridor::{GameState, Orientation, Player, Wall};

const RANK: u128 = 0x1ff;
const FILE: u128 = ((1 << 81) - 1) / RANK;
const GOALS: [u128; 2] = [RANK << 72, RANK];
const ALL_SLOTS: u128 = ((1 << 72) - 1) & !(FILE << 8);

/// What such a program keeps from move to move, so it is made outside the timing.
#[derive(Clone, Copy)]
pub struct Board {
    open_north: u128,
    open_east: u128,
    /// By the square that names them: horizontal, then vertical.
    walls: [u128; 2],
    pawns: [usize; 2],
}

/// Walls as bits, in the same form.
pub fn bits(walls: impl IntoIterator<Item = Wall>) -> [u128; 2] {
    let mut bits = [0; 2];
    for wall in walls {
        bits[usize::from(wall.orientation() == Orientation::Vertical)] |=
            1 << (wall.square().rank().index() * 9 + wall.square().file().index());
    }
    bits
}

impl Board {
    pub fn new(state: &GameState) -> Self {
        let pawns = [Player::South, Player::North].map(|player| state.pawn(player).unwrap());
        let pawns = pawns.map(|pawn| usize::from(pawn.rank().index() * 9 + pawn.file().index()));
        Self { open_north: (1 << 72) - 1, open_east: ((1 << 81) - 1) & !(FILE << 8), walls: [0; 2], pawns }
            .with(bits(state.walls()))
    }

    fn with(self, [horizontal, vertical]: [u128; 2]) -> Self {
        Self {
            open_north: self.open_north & !(horizontal | horizontal << 1),
            open_east: self.open_east & !(vertical | vertical << 9),
            walls: [self.walls[0] | horizontal, self.walls[1] | vertical],
            ..self
        }
    }

    fn fitting(&self) -> [u128; 2] {
        let [horizontal, vertical] = self.walls;
        let free = ALL_SLOTS & !(horizontal | vertical);
        [free & !(horizontal << 1 | horizontal >> 1), free & !(vertical << 9 | vertical >> 9)]
    }

    /// The fitting walls, less each suspect after which `has_path` fails for a player.
    fn legal(&self, suspects: [u128; 2], has_path: impl Fn(&Self, usize) -> bool) -> [u128; 2] {
        let mut legal = self.fitting();
        for orientation in 0..2 {
            let mut left = suspects[orientation] & legal[orientation];
            while left != 0 {
                let mut wall = [0; 2];
                wall[orientation] = left & left.wrapping_neg();
                left ^= wall[orientation];
                let board = self.with(wall);
                if !has_path(&board, 0) || !has_path(&board, 1) {
                    legal[orientation] ^= wall[orientation];
                }
            }
        }
        legal
    }

    /// As most programs do it: a queue search for each wall and player.
    pub fn legal_walls_by_queue(&self) -> [u128; 2] {
        self.legal([ALL_SLOTS; 2], Self::queue_reaches_goal)
    }

    /// As good engines do it: a flood, and only for a wall that touches obstacles at two points.
    pub fn legal_walls_by_flood(&self) -> [u128; 2] {
        let [horizontal, vertical] = self.walls;
        let taken =
            (horizontal | horizontal << 1 | horizontal >> 1 | vertical | vertical << 9 | vertical >> 9)
                & ALL_SLOTS;
        let twice = |back: u128, forth: u128| back & forth | taken & (back | forth);
        let suspects = [
            twice(taken << 1 | FILE, taken >> 1 | FILE << 7),
            twice(taken << 9 | RANK, taken >> 9 | RANK << 63),
        ];
        self.legal(suspects, Self::flood_reaches_goal)
    }

    fn queue_reaches_goal(&self, player: usize) -> bool {
        let (mut queue, mut seen) = ([self.pawns[player] as u8; 81], [false; 81]);
        seen[self.pawns[player]] = true;
        let (mut next, mut end) = (0, 1);
        while next < end {
            let square = usize::from(queue[next]);
            next += 1;
            if square / 9 == [8, 0][player] {
                return true;
            }
            let (south, west) = (square.wrapping_sub(9), square.wrapping_sub(1));
            for (to, open, edge) in [
                (square + 9, self.open_north, square),
                (south, self.open_north, south),
                (square + 1, self.open_east, square),
                (west, self.open_east, west),
            ] {
                if to < 81 && open >> edge & 1 == 1 && !std::mem::replace(&mut seen[to], true) {
                    queue[end] = to as u8;
                    end += 1;
                }
            }
        }
        false
    }

    fn flood_reaches_goal(&self, player: usize) -> bool {
        let (north, east) = (self.open_north, self.open_east);
        let mut reached = 1 << self.pawns[player];
        while reached & GOALS[player] == 0 {
            let grown = reached
                | (reached & north) << 9
                | reached >> 9 & north
                | (reached & east) << 1
                | reached >> 1 & east;
            if grown == reached {
                return false;
            }
            reached = grown;
        }
        true
    }
}
