//! A position as a picture in text.

use core::fmt::{self, Write};

use super::GameState;
use crate::board::{Direction, Player, Square, Wall};

impl GameState {
    /// The board as lines of ASCII, north at the top, with each pawn as its player's initial.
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
        Drawing(*self)
    }
}

struct Drawing(GameState);

impl Drawing {
    fn is_walled(&self, square: Square, side: Direction) -> bool {
        self.0.wall_between(square, square.step(side)).is_some()
    }

    /// A square, and the groove east of it.
    fn cell(&self, square: Square) -> [char; 4] {
        let pawn = match self.0.pawn_at(square) {
            Some(Player::South) => 'S',
            Some(Player::North) => 'N',
            Some(Player::West) => 'W',
            Some(Player::East) => 'E',
            None => '.',
        };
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
        for rank in (0..size.height()).rev() {
            if rank + 1 < size.height() {
                write_line(f, ' ', row(rank).flat_map(|square| self.groove(square)))?;
            }
            write_line(f, char::from(b'1' + rank), row(rank).flat_map(|square| self.cell(square)))?;
        }
        row(0).try_for_each(|square| write!(f, "   {}", square.file()))
    }
}

/// Writes a label and a row, without the blanks at its end.
fn write_line(f: &mut fmt::Formatter<'_>, label: char, row: impl Iterator<Item = char>) -> fmt::Result {
    let mut blanks = 0;
    for character in [label, ' '].into_iter().chain(row) {
        if character == ' ' {
            blanks += 1;
        } else {
            write!(f, "{:blanks$}{character}", "")?;
            blanks = 0;
        }
    }
    f.write_char('\n')
}
