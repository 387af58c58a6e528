//! The last stage: one game's tokens to a record or an error. It alone plays moves, and it knows
//! nothing of files.

mod doubts;
mod finish;
mod header;
mod numbering;
mod play;
mod second_look;
mod start;
mod stated_result;
mod winner;

use alloc::boxed::Box;
use alloc::string::String;

use self::doubts::Doubts;
use self::header::Header;
pub(crate) use self::header::Scope;
use self::play::Play;
pub(super) use self::second_look::Memory;
use self::start::Starts;
use self::stated_result::StatedResult;
use super::segment::{Kind, Listener, MoveNumber, Outlook, Token, prose, words};
use crate::board::Move;
use crate::game::{History, Kept};
use crate::notation::error::{Fault, Hint};
use crate::notation::move_names::leaver;
use crate::notation::notes::Notes;
use crate::notation::place::{Place, Spot};
use crate::notation::tags::{KnownTag, is_fen, is_winner};
use crate::notation::{Dialect, RecordError, RecordErrorKind, RecordWarningKind};
use crate::position::PartialRules;

/// One game being read. After its first fault it only counts turns, to tell where the next begins.
pub(super) struct Replay<'a> {
    dialect: Dialect,
    rules: PartialRules,
    memory: &'a mut Memory,
    header: Header,
    notes: Notes,
    stated: StatedResult,
    doubts: Doubts,
    /// From the first move or number on.
    play: Option<Play>,
    /// The same words from the other of two [`Starts`], as long as they are legal there.
    fallback: Option<Box<Play>>,
    /// A `FEN` tag that is, so far, taken for the start.
    fen: Option<(String, Spot)>,
    /// It has more than tags and notes.
    has_body: bool,
    /// No move may follow.
    is_closed: bool,
    error: Option<RecordError>,
    is_word_at_fault: bool,
    spots: Spots,
}

/// Places for the faults that only show later.
#[derive(Default)]
struct Spots {
    title: Option<Spot>,
    first_tag: Option<Spot>,
    rules_tag: Option<Spot>,
    result: Option<Spot>,
    /// Only if no number came before it.
    first_word: Option<Place>,
}

impl<'a> Replay<'a> {
    /// `rules` hold wherever the tags do not say otherwise.
    pub fn new(dialect: Dialect, rules: PartialRules, scope: Scope, memory: &'a mut Memory) -> Self {
        memory.words.clear();
        Self {
            dialect,
            rules,
            memory,
            header: Header::new(scope),
            notes: Notes::default(),
            stated: StatedResult::default(),
            doubts: Doubts::default(),
            play: None,
            fallback: None,
            fen: None,
            has_body: false,
            is_closed: false,
            error: None,
            is_word_at_fault: false,
            spots: Spots::default(),
        }
    }

    fn read(&mut self, token: &Token) -> Result<(), Fault> {
        match &token.kind {
            Kind::Word => self.take_word(&token.text, token.place),
            Kind::Number(number) => self.number(*number)?,
            Kind::Tag { name, value } => self.tag(name, value, token)?,
            Kind::Comment(text) => {
                if self.play.is_none() {
                    self.doubts.note_settings(text, token);
                }
                self.notes.add_comment(self.plies(), text)?;
            }
            Kind::Remark => self.doubts.note_settings(&token.text, token),
            Kind::Variation(text) if !self.memory.words.is_empty() => {
                self.notes.add_comment(self.plies(), text)?
            }
            Kind::Variation(_) => return Err(RecordErrorKind::NotAMove(self.dialect).into()),
            Kind::Prose | Kind::Heading | Kind::Label => {
                self.doubts.note_prose(token, self.plies());
                self.keep(token)?;
            }
            Kind::Score(score) => {
                self.has_body = true;
                self.state_result(token);
                self.stated.add_score(self.header.score)?;
                self.stated.add_score(Some(*score))?;
            }
            Kind::Verdict(verdict) => {
                self.state_result(token);
                self.keep(token)?;
                self.stated.add(*verdict)?;
            }
            Kind::OpenArray | Kind::Null => {}
            Kind::CloseArray => (self.has_body, self.is_closed) = (true, true),
            Kind::Fault(fault) => return Err(*fault),
            Kind::Doubt(RecordWarningKind::IgnoredResult) => self.doubts.note_result(token, 0),
            Kind::Doubt(kind) => self.doubts.warn(*kind, token.spot()),
        }
        Ok(())
    }

    /// Keeps prose as a comment.
    fn keep(&mut self, token: &Token) -> Result<(), RecordErrorKind> {
        self.spots.title.get_or_insert_with(|| token.spot());
        let text = if token.kind == Kind::Label { token.text.trim_end_matches(':') } else { &token.text };
        self.notes.add_comment(self.plies(), text)
    }

    fn state_result(&mut self, token: &Token) {
        self.spots.result = Some(token.spot());
        self.is_closed |= self.play.is_some() || token.text == "*";
    }

    fn tag(&mut self, name: &str, value: &str, token: &Token) -> Result<(), RecordErrorKind> {
        self.spots.first_tag.get_or_insert_with(|| token.spot());
        if token.text.contains("\\u") && KnownTag::of_variant(name, value).is_some() {
            return self.notes.add_tag(name, value);
        }
        match self.header.tag(name, value) {
            Some(tag) if tag.is_outcome() => {
                self.spots.result = Some(token.spot());
                self.header.read(tag, value)
            }
            _ if self.play.is_some() && !is_winner(name) => Err(RecordErrorKind::TagsAlone),
            Some(tag) => {
                self.spots.rules_tag = Some(token.spot());
                self.header.read(tag, value)
            }
            None => {
                if is_fen(name) {
                    self.fen.get_or_insert_with(|| (value.into(), token.spot()));
                } else {
                    self.header.note_text(name, value);
                    self.doubts.note_tag(name, value, token);
                }
                self.notes.add_tag(name, value)
            }
        }
    }

    /// The tags are all in, and say what game this is.
    fn begin(&mut self) -> Play {
        self.fen.take_if(|_| self.header.has_position());
        let fen = self.fen.as_ref().map(|(value, _)| value.as_str());
        let Starts { first, fallback } = Starts::new(&self.header, fen, self.dialect, self.rules);
        self.fallback = fallback.map(|history| Box::new(Play::new(self.dialect, self.header.scope, history)));
        first.map(|history| Play::new(self.dialect, self.header.scope, history)).unwrap_or_else(|kind| {
            self.fall_back().unwrap_or_else(|| {
                let spot = self.spots.rules_tag.take().unwrap_or_default();
                self.refuse(kind.into(), spot);
                Play::new(self.dialect, self.header.scope, self.untagged_game())
            })
        })
    }

    fn untagged_game(&self) -> History {
        History::new(self.rules.complete().unwrap_or_default())
    }

    /// Gives up the first start for the fallback.
    fn fall_back(&mut self) -> Option<Play> {
        let fallback = self.fallback.take()?;
        if let Some((_, spot)) = self.fen.take() {
            self.doubts.warn(RecordWarningKind::IgnoredRule(KnownTag::Position.name()), spot);
        }
        Some(*fallback)
    }

    /// Does the same from each start that is still open.
    #[inline]
    fn step(
        &mut self,
        step: impl Fn(&mut Play) -> Result<(), RecordErrorKind>,
    ) -> Result<(), RecordErrorKind> {
        self.fallback.take_if(|fallback| step(fallback).is_err());
        self.play.as_mut().map_or(Ok(()), &step).or_else(|kind| {
            self.play = Some(self.fall_back().ok_or(kind)?);
            Ok(())
        })
    }

    #[inline]
    fn number(&mut self, number: MoveNumber) -> Result<(), RecordErrorKind> {
        if self.play.is_none() {
            (self.play, self.has_body) = (Some(self.begin()), true);
            for Play { history, numbering, .. } in self.play.iter_mut().chain(self.fallback.as_deref_mut()) {
                numbering.begin_at(number, history.start(), history.unusual_start().is_none());
            }
        }
        self.step(|play| play.numbering.check(number))
    }

    fn plies(&self) -> usize {
        self.play.as_ref().map_or(0, |play| play.history.moves().len())
    }

    #[cold]
    fn refuse_word(&mut self, kind: RecordErrorKind, word: &str, place: Place) {
        self.is_word_at_fault = true;
        let is_first = self.memory.words.len() == word.len() + 1;
        let hint = match kind {
            RecordErrorKind::NotAMove(_) if is_first && prose::is_prose(word) => Some(Hint::Title),
            RecordErrorKind::Illegal(_) if self.dialect.renames() => Some(Hint::ModernNames),
            _ => None,
        };
        self.refuse(Fault { kind, hint }, Spot::new(place, word));
    }

    #[cold]
    fn refuse(&mut self, fault: Fault, spot: Spot) {
        // A failed stream must be told whatever else is wrong.
        if self.error.is_none() || fault.kind.code() == "io" {
            let position = self.play.as_ref().map(|play| play.history.now().clone());
            self.error = Some(RecordError::new(fault, spot, self.plies() + 1, position));
        }
    }
}

impl Listener for Replay<'_> {
    #[inline]
    fn take(&mut self, token: Token<'_>) {
        let read = match token.kind {
            Kind::Number(number) => self.number(number).map_err(Fault::from),
            _ => self.read(&token),
        };
        if let Err(fault) = read {
            self.refuse(fault, token.spot());
        }
    }

    #[inline(always)]
    fn take_word(&mut self, word: &str, place: Place) {
        self.memory.add_word(word);
        if self.play.is_none() {
            (self.play, self.has_body, self.spots.first_word) = (Some(self.begin()), true, Some(place));
        }
        let is_live = self.error.is_none() && !self.is_closed;
        let played = match &mut self.play {
            Some(play) if !is_live => play.numbering.count_word().and(Err(RecordErrorKind::AfterResult)),
            Some(play) if self.fallback.is_none() => play.word(word),
            _ => self.step(|play| play.word(word)),
        };
        if let (Err(kind), None) = (played, &self.error) {
            self.refuse_word(kind, word, place);
        }
    }

    fn outlook(&self, word: &str) -> Outlook {
        let Some(Play { history, numbering, .. }) = &self.play else { return Outlook::default() };
        let read = |position: &Kept| self.dialect.read_on(words::without_marks(word), position).ok();
        let is_legal = |position: &Kept| read(position).is_some_and(|mv| position.is_legal(mv));
        Outlook {
            is_won: history.now().winner().is_some(),
            is_wall: matches!(read(history.now()), Some(Move::Wall(_))),
            continues: self.error.is_none() && (is_legal(history.now()) || leaver(word).is_some()),
            opens: self.dialect == Dialect::Qf || is_legal(self.untagged_game().now()),
            ..numbering.outlook()
        }
    }
}
