//! Sets, as lists of their members.

use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Move, PlayerSet, Size, Square, variant};
use crate::paths::{self, DistanceMap};
use crate::sets;
use crate::sets::{MoveSet, PawnMoves, WallSet};

const OUT_OF_REACH: &str = "no pawn has all of these squares within reach";
const NO_ROOM: &str = "no board has room for this wall";

/// Reads a list into a set, with a function that adds a member.
struct Gatherer<T, M>(fn(T, M) -> Result<T, &'static str>);

impl<'de, T: Default, M: Deserialize<'de>> Visitor<'de> for Gatherer<T, M> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<T, A::Error> {
        let mut set = T::default();
        while let Some(member) = members.next_element()? {
            set = self.0(set, member).map_err(A::Error::custom)?;
        }
        Ok(set)
    }
}

macro_rules! as_lists {
    ($($($set:ty),+: $add:expr;)+) => {$($(
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(*self)
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_seq(Gatherer::<Self, _>($add))
            }
        }
    )+)+};
}

as_lists! {
    PlayerSet: |players, player| Ok(players.iter().chain([player]).collect());
    PawnMoves: with_square;
    WallSet, sets::variant::WallSet: |mut walls, wall| walls.insert(wall).then_some(walls).ok_or(NO_ROOM);
    MoveSet, sets::variant::MoveSet: |moves, mv| match (mv, moves.walls()) {
        (Move::Pawn(square), _) if !Self::LARGEST_BOARD.contains(square) => Err(OUT_OF_REACH),
        (Move::Pawn(square), walls) => Ok(Self::new(with_square(moves.pawn_moves(), square)?, walls)),
        (Move::Wall(wall), mut walls) => walls.insert(wall).then(|| Self::new(moves.pawn_moves(), walls)).ok_or(NO_ROOM),
    };
}

impl MoveSet {
    const LARGEST_BOARD: Size = Size::STANDARD;
}

impl sets::variant::MoveSet {
    const LARGEST_BOARD: variant::Size = variant::Size::LARGEST;
}

fn with_square(squares: PawnMoves, square: Square) -> Result<PawnMoves, &'static str> {
    PawnMoves::reaching(squares.iter().chain([square])).ok_or(OUT_OF_REACH)
}

/// Written only, from square to distance: nothing could check one that was read.
impl Serialize for DistanceMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl Serialize for paths::variant::DistanceMap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
