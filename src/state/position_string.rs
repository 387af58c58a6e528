//! A position as one line of text. `docs/formats.md` specifies it.

use core::fmt;
use core::str::FromStr;

use super::{GameState, Setup, SetupError};
use crate::board::{Orientation, ParseMoveError, PlayerCount, Rules, RulesError, Size, Square, Wall};

/// Five times the longest string that is written.
const MAX_BYTES: usize = 1024;

/// Why text is not a legal position, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{kind} (at character {column} of the position)")]
pub struct ParsePositionError {
    kind: ParsePositionErrorKind,
    column: usize,
}

impl ParsePositionError {
    /// The cause.
    #[must_use]
    pub const fn kind(self) -> ParsePositionErrorKind {
        self.kind
    }

    /// The place, in characters from 1.
    #[must_use]
    pub const fn column(self) -> usize {
        self.column
    }
}

/// The cause of a [`ParsePositionError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionErrorKind {
    /// The text is over 1,024 bytes.
    #[error("a position is at most {MAX_BYTES} bytes long")]
    TooLong,
    /// There are not five or six fields.
    #[error(
        "a position is: horizontal walls / vertical walls / pawns / walls in hand / player to move, then / size unless it is 9x9"
    )]
    Fields,
    /// A wall or pawn is not named by a square.
    #[error("expected a square: {0}")]
    Square(ParseMoveError),
    /// The size, the number of pawns or a hand is out of range.
    #[error("{0}")]
    Rules(RulesError),
    /// There are not as many hands as pawns.
    #[error("there must be as many hands as pawns")]
    Hands,
    /// The player to move does not exist.
    #[error("the player to move is a number from 1 to {0}")]
    Turn(PlayerCount),
    /// It reads well, and is not legal.
    #[error("{0}")]
    Illegal(SetupError),
}

impl fmt::Display for GameState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let walls = |orientation| self.walls().iter().filter(move |wall| wall.orientation() == orientation);
        walls(Orientation::Horizontal).try_for_each(|wall| write!(f, "{}", wall.square()))?;
        f.write_str(if walls(Orientation::Vertical).next().is_some() { " / " } else { " /" })?;
        walls(Orientation::Vertical).try_for_each(|wall| write!(f, "{}", wall.square()))?;
        f.write_str(" /")?;
        self.players().iter().try_for_each(|&player| write!(f, " {}", self.pawns[player]))?;
        f.write_str(" /")?;
        self.players().iter().try_for_each(|&player| write!(f, " {}", self.hands[player]))?;
        write!(f, " / {}", self.player_count.seat(self.turn) + 1)?;
        if self.size != Size::STANDARD {
            write!(f, " / {}", self.size)?;
        }
        Ok(())
    }
}

impl FromStr for GameState {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        if text.len() > MAX_BYTES {
            return Err(ParsePositionError { kind: ParsePositionErrorKind::TooLong, column: 1 });
        }
        Fields::split(text).and_then(Fields::read).map_err(|(kind, part)| {
            // Every part is a slice of `text`, so its address gives its place.
            let offset = part.as_ptr().addr() - text.as_ptr().addr();
            ParsePositionError { kind, column: text[..offset].chars().count() + 1 }
        })
    }
}

/// A cause, and the part of the text that has it.
type Fault<'a> = (ParsePositionErrorKind, &'a str);

#[derive(Clone, Copy)]
struct Fields<'a> {
    walls: [&'a str; 2],
    pawns: &'a str,
    hands: &'a str,
    turn: &'a str,
    size: Option<&'a str>,
}

impl<'a> Fields<'a> {
    fn split(text: &'a str) -> Result<Self, Fault<'a>> {
        let mut parts = text.split('/').map(|part| part.trim_matches(is_separator));
        let mut next = || parts.next().ok_or((ParsePositionErrorKind::Fields, &text[text.len()..]));
        let fields = Self {
            walls: [next()?, next()?],
            pawns: next()?,
            hands: next()?,
            turn: next()?,
            size: next().ok(),
        };
        parts.next().map_or(Ok(fields), |extra| Err((ParsePositionErrorKind::Fields, extra)))
    }

    fn read(self) -> Result<GameState, Fault<'a>> {
        let out_of_range = |part| move |error| (ParsePositionErrorKind::Rules(error), part);
        let size = self.size.map_or(Ok(Size::STANDARD), |size| size.parse().map_err(out_of_range(size)))?;
        let pawn_count = squares(self.pawns, None).try_fold(0, |count, square| square.map(|_| count + 1))?;
        let player_count = PlayerCount::try_from(pawn_count).map_err(out_of_range(self.pawns))?;
        let players = player_count.players();
        let hands = self.hands.split(is_separator).filter(|hand| !hand.is_empty());
        if hands.clone().count() != players.len() {
            return Err((ParsePositionErrorKind::Hands, self.hands));
        }
        let turn = self.turn.parse::<usize>().ok().and_then(|number| players.get(number.checked_sub(1)?));
        let turn = *turn.ok_or((ParsePositionErrorKind::Turn(player_count), self.turn))?;

        let mut setup = Setup::new(Rules::new(size, player_count)).with_turn(turn);
        for ((&player, pawn), hand) in players.iter().zip(squares(self.pawns, None)).zip(hands) {
            let walls = hand.parse().map_err(|_| RulesError::Walls).map_err(out_of_range(hand))?;
            setup = setup.with_pawn(player, pawn?.0).with_walls_left(player, walls);
        }
        for (field, orientation) in self.walls.into_iter().zip(Orientation::ALL) {
            for square in squares(field, Some(orientation)) {
                setup = setup.with_wall(Wall::new(square?.0, orientation));
            }
        }
        setup.build().map_err(|error| (ParsePositionErrorKind::Illegal(error), self.place_of(error)))
    }

    fn place_of(self, error: SetupError) -> &'a str {
        let (field, wanted, orientation) = match error {
            SetupError::Wall(wall, _) => {
                (self.walls[wall.orientation() as usize], wall.square(), Some(wall.orientation()))
            }
            SetupError::PawnOffBoard(_, square) | SetupError::SharedSquare(square) => {
                (self.pawns, square, None)
            }
            _ => return self.pawns,
        };
        squares(field, orientation)
            .flatten()
            .filter(|&(square, _)| square == wanted)
            .last()
            .map_or(field, |(_, place)| place)
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '\u{feff}')
}

/// The squares in a field, each with the text from it on. It ends after the first fault.
fn squares(
    mut rest: &str,
    orientation: Option<Orientation>,
) -> impl Iterator<Item = Result<(Square, &str), Fault<'_>>> {
    core::iter::from_fn(move || {
        let place = core::mem::take(&mut rest).trim_start_matches(is_separator);
        (!place.is_empty()).then(|| {
            let (square, after) = Square::split_off(place.as_bytes())
                .map_err(|error| (ParsePositionErrorKind::Square(error), place))?;
            rest = &place[place.len() - after.len()..];
            // A wall may be given its whole name. An `h` before a digit is the next square's file.
            let after_suffix = orientation
                .and_then(|lying| rest.strip_prefix(|c: char| c.eq_ignore_ascii_case(&lying.letter())));
            rest =
                after_suffix.filter(|after| !after.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(rest);
            Ok((square, place))
        })
    })
}
