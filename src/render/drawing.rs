//! A position as a picture in text.

use core::fmt::{self, Write};

use crate::board::{Direction, Player, Square, Wall};
use crate::position::{GameState, Position};

impl GameState {
    /// The board as lines of ASCII, north at the top, with each pawn as its player's initial.
    /// For a picture, see [`Position::svg`](crate::variant::Position::svg).
    ///
    /// ```
    /// let state: quoridor::GameState = "a1 / a2 / b1 b3 / 0 0 / 1 / 3x3".parse()?;
    /// assert_eq!(
    ///     state.drawing().to_string(),
    ///     "\
    /// 3  . | N   .
    ///      |
    /// 2  . | .   .
    ///   -------
    /// 1  .   S   .
    ///    a   b   c"
    /// );
    /// # Ok::<(), quoridor::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn drawing(&self) -> impl fmt::Display + use<> {
        Drawing((*self).into())
    }
}

impl Position {
    /// The board as lines of ASCII, as [`GameState::drawing`] has it.
    ///
    /// ```
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let drawing = Position::new(Rules::STANDARD.with_size(3, 10)?).drawing().to_string();
    /// assert_eq!(drawing.lines().next(), Some("10  .   N   ."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn drawing(&self) -> impl fmt::Display + use<> {
        Drawing(*self)
    }
}

struct Drawing(Position);

impl Drawing {
    fn is_walled(&self, square: Square, side: Direction) -> bool {
        self.0.wall_between(square, square.step(side)).is_some()
    }

    /// A square, and the groove east of it.
    fn cell(&self, square: Square) -> [char; 4] {
        let pawn = self.0.pawn_at(square).map_or('.', Player::initial);
        [' ', pawn, ' ', if self.is_walled(square, Direction::East) { '|' } else { ' ' }]
    }

    /// The groove north of a square, and the point at its east end.
    fn groove(&self, square: Square) -> [char; 4] {
        let side = if self.is_walled(square, Direction::North) { '-' } else { ' ' };
        let walls = self.0.walls();
        let point = match (walls.contains(Wall::horizontal(square)), walls.contains(Wall::vertical(square))) {
            (true, _) => '-',
            (_, true) => '|',
            _ => ' ',
        };
        [side, side, side, point]
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.size();
        let row = |rank| (0..size.width()).map(move |file| Square::at(file, rank));
        let margin = if size.height() > 9 { 2 } else { 1 };
        for rank in (0..size.height()).rev() {
            if rank + 1 < size.height() {
                write_row(f, margin + 1, row(rank).flat_map(|square| self.groove(square)))?;
            }
            write!(f, "{:>margin$}", rank + 1)?;
            write_row(f, 1, row(rank).flat_map(|square| self.cell(square)))?;
        }
        write!(f, "{:1$}", "", margin - 1)?;
        row(0).try_for_each(|square| write!(f, "   {}", square.file()))
    }
}

/// Writes so many blanks and then a row, without the blanks at its end.
fn write_row(f: &mut fmt::Formatter<'_>, mut blanks: usize, row: impl Iterator<Item = char>) -> fmt::Result {
    for character in row {
        if character == ' ' {
            blanks += 1;
        } else {
            write!(f, "{:blanks$}{character}", "")?;
            blanks = 0;
        }
    }
    f.write_char('\n')
}
