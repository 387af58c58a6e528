//! Judging and playing moves in any game.

use super::Position;
use crate::bits::{Framed, in_frame};
use crate::board::{Move, Player};
use crate::rulebook::IllegalMove;
use crate::sets::PawnMoves;
use crate::sets::variant::{MoveSet, WallSet};

impl Position {
    /// Every legal move. Empty exactly when the game is won.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// assert_eq!(Position::new(Rules::STANDARD.with_size(16, 16)?).legal_moves().len(), 453);
    /// # Ok::<(), quoridor::RulesError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn legal_moves(&self) -> MoveSet {
        MoveSet::new(self.pawn_moves(), self.legal_walls())
    }

    /// The squares that the player to move may step or jump to.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let position = Position::new(Rules::PINKO_PALLINO);
    /// assert_eq!(format!("{:?}", position.pawn_moves()), "{e1, g1, e2, f2, g2}");
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn pawn_moves(&self) -> PawnMoves {
        match &self.0 {
            Framed::Narrow(state) => state.pawn_moves(),
            Framed::Wide(state) => wide::pawn_moves(state),
        }
    }

    /// The squares that any player could step or jump to, if it were their turn. Empty for one who
    /// is not in the game, and once it is won.
    #[inline]
    #[must_use]
    pub fn pawn_moves_of(&self, player: Player) -> PawnMoves {
        in_frame!(&self.0, |state| state.pawn_moves_of(player))
    }

    /// The walls that the player to move may place.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// assert_eq!(Position::new(Rules::PINKO_PALLINO).legal_walls().len(), 200);
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn legal_walls(&self) -> WallSet {
        match &self.0 {
            Framed::Narrow(state) => WallSet::of(state.legal_walls()),
            Framed::Wide(state) => WallSet::of(wide::legal_walls(state)),
        }
    }

    /// The walls that fit and leave every player a path, whatever is in hand and even after a win.
    #[must_use]
    pub fn placeable_walls(&self) -> WallSet {
        in_frame!(&self.0, |state| WallSet::of(state.placeable_walls()))
    }

    /// Whether `mv` is legal. Quicker than [`check`](Self::check) when it is not.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules, Variant};
    ///
    /// let diagonal = "f2".parse()?;
    /// assert!(!Position::default().is_legal(diagonal));
    /// assert!(Position::new(Rules::STANDARD.with_variant(Variant::PinkoPallino)).is_legal(diagonal));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        in_frame!(&self.0, |state| state.is_legal(mv))
    }

    /// The verdict that [`play`](Self::play) would give, with nothing played.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let refusal = Position::new(Rules::PINKO_PALLINO).check("k1h".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "it goes off the 11x11 board");
    /// # Ok::<(), quoridor::ParseMoveError>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        in_frame!(&self.0, |state| state.check(mv))
    }

    /// Plays `mv` for the player to move.
    ///
    /// ```
    /// use quoridor::IllegalMove;
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let mut position = Position::new(Rules::STANDARD.with_size(13, 13)?);
    /// position.play("l12h".parse()?)?;
    /// assert_eq!(position.play("l12v".parse()?), Err(IllegalMove::WallCrosses("l12h".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason. Nothing changes then.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        match &mut self.0 {
            Framed::Narrow(state) => state.play(mv),
            Framed::Wide(state) => state.check(mv).map(|()| wide::play_unchecked(state, mv)),
        }
    }

    /// The position after `mv`, with this one left as it is.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let next = Position::new(Rules::STANDARD.with_size(13, 13)?).after("g2".parse()?)?;
    /// assert_eq!(next.to_string(), " / / g2 g13 / 10 10 / 2 / 13x13");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason.
    #[inline]
    pub fn after(&self, mv: Move) -> Result<Self, IllegalMove> {
        let mut next = *self;
        next.play(mv).map(|()| next)
    }

    /// Plays a move that is known to be legal, such as one of [`legal_moves`](Self::legal_moves).
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    /// use quoridor::{Player, Square};
    ///
    /// let mut position = Position::new(Rules::PINKO_PALLINO);
    /// position.play_unchecked(position.legal_moves().nth(0).unwrap());
    /// assert_eq!(position.pawn(Player::South), Some(Square::E1));
    /// ```
    ///
    /// # Panics
    /// In debug builds, if `mv` is not legal. Other builds do not look: the position then means
    /// nothing, though no call on it hangs or is unsafe. Never pass outside input.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        match &mut self.0 {
            Framed::Narrow(state) => state.play_unchecked(mv),
            Framed::Wide(state) => wide::play_unchecked(state, mv),
        }
    }

    /// Hands the turn to the next player who can move, for null-move search. No rule allows it.
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        in_frame!(&mut self.0, |state| state.pass())
    }

    /// Counts the sequences of `depth` legal moves, as [`GameState::perft`](crate::GameState::perft) does.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// assert_eq!(Position::new(Rules::PINKO_PALLINO).perft(2), Some(41_257));
    /// ```
    #[must_use]
    pub fn perft(&self, depth: u32) -> Option<u64> {
        in_frame!(&self.0, |state| state.perft(depth))
    }
}

/// Compiled once, here. Inlined, they would swell every caller of the standard game's quick path.
mod wide {
    use crate::bits::{WIDE, Walls};
    use crate::board::Move;
    use crate::rulebook::State;
    use crate::sets::PawnMoves;

    #[inline(never)]
    pub fn pawn_moves(state: &State<WIDE>) -> PawnMoves {
        state.pawn_moves()
    }

    #[inline(never)]
    pub fn legal_walls(state: &State<WIDE>) -> Walls<WIDE> {
        state.legal_walls()
    }

    #[inline(never)]
    pub fn play_unchecked(state: &mut State<WIDE>, mv: Move) {
        state.play_out_of_line(mv);
    }
}
