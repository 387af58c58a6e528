//! Records as text.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use super::escape::Escaped;
use super::score::Score;
use super::tags::{KnownTag, is_fen};
use super::{Dialect, Record, qf};
use crate::board::Rules;
use crate::game::Ending;

/// Why a record cannot be written in a dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// This dialect is only read.
    #[error("the {0} dialect is read, and not written")]
    ReadOnly(Dialect),
    /// The game is not one that a QF code can hold.
    #[error(
        "a QF code holds only a standard game from the opening position, of at most {} plies",
        qf::MAX_PLIES
    )]
    NotForQf,
}

impl Record {
    /// The record in a dialect, with no line break at its end. Join several with line breaks.
    ///
    /// A standard game with no tags, and no result but the board's, is one line of moves. A QF code
    /// holds the moves alone.
    ///
    /// # Errors
    /// For Lode's notation, and for a game that a QF code cannot hold.
    pub fn to_text(&self, dialect: Dialect) -> Result<String, WriteError> {
        let mut text = String::new();
        match dialect {
            Dialect::Qf => qf::write(&self.history),
            Dialect::Lode => Err(WriteError::ReadOnly(dialect)),
            _ => self.write(dialect, &mut text).map(|()| text).or(Err(WriteError::ReadOnly(dialect))),
        }
    }

    fn write(&self, dialect: Dialect, out: &mut dyn Write) -> fmt::Result {
        let score = Score { winner: self.winner(), player_count: self.rules().player_count() };
        let is_plain = self.rules() == Rules::STANDARD
            && self.history.unusual_start().is_none()
            && self.tags().len() == 0
            && !self.moves().is_empty()
            && matches!((self.winner(), self.ending()), (None, None) | (_, Some(Ending::Goal)));
        if is_plain {
            return self.write_moves(dialect, None, out);
        }
        self.write_tags(score, out)?;
        self.write_moves(dialect, Some(score), out)
    }

    fn write_tags(&self, score: Score, out: &mut dyn Write) -> fmt::Result {
        let rules = self.rules();
        let standard = Rules::new(Rules::STANDARD.size(), rules.player_count());
        let mut tag = |tag: KnownTag, is_needed: bool, value: &dyn Display| match is_needed {
            true => writeln!(out, "[{} \"{value}\"]", tag.name()),
            false => Ok(()),
        };
        tag(KnownTag::Size, rules.size() != standard.size(), &rules.size())?;
        tag(
            KnownTag::Players,
            rules.player_count() != Rules::STANDARD.player_count(),
            &rules.player_count(),
        )?;
        tag(KnownTag::Walls, rules.walls() != standard.walls(), &rules.walls())?;
        tag(KnownTag::First, rules.first() != standard.first(), &rules.first().name())?;
        // A `FEN` tag would be taken for the start, if nothing else gave it.
        let has_fen = self.tags().any(|(name, _)| is_fen(name));
        tag(KnownTag::Position, has_fen || self.history.unusual_start().is_some(), self.start())?;
        tag(KnownTag::Result, true, &score)?;
        self.ending().map_or(Ok(()), |ending| tag(KnownTag::Ending, true, &ending))?;
        self.tags().try_for_each(|(name, value)| writeln!(out, "[{name} \"{}\"]", Escaped(value, &['"'])))
    }

    fn write_moves(&self, dialect: Dialect, score: Option<Score>, out: &mut dyn Write) -> fmt::Result {
        let mut separator = "";
        let mut word = |word: &dyn Display| write!(out, "{}{word}", core::mem::replace(&mut separator, " "));
        let mut comments = self.comments().peekable();
        for ply in 0..=self.moves().len() {
            while let Some((_, text)) = comments.next_if(|&(plies, _)| plies == ply) {
                word(&format_args!("{{{}}}", Escaped(text, &['{', '}', '"'])))?;
            }
            if let Some(&mv) = self.moves().get(ply) {
                word(&dialect.write_move(mv, self.rules().size()).ok_or(fmt::Error)?)?;
            }
        }
        score.map_or(Ok(()), |score| word(&score))
    }
}

impl Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(Dialect::Modern, f)
    }
}
