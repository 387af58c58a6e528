//! Which walls would seal a pawn in, found with no search. `docs/loop-parity.md` has the proof.
//!
//! Walls and borders are a graph on the corner points. For each player, the three borders that are
//! not their goal count as one point, *ground*, and their *ray* runs straight from the pawn to the
//! goal. The pawn is sealed in exactly when some loop crosses its ray an odd number of times.
//!
//! A wall has three points: its centre, its *back* end to the west or south, and its *forth* end to
//! the east or north. A *component* is a set of points that walls connect.

mod build;
mod ray;
mod update;

use crate::bits::Points;
use crate::board::variant::Size;
use crate::board::{ByOrientation, ByPlayer, Direction, Orientation, Player, Square, Wall};

#[derive(Clone, Copy)]
pub(super) struct Loops<const FRAME: usize> {
    /// Points that walls connect, by any route, to the next point east, or north.
    joined: ByOrientation<Points<FRAME>>,
    /// Points whose two neighbours, west and east or south and north, are so connected.
    spanned: ByOrientation<Points<FRAME>>,
    /// Points connected to the player's ground.
    ground: ByPlayer<Points<FRAME>>,
    /// Points whose route along walls from their root crosses the player's ray an odd number of
    /// times. The root of a grounded point is the ground.
    parity: ByPlayer<Points<FRAME>>,
}

impl<const FRAME: usize> Loops<FRAME> {
    #[inline]
    pub fn new(size: Size) -> Self {
        // The north and east borders of a small board run through points of the frame.
        let border =
            |player: Player, side| Points::line(size.far_corner(), side).only_if(side != player.goal());
        Self {
            joined: ByOrientation::default(),
            spanned: ByOrientation::default(),
            ground: ByPlayer::from_fn(|player| {
                border(player, Direction::North) | border(player, Direction::East)
            }),
            parity: ByPlayer::default(),
        }
    }

    /// The centres of the walls that would close an odd loop around the pawn of `player`.
    #[inline(always)]
    pub fn sealing(&self, player: Player, pawn: Square, orientation: Orientation) -> Points<FRAME> {
        let [back, forth] = orientation.ends();
        let (odd_back, odd_forth) = (self.odd_half(player, pawn, back), self.odd_half(player, pawn, forth));
        let (ground_back, ground_forth) = (self.grounded_end(player, back), self.grounded_end(player, forth));
        let ground = self.ground[player];

        let closes_back = self.joined[orientation].seen_towards(back) | ground & ground_back;
        let closes_forth = self.joined[orientation] | ground & ground_forth;
        let closes_whole = self.spanned[orientation] | ground_back & ground_forth;
        closes_back & odd_back | closes_forth & odd_forth | closes_whole & (odd_back ^ odd_forth)
    }

    /// A set with the centre of `wall` in it if two of its points are connected, by walls or by
    /// borders. Few walls that fit close a loop, and no other can seal anyone.
    #[inline(always)]
    pub fn closing(&self, wall: Wall) -> Points<FRAME> {
        let (centre, points) = (wall.centre::<FRAME>(), wall.points());
        let joined = self.joined[wall.orientation()];
        let joined_back = joined.meets(wall.back_end());
        let grounded_twice = (points & !self.on_any_border()).has_at_most_one();
        joined | self.spanned[wall.orientation()] | centre.only_if(joined_back | grounded_twice)
    }

    /// Between them, the grounds of two opposite players take in all four borders.
    #[inline(always)]
    fn on_any_border(&self) -> Points<FRAME> {
        self.ground[Player::South] | self.ground[Player::North]
    }

    /// The centres where the half wall towards `end` disagrees with the parity of its two points.
    #[inline(always)]
    fn odd_half(&self, player: Player, pawn: Square, end: Direction) -> Points<FRAME> {
        let parity = self.parity[player];
        ray::crossed_by(player, pawn, end) ^ parity ^ parity.seen_towards(end)
    }

    /// The centres from which the end towards `end` is on the ground of `player`.
    #[inline(always)]
    fn grounded_end(&self, player: Player, end: Direction) -> Points<FRAME> {
        self.ground[player].seen_towards(end) | Points::rim(end).only_if(end != player.goal())
    }
}
