//! Records as text.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use super::escape::Escaped;
use super::record::Record;
use super::score::Score;
use super::tags::{KnownTag, YES, is_fen};
use super::{Dialect, qf};
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::game::{Ending, Entry};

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
    ///
    /// ```
    /// use quoridor::notation::Dialect;
    /// use quoridor::variant::Record;
    ///
    /// let record: Record = "[Size \"11x11\"]\nf2 j10v".parse()?;
    /// assert!(record.to_text(Dialect::Prefix)?.ends_with("f2 vj10 *"));
    /// assert!(record.to_text(Dialect::Qf).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_text(&self, dialect: Dialect) -> Result<String, WriteError> {
        let mut text = String::new();
        match dialect {
            Dialect::Qf => qf::write(&self.history).ok_or(WriteError::NotForQf),
            Dialect::Lode => Err(WriteError::ReadOnly(dialect)),
            _ => self.write(dialect, &mut text).map(|()| text).or(Err(WriteError::ReadOnly(dialect))),
        }
    }

    fn write(&self, dialect: Dialect, out: &mut dyn Write) -> fmt::Result {
        let score = Score { winner: self.winner(), seating: self.rules().seating() };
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
        let (variant, seating) = (rules.variant(), rules.seating());
        // A variant has its own usual size and walls, which a reader that knows no variants would miss.
        let usual =
            [Rules::new(Size::STANDARD, seating), Rules::usual(variant, variant.usual_size(), seating)];
        let mut tag = |tag: KnownTag, is_needed: bool, value: &dyn Display| match is_needed {
            true => writeln!(out, "[{} \"{value}\"]", tag.name()),
            false => Ok(()),
        };
        tag(KnownTag::Variant, variant != Variant::Quoridor, &variant)?;
        tag(KnownTag::Size, usual.iter().any(|usual| usual.size() != rules.size()), &rules.size())?;
        tag(KnownTag::Players, seating != Seating::Two, &seating.players().len())?;
        tag(KnownTag::Teams, seating == Seating::Teams, &YES)?;
        tag(KnownTag::Walls, usual.iter().any(|usual| usual.walls() != rules.walls()), &rules.walls())?;
        tag(KnownTag::First, rules.first() != Rules::STANDARD.first(), &rules.first().name())?;
        // A `FEN` tag would be taken for the start, if nothing else gave it.
        let has_fen = self.tags().any(|(name, _)| is_fen(name));
        tag(KnownTag::Position, has_fen || self.history.unusual_start().is_some(), &self.start())?;
        tag(KnownTag::Result, true, &score)?;
        self.ending().map_or(Ok(()), |ending| tag(KnownTag::Ending, true, &ending))?;
        self.tags().try_for_each(|(name, value)| {
            write!(out, "[{name} \"")?;
            let mut rest = value.chars();
            // A standard record may hold `[Teams "yes"]` as text. With an escape, it is text to every reader.
            if let Some(first) = KnownTag::of_variant(name, value).and_then(|_| rest.next()) {
                write!(out, "\\u{:04x}", u32::from(first))?;
            }
            writeln!(out, "{}\"]", Escaped(rest.as_str(), &['"']))
        })
    }

    fn write_moves(&self, dialect: Dialect, score: Option<Score>, out: &mut dyn Write) -> fmt::Result {
        let mut separator = "";
        let mut word = |word: &dyn Display| write!(out, "{}{word}", core::mem::replace(&mut separator, " "));
        let mut comments = self.comments().peekable();
        for ply in 0..=self.moves().len() {
            while let Some((_, text)) = comments.next_if(|&(plies, _)| plies == ply) {
                word(&format_args!("{{{}}}", Escaped(text, &['{', '}', '"'])))?;
            }
            for &(_, player) in self.history.leavers().iter().filter(|&&(plies, _)| plies == ply) {
                word(&Entry::Leave(player))?;
            }
            if let Some(&mv) = self.moves().get(ply) {
                word(&dialect.write_entry(mv.into(), self.rules().size()).ok_or(fmt::Error)?)?;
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
