//! Masks, planes and symmetries, for learners.

use super::Position;
use super::framed::Framed;
use crate::encoding::variant_action::ActionSpace;
use crate::encoding::{MaskLengthError, Planes, PlanesLengthError, Symmetry};

impl Position {
    /// As [`GameState::write_legal_mask`](crate::GameState::write_legal_mask).
    ///
    /// ```
    /// use quoridor::variant::{ActionSpace, Position, Rules};
    ///
    /// let position = Position::new(Rules::PINKO_PALLINO);
    /// let mut mask = vec![false; ActionSpace::new(position.size()).count()];
    /// position.write_legal_mask(&mut mask)?;
    /// assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), 205);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If its length is not [`ActionSpace::count`]. It is left as it was.
    pub fn write_legal_mask<T: From<bool>>(&self, mask: &mut [T]) -> Result<(), MaskLengthError> {
        ActionSpace::new(self.size()).write_mask(self.legal_moves().iter(), mask)
    }

    /// The numbers of planes, ranks and files that [`write_planes`](Self::write_planes) fills.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules, Seating};
    ///
    /// assert_eq!(Position::new(Rules::new("13x7".parse()?, Seating::Three)).planes_shape(), [11, 7, 13]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn planes_shape(&self) -> [usize; 3] {
        Planes::<u8>::shape(self.size(), self.seating().players())
    }

    /// As [`GameState::write_planes`](crate::GameState::write_planes). A player who has left keeps
    /// their three planes, with no pawn, no walls, and every square cut off.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let mut planes = [0_u8; 8 * 11 * 11];
    /// Position::new(Rules::PINKO_PALLINO).write_planes(&mut planes)?;
    /// assert_eq!(planes[3 * 121], 20); // South's hand
    /// # Ok::<(), quoridor::PlanesLengthError>(())
    /// ```
    ///
    /// # Errors
    /// If its length is not the product of [`planes_shape`](Self::planes_shape). It is left as it was.
    pub fn write_planes<T: From<u8>>(&self, buffer: &mut [T]) -> Result<(), PlanesLengthError> {
        if let Some(state) = self.to_standard() {
            return state.write_planes(buffer);
        }
        let seats = self.seating().players();
        let mut planes = Planes::after_walls(buffer, self.size(), seats, self.walls().iter())?;
        for &player in seats {
            let distances = self.distance_map(player);
            planes.push_player(self.pawn(player), self.walls_left(player), |square| {
                distances.as_ref()?.get(square)
            });
        }
        Ok(())
    }
}

impl Symmetry {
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
        Some(Position(match &position.0 {
            Framed::Narrow(state) => Framed::Narrow(self.of_framed(state)?),
            Framed::Wide(state) => Framed::Wide(self.of_framed(state)?),
        }))
    }
}
