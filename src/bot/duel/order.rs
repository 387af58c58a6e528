//! The order in which moves are tried.

use alloc::vec::Vec;

use crate::bot::model::{Survey, policy};
use crate::{Move, MoveSet, Player};

/// How each move has fared lately, wherever it was tried.
pub struct History([[[i16; 81]; 3]; 2]);

impl History {
    const LIMIT: i32 = 1 << 12;
    /// What a record at the limit adds to a move's promise.
    const MOST_PROMISE: i32 = 3 * policy::ONE;

    pub fn new() -> Self {
        Self([[[0; 81]; 3]; 2])
    }

    #[inline]
    fn of(&mut self, player: Player, mv: Move) -> &mut i16 {
        let (kind, square) = match mv {
            Move::Wall(wall) => (wall.orientation() as usize, wall.square()),
            Move::Pawn(square) => (2, square),
        };
        let place = usize::from(square.rank().index() * 9 + square.file().index());
        &mut self.0[usize::from(player == Player::North)][kind][place]
    }

    /// Notes that `best` refuted a line `depth` plies deep, after the moves of `failed` had not.
    pub fn reward(&mut self, player: Player, best: Move, failed: impl Iterator<Item = Move>, depth: i32) {
        let bonus = (depth * depth * 32).min(Self::LIMIT / 4);
        for (mv, change) in failed.map(|mv| (mv, -bonus / 2)).chain([(best, bonus)]) {
            let record = self.of(player, mv);
            *record += (change - i32::from(*record) * change.abs() / Self::LIMIT) as i16;
        }
    }

    #[inline]
    fn promise(&mut self, player: Player, mv: Move) -> i32 {
        i32::from(*self.of(player, mv)) * Self::MOST_PROMISE / Self::LIMIT
    }
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    /// How much less promising it is than the most promising, in the policy's units.
    pub doubt: i32,
}

/// The moves of one position, which it hands out best first.
#[derive(Default)]
pub struct Candidates {
    /// With their promise. Those before `taken` have been handed out.
    moves: Vec<(i32, Move)>,
    taken: usize,
    most_promise: i32,
}

impl Candidates {
    pub fn fill(&mut self, survey: &Survey, moves: MoveSet, history: &mut History) {
        self.moves.clear();
        (self.taken, self.most_promise) = (0, i32::MIN);
        policy::rate(survey, moves, |mv, promise| {
            let promise = promise + history.promise(survey.mover.player, mv);
            self.most_promise = self.most_promise.max(promise);
            self.moves.push((promise, mv));
        });
    }

    /// Most searches end after a few moves, so the rest are never sorted.
    pub fn next(&mut self) -> Option<Candidate> {
        let rest = &mut self.moves[self.taken..];
        let (index, &(promise, mv)) = rest.iter().enumerate().max_by_key(|(_, (promise, _))| *promise)?;
        rest.swap(0, index);
        self.taken += 1;
        Some(Candidate { mv, doubt: self.most_promise - promise })
    }

    /// Those that were handed out before the last.
    pub fn earlier(&self) -> impl Iterator<Item = Move> {
        self.moves[..self.taken.saturating_sub(1)].iter().map(|&(_, mv)| mv)
    }
}
