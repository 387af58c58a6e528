use super::variant_action::ActionSpace;
use crate::bits::map_frame;
use crate::board::variant::{Rules, Seating};
use crate::board::{Move, Orientation, Player, PlayerCount, Size, Square, Wall, variant};
use crate::position::{GameState, Position};
use crate::rulebook::{Draft, State};

/// A way to flip or turn the board that keeps the game the same, for augmenting training data.
///
/// Each pawn, with its hand and turn, goes to the player whose side it lands on. A game of four
/// has only the rotations, since a reflection would reverse the turn order.
///
/// On an even side the pawns start off centre, so the opening position is not its own image. The
/// image is still a legal position with the same value, and moves still correspond.
///
/// ```
/// use quoridor::{GameState, Symmetry};
///
/// let state: GameState = "a3 / / d2 e9 / 10 9 / 1".parse()?;
/// let swapped = Symmetry::SwapSides.of_state(&state).unwrap();
/// assert_eq!(swapped.to_string(), "a6 / / e1 d8 / 9 10 / 2");
/// assert_eq!(Symmetry::SwapSides.of_move("d3".parse()?, state.size()), Some("d7".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing moves.
    #[default]
    Identity,
    /// West and east change places. For two players.
    Mirror,
    /// South and north change places, and so do their players. For two players.
    SwapSides,
    /// Both at once: 180 degrees.
    HalfTurn,
    /// 90 degrees, taking South to West. For four players. Width and height change places.
    Clockwise,
    /// 90 degrees, taking South to East. For four players. Width and height change places.
    Anticlockwise,
}

impl Symmetry {
    /// The symmetries of a game with this many players, [`Identity`](Self::Identity) first.
    ///
    /// ```
    /// use quoridor::{GameState, Symmetry};
    ///
    /// let state: GameState = "a3 / / d2 e9 / 10 9 / 1".parse()?;
    /// let images = Symmetry::all(state.player_count()).iter().filter_map(|each| each.of_state(&state));
    /// assert_eq!(images.count(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn all(player_count: PlayerCount) -> &'static [Self] {
        player_count.seating().symmetries()
    }

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// use quoridor::{Size, Symmetry};
    ///
    /// let (turn, size) = (Symmetry::Clockwise, Size::STANDARD);
    /// let image = turn.of_move("e2".parse()?, size).unwrap();
    /// assert_eq!((image, turn.inverse().of_move(image, size)), ("b5".parse()?, Some("e2".parse()?)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            other => other,
        }
    }

    /// The player who takes over from `player`.
    ///
    /// ```
    /// use quoridor::{Player, Symmetry};
    ///
    /// assert_eq!(Symmetry::Clockwise.of_player(Player::South), Player::West);
    /// ```
    #[must_use]
    pub const fn of_player(self, player: Player) -> Player {
        match (self, player) {
            (Self::HalfTurn, _)
            | (Self::Mirror, Player::West | Player::East)
            | (Self::SwapSides, Player::South | Player::North) => player.opposite(),
            (Self::Clockwise, _) => Seating::Four.everyone().after(player),
            (Self::Anticlockwise, _) => Seating::Four.everyone().after(player).opposite(),
            _ => player,
        }
    }

    /// The image of a move on a board of `size`. `None` if it is off that board.
    ///
    /// ```
    /// use quoridor::{Size, Symmetry};
    ///
    /// assert_eq!(Symmetry::Mirror.of_move("a3h".parse()?, Size::STANDARD), Some("h3h".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn of_move(self, mv: Move, size: Size) -> Option<Move> {
        self.of_variant_move(mv, size.into())
    }

    /// The same on any board.
    ///
    /// ```
    /// use quoridor::Symmetry;
    ///
    /// assert_eq!(Symmetry::Mirror.of_variant_move("a3h".parse()?, "11x11".parse()?), Some("j3h".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn of_variant_move(self, mv: Move, size: variant::Size) -> Option<Move> {
        size.contains(mv).then(|| match mv {
            Move::Pawn(square) => Move::Pawn(self.of_square(square, size.far_corner())),
            Move::Wall(wall) => Move::Wall(self.of_wall(wall, size)),
        })
    }

    /// The image of an action index of `actions`. `None` if it has no such index.
    ///
    /// After a quarter turn, it is an index of the board with width and height swapped.
    ///
    /// ```
    /// use quoridor::{ActionSpace, Symmetry};
    ///
    /// let actions = ActionSpace::default();
    /// let mirrored = Symmetry::Mirror.of_action(81, actions).unwrap();
    /// assert_eq!((actions.move_at(81), actions.move_at(mirrored)), ("a1h".parse().ok(), "h1h".parse().ok()));
    /// ```
    #[must_use]
    pub fn of_action(self, index: usize, actions: impl Into<ActionSpace>) -> Option<usize> {
        let actions = actions.into();
        let image = self.of_variant_move(actions.move_at(index)?, actions.size())?;
        ActionSpace::new(self.of_size(actions.size())?).index_of(image)
    }

    /// The image of a position. `None` if this is not one of [`all`](Self::all) for its players.
    ///
    /// ```
    /// use quoridor::{GameState, Symmetry};
    ///
    /// let state: GameState = "a3 / / d2 e9 / 10 9 / 1".parse()?;
    /// assert_eq!(Symmetry::Mirror.of_state(&state), Some("h3 / / f2 e9 / 10 9 / 1".parse()?));
    /// assert_eq!(Symmetry::Clockwise.of_state(&state), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn of_state(self, state: &GameState) -> Option<GameState> {
        self.of_framed(&state.0).map(GameState)
    }

    /// The image of a position of any game. `None` if this is not one of its
    /// [`symmetries`](crate::variant::Seating::symmetries).
    ///
    /// ```
    /// use quoridor::Symmetry;
    /// use quoridor::variant::Position;
    ///
    /// let position: Position = "a1 / / f2 f11 / 9 8 / 1 / 11x11".parse()?;
    /// let image = Symmetry::HalfTurn.of_position(&position).unwrap();
    /// assert_eq!(image.to_string(), "j10 / / f1 f10 / 8 9 / 2 / 11x11");
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn of_position(self, position: &Position) -> Option<Position> {
        Some(Position(map_frame!(&position.0, |state| self.of_framed(state)?)))
    }

    fn of_framed<const FRAME: usize>(self, state: &State<FRAME>) -> Option<State<FRAME>> {
        let (size, seating) = (state.size(), state.seating());
        if !seating.symmetries().contains(&self) {
            return None;
        }
        let rules = Rules::new(self.of_size(size)?, seating).with_variant(state.variant());
        let mut draft = Draft::<FRAME>::new(rules).with_turn(self.of_player(state.turn()));
        for &player in seating.players() {
            let image = self.of_player(player);
            draft = match state.pawn(player) {
                Some(pawn) => draft.with_pawn(image, self.of_square(pawn, size.far_corner())),
                None => draft.without_player(image),
            }
            .with_walls_left(image, state.hands()[player]);
        }
        state.walls().iter().fold(draft, |draft, wall| draft.with_wall(self.of_wall(wall, size))).build().ok()
    }

    /// Where an entry of the [planes](GameState::write_planes) of a board of `size` goes. `None` if the board
    /// changes shape.
    ///
    /// An entry of a player's plane stays in that plane. The last file and rank of a wall plane name no wall,
    /// and do not move.
    ///
    /// ```
    /// use quoridor::Symmetry;
    ///
    /// // South's pawn on a1 of 5x5 is on e1 in the mirror.
    /// assert_eq!(Symmetry::Mirror.of_plane_index(50, "5x5".parse()?), Some(54));
    /// # Ok::<(), quoridor::RulesError>(())
    /// ```
    #[must_use]
    pub fn of_plane_index(self, index: usize, size: variant::Size) -> Option<usize> {
        let (files, area) = (usize::from(size.width()), size.squares().len());
        let (plane, square) = (index / area, Square::at((index % files) as u8, (index % area / files) as u8));
        let mv = Orientation::ALL.get(plane).map_or(square.into(), |&lying| Wall::new(square, lying).into());
        let (plane, square) = match self.of_variant_move(mv, size) {
            _ if self.of_size(size) != Some(size) => return None,
            Some(Move::Pawn(image)) => (plane, image),
            Some(Move::Wall(image)) => (image.orientation() as usize, image.square()),
            None => (plane, square),
        };
        Some(plane * area + usize::from(square.rank().index()) * files + usize::from(square.file().index()))
    }

    pub(super) const fn is_quarter_turn(self) -> bool {
        matches!(self, Self::Clockwise | Self::Anticlockwise)
    }

    fn of_size(self, size: variant::Size) -> Option<variant::Size> {
        if self.is_quarter_turn() { variant::Size::new(size.height(), size.width()).ok() } else { Some(size) }
    }

    #[inline]
    pub(crate) fn of_wall(self, wall: Wall, size: variant::Size) -> Wall {
        let orientation =
            if self.is_quarter_turn() { wall.orientation().crosswise() } else { wall.orientation() };
        // Walls are named on a grid one smaller each way.
        Wall::new(self.of_square(wall.square(), size.far_corner().offset((-1, -1))), orientation)
    }

    #[inline]
    pub(crate) fn of_square(self, square: Square, far_corner: Square) -> Square {
        let (from_west, from_south) = square.coords();
        let (from_east, from_north) = far_corner.seen_from(square).coords();
        match self {
            Self::Identity => square,
            Self::Mirror => Square::at(from_east, from_south),
            Self::SwapSides => Square::at(from_west, from_north),
            Self::HalfTurn => Square::at(from_east, from_north),
            Self::Clockwise => Square::at(from_south, from_east),
            Self::Anticlockwise => Square::at(from_north, from_west),
        }
    }
}

impl Seating {
    /// The symmetries of such a game, [`Identity`](Symmetry::Identity) first. Three players have no other.
    ///
    /// ```
    /// use quoridor::Symmetry;
    /// use quoridor::variant::Seating;
    ///
    /// assert_eq!(Seating::Three.symmetries(), [Symmetry::Identity]);
    /// ```
    #[must_use]
    pub const fn symmetries(self) -> &'static [Symmetry] {
        use Symmetry::{Anticlockwise, Clockwise, HalfTurn, Identity, Mirror, SwapSides};
        match self {
            Self::Two => &[Identity, Mirror, SwapSides, HalfTurn],
            Self::Three => &[Identity],
            Self::Four | Self::Teams => &[Identity, Clockwise, HalfTurn, Anticlockwise],
        }
    }
}
