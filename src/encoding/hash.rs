use core::fmt;

use crate::board::{Orientation, Player, Square, pad, scramble};
use crate::position::{GameState, Position};

/// 64 bits that stand for a position: the same on every platform and in every release.
///
/// Any of the bits can index a table. It displays as 16 hexadecimal digits. It is no defence
/// against someone who sets out to make two positions collide.
///
/// ```
/// use quoridor::GameState;
///
/// let hash = GameState::default().position_hash();
/// assert_eq!(hash.to_string(), "ccde86cd441f0a85");
/// assert_eq!(u64::from(hash) % 256, 0x85); // its slot in a table of 256
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionHash(u64);

impl GameState {
    /// The position's hash, worked out afresh in a few nanoseconds. `docs/formats.md` defines it.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let start = GameState::default();
    /// let one_way = start.after("a1h".parse()?)?.after("h8v".parse()?)?;
    /// let another = start.after("h8v".parse()?)?.after("a1h".parse()?)?;
    /// assert_eq!(one_way.position_hash(), another.position_hash());
    /// assert_ne!(one_way.position_hash(), start.position_hash());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn position_hash(&self) -> PositionHash {
        let walls = self.0.walls();
        let [pawns, hands] = [self.0.pawns().0.map(Square::code), self.0.hands().0].map(u32::from_le_bytes);
        PositionHash(
            scramble(walls.centres(Orientation::Horizontal).bits(), 1)
                ^ scramble(walls.centres(Orientation::Vertical).bits(), 2)
                ^ scramble(u64::from(pawns) | u64::from(hands) << 32, 3)
                ^ scramble(self.turn() as u64 | u64::from(self.0.size().far_corner().code()) << 8, 4),
        )
    }
}

impl Position {
    /// The position's hash, which for a standard game is its [`GameState`]'s.
    /// `docs/formats.md` defines it.
    ///
    /// ```
    /// use quoridor::GameState;
    /// use quoridor::variant::Position;
    ///
    /// assert_eq!(Position::default().position_hash(), GameState::default().position_hash());
    /// ```
    #[must_use]
    pub fn position_hash(&self) -> PositionHash {
        if let Some(state) = self.to_standard() {
            return state.position_hash();
        }
        let walls = self.walls().widened();
        let [pawns, hands] =
            [self.pawns().0.map(Square::code), Player::ALL.map(|player| self.walls_left(player))];
        let game = [
            self.turn() as u8,
            self.size().far_corner().code(),
            self.players().bits(),
            self.seating() as u8,
            self.variant() as u8,
        ];
        let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
        let masks =
            Orientation::ALL.into_iter().flat_map(|orientation| walls.centres(orientation).in_order().0);
        let words = [word(&pawns) | word(&hands) << 32, word(&game)].into_iter().chain(masks);
        words.zip(5..).fold(0, |hash, (word, count)| hash ^ scramble(word, count)).into()
    }
}

impl From<PositionHash> for u64 {
    #[inline]
    fn from(hash: PositionHash) -> Self {
        hash.0
    }
}

impl From<u64> for PositionHash {
    #[inline]
    fn from(bits: u64) -> Self {
        Self(bits)
    }
}

impl fmt::Display for PositionHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, format_args!("{:016x}", self.0))
    }
}
