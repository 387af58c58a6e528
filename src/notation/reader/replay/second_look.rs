//! A game's words tried another way: as more of the game before, in another dialect, or on another board.

use alloc::string::String;

use super::header::Scope;
use super::play::Play;
use crate::board::variant::{Seating, Size};
use crate::board::{Move, Orientation};
use crate::game::History;
use crate::notation::reader::segment::{Seam, prose, words};
use crate::notation::{Dialect, limits};

/// What is remembered from one game to the next.
#[derive(Default)]
pub struct Memory {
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

    /// Whether `opening` is moves, and the game does not start with them.
    pub(super) fn lacks_opening(&self, opening: &str, dialect: Dialect) -> bool {
        let moves = |text| {
            words::of(text)
                .flat_map(words::between_slashes)
                .map(words::bare_move)
                .filter(|word| dialect.spells_a_move(word))
        };
        let mut played = moves(&self.words);
        (opening.starts_with(['[', '{']) || prose::starts_with_a_move(opening, dialect))
            && !moves(opening.trim_end_matches('}'))
                .all(|mv| played.next().is_some_and(|it| it.eq_ignore_ascii_case(mv)))
    }

    /// Another size, or other players, or both, with which every word is a legal move.
    pub(super) fn other_game(
        &self,
        game: &History,
        dialect: Dialect,
        start: impl Fn(Size, Seating) -> Option<History>,
    ) -> Option<(Option<Size>, Option<Seating>)> {
        const SIDES: [u8; 14] = [9, 7, 5, 11, 13, 15, 3, 8, 6, 4, 10, 12, 14, 16];
        // Once the pawns have left their squares, they did start there.
        let has_stepped = game.moves().iter().filter(|mv| matches!(mv, Move::Pawn(_))).nth(3).is_some();
        if has_stepped || game.unusual_start().is_some() || self.words.len() >= limits::LINE_BYTES {
            return None;
        }
        let (size, seating) = (game.rules().size(), game.rules().seating());
        let sized = |width, height| Size::new(width, height).ok();
        let squares = || [size].into_iter().chain(SIDES.into_iter().filter_map(|side| sized(side, side)));
        let seatings = [Seating::Two, Seating::Four, Seating::Three]
            .into_iter()
            .filter(|it| it.players() != seating.players());
        // A few moves fit some oblong by chance.
        let widths = SIDES.into_iter().filter(|_| self.words.split(' ').nth(4).is_some());
        let oblongs =
            widths.flat_map(|width| SIDES.into_iter().filter_map(move |height| sized(width, height)));
        let reseated = seatings.flat_map(|seating| squares().map(move |size| (size, seating)));
        let mut games =
            squares().skip(1).map(|it| (it, seating)).chain(reseated).chain(oblongs.map(|it| (it, seating)));
        let fits = |history| Play::new(dialect, Scope::Variants, history).plays_all(&self.words);
        let found = games.find(|&(size, seating)| start(size, seating).is_some_and(fits))?;
        Some(((found.0 != size).then_some(found.0), (found.1 != seating).then_some(found.1)))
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
