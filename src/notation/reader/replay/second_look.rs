//! A game's words tried another way: as more of the game before, or in another dialect.

use alloc::string::String;

use super::header::Scope;
use super::play::Play;
use crate::board::{Move, Orientation};
use crate::game::History;
use crate::notation::reader::segment::Seam;
use crate::notation::{Dialect, limits};

/// What is remembered from one game to the next.
#[derive(Default)]
pub(in crate::notation::reader) struct Memory {
    /// The words of the game under way, with a space after each. Cut short past the line limit.
    pub(super) words: String,
    /// Where the game before stopped, unless it was won.
    above: Option<History>,
    /// A line of this paragraph has been tried as more of the one above, and that goes for them all.
    is_settled: bool,
}

impl Memory {
    #[inline(always)]
    pub(super) fn add_word(&mut self, word: &str) {
        if self.words.len() < limits::LINE_BYTES {
            // A move's name is copied without a call when its length is a constant.
            match word.len() {
                2 => self.words.push_str(&word[..2]),
                3 => self.words.push_str(&word[..3]),
                _ => self.words.push_str(word),
            }
            self.words.push(' ');
        }
    }

    pub(super) fn first_word(&self) -> &str {
        self.words.split(' ').next().unwrap_or_default()
    }

    /// Whether a legal game is just as legal as more of the one above. It is then remembered.
    pub(super) fn is_also_a_continuation(&mut self, game: &History, seam: Seam, dialect: Dialect) -> bool {
        self.is_settled &= seam == Seam::Faint;
        let is_in_doubt = seam == Seam::Faint && self.above.is_some() && !self.is_settled;
        let continues = is_in_doubt && self.continued(&self.words, dialect).is_some();
        self.is_settled |= is_in_doubt;
        self.remember(Some(game));
        continues
    }

    /// The game above, with `words` played on.
    pub(super) fn continued(&self, words: &str, dialect: Dialect) -> Option<History> {
        let mut play = Play::new(dialect, Scope::Variants, self.above.clone()?);
        play.plays_all(words).then_some(*play.history)
    }

    pub(super) fn remember(&mut self, game: Option<&History>) {
        self.above = game.filter(|game| game.now().winner().is_none()).map(History::carried_on);
    }

    /// Another dialect in which every word is a legal move.
    pub(super) fn other_dialect(&self, game: &History, given: Dialect) -> Option<Dialect> {
        if self.words.is_empty() || self.words.len() >= limits::LINE_BYTES {
            return None;
        }
        Dialect::ALL.iter().copied().filter(|&dialect| dialect != given).find(|&dialect| {
            let mut play = Play::new(dialect, Scope::Variants, game.restarted());
            // Any few modern pawn moves are also Lode's vertical walls, which is no sign of Lode.
            let is_vertical =
                |mv: &Move| matches!(mv, Move::Wall(wall) if wall.orientation() == Orientation::Vertical);
            play.plays_all(&self.words)
                && !(dialect == Dialect::Lode && play.history.moves().iter().all(is_vertical))
        })
    }
}
