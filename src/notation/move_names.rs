//! Single moves, read and written in each dialect.

use alloc::format;
use alloc::string::{String, ToString};

use super::{Dialect, RecordErrorKind, lode, qf};
use crate::board::{Move, Orientation, Player, Rank, Size, Square, Wall, variant};
use crate::encoding::Symmetry;
use crate::game::{Entry, Kept};
use crate::position::{GameState, Position};
use crate::rulebook::IllegalMove;

impl Dialect {
    /// The move that `name` stands for in a position. It may still be illegal there.
    ///
    /// # Errors
    /// If `name` is no move of this dialect. QF has no names for single moves.
    ///
    /// ```
    /// use quoridor::GameState;
    /// use quoridor::notation::Dialect;
    ///
    /// assert_eq!(Dialect::Lode.read_move("N", &GameState::default())?, "e2".parse()?);
    /// assert!(Dialect::Modern.read_move("N", &GameState::default()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn read_move(self, name: &str, state: &GameState) -> Result<Move, RecordErrorKind> {
        self.read_on(name, &Kept::Standard(*state))
    }

    /// The same in any game, where `name` may also be a player leaving, such as `-west`.
    ///
    /// # Errors
    /// If `name` is neither that nor a move of this dialect.
    ///
    /// ```
    /// use quoridor::notation::Dialect;
    /// use quoridor::variant::{Position, Rules};
    ///
    /// let position = Position::new(Rules::PINKO_PALLINO);
    /// let entry = Dialect::Lode.read_entry("10e", &position)?;
    /// assert_eq!(Dialect::Prefix.write_entry(entry, position.size()).unwrap(), "he10");
    /// # Ok::<(), quoridor::notation::RecordErrorKind>(())
    /// ```
    pub fn read_entry(self, name: &str, position: &Position) -> Result<Entry, RecordErrorKind> {
        leaver(name).map_or_else(
            || self.read_on(name, &(*position).into()).map(Entry::Move),
            |who| Ok(Entry::Leave(who)),
        )
    }

    #[inline(always)]
    pub(super) fn read_on(self, name: &str, position: &Kept) -> Result<Move, RecordErrorKind> {
        let name = name.as_bytes();
        let modern = || Move::from_ascii(name).or(Err(RecordErrorKind::NotAMove(self)));
        let off_board = || RecordErrorKind::Illegal(IllegalMove::off(position.size()));
        match self {
            Self::Modern => modern(),
            Self::Glendenning => {
                Symmetry::SwapSides.of_variant_move(modern()?, position.size()).ok_or_else(off_board)
            }
            Self::Prefix => read_prefixed(name.trim_ascii()).ok_or(RecordErrorKind::NotAMove(self)),
            Self::Lode => lode::read_move(name.trim_ascii(), position),
            Self::Qf => Err(RecordErrorKind::NotAMove(self)),
            Self::Northwest => with_wall_moved(modern()?, -1).ok_or_else(off_board),
        }
    }

    /// The name of a move on a board of `size`. `None` if it is off that board, and for Lode and QF.
    ///
    /// ```
    /// use quoridor::Size;
    /// use quoridor::notation::Dialect;
    ///
    /// assert_eq!(Dialect::Northwest.write_move("e3h".parse()?, Size::STANDARD).unwrap(), "e4h");
    /// assert_eq!(Dialect::Modern.write_move("e7".parse()?, "5x5".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn write_move(self, mv: Move, size: Size) -> Option<String> {
        self.write_entry(mv.into(), size.into())
    }

    /// The same on any board. A player leaves in the same words in every dialect.
    #[must_use]
    pub fn write_entry(self, entry: Entry, size: variant::Size) -> Option<String> {
        let Entry::Move(mv) = entry else { return Some(entry.to_string()) };
        match (self, Some(mv).filter(|&mv| size.contains(mv))?) {
            (Self::Modern, _) | (Self::Prefix, Move::Pawn(_)) => Some(mv.to_string()),
            (Self::Glendenning, _) => Some(Symmetry::SwapSides.of_variant_move(mv, size)?.to_string()),
            (Self::Prefix, Move::Wall(wall)) => {
                Some(format!("{}{}", wall.orientation().letter(), wall.square()))
            }
            (Self::Northwest, _) => Some(with_wall_moved(mv, 1)?.to_string()),
            (Self::Lode | Self::Qf, _) => None,
        }
    }

    /// Whether `word` is spelled as a move or a leaving, in this dialect or the modern one, on any board.
    pub(super) fn spells_a_move(self, word: &str) -> bool {
        word.parse::<Entry>().is_ok()
            || read_prefixed(word.as_bytes()).is_some()
            || self == Self::Lode && lode::has_shape(word)
            || self == Self::Qf && qf::Code::parse(word).is_ok()
    }
}

/// The player whom a word such as `-west` takes out. Marks may follow it.
#[inline]
pub(super) fn leaver(word: &str) -> Option<Player> {
    // Spares nearly every move from being read twice.
    if word.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
        return None;
    }
    match word.trim_end_matches(|character: char| !character.is_alphanumeric()).parse() {
        Ok(Entry::Leave(player)) => Some(player),
        _ => None,
    }
}

/// A wall some ranks further north. A pawn move stays as it is.
fn with_wall_moved(mv: Move, ranks: i8) -> Option<Move> {
    let Move::Wall(wall) = mv else { return Some(mv) };
    let rank = Rank::from_index(wall.square().rank().index().checked_add_signed(ranks)?)?;
    Some(Wall::new(Square::new(wall.square().file(), rank), wall.orientation()).into())
}

fn read_prefixed(name: &[u8]) -> Option<Move> {
    let wall = || {
        Some(Wall::new(Square::from_ascii(name.get(1..)?).ok()?, Orientation::from_letter(name[0])?).into())
    };
    Square::from_ascii(name).ok().map(Move::Pawn).or_else(wall)
}
