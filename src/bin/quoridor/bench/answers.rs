//! Where the jobs put their answers. `cargo bench` uses this file too.

use std::hint::black_box;

use quoridor::{
    DistancesAfter, GameState, Move, MoveList, PathCache, Player, PositionHash, Square, WallSet, variant,
};

/// Keeps the compiler from leaving answers out, and sums them up in a pass that is not timed.
#[derive(Default)]
pub struct Answers {
    pub checksum: Option<u64>,
}

impl Answers {
    #[inline(always)]
    pub fn take(&mut self, answer: &impl Answer) {
        let answer = black_box(answer);
        if let Some(checksum) = &mut self.checksum {
            add(checksum, answer);
        }
    }
}

#[cold]
fn add(checksum: &mut u64, answer: &impl Answer) {
    *checksum = mixed(*checksum, answer.number());
}

fn mixed(checksum: u64, number: u64) -> u64 {
    (checksum.rotate_left(29) ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

pub trait Answer {
    /// The same on every machine.
    fn number(&self) -> u64;
}

macro_rules! answers {
    ($($type:ty: |$answer:ident| $number:expr;)+) => {$(
        impl Answer for $type {
            fn number(&self) -> u64 {
                let $answer = self;
                $number
            }
        }
    )+};
}

answers! {
    bool: |verdict| u64::from(*verdict);
    u8: |distance| u64::from(*distance);
    u64: |count| *count;
    usize: |count| *count as u64;
    Square: |square| u64::from(square.rank().index() * 16 + square.file().index());
    Move: |mv| match mv {
        Move::Pawn(square) => square.number(),
        Move::Wall(wall) => wall.square().number() + 256 * (1 + wall.orientation() as u64),
    };
    WallSet: |walls| all(walls.iter().map(Move::Wall));
    variant::WallSet: |walls| all(walls.iter().map(Move::Wall));
    variant::Position: |position| position.position_hash().number();
    MoveList: |moves| all(moves.iter().copied());
    variant::MoveList: |moves| all(moves.iter().copied());
    PositionHash: |hash| u64::from(*hash);
    GameState: |state| state.position_hash().number();
    PathCache: |paths| mixed(paths.state().number(), of_each(|player| paths.distance(player)));
    variant::PathCache: |paths| mixed(paths.state().number(), of_each(|player| paths.distance(player)));
    DistancesAfter: |after| of_each(|player| after.get(player));
}

impl<T: Answer> Answer for Option<T> {
    fn number(&self) -> u64 {
        self.as_ref().map_or(u64::MAX, T::number)
    }
}

fn all(answers: impl Iterator<Item = impl Answer>) -> u64 {
    answers.fold(0, |checksum, answer| mixed(checksum, answer.number()))
}

fn of_each(distance: impl Fn(Player) -> Option<u8>) -> u64 {
    all(variant::Seating::Four.players().iter().copied().filter_map(distance))
}
