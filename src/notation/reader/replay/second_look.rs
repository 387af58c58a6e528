//! A game's words tried another way: as more of the game before, in another dialect, or on another board.

use alloc::string::String;

use super::header::{Header, Scope};
use super::play::Play;
use crate::board::variant::{Seating, Size};
use crate::board::{Move, Orientation, Square};
use crate::game::History;
use crate::notation::reader::text::{prose, words};
use crate::notation::{Dialect, RecordReader, limits};
use crate::position::PartialRules;

/// What is remembered from one game to the next.
#[derive(Default)]
pub struct Memory {
    pub(super) dialect: Dialect,
    /// These hold wherever the tags do not say otherwise.
    pub(super) rules: PartialRules,
    pub(super) scope: Scope,
    /// The words of the game under way, with a space after each. Cut short past the line limit.
    pub words: String,
    /// Where the game before stopped, unless it was won.
    above: Option<History>,
    /// One line of this paragraph has been tried as more of the line above, so the others need not be.
    is_settled: bool,
}

impl Memory {
    pub(crate) fn new(RecordReader { dialect, rules, .. }: RecordReader, scope: Scope) -> Self {
        Self { dialect, rules, scope, ..Self::default() }
    }

    #[inline(always)]
    pub fn add_word(&mut self, word: &str) {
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

    pub fn first_word(&self) -> &str {
        self.words.split(' ').next().unwrap_or_default()
    }

    /// Whether this legal game's moves would also be legal after those of the game above, as `e3h` is after
    /// `e2 e8`. It then becomes the game above.
    pub fn is_also_a_continuation(&mut self, game: &History, may_be: bool) -> bool {
        self.is_settled &= may_be;
        let is_in_doubt = may_be && self.above.is_some() && !self.is_settled;
        let continues = is_in_doubt && self.continued(&self.words).is_some();
        self.is_settled |= is_in_doubt;
        self.remember(Some(game));
        continues
    }

    /// The game above, with `words` played on.
    pub fn continued(&self, words: &str) -> Option<History> {
        played(self.dialect, self.above.clone()?, words)
    }

    pub fn remember(&mut self, game: Option<&History>) {
        self.above = game.filter(|game| game.now().winner().is_none()).map(History::carried_on);
    }

    /// Whether `opening` is moves, and the game does not start with them.
    pub fn lacks_opening(&self, opening: &str) -> bool {
        let names = |text| words::of(text).flat_map(|word| word.split('/')).map(words::bare_move);
        let moves = |text| names(text).filter(|name| self.dialect.spells_a_move(name));
        let mut played = moves(&self.words);
        (opening.starts_with(['[', '{']) || prose::starts_with_a_move(opening, self.dialect))
            && !moves(opening.trim_end_matches('}'))
                .all(|mv| played.next().is_some_and(|it| it.eq_ignore_ascii_case(mv)))
    }

    /// For the error message: another size, or other players, or both, with which every word is a legal move.
    pub(super) fn other_game(&self, game: &History, header: &Header) -> Option<(Size, Seating)> {
        const SIDES: [u8; 14] = [9, 7, 5, 11, 13, 15, 3, 8, 6, 4, 10, 12, 14, 16];
        let (size, seating, first) = (game.rules().size(), game.rules().seating(), game.rules().first());
        // If every pawn has made a legal move, the size and the players were right.
        if seating.players().iter().all(|&it| game.start().pawns()[it] != game.now().pawns()[it]) {
            return None;
        }
        let squares = || [size].into_iter().chain(SIDES.into_iter().flat_map(|side| Size::new(side, side)));
        let seatings = [seating, Seating::Two, Seating::Four, Seating::Three].into_iter();
        let games = seatings.flat_map(|seating| squares().map(move |size| (size, seating)));
        // A board that is not square is tried only for five moves or more, since fewer would fit one by chance.
        let widths = SIDES.into_iter().filter(|_| self.words.split(' ').nth(4).is_some());
        let oblongs = widths.flat_map(|width| SIDES.map(|height| Size::new(width, height))).flatten();
        // Most can be ruled out with no board: a first step is on a file near the start.
        let step = self.first_word().parse::<Square>().ok().filter(|_| self.dialect != Dialect::Lode);
        let is_near =
            |start: Square| step.is_none_or(|it| it.file().index().abs_diff(start.file().index()) < 2);
        let games = games.chain(oblongs.map(|size| (size, seating)));
        games.filter(|&it| it != (size, seating) && is_near(it.0.start(first))).find(|&(size, seating)| {
            let start = header.with_game(size, seating).start(self.rules);
            start.is_ok_and(|start| played(self.dialect, start, &self.words).is_some())
        })
    }

    /// Another dialect in which every word is a legal move.
    pub fn other_dialect(&self, game: &History) -> Option<Dialect> {
        // Any few modern pawn moves are also Lode's vertical walls, which is no sign of Lode.
        let is_vertical =
            |mv: &Move| matches!(mv, Move::Wall(it) if it.orientation() == Orientation::Vertical);
        Dialect::ALL.iter().copied().filter(|&dialect| dialect != self.dialect).find(|&dialect| {
            played(dialect, game.restarted(), &self.words)
                .is_some_and(|game| !(dialect == Dialect::Lode && game.moves().iter().all(is_vertical)))
        })
    }
}

/// The game with all of `words` played on, unless they were cut short.
fn played(dialect: Dialect, game: History, words: &str) -> Option<History> {
    let mut play = Play::new(dialect, Scope::Variants, game);
    let is_whole = (1..limits::LINE_BYTES).contains(&words.len());
    (is_whole && words.split_terminator(' ').all(|word| play.play(word).is_ok())).then_some(*play.history)
}
