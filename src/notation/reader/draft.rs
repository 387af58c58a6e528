//! One game being read.

use alloc::string::String;

use super::layout::Layout;
use super::lexer::{Lexer, Token};
use super::lines::Source;
use super::numbering::MoveNumber;
use super::replay::Replay;
use super::{RecordReader, title, words};
use crate::board::{Move, Orientation};
use crate::game::{Ending, History};
use crate::notation::error::{Hint, Spot};
use crate::notation::record::Notes;
use crate::notation::score::Score;
use crate::notation::tags::{Header, KnownTag};
use crate::notation::{Dialect, Record, RecordError, RecordErrorKind, limits};
use crate::state::GameState;

/// After its first fault it only follows the layout, to find where the next game begins.
pub(super) struct Draft {
    reader: RecordReader,
    /// Where the game before this one stopped.
    last_position: Option<GameState>,
    layout: Layout,
    header: Header,
    notes: Notes,
    /// From the first move or number on.
    replay: Option<Replay>,
    /// The words with a space after each, to try in other dialects. Cut short past the line limit.
    words: String,
    error: Option<RecordError>,
    /// Places for the faults that only show later.
    title: Option<Spot>,
    array: Option<Spot>,
    first_tag: Option<Spot>,
    rules_tag: Option<Spot>,
    result: Option<Spot>,
}

impl Draft {
    pub fn new(reader: RecordReader, last_position: Option<GameState>) -> Self {
        Self {
            reader,
            last_position,
            layout: Layout::default(),
            header: Header::default(),
            notes: Notes::default(),
            replay: None,
            words: String::with_capacity(256),
            error: None,
            title: None,
            array: None,
            first_tag: None,
            rules_tag: None,
            result: None,
        }
    }

    #[inline]
    pub fn is_ended_by(&self, token: &Token, lexer: &Lexer<impl Source>) -> bool {
        self.layout.is_ended_by(token, lexer, self.replay.as_ref())
    }

    #[inline]
    pub fn take(&mut self, token: Token, lexer: &mut Lexer<impl Source>) {
        let outcome = match &token {
            Token::Word => self.word(lexer.text()),
            other => self.other(other, lexer),
        };
        if let Err(kind) = outcome {
            self.refuse(kind, lexer);
        }
        self.layout.note(&token, lexer);
    }

    #[inline]
    fn word(&mut self, word: &str) -> Result<(), RecordErrorKind> {
        if self.words.len() < limits::LINE_BYTES {
            self.words.push_str(word);
            self.words.push(' ');
        }
        let replay = match &mut self.replay {
            Some(replay) => replay,
            None => self.begin(),
        };
        replay.numbering.count_word();
        match (&mut self.replay, &self.error) {
            _ if self.layout.is_closed => Err(RecordErrorKind::AfterResult),
            (Some(replay), None) => replay.play(word),
            _ => Ok(()),
        }
    }

    fn other(&mut self, token: &Token, lexer: &mut Lexer<impl Source>) -> Result<(), RecordErrorKind> {
        match token {
            Token::Number(number) => return self.number(*number),
            Token::Comment(text) => return self.notes.add_comment(self.plies(), text),
            Token::Fault(kind) => return Err(*kind),
            Token::Title => {
                self.title.get_or_insert_with(|| lexer.spot());
                self.notes.add_comment(0, lexer.text())?;
            }
            Token::Tag(value) => self.tag(value, lexer)?,
            Token::Score(score) => {
                self.result = Some(lexer.spot());
                self.declare(*score)?;
            }
            Token::OpenArray => self.array = Some(lexer.spot()),
            Token::Word | Token::CloseArray => {}
        }
        Ok(())
    }

    fn tag(&mut self, value: &str, lexer: &mut Lexer<impl Source>) -> Result<(), RecordErrorKind> {
        self.first_tag.get_or_insert_with(|| lexer.spot());
        let Some(tag) = KnownTag::named(lexer.tag_name()) else {
            return self.notes.add_tag(lexer.tag_name(), value);
        };
        let place = if matches!(tag, KnownTag::Result | KnownTag::Ending) {
            &mut self.result
        } else {
            &mut self.rules_tag
        };
        *place = Some(lexer.spot());
        self.header.read(tag, value)
    }

    /// The tags are all in, and say what game this is.
    fn new_replay(&mut self) -> Replay {
        let history = self.header.start(self.reader.rules).unwrap_or_else(|kind| {
            let spot = self.rules_tag.take();
            self.refuse_at(kind, spot);
            History::new(self.reader.rules.unwrap_or_default())
        });
        Replay::new(self.reader.dialect, history)
    }

    fn begin(&mut self) -> &mut Replay {
        let replay = self.new_replay();
        self.replay.insert(replay)
    }

    fn number(&mut self, number: MoveNumber) -> Result<(), RecordErrorKind> {
        if let Some(replay) = &self.replay {
            return replay.numbering.check(number);
        }
        let Replay { history, numbering, .. } = self.begin();
        numbering.begin_at(number, history.start(), history.unusual_start().is_none());
        numbering.check(number)
    }

    /// A result that names a winner is worth more than `*`, and two of them must agree.
    fn declare(&mut self, score: Score) -> Result<(), RecordErrorKind> {
        match self.header.score.filter(|earlier| earlier.winner.is_some()) {
            Some(earlier) if score.winner.is_some() && score != earlier => {
                return Err(RecordErrorKind::WrongResult);
            }
            Some(_) => {}
            None => self.header.score = Some(score),
        }
        Ok(())
    }

    fn plies(&self) -> usize {
        self.replay.as_ref().map_or(0, |replay| replay.history.moves().len())
    }

    #[cold]
    fn refuse(&mut self, kind: RecordErrorKind, lexer: &mut Lexer<impl Source>) {
        // A failed stream must be told whatever else is wrong.
        if self.error.is_some() && kind.code() != "io" {
            return;
        }
        self.error = None;
        let hint = if self.layout.has_words { None } else { self.first_word_hint(kind, lexer.text()) };
        let is_renamed =
            matches!(kind, RecordErrorKind::Illegal(_)) && self.reader.dialect == Dialect::Glendenning;
        self.refuse_at(kind, Some(lexer.spot())).0.hint = hint.or(is_renamed.then_some(Hint::ModernNames));
    }

    fn refuse_at(&mut self, kind: RecordErrorKind, spot: Option<Spot>) -> &mut RecordError {
        let (ply, state) = (self.plies() + 1, self.replay.as_ref().map(|replay| *replay.history.state()));
        self.error.get_or_insert_with(|| {
            RecordError::new(kind, spot.unwrap_or_else(|| Spot::new(1, 1, "")), ply, state)
        })
    }

    fn first_word_hint(&self, kind: RecordErrorKind, word: &str) -> Option<Hint> {
        let continues = |state: GameState| {
            self.reader
                .dialect
                .read_move(words::without_marks(word), &state)
                .is_ok_and(|mv| state.is_legal(mv))
        };
        match kind {
            RecordErrorKind::Illegal(_)
                if !self.layout.has_body() && self.last_position.is_some_and(continues) =>
            {
                Some(Hint::Continuation)
            }
            RecordErrorKind::NotAMove(_) if title::is_prose(word) => Some(Hint::Title),
            _ => None,
        }
    }

    /// `None` if nothing was read but comments.
    pub fn finish(mut self) -> Option<Result<Record, RecordError>> {
        if self.layout.is_in_array {
            let spot = self.array.take();
            self.refuse_at(RecordErrorKind::UnclosedArray, spot);
        }
        if !self.layout.has_body() && self.error.is_none() {
            match self.title.take() {
                // With no game after it, it was no title.
                Some(spot) => {
                    self.refuse_at(RecordErrorKind::NotAMove(self.reader.dialect), Some(spot)).0.hint =
                        Some(Hint::Title)
                }
                None if !self.layout.has_tags => return None,
                None if self.header.has_position() => {}
                None => {
                    let spot = self.first_tag.take();
                    self.refuse_at(RecordErrorKind::TagsAlone, spot);
                }
            }
        }
        Some(self.into_record())
    }

    fn into_record(mut self) -> Result<Record, RecordError> {
        let replay = self.replay.take().unwrap_or_else(|| self.new_replay());
        let Some(mut error) = self.error.take() else { return self.with_result(replay) };
        error.0.legal_in = self.other_dialect(error.kind(), &replay.history);
        Err(error)
    }

    fn with_result(mut self, replay: Replay) -> Result<Record, RecordError> {
        let mut record = Record::of_history(replay.history);
        let declared = replay.resignation.map_or(Ok(()), |score| self.declare(score)).and_then(|()| {
            let score = self.header.score.filter(|score| score.winner.is_some());
            if score.is_some_and(|score| score.player_count != record.rules().player_count()) {
                return Err(RecordErrorKind::WrongResult);
            }
            record.set_result(
                score.and_then(|score| score.winner),
                self.header.ending.or(replay.resignation.map(|_| Ending::Resignation)),
            )
        });
        if let Err(kind) = declared {
            let spot = self.result.unwrap_or_else(|| Spot::new(1, 1, ""));
            return Err(RecordError::new(kind, spot, record.moves().len() + 1, Some(*record.state())));
        }
        record.notes = self.notes;
        Ok(record)
    }

    /// Another dialect in which every word is a legal move, if a move was at fault.
    fn other_dialect(&self, kind: RecordErrorKind, history: &History) -> Option<Dialect> {
        let is_about_a_move = matches!(kind, RecordErrorKind::Illegal(_)) || kind.code() == "not_a_move";
        if !is_about_a_move || self.words.is_empty() || self.words.len() >= limits::LINE_BYTES {
            return None;
        }
        Dialect::ALL.iter().copied().filter(|&dialect| dialect != self.reader.dialect).find(|&dialect| {
            let mut replay = Replay::new(dialect, history.restarted());
            // Any few modern pawn moves are also Lode's vertical walls, which is no sign of Lode.
            let is_vertical =
                |mv: &Move| matches!(mv, Move::Wall(wall) if wall.orientation() == Orientation::Vertical);
            self.words.split_terminator(' ').all(|word| replay.play(word).is_ok())
                && !(dialect == Dialect::Lode && replay.history.moves().iter().all(is_vertical))
        })
    }
}
