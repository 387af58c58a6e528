//! The planes, the mask and the actions of a position, as one player sees the board.

use super::Symmetry;
use super::variant_action::ActionSpace;
use crate::bits::{Framed, Passages, Shade, Shade9, Shade16, Walls, in_frame};
use crate::board::{Move, Orientation, Player, Square};
use crate::paths::{CUT_OFF, for_each_distance};
use crate::position::Position;
use crate::rulebook::State;

/// The pawn, the hand and the distances.
const PLANES_FOR_A_PLAYER: usize = 3;

/// A position from one player's side, so that one network can play every seat.
///
/// The board is turned so that the viewer's goal is at the top, and their planes come first. A board that is
/// not square keeps its shape, so there West and East both see their goal on the right. South sees the board
/// as it is.
///
/// ```
/// use quoridor::Player;
/// use quoridor::variant::Position;
///
/// let position = Position::default().after("e2".parse()?)?;
/// let view = position.view(position.turn());
/// let (mut planes, mut mask) = ([0_u8; 8 * 81], [false; 209]);
/// view.write_planes(&mut planes)?;
/// view.write_legal_mask(&mut mask)?;
///
/// // North sees their own pawn on e1, and their step forward as action 13.
/// assert_eq!((planes[2 * 81 + 4], mask[13]), (1, true));
/// assert_eq!((view.move_at(13), view.index_of("e8".parse()?)), (Some("e8".parse()?), Some(13)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    position: &'a Position,
    viewer: Player,
    turn: Symmetry,
}

impl Position {
    /// The position from a player's side. For one who has no seat, South's planes come first.
    #[inline]
    #[must_use]
    pub fn view(&self, viewer: Player) -> View<'_> {
        let turn = match (viewer, self.size().width() == self.size().height()) {
            (Player::South, _) | (Player::West, false) => Symmetry::Identity,
            (Player::North, _) | (Player::East, false) => Symmetry::HalfTurn,
            (Player::West, true) => Symmetry::Anticlockwise,
            (Player::East, true) => Symmetry::Clockwise,
        };
        View { position: self, viewer, turn }
    }
}

impl View<'_> {
    pub(super) fn shape(position: &Position) -> [usize; 3] {
        let planes = Orientation::ALL.len() + PLANES_FOR_A_PLAYER * position.seating().players().len();
        [planes, position.size().height().into(), position.size().width().into()]
    }

    /// The move that an action stands for, legal or not. `None` from [`ActionSpace::count`] up.
    #[inline]
    #[must_use]
    pub fn move_at(self, index: usize) -> Option<Move> {
        let size = self.position.size();
        self.turn.inverse().of_variant_move(ActionSpace::new(size).move_at(index)?, size)
    }

    /// The action that stands for a move. `None` if it is off the board.
    #[inline]
    #[must_use]
    pub fn index_of(self, mv: Move) -> Option<usize> {
        let size = self.position.size();
        ActionSpace::new(size).index_of(self.turn.of_variant_move(mv, size)?)
    }

    /// As [`Position::write_legal_mask`], for the player to move, with the actions of this view.
    ///
    /// # Errors
    /// If its length is not [`ActionSpace::count`]. It is left as it was.
    pub fn write_legal_mask<T: From<bool>>(self, mask: &mut [T]) -> Result<(), MaskLengthError> {
        let expected = ActionSpace::new(self.position.size()).count();
        if mask.len() != expected {
            return Err(MaskLengthError { found: mask.len(), expected });
        }
        in_frame!(&self.position.0, |state| self.fill_mask(state, mask));
        Ok(())
    }

    fn fill_mask<T: From<bool>, const FRAME: usize>(self, state: &State<FRAME>, mask: &mut [T]) {
        let (actions, legal) = (ActionSpace::new(state.size()), state.legal_walls());
        let (squares, walls) = mask.split_at_mut(actions.first_wall(Orientation::Horizontal));
        squares.fill_with(|| false.into());
        walls.fill_with(|| (!legal.is_empty()).into());
        let places = self.square_places();
        state.pawn_moves().iter().for_each(|to| places.set(mask, to, true.into()));
        if legal.is_empty() {
            return;
        }
        // Most walls are legal, so the others are the shorter list.
        let refused = Walls::on_board(state.size()) - legal;
        for orientation in Orientation::ALL {
            let (seen_as, places) = self.wall_places(orientation, state.size().width() - 1);
            let walls = &mut mask[actions.first_wall(seen_as)..];
            refused
                .centres(orientation)
                .in_order()
                .for_each(|square| places.set(walls, square, false.into()));
        }
    }

    /// As [`Position::write_planes`], with the viewer's planes first, and then the others' in turn order.
    ///
    /// # Errors
    /// If its length is not the product of [`Position::planes_shape`]. It is left as it was.
    pub fn write_planes<T: From<u8>>(self, buffer: &mut [T]) -> Result<(), PlanesLengthError> {
        self.write_pawn_planes(buffer)?;
        match &self.position.0 {
            Framed::Narrow(state) => self.fill_other_planes(state, state.passages::<Shade9>(), buffer),
            Framed::Wide(state) => self.fill_other_planes(state, state.passages::<Shade16>(), buffer),
        }
        Ok(())
    }

    /// Writes only the planes of the pawns. If `buffer` has this viewer's planes from an earlier position, and
    /// only pawns have moved since, that is enough, and many times quicker.
    ///
    /// # Errors
    /// As [`write_planes`](Self::write_planes).
    pub fn write_pawn_planes<T: From<u8>>(self, buffer: &mut [T]) -> Result<(), PlanesLengthError> {
        let expected = Self::shape(self.position).iter().product();
        if buffer.len() != expected {
            return Err(PlanesLengthError { found: buffer.len(), expected });
        }
        let places = self.square_places();
        for (player, [plane, ..]) in self.planes_by_player(buffer) {
            plane.fill_with(|| 0.into());
            self.position.pawn(player).into_iter().for_each(|pawn| places.set(plane, pawn, 1.into()));
        }
        Ok(())
    }

    fn fill_other_planes<T: From<u8>, S: Shade, const FRAME: usize>(
        self,
        state: &State<FRAME>,
        passages: Passages<S>,
        buffer: &mut [T],
    ) {
        let (area, places) = (state.size().squares().len(), self.square_places());
        for orientation in Orientation::ALL {
            let (seen_as, places) = self.wall_places(orientation, state.size().width());
            let plane = &mut buffer[seen_as as usize * area..][..area];
            plane.fill_with(|| 0.into());
            state
                .walls()
                .centres(orientation)
                .in_order()
                .for_each(|square| places.set(plane, square, 1.into()));
        }
        for (player, [_, hand, distances]) in self.planes_by_player(buffer) {
            hand.fill_with(|| state.hands()[player].into());
            distances.fill_with(|| CUT_OFF.into());
            if state.players().contains(player) {
                for_each_distance(state, passages, player, |square, steps| {
                    places.set(distances, square, steps.into())
                });
            }
        }
    }

    #[inline]
    fn planes_by_player<T>(
        self,
        buffer: &mut [T],
    ) -> impl Iterator<Item = (Player, [&mut [T]; PLANES_FOR_A_PLAYER])> {
        let (seating, area) = (self.position.seating(), self.position.size().squares().len());
        let (before, from_viewer) = seating.players().split_at(seating.seat(self.viewer));
        let mut planes = buffer.chunks_exact_mut(area).skip(Orientation::ALL.len());
        let seats = from_viewer.iter().chain(before);
        seats.map_while(move |&player| Some((player, [planes.next()?, planes.next()?, planes.next()?])))
    }

    #[inline]
    fn square_places(self) -> Places {
        let size = self.position.size();
        Places::new(self.turn, size.far_corner(), size.width())
    }

    /// How such walls lie in this view, and where they are among rows of `columns`.
    #[inline]
    fn wall_places(self, orientation: Orientation, columns: u8) -> (Orientation, Places) {
        let seen_as = if self.turn.is_quarter_turn() { orientation.crosswise() } else { orientation };
        // Walls are named on a grid one smaller each way.
        (seen_as, Places::new(self.turn, self.position.size().far_corner().offset((-1, -1)), columns))
    }
}

/// Where the squares of a grid are seen: the place of `a1`, and what each file and each rank adds.
#[derive(Clone, Copy)]
struct Places([isize; 3]);

impl Places {
    #[inline]
    fn new(turn: Symmetry, far_corner: Square, columns: u8) -> Self {
        let place = |square| {
            let (file, rank) = turn.of_square(square, far_corner).coords();
            isize::from(rank) * isize::from(columns) + isize::from(file)
        };
        let origin = place(Square::A1);
        Self([origin, place(Square::B1) - origin, place(Square::A2) - origin])
    }

    #[inline]
    fn set<T>(self, values: &mut [T], square: Square, value: T) {
        let ([origin, by_file, by_rank], (file, rank)) = (self.0, square.coords());
        let place = origin + by_file * isize::from(file) + by_rank * isize::from(rank);
        // Only a position that `play_unchecked` has spoilt has anything off the board.
        if let Some(entry) = values.get_mut(place as usize) {
            *entry = value;
        }
    }
}

/// A buffer for planes does not have one entry for each square of each plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the buffer has {found} entries, and the planes have {expected}")]
pub struct PlanesLengthError {
    found: usize,
    expected: usize,
}

/// A buffer for a legal mask does not have one entry for each action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the mask has {found} entries, and the board has {expected} actions")]
pub struct MaskLengthError {
    found: usize,
    expected: usize,
}
