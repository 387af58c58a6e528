use super::barriers::Barriers;
use super::loops::Loops;
use crate::bits::{NARROW, Passages, Points, Shade, Walls};
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::board::{ByPlayer, Player, PlayerSet, Square, Wall, compared_by};

/// A legal position of any game that the frame holds. A player's *hand* is the walls that they have
/// yet to place. `PartialEq` and `Hash` are at the end of the file.
#[derive(Clone, Copy)]
// In this order, a vector load of the barriers cannot reach into bytes that were just stored.
#[repr(C)]
pub(crate) struct State<const FRAME: usize> {
    pub(super) loops: Loops<FRAME>,
    /// [`Square::NOWHERE`] for those who are not in the game.
    pub(super) pawns: ByPlayer<Square>,
    pub(super) hands: ByPlayer<u8>,
    pub(super) turn: Player,
    pub(super) size: Size,
    pub(super) seating: Seating,
    pub(super) winner: Option<Player>,
    /// Those who have a seat and have not left.
    pub(super) players: PlayerSet,
    pub(super) variant: Variant,
    pub(super) barriers: Barriers<FRAME>,
}

impl<const FRAME: usize> State<FRAME> {
    /// The opening position.
    #[inline]
    pub fn new(rules: Rules) -> Self {
        let (size, seating) = (rules.size(), rules.seating());
        let plays = |player| seating.includes(player);
        Self {
            barriers: Barriers::around(size),
            loops: Loops::new(size),
            pawns: ByPlayer::from_fn(
                |player| if plays(player) { size.start(player) } else { Square::NOWHERE },
            ),
            hands: ByPlayer::from_fn(|player| if plays(player) { rules.walls() } else { 0 }),
            turn: rules.first(),
            size,
            seating,
            winner: None,
            players: seating.everyone(),
            variant: rules.variant(),
        }
    }

    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub const fn seating(&self) -> Seating {
        self.seating
    }

    #[inline]
    pub const fn variant(&self) -> Variant {
        if FRAME == NARROW { Variant::Quoridor } else { self.variant }
    }

    #[inline]
    pub const fn players(&self) -> PlayerSet {
        self.players
    }

    #[inline]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    #[inline]
    pub const fn winner(&self) -> Option<Player> {
        self.winner
    }

    #[inline]
    pub fn pawn(&self, player: Player) -> Option<Square> {
        self.players.contains(player).then(|| self.pawns[player])
    }

    /// [`Square::NOWHERE`] for those who are not in the game.
    #[inline]
    pub const fn pawns(&self) -> &ByPlayer<Square> {
        &self.pawns
    }

    #[inline]
    pub fn pawn_at(&self, square: Square) -> Option<Player> {
        self.players.iter().find(|&player| self.pawns[player] == square)
    }

    /// 0 for those who are not in the game.
    #[inline]
    pub const fn hands(&self) -> &ByPlayer<u8> {
        &self.hands
    }

    /// The edges that the walls leave open, in a layout that holds the board.
    #[inline]
    pub fn passages<S: Shade>(&self) -> Passages<S> {
        Passages::new(self.size, self.walls())
    }

    #[inline]
    pub fn walls(&self) -> Walls<FRAME> {
        self.barriers.placed(self.size)
    }

    pub fn wall_between(&self, from: Square, to: Square) -> Option<Wall> {
        let side = from.direction_to(to)?;
        let centres = self.walls().centres(side.stopped_by()) & Points::corners(from, side);
        centres.in_order().next().map(|square| Wall::new(square, side.stopped_by()))
    }

    /// Whether a player's pawn has to be reckoned with. In the narrow frame there is no need to
    /// ask, since an absent pawn stands where it meets nothing.
    #[inline(always)]
    pub(super) fn heeds(&self, player: Player) -> bool {
        FRAME == NARROW || self.players.contains(player)
    }
}

// All that tells positions apart. The rest follows from it, or from the order of the moves.
compared_by!([const FRAME: usize] State<FRAME>: |state| (
    state.barriers, state.pawns, state.hands, state.turn, state.size, state.seating, state.players, state.variant()
));
