//! The fourth stage: where each game of plain text ends. `docs/records.md` has these rules as tables.

mod notes;
mod rules;

use alloc::collections::VecDeque;

use self::rules::{Array, Shape, Stage, Stated, Tags, is_outcome, is_tag};
use super::decode::Input;
use super::replay::Replay;
use super::text::{Context, Gap, Kind, Lexeme, Lexer, Token, prose};
use crate::notation::error::Fault;
use crate::notation::place::{Place, Spot};
use crate::notation::{Dialect, Layout, RecordErrorKind, RecordWarningKind};

/// Deals the tokens of plain text out to games.
#[derive(Default)]
pub struct Boundaries {
    dialect: Dialect,
    layout: Option<Layout>,
    lexer: Lexer,
    /// Notes whose game is not known yet, and then at most one other token, which is the lexer's last.
    ahead: VecDeque<Lexeme>,
    array: Option<Array>,
    /// The game under way.
    shape: Shape,
    /// The next game might really be more of the last: only a line break, prose or the end of a string is between.
    is_faint: bool,
}

impl Boundaries {
    pub fn new(dialect: Dialect, layout: Option<Layout>) -> Self {
        Self { dialect, layout, lexer: Lexer::new(dialect), ..Self::default() }
    }

    /// Where the next game begins, if that has been seen.
    pub fn next_spot(&self) -> Option<Spot> {
        self.ahead.front().map(|next| next.token.spot())
    }

    /// Hands over the tokens of the next game, of which there are none at the end of the input.
    pub fn next_game(&mut self, input: &mut Input, game: &mut Replay) {
        game.may_continue = core::mem::take(&mut self.is_faint);
        self.head(input, game);
        while !matches!(self.shape.stage, Stage::Head | Stage::Endless)
            && let Some((notes, gap)) = self.notes(input, game)
        {
            if self.starts_game(notes, gap, game) {
                self.note_start(notes, gap);
                break;
            }
            self.hand_over(notes + 1, game);
        }
        let is_move = |next: &Lexeme| matches!(next.token.kind, Kind::Word | Kind::Number(_));
        let is_next_string = self.lexer.is_quoted() && self.ahead.back().is_some_and(is_move);
        if let Some(array) = self.array.take_if(|_| !is_next_string) {
            game.take(&Token::new(RecordErrorKind::UnclosedArray, "[", array.place));
        }
    }

    /// Hands over what stands before the moves, and the first of those.
    fn head(&mut self, input: &mut Input, game: &mut Replay) {
        let above = core::mem::take(&mut self.shape);
        let is_bare_above = above.tags == Tags::None && above.result != Some(Stated::AfterTheMoves);
        let tags_touch_above = is_bare_above
            && self.ahead.front().is_some_and(|it| is_tag(&it.token.kind) && !it.gap.separates());
        // A result above the moves: its place, and whether it is a score. If a blank line follows, it may have
        // been meant for the game above, and gets a warning.
        let mut early_result: Option<(Place, bool)> = None;
        let mut gap = if self.ahead.is_empty() { Gap::Blank } else { Gap::None };
        let doubt = |place| Token::new(Kind::Doubt(RecordWarningKind::UnclearResult), "", place);
        while self.shape.stage == Stage::Head && self.look(0, input) {
            let Lexeme { token, opens_line, gap: own_gap, .. } = &self.ahead[0];
            gap = gap.and(*own_gap);
            match (&token.kind, early_result) {
                (Kind::Tag(..), _) if self.shape.tags == Tags::Close && gap >= Gap::Blank => break,
                (Kind::Score(_), Some((_, true))) if *opens_line => break,
                (_, Some((place, _))) if own_gap.separates() => game.take(&doubt(place)),
                _ => {}
            }
            let is_result = match &token.kind {
                Kind::Score(_) | Kind::Verdict(_) => token.text != "*" && self.shape.tags == Tags::None,
                kind => tags_touch_above && is_outcome(kind),
            };
            if is_result {
                early_result = Some((token.place, matches!(token.kind, Kind::Score(_))));
            }
            let spacing = if gap >= Gap::Blank { Tags::DoubleSpaced } else { Tags::Close };
            self.shape.tags = self.shape.tags.max(if is_tag(&token.kind) { spacing } else { Tags::None });
            gap = if matches!(token.kind, Kind::Comment(_)) { gap } else { Gap::None };
            self.hand_over(1, game);
        }
        if let (Some((place, true)), Stage::Head) = (early_result, self.shape.stage) {
            game.take(&doubt(place));
        }
    }

    /// Reads as far as token `index` of those ahead, and tells whether there is one.
    #[inline]
    fn look(&mut self, index: usize, input: &mut Input) -> bool {
        let mut gap = Gap::None;
        while self.ahead.len() <= index {
            let context = match self.shape.stage {
                _ if self.array.is_some() => Context::Array,
                Stage::Numbered => Context::NumberedGame,
                _ => Context::BetweenGames,
            };
            let Some(mut next) = self.lexer.next(input, context) else { return false };
            gap = gap.and(next.gap);
            match (&next.token.kind, self.array) {
                // Among moves, `null` is a lost move and must be refused. Among games it is passed over.
                (Kind::Null, Some(array)) if array.holds_moves() => next.token.kind = Kind::Word,
                (Kind::Null, _) => continue,
                _ => {}
            }
            self.ahead.push_back(Lexeme { gap, ..next });
        }
        true
    }

    /// Token `index` of those ahead starts a game. Notes whether it might be more of the last one instead.
    fn note_start(&mut self, index: usize, gap: Gap) {
        let token = &mut self.ahead[index].token;
        let is_loose_label = matches!(token.kind, Kind::Label) && !prose::is_heading(&token.text);
        let is_marked = self.shape.is_closed() || gap.separates() || self.layout.is_some();
        self.is_faint = !is_marked && (matches!(token.kind, Kind::Word) || is_loose_label);
        // `Better: e3h`, under a game, is no game.
        if is_loose_label && gap == Gap::None && !self.shape.has_label {
            token.kind = Kind::Fault(Fault::of_title(self.dialect));
        }
    }

    /// Gives the game so many of the tokens ahead.
    fn hand_over(&mut self, count: usize, game: &mut Replay) {
        for _ in 0..count {
            let Some(Lexeme { token, opens_line, remark, .. }) = self.ahead.pop_front() else { break };
            // The outer `]` of an array of arrays belongs to no game.
            if matches!(token.kind, Kind::CloseArray) && self.array.is_none() {
                continue;
            }
            self.shape.note(&token, opens_line);
            let is_move_text = matches!(token.kind, Kind::Word | Kind::Number(_));
            match (&token.kind, &mut self.array) {
                (Kind::OpenArray, array) => *array = Some(Array { place: token.place, ..Array::default() }),
                (Kind::CloseArray, array) => *array = None,
                (Kind::Word, Some(array)) => array.moves += 1,
                _ => {}
            }
            remark.into_iter().for_each(|remark| game.take(&remark));
            game.take(&token);
            self.lexer.spare = token.text;
            if is_move_text && self.array.is_none_or(|array| array.are_games == Some(false)) {
                let is_number = game.take_plain_run(&mut self.lexer);
                self.shape.ends_with_number = is_number.unwrap_or(self.shape.ends_with_number);
            }
        }
    }
}
