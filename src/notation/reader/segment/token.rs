//! What a game is made of, as this stage hands it to the next.

use alloc::borrow::Cow;
use alloc::string::String;

use super::number::MoveNumber;
use super::verdict::Verdict;
use crate::notation::RecordWarningKind;
use crate::notation::error::Fault;
use crate::notation::place::{Place, Spot};
use crate::notation::score::Score;

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// As it is written.
    pub text: Cow<'a, str>,
    pub place: Place,
}

impl<'a> Token<'a> {
    pub fn new(kind: Kind, text: &'a str, place: Place) -> Self {
        Self { kind, text: text.into(), place }
    }

    pub fn spot(&self) -> Spot {
        Spot::new(self.place, &self.text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Whatever stands where a move should.
    Word,
    Number(MoveNumber),
    Score(Score),
    /// A result in words.
    Verdict(Verdict),
    Tag {
        name: String,
        value: String,
    },
    Comment(String),
    Variation(String),
    /// A line with no move in it.
    Prose,
    /// Such a line that plainly announces a game: `Game 2`.
    Heading,
    /// A `#` line that seems to state a rule. Other such lines give no token.
    Remark,
    /// What stands before the moves of a line: `Game 2:`.
    Label,
    /// An empty place among the games of an array.
    Null,
    OpenArray,
    CloseArray,
    Fault(Fault),
    /// A warning to give.
    Doubt(RecordWarningKind),
}

/// Takes the tokens of one game.
pub trait Listener {
    fn take(&mut self, token: Token<'_>);

    /// The same for a word, which nearly every token is.
    fn take_word(&mut self, text: &str, place: Place) {
        self.take(Token::new(Kind::Word, text, place));
    }

    /// The one question that syntax cannot answer: how would `word` sit with the game so far?
    fn outlook(&self, word: &str) -> Outlook;
}

/// How a word would sit with the game so far, which takes a board to tell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    pub is_won: bool,
    /// How many turns there are to a move number.
    pub round_length: usize,
    /// How many of those have been taken.
    pub turns_in_round: usize,
    pub is_past_first_round: bool,
    pub is_wall: bool,
    /// The word is legal as the next move.
    pub continues: bool,
    /// The word is legal as the first move of a game with no tags.
    pub opens: bool,
}
