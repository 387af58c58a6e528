//! What walls would do to the distances.

use core::fmt;

use super::detours::{Detours, for_each_batch};
use super::distance_map::CUT_OFF;
use super::routes::Paths;
use super::search::Search;
use crate::bits::{NARROW, Points, Shade, Walls};
use crate::board::variant::Variant;
use crate::board::{ByOrientation, ByPlayer, Player, Wall};
use crate::rulebook::State;

/// Every player's distance after every wall. See [`PathCache::wall_distances`](crate::PathCache::wall_distances).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WallDistances(pub(super) Table<NARROW>);

impl WallDistances {
    /// The player's distance if `wall` were placed, as [`distance_with`](crate::PathCache::distance_with)
    /// gives it. A lookup.
    #[inline]
    #[must_use]
    pub fn get(&self, player: Player, wall: Wall) -> Option<u8> {
        // These two are in every standard game, and knowing that saves a test for each lookup.
        self.0.get(player, wall, matches!(player, Player::South | Player::North))
    }
}

pub(super) mod variant {
    use super::Table;
    use crate::bits::{Framed, NARROW, WIDE, in_frame};
    use crate::board::{Player, Wall};

    /// Every player's distance after every wall of any board. See
    /// [`PathCache::wall_distances`](crate::variant::PathCache::wall_distances).
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub struct WallDistances(pub(in crate::paths) Framed<Table<NARROW>, Table<WIDE>>);

    impl WallDistances {
        /// The player's distance if `wall` were placed. `None` if it does not fit or seals anyone in,
        /// and for one who is not in the game.
        #[inline]
        #[must_use]
        pub fn get(&self, player: Player, wall: Wall) -> Option<u8> {
            in_frame!(&self.0, |table| table.get(player, wall, false))
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Table<const FRAME: usize> {
    placeable: Walls<FRAME>,
    /// [`CUT_OFF`] for those who are not in the game.
    by_slot: [[ByPlayer<u8>; 128]; FRAME],
}

impl<const FRAME: usize> Table<FRAME> {
    /// As if no wall changed a distance.
    #[inline(always)]
    pub fn new(state: &State<FRAME>, distances: ByPlayer<u8>) -> Self {
        Self { placeable: state.placeable_walls(), by_slot: [[distances; 128]; FRAME] }
    }

    #[inline]
    fn get(&self, player: Player, wall: Wall, is_surely_in: bool) -> Option<u8> {
        let distance = self.by_slot.as_flattened()[Self::slot(wall)][player];
        (self.placeable.contains(wall) && (is_surely_in || distance != CUT_OFF)).then_some(distance)
    }

    /// The wall's place in the table. One that is off the board may share another's.
    #[inline]
    fn slot(wall: Wall) -> usize {
        let (code, orientation) = (usize::from(wall.square().code()), wall.orientation() as usize);
        // In the narrow frame a placeable wall's file and rank are below 8, which leaves a bit of the code free.
        if FRAME == NARROW { code & 0x77 | orientation << 3 } else { code | orientation << 8 }
    }
}

impl<const FRAME: usize> fmt::Debug for Table<FRAME> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let distances = |wall| Player::ALL.map(|player| self.get(player, wall, false));
        f.debug_map().entries(self.placeable.iter().map(|wall| (wall, distances(wall)))).finish()
    }
}

impl<S: Shade, const FRAME: usize> Paths<'_, S, FRAME> {
    #[inline]
    pub fn distance_with(self, player: Player, wall: Wall) -> Option<u8> {
        let distance = self.distance(player).filter(|_| self.state.is_placeable(wall))?;
        Some(if self.is_cut(player, wall) { self.detour(player, wall) } else { distance })
    }

    /// For a table of the same frame. With another, it compiles to nothing.
    #[inline(always)]
    pub fn write_detours<const SAME: usize>(self, table: &mut Table<SAME>) {
        if SAME != FRAME {
            return;
        }
        let (placeable, passages) = (table.placeable.reframed::<FRAME>(), self.routes.passages);
        for player in self.state.players() {
            let mut write = |wall, distance| {
                table.by_slot.as_flattened_mut()[Table::<FRAME>::slot(wall)][player] = distance
            };
            if self.state.variant() != Variant::Quoridor {
                (self.walls_across(player) & placeable)
                    .iter()
                    .for_each(|wall| write(wall, self.detour(player, wall)));
                continue;
            }
            // To lengthen the path a wall must cut every shortest one. Few that cut these two do not.
            let other_path = Search::new(passages, self.pawn(player), self.goal(player)).other_path();
            let (one, other) = (passages.within(self.routes.paths[player]), passages.within(other_path));
            let suspects = Walls::from_fn(
                #[inline(always)]
                |orientation| S::corners(one.crossed_by(orientation) & other.crossed_by(orientation)),
            );
            for_each_batch(suspects & placeable, |walls| {
                for (wall, distance) in walls.into_iter().zip(Detours::new(self, player, walls).distances()) {
                    write(wall, distance);
                }
            });
        }
    }

    #[inline(always)]
    pub fn cutting_walls(self, player: Player) -> Walls<FRAME> {
        self.walls_across(player) & self.state.placeable_walls()
    }

    #[inline(always)]
    pub fn lengthening_walls(self, player: Player) -> Walls<FRAME> {
        let mut centres = ByOrientation::<Points<FRAME>>::default();
        // These searches are short, so a second path would cost more than it saved.
        for_each_batch(self.cutting_walls(player), |walls| {
            let are_longer = match self.state.variant() {
                Variant::Quoridor => Detours::new(self, player, walls).are_longer(),
                Variant::PinkoPallino => {
                    walls.map(|wall| self.detour(player, wall) > self.routes.distances[player])
                }
            };
            for (wall, is_longer) in walls.into_iter().zip(are_longer) {
                centres[wall.orientation()] |= wall.centre().only_if(is_longer);
            }
        });
        Walls::from_fn(|orientation| centres[orientation])
    }
}
