//! Whether a token goes on with a game. Where the text cannot tell, the board is asked.

use super::Boundaries;
use crate::notation::place::Place;
use crate::notation::reader::replay::{Outlook, Replay};
use crate::notation::reader::text::{Gap, Kind, Lexeme, MoveNumber, Nesting, Token, words};
use crate::notation::score::Score;
use crate::notation::tags::{KnownTag, is_winner};
use crate::notation::{Dialect, Layout, RecordErrorKind};

impl Boundaries {
    /// Whether token `index` of those ahead, with this gap above it, starts the next game.
    pub(super) fn starts_game(&mut self, index: usize, gap: Gap, game: &Replay) -> bool {
        let (Lexeme { token, opens_line, .. }, shape) = (&self.ahead[index], &self.shape);
        match (shape.stage, &token.kind, self.array) {
            (_, Kind::Tag(..) | Kind::Label | Kind::OpenArray, _) => true,
            (_, Kind::CloseArray, array) => array.is_none() && gap.has_prose(),
            (_, Kind::Word | Kind::Number(_), Some(array)) if self.lexer.is_quoted() => {
                let are_games = array.are_games.unwrap_or_else(|| self.is_second_game(token, array, game));
                self.array = Some(Array { are_games: Some(are_games), ..array });
                are_games
            }
            _ if !opens_line => false,
            // This game has already taken the notes that could be its own, so this one starts the next.
            (_, Kind::Comment(_) | Kind::Prose | Kind::Heading, _) => true,
            (_, Kind::Score(_) | Kind::Verdict(_), _) => true,
            (_, kind, _) if is_tag(kind) => true,
            (.., Some(_)) => !self.lexer.is_quoted(),
            (Stage::Numbered, Kind::Variation(_), _) => false,
            (_, Kind::Variation(_), _) => matches!(gap, Gap::Ruled | Gap::Blank | Gap::Section),
            (Stage::Scored, Kind::Word | Kind::Number(_), _) => gap > Gap::None,
            (Stage::Scored | Stage::Closed, ..) => true,
            (_, Kind::Number(number), _) if number.is_first() || !shape.has_moves => true,
            (_, Kind::Number(number), _) => number.round == 1 && game.outlook("").is_past_first_round,
            _ if gap == Gap::Heading || self.layout == Some(Layout::Lines) => true,
            _ if self.layout == Some(Layout::Paragraphs) => gap.separates(),
            (_, Kind::Word, _) => !self.goes_on_with_move(&token.text, gap, game),
            _ => shape.tags == Tags::None || !matches!(gap, Gap::None | Gap::Ruled),
        }
    }

    /// Whether a line that starts with this move, and no number, goes on with the game.
    fn goes_on_with_move(&self, word: &str, gap: Gap, game: &Replay) -> bool {
        let (shape, lexer) = (&self.shape, &self.lexer);
        let is_tagged = shape.tags != Tags::None && gap < Gap::Blank;
        if gap == Gap::None && (is_tagged || shape.stage == Stage::Bare && lexer.cells_above < 2) {
            return is_tagged;
        }
        let outlook @ Outlook { continues, opens, round_length, turns_in_round, .. } = game.outlook(word);
        let fits_in = |room| moves_before_a_number(lexer.rest_of_line()).nth(room).is_none();
        let is_carried = match shape.stage {
            _ if is_tagged || outlook.is_won => is_tagged,
            // Games hardly ever open with a wall, yet as a new game such a line would be legal.
            Stage::Numbered if outlook.is_wall && gap < Gap::Blank => true,
            Stage::Numbered if shape.ends_with_number || turns_in_round > 0 => {
                fits_in(round_length - turns_in_round)
            }
            Stage::Numbered => fits_in(0),
            // Columns, one for each player. In Lode's notation nearly any row could also open a game, so there
            // that is no reason for doubt.
            _ => {
                let is_sure = shape.is_wrapped || self.dialect == Dialect::Lode || continues && !opens;
                lexer.cells_above > 1 && lexer.cells_above == round_length && is_sure && fits_in(round_length)
            }
        };
        match (gap, continues, opens) {
            (Gap::Prose, true, false) => true,
            (Gap::None, ..) | (_, _, false) | (Gap::Prose | Gap::Blank, true, true) => is_carried,
            _ => false,
        }
    }

    /// Whether the second string of an array, which starts with `token`, is a game and not more of the first.
    fn is_second_game(&self, token: &Token, array: Array, game: &Replay) -> bool {
        let string = self.lexer.rest_of_line().split(words::is_quote).next().unwrap_or_default();
        match (&token.kind, self.layout) {
            (Kind::Number(number), _) => number.round == 1 && array.moves > 1,
            _ if array.moves == 0 || array.moves == 1 && words::of(string).nth(1).is_none() => false,
            (_, Some(layout)) => layout == Layout::Lines,
            (_, None) => {
                let outlook = game.outlook(&token.text);
                outlook.opens || !outlook.continues && array.moves > outlook.round_length
            }
        }
    }
}

/// How far a game has got.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    /// Tags, titles and comments, before any move.
    #[default]
    Head,
    /// Tags and a score are a game with no moves, unless some follow at once.
    Scored,
    /// It began with a word.
    Bare,
    /// It began with a number.
    Numbered,
    /// Its result or its `]` has been read.
    Closed,
    /// It has a line that is too long. That line may never end, so the game is refused without reading on.
    Endless,
}

/// How a game's tags are laid out, which says whether a blank line ends them.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tags {
    #[default]
    None,
    /// Each had a blank line before it.
    DoubleSpaced,
    Close,
}

/// Where a game's result was first given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stated {
    InATag,
    BeforeTheMoves,
    AfterTheMoves,
}

/// A JSON array that is open.
#[derive(Clone, Copy, Default)]
pub struct Array {
    pub place: Place,
    /// Whether its strings are games, and not moves or rounds. The second one settles it.
    pub are_games: Option<bool>,
    pub moves: usize,
}

impl Array {
    pub fn holds_moves(self) -> bool {
        self.are_games.map_or(self.moves == 1, |are_games| !are_games)
    }
}

/// What a game's text has been like so far, whatever its moves are.
#[derive(Default)]
pub struct Shape {
    pub stage: Stage,
    pub tags: Tags,
    pub result: Option<Stated>,
    pub has_label: bool,
    pub ends_with_number: bool,
    has_moves: bool,
    /// A later line that starts with a move or a number has already been taken as more of it.
    is_wrapped: bool,
}

impl Shape {
    pub fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Scored | Stage::Closed)
    }

    #[inline]
    pub fn note(&mut self, token: &Token, opens_line: bool) {
        use Stated::{AfterTheMoves, BeforeTheMoves, InATag};
        let (kind, is_early) = (&token.kind, matches!(self.stage, Stage::Head | Stage::Scored));
        let is_result = matches!(kind, Kind::Score(_) | Kind::Verdict(_));
        self.result = match self.result {
            None | Some(BeforeTheMoves) if is_result && is_early && token.text == "*" => Some(AfterTheMoves),
            None if is_result => Some(if is_early { BeforeTheMoves } else { AfterTheMoves }),
            None if known_tag(kind) == Some(KnownTag::Result) => {
                Some(if is_early { InATag } else { AfterTheMoves })
            }
            result => result,
        };
        let unless_awaited = |stage| if self.result == Some(BeforeTheMoves) { Stage::Scored } else { stage };
        self.stage = match (kind, is_early) {
            (Kind::Fault(fault), _) if fault.kind == RecordErrorKind::LineTooLong => Stage::Endless,
            (kind, true) if is_tag(kind) => self.stage,
            (Kind::Score(_), true) if self.tags != Tags::None || token.text == "*" => {
                unless_awaited(Stage::Closed)
            }
            (Kind::Score(_) | Kind::Verdict(_) | Kind::Tag(..), false) | (Kind::CloseArray, _) => {
                Stage::Closed
            }
            (Kind::Number(_), true) => Stage::Numbered,
            (Kind::Word, true) => Stage::Bare,
            (Kind::Variation(_) | Kind::Fault(_), true) => unless_awaited(Stage::Bare),
            _ => self.stage,
        };
        self.has_label |= matches!(kind, Kind::Label);
        if matches!(kind, Kind::Word | Kind::Number(_)) {
            self.is_wrapped |= self.has_moves && opens_line;
            (self.has_moves, self.ends_with_number) = (true, matches!(kind, Kind::Number(_)));
        }
    }
}

/// A tag, even a malformed one.
#[inline]
pub fn is_tag(kind: &Kind) -> bool {
    matches!(kind, Kind::Tag(..))
        || matches!(kind, Kind::Fault(fault) if fault.kind == RecordErrorKind::TagSyntax)
}

/// A tag about how the game ended, which may follow the moves.
pub fn is_outcome(kind: &Kind) -> bool {
    matches!(kind, Kind::Tag(name, _) if known_tag(kind).map_or_else(|| is_winner(name), KnownTag::is_outcome))
}

pub fn known_tag(kind: &Kind) -> Option<KnownTag> {
    if let Kind::Tag(name, _) = kind { KnownTag::named(name) } else { None }
}

fn moves_before_a_number(line: &str) -> impl Iterator<Item = &str> {
    let (mut nesting, mut is_aside) = (Nesting::default(), false);
    let is_cut = move |it| core::mem::replace(&mut is_aside, nesting.is_inside_after(it)) || is_aside;
    let is_number = |word: &str| MoveNumber::split_off(word).is_some() || Score::parse(word).is_some();
    let words =
        line.split(is_cut).flat_map(words::of).take_while(move |it| !is_number(it) && !it.starts_with('#'));
    words.flat_map(|word| word.split('/')).filter(|word| !words::is_mark(word))
}
