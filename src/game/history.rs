use alloc::vec::Vec;

use crate::board::{Move, Rules};
use crate::state::{GameState, IllegalMove, SetupError};

/// Legal moves from a start, and no more: what records and referees keep, at the cost of a push.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct History {
    rules: Rules,
    start: GameState,
    moves: Vec<Move>,
    state: GameState,
}

impl History {
    pub fn new(rules: Rules) -> Self {
        let start = GameState::new(rules);
        Self { rules, start, moves: Vec::new(), state: start }
    }

    pub fn from_position(rules: Rules, start: GameState) -> Result<Self, SetupError> {
        start.check_rules(rules)?;
        Ok(Self { rules, start, moves: Vec::new(), state: start })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> &GameState {
        &self.start
    }

    /// The start, unless it is the opening position of the rules.
    pub fn unusual_start(&self) -> Option<GameState> {
        (self.start != GameState::new(self.rules)).then_some(self.start)
    }

    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    #[inline]
    pub fn state(&self) -> &GameState {
        &self.state
    }

    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.state.play(mv)?;
        if self.moves.is_empty() {
            // Room for most games, in one allocation.
            self.moves.reserve(64);
        }
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move, given the position before it.
    pub fn take_back(&mut self, before: GameState) -> Option<Move> {
        self.state = before;
        self.moves.pop()
    }

    /// The same start, with nothing played.
    pub fn restarted(&self) -> Self {
        Self { rules: self.rules, start: self.start, moves: Vec::new(), state: self.start }
    }
}
