//! The last stage: one game's tokens to a record or an error. It alone plays moves, and it knows
//! nothing of files.

mod doubts;
mod finish;
mod header;
mod numbering;
mod play;
mod result;
mod second_look;
mod winner;

use alloc::boxed::Box;
use alloc::string::String;

use self::doubts::{Doubt, Doubts};
use self::header::Header;
pub(crate) use self::header::Scope;
use self::play::Play;
pub use self::second_look::Memory;
use super::text::{Kind, Lexer, MoveNumber, Token, Verdict, prose, words};
use crate::board::Move;
use crate::game::{History, Kept};
use crate::notation::error::{Fault, Hint};
use crate::notation::move_names::leaver;
use crate::notation::notes::Notes;
use crate::notation::place::{Place, Spot};
use crate::notation::tags::{KnownTag, is_fen, is_winner};
use crate::notation::{Dialect, RecordError, RecordErrorKind, RecordWarningKind};

/// One game being read. After its first fault it only counts turns, to tell where the next begins.
pub struct Replay<'a> {
    /// It might really be more of the game before.
    pub may_continue: bool,
    memory: &'a mut Memory,
    header: Header,
    notes: Notes,
    stated: Verdict,
    doubts: Doubts,
    /// From the first move or number on.
    play: Option<Play>,
    /// Some games have two possible starts: a `FEN` tag or the opening, or ours or OpenSpiel's. This plays the
    /// same words from the second, for as long as they are legal there.
    fallback: Option<Box<Play>>,
    /// A `FEN` tag that is, so far, taken for the start.
    fen: Option<(String, Spot)>,
    /// It has more than tags and notes.
    has_body: bool,
    /// No move may follow.
    is_closed: bool,
    error: Option<RecordError>,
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
    is_word_at_fault: bool,
}

/// What `boundary` asks of the board, to decide whether a word goes on with this game or starts another.
#[derive(Clone, Copy, Default)]
pub struct Outlook {
    pub is_won: bool,
    /// How many turns there are to a move number, and how many of those have been taken.
    pub round_length: usize,
    pub turns_in_round: usize,
    pub is_past_first_round: bool,
    pub is_wall: bool,
    /// The word is legal as the next move.
    pub continues: bool,
    /// The word is legal as the first move of a game with no tags.
    pub opens: bool,
}

impl<'a> Replay<'a> {
    #[inline]
    pub fn new(memory: &'a mut Memory) -> Self {
        memory.words.clear();
        let (notes, stated, doubts, play, fallback, fen, error, spots) = Default::default();
        let (header, [may_continue, has_body, is_closed]) = (Header::new(memory.scope), [false; 3]);
        Self {
            may_continue,
            memory,
            header,
            notes,
            stated,
            doubts,
            play,
            fallback,
            fen,
            has_body,
            is_closed,
            error,
            spots,
        }
    }

    pub fn take(&mut self, token: &Token) {
        if let Err(fault) = self.read(token) {
            self.refuse(fault, token.spot());
        }
    }

    /// See [`Lexer::plain_run`].
    pub fn take_plain_run(&mut self, lexer: &mut Lexer) -> Option<bool> {
        lexer.plain_run(
            #[inline(always)]
            |number, text, place| match number {
                None => self.word(text, place),
                Some(number) => {
                    self.number(number).unwrap_or_else(|kind| self.refuse(kind, Spot::new(place, text)))
                }
            },
        )
    }

    pub fn outlook(&self, word: &str) -> Outlook {
        let Some(Play { history, numbering, .. }) = &self.play else { return Outlook::default() };
        let read = |position: &Kept| self.memory.dialect.read_on(words::without_marks(word), position).ok();
        let is_legal = |position: &Kept| read(position).is_some_and(|mv| position.is_legal(mv));
        Outlook {
            is_won: history.now().winner().is_some(),
            is_wall: matches!(read(history.now()), Some(Move::Wall(_))),
            continues: self.error.is_none() && (is_legal(history.now()) || leaver(word).is_some()),
            opens: self.memory.dialect == Dialect::Qf || is_legal(self.untagged_game().now()),
            ..numbering.outlook()
        }
    }

    fn read(&mut self, token: &Token) -> Result<(), Fault> {
        let plies = self.plies();
        if matches!(token.kind, Kind::Score(_) | Kind::Verdict(_)) {
            self.spots.result = Some(token.spot());
            self.is_closed |= self.play.is_some() || token.text == "*";
        }
        match &token.kind {
            Kind::Word => self.word(&token.text, token.place),
            Kind::Number(number) => self.number(*number)?,
            Kind::Tag(name, value) => self.tag(name, value, token)?,
            Kind::Comment(text) if self.play.is_none() => {
                self.doubts.note_settings(text, token);
                self.notes.add_comment(plies, text)?;
            }
            Kind::Variation(_) if self.memory.words.is_empty() => {
                Err(RecordErrorKind::NotAMove(self.memory.dialect))?
            }
            Kind::Comment(text) | Kind::Variation(text) => self.notes.add_comment(plies, text)?,
            Kind::Remark => self.doubts.note_settings(&token.text, token),
            Kind::Prose | Kind::Heading | Kind::Label => {
                self.doubts.note_prose(token, plies);
                self.keep(token)?;
            }
            Kind::Score(score) => {
                self.has_body = true;
                self.stated.add(self.header.score.into())?;
                self.stated.add(Some(*score).into())?;
            }
            Kind::Verdict(verdict) => self.keep(token).and_then(|()| self.stated.add(*verdict))?,
            Kind::OpenArray | Kind::Null => {}
            Kind::CloseArray => (self.has_body, self.is_closed) = (true, true),
            Kind::Fault(fault) => return Err(*fault),
            Kind::Doubt(RecordWarningKind::IgnoredResult) => self.doubts.note(Doubt::Result(0), token.spot()),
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

    fn tag(&mut self, name: &str, value: &str, token: &Token) -> Result<(), RecordErrorKind> {
        self.spots.first_tag.get_or_insert_with(|| token.spot());
        match self.header.tag(name, value) {
            _ if token.text.contains("\\u") && KnownTag::of_variant(name, value).is_some() => {}
            Some(tag) if tag.is_outcome() || self.play.is_none() => {
                *if tag.is_outcome() { &mut self.spots.result } else { &mut self.spots.rules_tag } =
                    Some(token.spot());
                return self.header.read(tag, value);
            }
            _ if self.play.is_some() && !is_winner(name) => return Err(RecordErrorKind::TagsAlone),
            _ if is_fen(name) => _ = self.fen.get_or_insert_with(|| (value.into(), token.spot())),
            _ => {
                self.header.note_text(name, value);
                self.doubts.note_tag(name, value, token);
            }
        }
        self.notes.add_tag(name, value)
    }

    /// The tags are all in, and say what game this is.
    fn begin(&mut self) -> Play {
        self.fen.take_if(|_| self.header.has_position());
        let Memory { dialect, rules, scope, .. } = *self.memory;
        let (first, fallback) =
            self.header.starts(self.fen.as_ref().map(|(value, _)| value.as_str()), dialect, rules);
        self.fallback = fallback.map(|history| Box::new(Play::new(dialect, scope, history)));
        first.map(|history| Play::new(dialect, scope, history)).unwrap_or_else(|kind| {
            self.fall_back().unwrap_or_else(|| {
                self.refuse(kind, self.spots.rules_tag.clone().unwrap_or_default());
                Play::new(dialect, scope, self.untagged_game())
            })
        })
    }

    fn untagged_game(&self) -> History {
        History::new(self.memory.rules.complete().unwrap_or_default())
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
        let stepped = self.play.as_mut().map_or(Ok(()), &step);
        stepped.or_else(|kind| self.fall_back().map(|play| self.play = Some(play)).ok_or(kind))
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

    #[inline(always)]
    fn word(&mut self, word: &str, place: Place) {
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

    fn plies(&self) -> usize {
        self.play.as_ref().map_or(0, |play| play.history.moves().len())
    }

    #[cold]
    fn refuse_word(&mut self, kind: RecordErrorKind, word: &str, place: Place) {
        self.spots.is_word_at_fault = true;
        let is_first = self.memory.words.len() == word.len() + 1;
        let hint = match kind {
            RecordErrorKind::NotAMove(_) if is_first && prose::is_prose(word) => Some(Hint::Title),
            RecordErrorKind::Illegal(_) if self.memory.dialect.renames() => Some(Hint::ModernNames),
            _ => None,
        };
        self.refuse(Fault { kind, hint }, Spot::new(place, word));
    }

    #[cold]
    fn refuse(&mut self, fault: impl Into<Fault>, spot: Spot) {
        let fault = fault.into();
        // A failed stream must be told whatever else is wrong.
        if self.error.is_none() || fault.kind.code() == "io" {
            let position = self.play.as_ref().map(|play| play.history.now().clone());
            self.error = Some(RecordError::new(fault, spot, self.plies() + 1, position));
        }
    }
}
