//! A position: its string, or 22 bytes for two players and 26 for four.

use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rules::with_far_corner;
use super::valid;
use crate::board::{Orientation, Player, PlayerCount, Points, Rules, RulesError, Square, WallSet};
use crate::paths::PathCache;
use crate::state::{GameState, Setup, SetupError};

stored!(GameState as text; binary Packed: Packed::new, |packed| packed.unpack());
stored!(PathCache as GameState: |cache| *cache.state(), |state| valid(PathCache::new(&state)));

const LONGEST: usize = 26;

#[derive(Default)]
struct Packed {
    bytes: [u8; LONGEST],
    length: usize,
}

#[derive(Debug, thiserror::Error)]
enum UnpackError {
    #[error("a packed position is 22 or 26 bytes long")]
    Length,
    #[error("the player to move does not exist")]
    Turn,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Packed {
    fn new(state: &GameState) -> Self {
        let walls = Orientation::ALL
            .into_iter()
            .flat_map(|orientation| state.walls().centres(orientation).bits().to_le_bytes());
        let players = state
            .players()
            .iter()
            .flat_map(|&player| [state.pawn_unchecked(player).code(), state.walls_left(player)]);
        let mut packed = Self::default();
        for byte in
            [state.size().far_corner().code(), state.turn() as u8].into_iter().chain(walls).chain(players)
        {
            packed.push(byte);
        }
        packed
    }

    /// Bytes past the longest form are counted, and not kept.
    fn push(&mut self, byte: u8) {
        if let Some(slot) = self.bytes.get_mut(self.length) {
            *slot = byte;
        }
        self.length += 1;
    }

    fn unpack(&self) -> Result<GameState, UnpackError> {
        let parts = || {
            let (&[corner, turn], rest) = self.bytes.get(..self.length)?.split_first_chunk()?;
            let (&horizontal, rest) = rest.split_first_chunk()?;
            let (&vertical, rest) = rest.split_first_chunk()?;
            let (players, []) = rest.as_chunks() else { return None };
            Some((corner, turn, [horizontal, vertical], players, PlayerCount::try_from(players.len()).ok()?))
        };
        let (corner, turn, walls, players, player_count) = parts().ok_or(UnpackError::Length)?;
        let turn = *Player::ALL.get(usize::from(turn)).ok_or(UnpackError::Turn)?;
        let mut setup =
            Setup::new(Rules::new(with_far_corner(Square::from_code(corner))?, player_count)).with_turn(turn);
        for (&player, &[pawn, hand]) in player_count.players().iter().zip(players) {
            setup = setup.with_pawn(player, Square::from_code(pawn)).with_walls_left(player, hand);
        }
        let walls = WallSet::from_fn(|orientation| {
            Points::from_bits(u64::from_le_bytes(walls[orientation as usize]))
        });
        Ok(walls.iter().fold(setup, Setup::with_wall).build()?)
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.bytes[..self.length])
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(Self::default())
    }
}

impl<'de> Visitor<'de> for Packed {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the bytes of a position")
    }

    fn visit_bytes<E: Error>(mut self, bytes: &[u8]) -> Result<Self, E> {
        bytes.iter().take(LONGEST + 1).for_each(|&byte| self.push(byte));
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut bytes: A) -> Result<Self, A::Error> {
        while self.length <= LONGEST
            && let Some(byte) = bytes.next_element()?
        {
            self.push(byte);
        }
        Ok(self)
    }
}
