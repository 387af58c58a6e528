//! Which walls would seal a pawn in, found with no search. `docs/loop-parity.md` has the proof.
//!
//! Walls and borders are a graph on the corner points. For each player, the three borders that are
//! not their goal count as one point, *ground*, and their *ray* runs straight from the pawn to the
//! goal. The pawn is sealed in exactly when some loop crosses its ray an odd number of times.

use crate::board::{
    ByOrientation, ByPlayer, BySquare, Direction, Orientation, Player, PlayerCount, Points, Size, Square,
    Wall, table,
};

#[derive(Clone, Copy)]
pub(super) struct Loops {
    /// Points that walls connect, by any route, to the next point east, or north.
    joined: ByOrientation<Points>,
    /// Points whose two neighbours, west and east or south and north, are so connected.
    spanned: ByOrientation<Points>,
    /// Points connected to the player's ground.
    ground: ByPlayer<Points>,
    /// Points whose route along walls from their root crosses the player's ray an odd number of
    /// times. The root of a grounded point is the ground.
    parity: ByPlayer<Points>,
}

impl Loops {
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
    pub fn sealing(&self, player: Player, pawn: Square, orientation: Orientation) -> Points {
        let [back, forth] = orientation.ends();
        let (odd_back, odd_forth) = (self.odd_half(player, pawn, back), self.odd_half(player, pawn, forth));
        let (ground_back, ground_forth) = (self.grounded_end(player, back), self.grounded_end(player, forth));
        let ground = self.ground[player];

        let closes_back = self.joined[orientation].seen_towards(back) | ground & ground_back;
        let closes_forth = self.joined[orientation] | ground & ground_forth;
        let closes_whole = self.spanned[orientation] | ground_back & ground_forth;
        closes_back & odd_back | closes_forth & odd_forth | closes_whole & (odd_back ^ odd_forth)
    }

    /// The centres where the half wall towards `end` disagrees with the parity of its two points.
    #[inline(always)]
    fn odd_half(&self, player: Player, pawn: Square, end: Direction) -> Points {
        let parity = self.parity[player];
        crossing_ray(player, pawn, end) ^ parity ^ parity.seen_towards(end)
    }

    /// The centres from which the end towards `end` is on the ground of `player`.
    #[inline(always)]
    fn grounded_end(&self, player: Player, end: Direction) -> Points {
        self.ground[player].seen_towards(end) | Points::rim(end).only_if(end != player.goal())
    }

    /// Follows a pawn along a straight, open line. Its ray sweeps over some points, which flip.
    #[inline]
    pub fn slide_pawn(&mut self, player: Player, from: Square, to: Square) {
        let [sideways, _] = player.goal().sideways();
        let passed = Points::beyond(from, sideways) ^ Points::beyond(to, sideways);
        self.parity[player] ^= passed & Points::beyond(from, player.goal());
    }

    /// Adds a wall that fits and seals nobody.
    #[inline(always)]
    pub fn add_wall(&mut self, wall: Wall, pawns: &ByPlayer<Square>, player_count: PlayerCount) {
        match wall.orientation() {
            Orientation::Horizontal => {
                self.connect(wall.centre(), Orientation::Horizontal, pawns, player_count)
            }
            Orientation::Vertical => self.connect(wall.centre(), Orientation::Vertical, pawns, player_count),
        }
    }

    #[inline(always)]
    fn connect(
        &mut self,
        centre: Points,
        orientation: Orientation,
        pawns: &ByPlayer<Square>,
        player_count: PlayerCount,
    ) {
        let [back, forth] = orientation.ends();
        let [back_part, forth_part, centre_part] =
            self.components([centre.shifted(back), centre.shifted(forth), centre]);
        let merged = back_part | forth_part | centre_part;

        let mut update = |player| {
            let (odd_back, odd_forth) =
                (self.odd_half(player, pawns[player], back), self.odd_half(player, pawns[player], forth));
            let (ground_back, ground_forth) =
                (self.grounded_end(player, back), self.grounded_end(player, forth));
            // Flip each odd end to agree with the centre: once, even if both are one component.
            let flipped =
                back_part.only_if(odd_back.meets(centre)) | forth_part.only_if(odd_forth.meets(centre));
            // The ground must stay even, so where it was flipped, flip everything.
            let flipped_ground = (odd_back & ground_back | odd_forth & ground_forth).meets(centre);
            self.parity[player] ^= flipped ^ merged.only_if(flipped_ground);
            let grounded = (ground_back | ground_forth | self.ground[player]).meets(centre);
            self.ground[player] |= merged.only_if(grounded);
        };
        update(Player::South);
        update(Player::North);
        if player_count == PlayerCount::Four {
            update(Player::West);
            update(Player::East);
        }

        for orientation in Orientation::ALL {
            let [back, forth] = orientation.ends();
            self.joined[orientation] |= merged & merged.seen_towards(forth);
            self.spanned[orientation] |= merged.seen_towards(back) & merged.seen_towards(forth);
        }
    }

    /// Each set grown to all that walls connect to it.
    #[inline(always)]
    fn components(&self, mut parts: [Points; 3]) -> [Points; 3] {
        loop {
            let grown = parts.map(|part| self.grown(part));
            if grown == parts {
                return parts;
            }
            parts = grown;
        }
    }

    #[inline(always)]
    fn grown(&self, part: Points) -> Points {
        let along = |orientation: Orientation| {
            let [back, forth] = orientation.ends();
            (part & self.joined[orientation]).shifted(forth) | part.shifted(back) & self.joined[orientation]
        };
        part | along(Orientation::Horizontal) | along(Orientation::Vertical)
    }
}

/// The centres of the walls whose half towards `end` crosses the ray of `player`.
#[inline(always)]
fn crossing_ray(player: Player, pawn: Square, end: Direction) -> Points {
    static RAYS: BySquare<[[Points; 2]; 4]> = table!(|pawn| table!(for player in Player::ALL => {
        let ahead = Points::beyond(pawn, player.goal());
        let [back, forth] = player.goal().sideways();
        [ahead.and(Points::line(pawn, forth)), ahead.and(Points::line(pawn, back))]
    }));
    let [back, forth] = player.goal().sideways();
    let [back_half, forth_half] = RAYS[pawn][player as usize];
    back_half.only_if(end == back) | forth_half.only_if(end == forth)
}
