//! The order in which moves are tried.

use alloc::vec::Vec;

use crate::bot::model::{Policy, Survey};
use crate::variant::MoveSet;
use crate::{Move, Player};

/// What the best of histories adds to a move's logit.
const MOST_BONUS: i32 = 42;

/// How each move has fared lately, wherever it was tried.
pub struct History([[i16; 3 * 256]; 4]);

impl History {
    const LIMIT: i32 = 1 << 12;

    pub fn new() -> Self {
        Self([[0; 3 * 256]; 4])
    }

    #[inline]
    fn index(mv: Move) -> usize {
        let (kind, square) = match mv {
            Move::Wall(wall) => (wall.orientation() as usize, wall.square()),
            Move::Pawn(square) => (2, square),
        };
        kind * 256 + usize::from(square.rank().index() * 16 + square.file().index())
    }

    /// Notes that `best` refuted a line `depth` plies deep, after the moves of `failed` had not.
    pub fn reward(&mut self, player: Player, best: Move, failed: impl Iterator<Item = Move>, depth: i32) {
        let bonus = (depth * depth * 32).min(Self::LIMIT / 4);
        for (mv, change) in failed.map(|mv| (mv, -bonus / 2)).chain([(best, bonus)]) {
            let record = &mut self.0[player.index()][Self::index(mv)];
            *record += (change - i32::from(*record) * change.abs() / Self::LIMIT) as i16;
        }
    }

    #[inline]
    fn bonus(&self, player: Player, mv: Move) -> i32 {
        i32::from(self.0[player.index()][Self::index(mv)]) * MOST_BONUS / Self::LIMIT
    }
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub mv: Move,
    /// How far its logit is below the best.
    pub gap: i32,
}

/// The moves of one position, which it hands out best first.
#[derive(Default)]
pub struct Candidates {
    moves: Vec<Move>,
    /// For each move, its logit above its index, so that the best is the plain maximum. `TAKEN` once it is out.
    keys: Vec<i32>,
    taken: Vec<Move>,
    best_logit: i32,
}

impl Candidates {
    /// No position has 512 moves.
    const INDEX_BITS: u32 = 9;
    const TAKEN: i32 = i32::MIN;

    pub fn fill(
        &mut self,
        policy: &Policy,
        survey: &Survey,
        moves: MoveSet,
        mover: Player,
        history: &History,
    ) {
        self.moves.clear();
        self.keys.clear();
        self.taken.clear();
        policy.rate(survey, moves, |mv, logit| {
            self.keys.push((logit + history.bonus(mover, mv)) << Self::INDEX_BITS | self.moves.len() as i32);
            self.moves.push(mv);
        });
    }

    /// Most searches end after a few moves, so the rest are never sorted.
    pub fn next(&mut self) -> Option<Candidate> {
        let key = self.keys.iter().fold(Self::TAKEN, |best, &key| best.max(key));
        if key == Self::TAKEN {
            return None;
        }
        let (logit, index) = (key >> Self::INDEX_BITS, key as usize % (1 << Self::INDEX_BITS));
        if self.taken.is_empty() {
            self.best_logit = logit;
        }
        self.keys[index] = Self::TAKEN;
        self.taken.push(self.moves[index]);
        Some(Candidate { mv: self.moves[index], gap: self.best_logit - logit })
    }

    /// Those that were handed out before the last.
    pub fn earlier(&self) -> impl Iterator<Item = Move> {
        self.taken.iter().copied().take(self.taken.len().saturating_sub(1))
    }
}
