//! JSON arrays of moves, and whether their strings are moves, rounds or whole games.

use super::lexer::Lexeme;
use super::shape::Clues;
use super::token::{Kind, Listener};
use super::words;
use crate::notation::Layout;
use crate::notation::place::Place;

/// What the strings of an array are. The second one settles it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Strings {
    Unknown,
    OfOneGame,
    Games,
}

/// An array that is open.
#[derive(Clone, Copy, Debug)]
pub(super) struct Array {
    pub place: Place,
    strings: Strings,
    /// The moves in it so far. Only the count for the first string is used.
    moves: usize,
}

impl Array {
    pub fn new(place: Place) -> Self {
        Self { place, strings: Strings::Unknown, moves: 0 }
    }

    pub fn is_one_game(self) -> bool {
        self.strings == Strings::OfOneGame
    }

    pub fn holds_moves(self) -> bool {
        self.is_one_game() || self.strings == Strings::Unknown && self.moves == 1
    }

    pub fn note(&mut self, token: &Lexeme) {
        self.moves += usize::from(token.kind == Kind::Word);
    }

    /// `token`, the lexer's last, is the first of a further string. Does it start a game?
    pub fn starts_game(&mut self, token: &Lexeme, clues: &Clues<impl Listener>) -> bool {
        if self.strings == Strings::Unknown {
            let string = clues.lexer.rest_of_line().split(words::is_quote).next().unwrap_or_default();
            let has_several = self.moves > 1 || words::of(string).nth(1).is_some();
            let is_game = match (&token.kind, clues.layout) {
                (Kind::Number(number), _) => number.round == 1 && self.moves > 1,
                (Kind::Word, _) if !has_several || self.moves == 0 => false,
                (Kind::Word, Some(layout)) => layout == Layout::Lines,
                (Kind::Word, None) => {
                    let outlook = clues.game.outlook(clues.lexer.text());
                    outlook.opens || !outlook.continues && self.moves > outlook.round_length
                }
                _ => false,
            };
            self.strings = if is_game { Strings::Games } else { Strings::OfOneGame };
        }
        self.strings == Strings::Games
    }
}
