//! Judging and playing moves in a standard game.

use super::GameState;
use crate::board::{Move, Player};
use crate::rulebook::{IllegalMove, MAX_PERFT_DEPTH};
use crate::sets::{MoveSet, PawnMoves, WallSet};

impl GameState {
    /// Every legal move. Empty exactly when the game is won.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let moves = GameState::default().legal_moves();
    /// assert_eq!((moves.len(), moves.iter().next()), (131, Some("d1".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn legal_moves(&self) -> MoveSet {
        MoveSet::new(self.pawn_moves(), self.legal_walls())
    }

    /// The squares that the player to move may step or jump to.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// // North stands in the way with a wall behind, so South may jump to either side.
    /// let state: GameState = "e5 / / e4 e5 / 10 9 / 1".parse()?;
    /// assert_eq!(format!("{:?}", state.pawn_moves()), "{e3, d4, f4, d5, f5}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn pawn_moves(&self) -> PawnMoves {
        self.0.pawn_moves()
    }

    /// The squares that any player could step or jump to, if it were their turn. Empty for one who
    /// does not play, and once the game is won.
    ///
    /// ```
    /// use quoridor::{GameState, Player, Square};
    ///
    /// assert!(GameState::default().pawn_moves_of(Player::North).contains(Square::E8));
    /// ```
    #[inline]
    #[must_use]
    pub fn pawn_moves_of(&self, player: Player) -> PawnMoves {
        self.0.pawn_moves_of(player)
    }

    /// The walls that the player to move may place.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let walls = GameState::default().after("e3h".parse()?)?.legal_walls();
    /// assert_eq!(walls.len(), 124);
    /// assert!(!walls.contains("e3v".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn legal_walls(&self) -> WallSet {
        WallSet(self.0.legal_walls())
    }

    /// The walls that fit and leave every player a path, whatever is in hand and even after a win.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let state: GameState = " / / e1 e9 / 0 10 / 1".parse()?;
    /// assert_eq!((state.legal_walls().len(), state.placeable_walls().len()), (0, 128));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn placeable_walls(&self) -> WallSet {
        WallSet(self.0.placeable_walls())
    }

    /// Whether `mv` is legal. Quicker than [`check`](Self::check) when it is not.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let state = GameState::default();
    /// assert!(state.is_legal("e2".parse()?) && !state.is_legal("e3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn is_legal(&self, mv: Move) -> bool {
        self.0.is_legal(mv)
    }

    /// The verdict that [`play`](Self::play) would give, with nothing played.
    ///
    /// ```
    /// use quoridor::{GameState, IllegalMove, Square, Wall};
    ///
    /// let state: GameState = "e3 / / e1 e9 / 9 10 / 2".parse()?;
    /// assert_eq!(
    ///     state.check("e3v".parse()?),
    ///     Err(IllegalMove::WallCrosses(Wall::horizontal(Square::E3))),
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason.
    #[inline]
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        self.0.check(mv)
    }

    /// Plays `mv` for the player to move.
    ///
    /// ```
    /// use quoridor::{GameState, IllegalMove, Square};
    ///
    /// let mut state = GameState::default();
    /// state.play("e2".parse()?)?;
    /// assert_eq!(state.play("e6".parse()?), Err(IllegalMove::TooFar(Square::E9)));
    /// assert_eq!(state.to_string(), " / / e2 e9 / 10 10 / 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal, with the reason. Nothing changes then.
    #[inline]
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.0.play(mv)
    }

    /// The position after `mv`, with this one left as it is.
    ///
    /// ```
    /// let next = quoridor::GameState::default().after("e2".parse()?)?;
    /// assert_eq!(next.to_string(), " / / e2 e9 / 10 10 / 2");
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
    /// let state = quoridor::GameState::default();
    /// for mv in state.legal_moves() {
    ///     let mut next = state;
    ///     next.play_unchecked(mv);
    ///     assert_ne!(next, state);
    /// }
    /// ```
    ///
    /// # Panics
    /// In debug builds, if `mv` is not legal. Other builds do not look: the position then means
    /// nothing, though no call on it hangs or is unsafe. Never pass outside input.
    #[inline(always)]
    pub fn play_unchecked(&mut self, mv: Move) {
        self.0.play_unchecked(mv);
    }

    /// Hands the turn to the next player who can move, for null-move search. No rule allows it.
    ///
    /// ```
    /// use quoridor::GameState;
    ///
    /// let mut state = GameState::default();
    /// state.pass()?;
    /// assert_eq!(state.to_string(), " / / e1 e9 / 10 10 / 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over.
    #[inline]
    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        self.0.pass()
    }

    /// Counts the sequences of `depth` legal moves, to test and time move generation.
    ///
    /// A game that ends sooner counts 0. The time grows exponentially with `depth`.
    /// `None` if `depth` is over [`MAX_PERFT_DEPTH`](Self::MAX_PERFT_DEPTH).
    ///
    /// ```
    /// assert_eq!(quoridor::GameState::default().perft(2), Some(16_677));
    /// ```
    #[must_use]
    pub fn perft(&self, depth: u32) -> Option<u64> {
        self.0.perft(depth)
    }

    /// The deepest [`perft`](Self::perft). Games can be endless, and the stack is not.
    pub const MAX_PERFT_DEPTH: u32 = MAX_PERFT_DEPTH;
}
