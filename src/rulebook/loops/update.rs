//! Keeping the loops true as pawns move and walls are placed.

use super::{Loops, ray};
use crate::bits::Points;
use crate::board::variant::Seating;
use crate::board::{ByPlayer, Direction, Orientation, Player, Square, Wall};

/// A wall on its way in. Its orientation is a constant wherever this is inlined.
#[derive(Clone, Copy)]
struct NewWall<'a, const FRAME: usize> {
    centre: Points<FRAME>,
    orientation: Orientation,
    pawns: &'a ByPlayer<Square>,
    seating: Seating,
}

impl<const FRAME: usize> Loops<FRAME> {
    /// Follows a pawn along a straight, open line.
    #[inline]
    pub fn slide_pawn(&mut self, player: Player, from: Square, to: Square) {
        self.parity[player] ^= ray::swept(player, from, to);
    }

    /// For a player who has left. In the narrow frame they have no ray from now on, so nothing is
    /// odd for them again. In the wide one they may have, and `State::heeds` leaves them out.
    pub fn forget(&mut self, player: Player) {
        self.parity[player] = Points::EMPTY;
    }

    /// Adds a wall that fits and seals nobody.
    #[inline(always)]
    pub fn add_wall(&mut self, wall: Wall, pawns: &ByPlayer<Square>, seating: Seating) {
        let lying = |orientation| NewWall { centre: wall.centre(), orientation, pawns, seating };
        match wall.orientation() {
            Orientation::Horizontal => self.add(lying(Orientation::Horizontal)),
            Orientation::Vertical => self.add(lying(Orientation::Vertical)),
        }
    }

    #[inline(always)]
    fn add(&mut self, wall: NewWall<FRAME>) {
        let [back, forth] = wall.orientation.ends();
        let [eastwards, northwards] = self.joined.0;
        let on_walls = eastwards
            | eastwards.shifted(Direction::East)
            | northwards
            | northwards.shifted(Direction::North);
        let touched = wall.centre.spread(wall.orientation) & (on_walls | self.on_any_border())
            | wall.centre & (Points::rim(back) | Points::rim(forth));
        if touched.is_empty() { self.add_apart(wall) } else { self.add_touching(wall) }
    }

    /// The wall is a component of its own, with its centre as the root.
    #[inline(always)]
    fn add_apart(&mut self, NewWall { centre, orientation, pawns, seating }: NewWall<FRAME>) {
        let [back, forth] = orientation.ends();
        seating.for_each_unrolled(
            #[inline(always)]
            |player| {
                let odd_back = (ray::crossed_by(player, pawns[player], back) & centre).shifted(back);
                let odd_forth = (ray::crossed_by(player, pawns[player], forth) & centre).shifted(forth);
                self.parity[player] =
                    self.parity[player] & !centre.spread(orientation) | odd_back | odd_forth;
            },
        );
        self.joined[orientation] |= centre | centre.shifted(back);
        self.spanned[orientation] |= centre;
    }

    /// The wall merges the components of its three points.
    #[inline(always)]
    fn add_touching(&mut self, NewWall { centre, orientation, pawns, seating }: NewWall<FRAME>) {
        let [back, forth] = orientation.ends();
        let mut odd = Points::EMPTY;
        seating.for_each_unrolled(
            #[inline(always)]
            |player| {
                odd |=
                    self.odd_half(player, pawns[player], back) | self.odd_half(player, pawns[player], forth)
            },
        );
        // Most walls agree with the parity as it stands, and then the components need not be told apart.
        let merged = if odd.meets(centre) {
            self.merge_parities(NewWall { centre, orientation, pawns, seating })
        } else {
            self.components([centre.spread(orientation)])[0]
        };

        seating.for_each_unrolled(
            #[inline(always)]
            |player| {
                let grounded =
                    self.grounded_end(player, back) | self.grounded_end(player, forth) | self.ground[player];
                self.ground[player] |= merged.only_if(grounded.meets(centre));
            },
        );
        self.join(merged);
    }

    /// Notes that these points are one component.
    #[inline(always)]
    pub(super) fn join(&mut self, merged: Points<FRAME>) {
        for orientation in Orientation::ALL {
            let [back, forth] = orientation.ends();
            self.joined[orientation] |= merged & merged.seen_towards(forth);
            self.spanned[orientation] |= merged.seen_towards(back) & merged.seen_towards(forth);
        }
    }

    /// Makes the components of the wall's three points agree, and gives their union.
    #[inline(always)]
    fn merge_parities(
        &mut self,
        NewWall { centre, orientation, pawns, seating }: NewWall<FRAME>,
    ) -> Points<FRAME> {
        let [back, forth] = orientation.ends();
        let [back_part, forth_part, centre_part] =
            self.components([centre.shifted(back), centre.shifted(forth), centre]);
        let merged = back_part | forth_part | centre_part;
        seating.for_each_unrolled(
            #[inline(always)]
            |player| {
                let odd_back = self.odd_half(player, pawns[player], back);
                let odd_forth = self.odd_half(player, pawns[player], forth);
                let (ground_back, ground_forth) =
                    (self.grounded_end(player, back), self.grounded_end(player, forth));
                // Flip each odd end to agree with the centre: once, even if both are one component.
                let flipped =
                    back_part.only_if(odd_back.meets(centre)) | forth_part.only_if(odd_forth.meets(centre));
                // The ground must stay even, so if it was flipped, flip everything.
                let flipped_ground = (odd_back & ground_back | odd_forth & ground_forth).meets(centre);
                self.parity[player] ^= flipped ^ merged.only_if(flipped_ground);
            },
        );
        merged
    }

    /// Each set grown to all that walls connect to it.
    #[inline(always)]
    pub(super) fn components<const SETS: usize>(
        &self,
        seeds: [Points<FRAME>; SETS],
    ) -> [Points<FRAME>; SETS] {
        // Two steps to a test: most components are one or two walls, so the branch mostly predicts.
        let mut parts = self.all_grown(seeds);
        loop {
            let before = self.all_grown(parts);
            parts = self.all_grown(before);
            if parts == before {
                return parts;
            }
        }
    }

    #[inline(always)]
    fn all_grown<const SETS: usize>(&self, mut parts: [Points<FRAME>; SETS]) -> [Points<FRAME>; SETS] {
        for part in &mut parts {
            *part = self.grown(*part);
        }
        parts
    }

    #[inline(always)]
    pub(super) fn grown(&self, part: Points<FRAME>) -> Points<FRAME> {
        part | self.along(part, Orientation::Horizontal) | self.along(part, Orientation::Vertical)
    }

    #[inline(always)]
    fn along(&self, part: Points<FRAME>, orientation: Orientation) -> Points<FRAME> {
        let [back, forth] = orientation.ends();
        (part & self.joined[orientation]).shifted(forth) | part.shifted(back) & self.joined[orientation]
    }
}
