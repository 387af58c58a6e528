//! The shape of a game so far, and whether a token goes on with it. `docs/records.md` has these rules.

use super::lexer::{Gap, Lexeme, Lexer};
use super::number::{MoveNumber, Turn};
use super::token::{Kind, Listener, Outlook};
use super::words;
use crate::notation::score::Score;
use crate::notation::tags::{KnownTag, is_winner};
use crate::notation::{Dialect, Layout, RecordErrorKind};

/// How far a game has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Phase {
    /// Tags, titles and comments, before any move.
    #[default]
    Preamble,
    /// It began with a word.
    Bare,
    /// It began with a number.
    Numbered,
    /// Its result or its `]` has been read.
    Closed,
}

/// How a game's tags are laid out, which says whether a blank line ends them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tags {
    #[default]
    None,
    /// Each had a blank line before it.
    DoubleSpaced,
    /// One had no blank line before it.
    Close,
}

/// Where a game's result was first given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stated {
    InATag,
    BeforeTheMoves,
    AfterTheMoves,
}

/// What stands between a token and the game above it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Between {
    pub gap: Gap,
    pub prose: bool,
    pub heading: bool,
}

/// What a game's text has been like so far, whatever its moves are.
#[derive(Debug, Default)]
pub(super) struct Shape {
    pub phase: Phase,
    pub tags: Tags,
    pub result: Option<Stated>,
    pub has_label: bool,
    pub has_moves: bool,
    pub ends_with_number: bool,
    /// Its moves have gone on in a line that starts with one.
    is_wrapped: bool,
}

impl Shape {
    #[inline]
    pub fn note(&mut self, token: &Lexeme, between: Between) {
        let is_preamble = self.phase == Phase::Preamble;
        match &token.kind {
            kind if is_tag(kind) => {
                self.tags =
                    self.tags.max(if between.gap.blank_line { Tags::DoubleSpaced } else { Tags::Close });
                if known_tag(kind) == Some(KnownTag::Result) {
                    self.result.get_or_insert(if is_preamble {
                        Stated::InATag
                    } else {
                        Stated::AfterTheMoves
                    });
                }
                if !is_preamble && known_tag(kind).is_some() {
                    self.phase = Phase::Closed;
                }
            }
            Kind::Word | Kind::Number(_) | Kind::Variation(_) | Kind::Fault(_) => {
                let is_number = matches!(token.kind, Kind::Number(_));
                if is_preamble || self.awaits_moves() {
                    self.phase = if is_number { Phase::Numbered } else { Phase::Bare };
                }
                self.is_wrapped |= self.has_moves && token.opens_line;
                self.has_moves |= is_number || matches!(token.kind, Kind::Word);
                self.ends_with_number = is_number;
            }
            Kind::Score(_) | Kind::Verdict(_) => {
                let leads = is_preamble && !token.is_star;
                self.result.get_or_insert(if leads { Stated::BeforeTheMoves } else { Stated::AfterTheMoves });
                if token.is_star && self.awaits_moves() {
                    self.result = Some(Stated::AfterTheMoves);
                }
                // Tags and a score are a game with no moves, unless some follow at once.
                if !leads || self.tags != Tags::None && matches!(token.kind, Kind::Score(_)) {
                    self.phase = Phase::Closed;
                }
            }
            Kind::Label => self.has_label = true,
            _ => {}
        }
    }

    fn awaits_moves(&self) -> bool {
        self.result == Some(Stated::BeforeTheMoves) && !self.has_moves
    }

    /// Whether `token`, before any move, belongs to the next game.
    pub fn preamble_is_ended_by(&self, token: &Lexeme, between: Between) -> bool {
        matches!(token.kind, Kind::Tag { .. }) && self.tags == Tags::Close && between.gap.blank_line
    }

    /// Whether `token`, which is the lexer's last and opens its line, belongs to the next game.
    pub fn is_ended_by(&self, token: &Lexeme, between: Between, clues: &Clues<impl Listener>) -> bool {
        let is_apart = between.gap.separates() || between.prose;
        match token.kind {
            Kind::Variation(_) => between.gap.separates() && self.phase != Phase::Numbered,
            Kind::Word | Kind::Number(_) if self.awaits_moves() => is_apart,
            _ if self.phase == Phase::Closed => true,
            Kind::Number(number) if self.has_moves => {
                let is_late = || clues.game.outlook("").is_past_first_round;
                number.round == 1 && (number.turn == Turn::Exactly(0) || is_late())
            }
            Kind::Number(_) => true,
            _ if between.heading => true,
            _ if clues.layout == Some(Layout::Lines) => true,
            _ if clues.layout == Some(Layout::Paragraphs) => between.gap.separates(),
            Kind::Word => !self.goes_on_with_word(between, clues),
            _ => self.tags == Tags::None || between.gap.blank_line || between.prose,
        }
    }

    fn goes_on_with_word(&self, between: Between, clues: &Clues<impl Listener>) -> bool {
        let Between { gap, prose, .. } = between;
        let is_tagged = self.tags != Tags::None && !gap.blank_line;
        let is_row = self.phase == Phase::Bare && clues.lexer.cells_above() > 1;
        if !(gap.separates() || prose) && (is_tagged || self.phase == Phase::Bare && !is_row) {
            return is_tagged;
        }
        let outlook = clues.game.outlook(clues.lexer.text());
        let is_carried = is_tagged
            || self.phase == Phase::Numbered && self.finishes_round_or_builds(outlook, gap, clues.lexer)
            || is_row && self.is_next_row(outlook, clues);
        match (outlook.continues, outlook.opens) {
            (true, false) => is_carried || prose && !gap.separates(),
            (true, true) => is_carried && !gap.ruled_line && !(prose && gap.blank_line),
            (false, true) => is_carried && !(gap.separates() || prose),
            (false, false) => is_carried,
        }
    }

    /// Whether a line that starts with no number is the rest of a numbered one.
    fn finishes_round_or_builds(&self, outlook: Outlook, gap: Gap, lexer: &Lexer) -> bool {
        let is_under_way = self.ends_with_number || outlook.turns_in_round > 0;
        let room = if is_under_way { outlook.round_length - outlook.turns_in_round } else { 0 };
        let finishes_round = moves_before_a_number(lexer.rest_of_line()).nth(room).is_none();
        // Games hardly ever open with a wall, yet as a new game such a line would be legal.
        !outlook.is_won && (finishes_round || outlook.is_wall && !gap.blank_line)
    }

    /// Whether the moves are in columns, one for each player.
    fn is_next_row(&self, outlook: Outlook, clues: &Clues<impl Listener>) -> bool {
        let fits = moves_before_a_number(clues.lexer.rest_of_line()).nth(outlook.round_length).is_none();
        // By the compass, nearly any row could also open a game.
        let is_sure =
            self.is_wrapped || clues.dialect == Dialect::Lode || outlook.continues && !outlook.opens;
        clues.lexer.cells_above() == outlook.round_length && fits && is_sure && !outlook.is_won
    }
}

/// What a boundary is judged by, besides the shape.
pub(super) struct Clues<'a, L> {
    pub dialect: Dialect,
    pub layout: Option<Layout>,
    pub lexer: &'a Lexer,
    pub game: &'a L,
}

/// A tag, or an attempt at one.
#[inline]
pub(super) fn is_tag(kind: &Kind) -> bool {
    match kind {
        Kind::Tag { .. } => true,
        Kind::Fault(fault) => matches!(fault.kind, RecordErrorKind::TagSyntax),
        _ => false,
    }
}

/// A tag about how the game ended, which may follow the moves.
pub fn is_outcome(kind: &Kind) -> bool {
    matches!(kind, Kind::Tag { name, .. } if KnownTag::named(name).map_or_else(|| is_winner(name), KnownTag::is_outcome))
}

pub(super) fn known_tag(kind: &Kind) -> Option<KnownTag> {
    if let Kind::Tag { name, .. } = kind { KnownTag::named(name) } else { None }
}

fn moves_before_a_number(line: &str) -> impl Iterator<Item = &str> {
    let (mut in_comment, mut depth) = (false, 0_usize);
    let uncommented = line.split(move |character| {
        let was_aside = in_comment || depth > 0;
        match character {
            '{' | '}' => in_comment = character == '{',
            '(' if !in_comment => depth += 1,
            ')' if !in_comment => depth = depth.saturating_sub(1),
            _ => {}
        }
        was_aside || in_comment || depth > 0
    });
    let is_mark = |word: &str| words::without_marks(word).is_empty() || words::is_glyph(word);
    uncommented
        .flat_map(words::of)
        .flat_map(words::between_slashes)
        .filter(move |word| !is_mark(word))
        .take_while(|word| {
            MoveNumber::split_off(word).is_none() && Score::parse(word).is_none() && !word.starts_with('#')
        })
}
