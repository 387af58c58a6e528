use super::Position;
use crate::board::{Orientation, Player, Square};
use crate::encoding::{PositionHash, scramble};

impl Position {
    /// The position's hash, which for a standard game is its [`GameState`](crate::GameState)'s.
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
