//! Squares, walls and moves as text.

use core::fmt;
use core::str::FromStr;

use super::{File, Move, Orientation, Rank, Square, TextBuffer, Wall, table};

/// Why text is not the name of a square, a wall or a move.
///
/// ```
/// use quoridor::{Move, ParseMoveError};
///
/// assert_eq!("e3x".parse::<Move>(), Err(ParseMoveError::ExpectedOrientation));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// It does not start with a file.
    #[error("a name starts with a file, a to p")]
    ExpectedFile,
    /// No rank follows the file.
    #[error("the file must be followed by a rank, 1 to 16")]
    ExpectedRank,
    /// What follows the rank is not an orientation.
    #[error("in a wall's name, the rank must be followed by h or v")]
    ExpectedOrientation,
    /// It goes on after a whole name.
    #[error("the name should end after {length} characters")]
    #[non_exhaustive]
    TooLong {
        /// How many characters make the name.
        length: u8,
    },
}

impl Square {
    /// Reads a name such as `e2`, in either case, ignoring blanks around it.
    ///
    /// # Errors
    /// If `text` is anything but one square's name.
    #[inline]
    pub fn from_ascii(text: &[u8]) -> Result<Self, ParseMoveError> {
        match Self::split_off(text.trim_ascii())? {
            (square, []) => Ok(square),
            (square, _) => Err(ParseMoveError::TooLong { length: square.name_length() }),
        }
    }

    /// The square that `text` starts with, and the text after it.
    #[inline]
    pub(crate) fn split_off(text: &[u8]) -> Result<(Self, &[u8]), ParseMoveError> {
        let (letter, digits) = text.split_first().ok_or(ParseMoveError::ExpectedFile)?;
        let file = File::from_letter(*letter).ok_or(ParseMoveError::ExpectedFile)?;
        let (index, rest) = match digits {
            [b'1', units @ b'0'..=b'9', rest @ ..] => (9 + (units - b'0'), rest),
            [units @ b'1'..=b'9', rest @ ..] => (units - b'1', rest),
            _ => return Err(ParseMoveError::ExpectedRank),
        };
        match Rank::from_index(index) {
            Some(rank) if !rest.first().is_some_and(u8::is_ascii_digit) => Ok((Self::new(file, rank), rest)),
            _ => Err(ParseMoveError::ExpectedRank),
        }
    }

    fn name_length(self) -> u8 {
        if self.rank().index() < 9 { 2 } else { 3 }
    }
}

impl File {
    #[inline]
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        // Setting this bit turns a capital into a small letter. It turns nothing else into a letter.
        Self::from_index((letter | 0x20).wrapping_sub(b'a'))
    }
}

impl Orientation {
    #[inline]
    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        match letter {
            b'h' | b'H' => Some(Self::Horizontal),
            b'v' | b'V' => Some(Self::Vertical),
            _ => None,
        }
    }

    /// What follows the square in a wall's name.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Horizontal => 'h',
            Self::Vertical => 'v',
        }
    }
}

impl Move {
    /// Reads a name such as `e2` or `e3h`, in either case, ignoring blanks around it.
    ///
    /// ```
    /// use quoridor::{Move, Square, Wall};
    ///
    /// assert_eq!(Move::from_ascii(b" E3H\n"), Ok(Move::Wall(Wall::horizontal(Square::E3))));
    /// ```
    ///
    /// # Errors
    /// If `text` is anything but one move's name.
    #[inline(always)]
    pub fn from_ascii(text: &[u8]) -> Result<Self, ParseMoveError> {
        let (square, suffix) = Square::split_off(text.trim_ascii())?;
        let [letter, rest @ ..] = suffix else {
            return Ok(Self::Pawn(square));
        };
        match Orientation::from_letter(*letter) {
            None => Err(ParseMoveError::ExpectedOrientation),
            Some(orientation) if rest.is_empty() => Ok(Self::Wall(Wall::new(square, orientation))),
            Some(_) => Err(ParseMoveError::TooLong { length: square.name_length() + 1 }),
        }
    }
}

impl Wall {
    /// Reads a name such as `e3h`, in either case, ignoring blanks around it.
    ///
    /// # Errors
    /// If `text` is anything but one wall's name.
    #[inline]
    pub fn from_ascii(text: &[u8]) -> Result<Self, ParseMoveError> {
        match Move::from_ascii(text)? {
            Move::Wall(wall) => Ok(wall),
            Move::Pawn(_) => Err(ParseMoveError::ExpectedOrientation),
        }
    }
}

impl fmt::Display for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'a' + self.index()).fmt(f)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.index() + 1).fmt(f)
    }
}

impl<const BYTES: usize> TextBuffer<BYTES> {
    #[inline(always)]
    pub(crate) fn push_number(&mut self, number: u8) {
        /// The digits, and last of all how many there are.
        static NUMBERS: [[u8; 4]; 256] = table!(for number in 0..256 => {
            let [hundreds, tens, units] = table!(for place in [100, 10, 1] => b'0' + (number / place % 10) as u8);
            match number {
                0..10 => [units, 0, 0, 1],
                10..100 => [tens, units, 0, 2],
                _ => [hundreds, tens, units, 3],
            }
        });
        let digits = &NUMBERS[usize::from(number)];
        self.push_part(digits, digits[3].into());
    }

    #[inline(always)]
    pub(crate) fn push_square(&mut self, square: Square) {
        self.push_part(&[b'a' + square.file().index()], 1);
        self.push_number(square.rank().index() + 1);
    }
}

fn write_name(mv: Move, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut name = TextBuffer::<8>::new();
    match mv {
        Move::Pawn(square) => name.push_square(square),
        Move::Wall(wall) => {
            name.push_square(wall.square());
            name.push_part(&[wall.orientation().letter() as u8], 1);
        }
    }
    f.pad(name.as_str()?)
}

macro_rules! text_traits {
    ($($name:ty),+) => {$(
        impl FromStr for $name {
            type Err = ParseMoveError;

            #[inline]
            fn from_str(text: &str) -> Result<Self, ParseMoveError> {
                Self::from_ascii(text.as_bytes())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_name(Move::from(*self), f)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )+};
}

text_traits!(Square, Wall, Move);
