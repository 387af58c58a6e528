use alloc::vec::Vec;

use super::{Entry, IllegalEntry, Kept};
use crate::board::variant::Rules;
use crate::board::{Move, Player};
use crate::position::{GameState, Position};
use crate::rulebook::{IllegalMove, LeaveError, SetupError};

/// Legal entries from a start, and no more: what records and referees keep, at the cost of a push.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct History {
    rules: Rules,
    start: Kept,
    moves: Vec<Move>,
    /// Each with the number of moves before it.
    leavers: Vec<(usize, Player)>,
    now: Kept,
}

impl History {
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Self::starting(rules, opening(rules))
    }

    pub fn from_position(rules: Rules, start: Position) -> Result<Self, SetupError> {
        start.check_rules(rules)?;
        Ok(Self::starting(rules, start.into()))
    }

    #[inline]
    fn starting(rules: Rules, start: Kept) -> Self {
        Self { rules, now: start.clone(), start, moves: Vec::new(), leavers: Vec::new() }
    }

    /// The same start, with nothing played.
    pub fn restarted(&self) -> Self {
        Self::starting(self.rules, self.start.clone())
    }

    /// A game that starts where this one stands.
    #[inline]
    pub fn carried_on(&self) -> Self {
        Self::starting(self.rules, self.now.clone())
    }

    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    pub fn start(&self) -> &Kept {
        &self.start
    }

    /// The start, unless it is the opening position of the rules.
    pub fn unusual_start(&self) -> Option<Position> {
        (self.start != opening(self.rules)).then(|| self.start.position())
    }

    #[inline]
    pub fn now(&self) -> &Kept {
        &self.now
    }

    /// Whether a `GameState` holds every position of it.
    #[inline]
    pub fn is_standard(&self) -> bool {
        self.now.standard().is_some()
    }

    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Those who left, in order, each with the number of moves before that.
    #[inline]
    pub fn leavers(&self) -> &[(usize, Player)] {
        &self.leavers
    }

    /// How many entries there are: moves and leavings.
    pub fn len(&self) -> usize {
        self.moves.len() + self.leavers.len()
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry> + ExactSizeIterator + Clone {
        (0..self.len()).map(|index| self.entry(index))
    }

    /// For an index below [`len`](Self::len).
    pub fn entry(&self, index: usize) -> Entry {
        let mut leavings_before = 0;
        for &(plies, player) in &self.leavers {
            match (plies + leavings_before).cmp(&index) {
                core::cmp::Ordering::Less => leavings_before += 1,
                core::cmp::Ordering::Equal => return Entry::Leave(player),
                core::cmp::Ordering::Greater => break,
            }
        }
        Entry::Move(self.moves[index - leavings_before])
    }

    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.now.play(mv)?;
        if self.moves.is_empty() {
            // Room for most games, in one allocation.
            self.moves.reserve(64);
        }
        self.moves.push(mv);
        Ok(())
    }

    pub fn leave(&mut self, player: Player) -> Result<(), LeaveError> {
        self.now.leave(player)?;
        self.leavers.push((self.moves.len(), player));
        Ok(())
    }

    #[inline]
    pub fn enter(&mut self, entry: Entry) -> Result<(), IllegalEntry> {
        match entry {
            Entry::Move(mv) => Ok(self.play(mv)?),
            Entry::Leave(player) => Ok(self.leave(player)?),
        }
    }

    /// Takes back the last entry, given the position before it.
    pub fn take_back(&mut self, before: Kept) -> Option<Entry> {
        self.now = before;
        match self.leavers.pop_if(|&mut (plies, _)| plies == self.moves.len()) {
            Some((_, player)) => Some(Entry::Leave(player)),
            None => self.moves.pop().map(Entry::Move),
        }
    }
}

#[inline]
fn opening(rules: Rules) -> Kept {
    rules
        .to_standard()
        .map_or_else(|| Position::new(rules).into(), |rules| Kept::Standard(GameState::new(rules)))
}
