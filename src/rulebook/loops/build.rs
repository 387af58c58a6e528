//! The loops of many walls at once, for a position that is read or set up.

use super::{Loops, ray};
use crate::bits::{Points, Walls};
use crate::board::variant::Seating;
use crate::board::{ByOrientation, ByPlayer, Direction, Orientation, Player, PlayerSet, Square};

impl<const FRAME: usize> Loops<FRAME> {
    /// For the loops of an empty board, and walls that fit. `None` if they seal in any of `players`.
    #[inline]
    pub fn with_all(
        mut self,
        walls: Walls<FRAME>,
        pawns: &ByPlayer<Square>,
        seating: Seating,
        players: PlayerSet,
    ) -> Option<Self> {
        let centres = ByOrientation::from_fn(|orientation| walls.centres(orientation));
        let back_ends = ByOrientation::from_fn(|lying| centres[lying].shifted(lying.ends()[0]));
        let forth_ends = ByOrientation::from_fn(|lying| centres[lying].shifted(lying.ends()[1]));
        (self.joined, self.spanned) =
            (ByOrientation::from_fn(|lying| centres[lying] | back_ends[lying]), centres);
        let bare = self;
        seating.for_each_unrolled(
            #[inline(always)]
            |player| {
                let [even, odd] = bare.on_the_border(player, pawns[player]);
                self.ground[player] = bare.grown(bare.grown(even | odd));
            },
        );

        // A wall that touches no other is now done, with its centre as its root. Walls that touch are handled
        // below, one connected group at a time.
        let [horizontal, vertical] = Orientation::ALL.map(|lying| bare.joined[lying] | forth_ends[lying]);
        let [in_a_row, in_a_column] = Orientation::ALL.map(|lying| back_ends[lying] & forth_ends[lying]);
        let mut joints = horizontal & vertical | in_a_row | in_a_column;
        let mut roots = centres[Orientation::Horizontal] | centres[Orientation::Vertical];
        while !joints.is_empty() {
            let root = joints.first();
            let [component] = bare.components([bare.grown(root)]);
            self.join(component);
            for ground in &mut self.ground.0 {
                *ground |= component.only_if(component.meets(*ground));
            }
            (joints, roots) = (joints & !component, roots & !component | root);
        }

        let mut sealed = self.find_parities(&bare, roots, pawns, Player::South, players);
        if seating != Seating::Two {
            sealed |= self.find_parities(&bare, roots, pawns, Player::West, players);
        }
        (!sealed).then_some(self)
    }

    /// For a player and the one opposite, in step. Says whether a loop is odd for either of them.
    /// In `bare`, only the walls' own halves are joined, and only the borders are ground.
    #[inline(always)]
    fn find_parities(
        &mut self,
        bare: &Self,
        roots: Points<FRAME>,
        pawns: &ByPlayer<Square>,
        player: Player,
        players: PlayerSet,
    ) -> bool {
        let (one, other) = (player, player.opposite());
        let mut parts = [bare.on_the_border(one, pawns[one]), bare.on_the_border(other, pawns[other])];
        parts[0][0] |= roots & !self.ground[one];
        parts[1][0] |= roots & !self.ground[other];
        loop {
            let mut before = parts;
            for _ in 0..4 {
                before = parts;
                parts = [bare.step(parts[0], one, pawns[one]), bare.step(parts[1], other, pawns[other])];
            }
            if parts == before {
                break;
            }
        }
        let mut is_sealed = |player, [even, odd]: [Points<FRAME>; 2]| {
            self.parity[player] = odd.only_if(players.contains(player));
            even.meets(self.parity[player])
        };
        is_sealed(one, parts[0]) | is_sealed(other, parts[1])
    }

    /// The points on the player's borders, and the centres that reach one at the frame's edge: those
    /// that do not cross the ray to get there, and those that do.
    #[inline(always)]
    fn on_the_border(&self, player: Player, pawn: Square) -> [Points<FRAME>; 2] {
        let (mut even, mut odd) = (self.ground[player], Points::EMPTY);
        for side in Direction::ALL {
            let reaching = self.spanned[side.stopped_by().crosswise()]
                & Points::rim(side).only_if(side != player.goal());
            let crosses = ray::crossed_by(player, pawn, side);
            (even, odd) = (even | reaching & !crosses, odd | reaching & crosses);
        }
        [even, odd]
    }

    /// Grows the points that some route reaches over the ray an even number of times, and an odd number.
    #[inline(always)]
    fn step(mut self, [even, odd]: [Points<FRAME>; 2], player: Player, pawn: Square) -> [Points<FRAME>; 2] {
        // The halves that cross the ray, each as its back point. They all lie one way.
        let (across, [back, forth]) = (player.goal().stopped_by(), player.goal().sideways());
        let crossing = ray::crossed_by(player, pawn, forth) & self.joined[across];
        self.joined[across] ^= crossing;
        [
            self.grown(even) | (odd & crossing).shifted(forth) | odd.shifted(back) & crossing,
            self.grown(odd) | (even & crossing).shifted(forth) | even.shifted(back) & crossing,
        ]
    }
}
