use core::fmt;
use core::hash::{Hash, Hasher};

use super::barriers::Barriers;
use super::loops::Loops;
use crate::board::{ByPlayer, Player, PlayerCount, Rules, Size, Square, WallSet};

/// A legal position: the board, its walls and pawns, the walls in hand, and the player to move.
///
/// It is `Copy`, at most 128 bytes, and has no history: to undo, keep the old value. Equal
/// positions are equal however they were reached. `Display` and `FromStr` use the position string.
///
/// A position does not know how many walls the game began with. To hold one from outside to your
/// own rules, call [`check_rules`](Self::check_rules).
///
/// ```
/// use quoridor::{GameState, Player};
///
/// let mut state = GameState::default();
/// state.play("e2".parse()?)?;
/// state.play("e2h".parse()?)?;
/// assert_eq!(state.to_string(), "e2 / / e2 e9 / 10 9 / 1");
/// assert_eq!(state.distance(Player::South), Some(8));
/// assert_eq!(state.check("e3".parse()?).unwrap_err().code(), "wall_in_the_way");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
// In this order, a vector load of the barriers cannot reach into bytes that were just stored.
#[repr(C)]
pub struct GameState {
    pub(super) loops: Loops,
    /// [`Square::NOWHERE`] for those who do not play.
    pub(crate) pawns: ByPlayer<Square>,
    pub(crate) hands: ByPlayer<u8>,
    pub(super) turn: Player,
    pub(super) size: Size,
    pub(super) player_count: PlayerCount,
    pub(super) winner: Option<Player>,
    pub(super) barriers: Barriers,
}

impl GameState {
    /// The opening position under `rules`.
    #[must_use]
    pub fn new(rules: Rules) -> Self {
        let (size, player_count) = (rules.size(), rules.player_count());
        let plays = |player| player_count.includes(player);
        Self {
            barriers: Barriers::around(size),
            loops: Loops::new(size),
            pawns: ByPlayer::from_fn(
                |player| if plays(player) { size.start(player) } else { Square::NOWHERE },
            ),
            hands: ByPlayer::from_fn(|player| if plays(player) { rules.walls() } else { 0 }),
            turn: rules.first(),
            size,
            player_count,
            winner: None,
        }
    }

    /// The board.
    #[inline]
    #[must_use]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// How many play.
    #[inline]
    #[must_use]
    pub const fn player_count(&self) -> PlayerCount {
        self.player_count
    }

    /// Those who play, in turn order from South.
    #[inline]
    #[must_use]
    pub const fn players(&self) -> &'static [Player] {
        self.player_count.players()
    }

    /// The player to move. In a won position, the one after the winner.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Player {
        self.turn
    }

    /// The player whose pawn is on its goal, which ends the game.
    #[inline]
    #[must_use]
    pub const fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// Where a player's pawn stands. `None` for West and East in a game of two.
    #[inline]
    #[must_use]
    pub fn pawn(&self, player: Player) -> Option<Square> {
        self.player_count.includes(player).then(|| self.pawns[player])
    }

    /// Whose pawn stands on `square`.
    #[inline]
    #[must_use]
    pub fn pawn_at(&self, square: Square) -> Option<Player> {
        self.players().iter().copied().find(|&player| self.pawns[player] == square)
    }

    /// How many walls a player has in hand. 0 for West and East in a game of two.
    #[inline]
    #[must_use]
    pub fn walls_left(&self, player: Player) -> u8 {
        self.hands[player]
    }

    /// The walls on the board.
    #[inline]
    #[must_use]
    pub fn walls(&self) -> WallSet {
        self.barriers.placed(self.size)
    }

    /// All that tells positions apart. The rest follows from it, or from the order of the moves.
    #[inline]
    fn identity(&self) -> impl Eq + Hash {
        (self.barriers, self.pawns, self.hands, self.turn, self.size)
    }
}

impl Default for GameState {
    /// The opening position of the standard game.
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}

impl PartialEq for GameState {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for GameState {}

impl Hash for GameState {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

impl fmt::Debug for GameState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GameState(\"{self}\")")
    }
}
