//! A position in a fixed number of bytes.

use crate::board::{Player, PlayerCount, Rules, RulesError, Size, Square};
use crate::position::{GameState, Setup};
use crate::rulebook::SetupError;
use crate::sets::WallSet;

/// In place of a player's pawn and hand.
const EMPTY_SEAT: [u8; 2] = [u8::MAX; 2];

/// Why some bytes are not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum FromBytesError {
    /// The first byte is not the north-east square of a board.
    #[error("byte 0 is not the north-east square of a board: {0}")]
    Size(RulesError),
    /// The second byte is this, which is no player's number.
    #[error("byte 1 is {0}, and the player to move is from 0 to 3")]
    Turn(u8),
    /// They describe a position that is not legal.
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl GameState {
    /// The length of [`to_bytes`](Self::to_bytes).
    pub const BYTES: usize = 26;

    /// The position in fixed bytes, for a key or a row of a file. Positions are equal exactly when
    /// their bytes are, and the layout never changes.
    ///
    /// | bytes | hold |
    /// |---|---|
    /// | 0 | the north-east square, as `rank * 16 + file` from 0 |
    /// | 1 | the [`index`](Player::index) of the player to move |
    /// | 2 to 17 | the walls, as [`WallSet::to_bits`] gives them, little-endian |
    /// | 18 to 25 | each player's square and hand, in turn order from South, and then 255s |
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let state: GameState = "a1 / / e2 e9 / 10 9 / 1".parse()?;
    /// let bytes = state.to_bytes();
    /// assert_eq!(bytes[18..], [0x14, 10, 0x84, 9, 255, 255, 255, 255]);
    /// assert_eq!(GameState::from_bytes(bytes), Ok(state));
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let mut seats = [EMPTY_SEAT; 4];
        for (seat, &player) in seats.iter_mut().zip(self.players()) {
            *seat = [self.0.pawns()[player].code(), self.walls_left(player)];
        }
        let mut bytes = [0; Self::BYTES];
        bytes[..2].copy_from_slice(&[self.0.size().far_corner().code(), self.turn() as u8]);
        bytes[2..18].copy_from_slice(&self.walls().to_bits().to_le_bytes());
        bytes[18..].copy_from_slice(seats.as_flattened());
        bytes
    }

    /// The position that [`to_bytes`](Self::to_bytes) stored, checked as [`Setup::build`] checks it.
    ///
    /// ```
    /// use quoridor::{FromBytesError, GameState};
    ///
    /// let mut bytes = GameState::default().to_bytes();
    /// assert_eq!(GameState::from_bytes(bytes), Ok(GameState::default()));
    /// bytes[1] = 7;
    /// assert_eq!(GameState::from_bytes(bytes), Err(FromBytesError::Turn(7)));
    /// ```
    ///
    /// # Errors
    /// If the bytes are not those of a legal position.
    pub fn from_bytes(bytes: [u8; Self::BYTES]) -> Result<Self, FromBytesError> {
        let [corner, turn, walls @ .., _, _, _, _, _, _, _, _] = bytes;
        let (seats, _) = bytes[18..].as_chunks();
        let (file, rank) = Square::from_code(corner).coords();
        let size = Size::new(file + 1, rank + 1).map_err(FromBytesError::Size)?;
        let turn = *Player::ALL.get(usize::from(turn)).ok_or(FromBytesError::Turn(turn))?;
        let player_count = if seats[2..] == [EMPTY_SEAT; 2] { PlayerCount::Two } else { PlayerCount::Four };

        let mut setup = Setup::new(Rules::new(size, player_count)).with_turn(turn);
        for (&player, &[pawn, hand]) in player_count.players().iter().zip(seats) {
            setup = setup.with_pawn(player, Square::from_code(pawn)).with_walls_left(player, hand);
        }
        let walls = WallSet::from_bits(u128::from_le_bytes(walls));
        Ok(walls.iter().fold(setup, Setup::with_wall).build()?)
    }
}
