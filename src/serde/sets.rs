//! Sets, as lists of their members.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Move, Player, PlayerSet, Size, Square, Wall, variant};
use crate::paths::{self, DistanceMap};
use crate::sets;
use crate::sets::{MoveSet, PawnMoves, WallSet};

const OUT_OF_REACH: &str = "no pawn has all of these squares within reach";

trait Set: Copy + Default {
    type Member: Serialize + for<'de> Deserialize<'de>;

    fn members(self) -> impl Iterator<Item = Self::Member> + Clone;
    fn with(self, member: Self::Member) -> Result<Self, &'static str>;
}

impl Set for PlayerSet {
    type Member = Player;

    fn members(self) -> impl Iterator<Item = Player> + Clone {
        self.iter()
    }

    fn with(self, player: Player) -> Result<Self, &'static str> {
        Ok(self.iter().chain([player]).collect())
    }
}

macro_rules! wall_sets {
    ($($set:ty),+) => {$(
        impl Set for $set {
            type Member = Wall;

            fn members(self) -> impl Iterator<Item = Wall> + Clone {
                self.iter()
            }

            fn with(mut self, wall: Wall) -> Result<Self, &'static str> {
                self.insert(wall).then_some(self).ok_or("no board has room for this wall")
            }
        }
    )+};
}

wall_sets!(WallSet, sets::variant::WallSet);

impl Set for PawnMoves {
    type Member = Square;

    fn members(self) -> impl Iterator<Item = Square> + Clone {
        self.iter()
    }

    fn with(self, square: Square) -> Result<Self, &'static str> {
        Self::reaching(self.iter().chain([square])).ok_or(OUT_OF_REACH)
    }
}

macro_rules! move_sets {
    ($($set:ty: $largest:expr),+) => {$(
        impl Set for $set {
            type Member = Move;

            fn members(self) -> impl Iterator<Item = Move> + Clone {
                self.iter()
            }

            fn with(self, mv: Move) -> Result<Self, &'static str> {
                Ok(match mv {
                    Move::Pawn(square) if !$largest.contains(square) => return Err(OUT_OF_REACH),
                    Move::Pawn(square) => Self::new(self.pawn_moves().with(square)?, self.walls()),
                    Move::Wall(wall) => Self::new(self.pawn_moves(), self.walls().with(wall)?),
                })
            }
        }
    )+};
}

move_sets!(MoveSet: Size::STANDARD, sets::variant::MoveSet: variant::Size::LARGEST);

struct Gatherer<T>(PhantomData<T>);

impl<'de, T: Set> Visitor<'de> for Gatherer<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<T, A::Error> {
        let mut set = T::default();
        while let Some(member) = members.next_element()? {
            set = set.with(member).map_err(A::Error::custom)?;
        }
        Ok(set)
    }
}

macro_rules! as_lists {
    ($($set:ty),+) => {$(
        impl Serialize for $set {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let mut list = serializer.serialize_seq(Some(self.members().count()))?;
                self.members().try_for_each(|member| list.serialize_element(&member))?;
                list.end()
            }
        }

        impl<'de> Deserialize<'de> for $set {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_seq(Gatherer(PhantomData))
            }
        }
    )+};
}

as_lists!(PlayerSet, WallSet, PawnMoves, MoveSet, sets::variant::WallSet, sets::variant::MoveSet);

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
