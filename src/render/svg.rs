//! A position as an SVG picture.

use core::fmt::{self, Formatter};

use crate::board::variant::Size;
use crate::board::{Orientation, Player, Square, Wall};
use crate::position::Position;

/// In pixels.
const SQUARE: i32 = 36;
const GROOVE: i32 = 8;
const PITCH: i32 = SQUARE + GROOVE;
const MARGIN: i32 = 28;

impl Position {
    /// The board as an SVG picture, with a shortest path for each player.
    ///
    /// ```
    /// let picture = quoridor::variant::Position::default().svg().to_string();
    /// assert_eq!(picture.matches("<circle").count(), 2);
    /// ```
    #[must_use]
    pub fn svg(&self) -> impl fmt::Display + use<> {
        Svg(*self)
    }
}

struct Svg(Position);

impl fmt::Display for Svg {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let (position, size) = (&self.0, self.0.size());
        let [width, height] =
            [size.width(), size.height()].map(|side| 2 * MARGIN + i32::from(side) * PITCH - GROOVE);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13" text-anchor="middle">"#
        )?;
        writeln!(out, "<title>Quoridor: {position}</title>")?;
        writeln!(out, r##"<rect width="{width}" height="{height}" rx="10" fill="#fbf7f0"/>"##)?;
        size.squares().try_for_each(|square| write_square(size, square, out))?;
        position.walls().iter().try_for_each(|wall| write_wall(size, wall, out))?;
        position.players().iter().try_for_each(|player| write_path(position, player, out))?;

        for player in position.players() {
            let ((x, y), initial) = (centre(size, position.pawns()[player]), player.initial());
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="14" fill="{}"/>"#, colour(player))?;
            writeln!(out, r#"<text x="{x}" y="{}" fill="white" font-weight="bold">{initial}</text>"#, y + 5)?;
        }
        writeln!(out, "</svg>")
    }
}

fn centre(size: Size, square: Square) -> (i32, i32) {
    let along = |index: u8| MARGIN + i32::from(index) * PITCH + SQUARE / 2;
    (along(square.file().index()), along(size.height() - 1 - square.rank().index()))
}

/// Chosen to be told apart with any kind of colour vision.
fn colour(player: Player) -> &'static str {
    match player {
        Player::South => "#0072b2",
        Player::North => "#d55e00",
        Player::West => "#009e73",
        Player::East => "#cc79a7",
    }
}

fn write_square(size: Size, square: Square, out: &mut Formatter<'_>) -> fmt::Result {
    let (x, y) = centre(size, square);
    write_box((x, y), (SQUARE, SQUARE), "#e8dcc8", out)?;
    let mut label = |x: i32, y: i32, text: &dyn fmt::Display| {
        writeln!(out, r##"<text x="{x}" y="{y}" fill="#6b5d48">{text}</text>"##)
    };
    if square.file().index() == 0 {
        label(MARGIN / 2, y + 5, &square.rank())?;
    }
    if square.rank().index() == 0 {
        label(x, y + SQUARE, &square.file())?;
    }
    Ok(())
}

fn write_wall(size: Size, wall: Wall, out: &mut Formatter<'_>) -> fmt::Result {
    let (x, y) = centre(size, wall.square());
    let extent = match wall.orientation() {
        Orientation::Horizontal => (PITCH + SQUARE, GROOVE),
        Orientation::Vertical => (GROOVE, PITCH + SQUARE),
    };
    write_box((x + PITCH / 2, y - PITCH / 2), extent, "#4a3520", out)
}

fn write_box(
    centre: (i32, i32),
    (width, height): (i32, i32),
    fill: &str,
    out: &mut Formatter,
) -> fmt::Result {
    let (x, y) = (centre.0 - width / 2, centre.1 - height / 2);
    writeln!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="3" fill="{fill}"/>"#)
}

fn write_path(position: &Position, player: Player, out: &mut Formatter<'_>) -> fmt::Result {
    // Each runs a little off centre, so that paths that share squares all show.
    let shift = match player {
        Player::South => -3,
        Player::North => 3,
        Player::West => -9,
        Player::East => 9,
    };
    let squares = position.pawn(player).into_iter().chain(position.path(player));
    out.write_str(r#"<polyline points=""#)?;
    for (index, (x, y)) in squares.map(|square| centre(position.size(), square)).enumerate() {
        write!(out, "{}{},{}", if index == 0 { "" } else { " " }, x + shift, y + shift)?;
    }
    let line = r#"stroke-width="3" stroke-linecap="round" stroke-linejoin="round""#;
    writeln!(out, r#"" fill="none" stroke="{}" {line}/>"#, colour(player))
}
