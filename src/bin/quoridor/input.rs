//! Files of games.

mod repeats;

use std::fmt::Display;
use std::io::{self, BufReader, Read, Write};
use std::path::PathBuf;

use quoridor::notation::{Dialect, Layout, Reading, RecordError, RecordErrorKind, RecordReader};
use quoridor::variant::Record;

use self::repeats::Repeats;
pub use self::repeats::Telling;
use crate::files::{input_name, open};
use crate::game_args::RulesArgs;
use crate::output::{Output, Status};
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct InputArgs {
    /// Files of games; - is standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How the moves are named: modern, glendenning, prefix, lode, qf or northwest
    #[arg(long, default_value_t)]
    dialect: Dialect,
    /// What bare moves over several lines are: a game for each of the `lines`, or of the `paragraphs`
    #[arg(long)]
    layout: Option<Layout>,
    /// The column of a table, or the field of a JSON object, that holds the moves
    #[arg(long, default_value = "moves", value_name = "NAME")]
    moves_field: String,
    /// Exit with status 1 if there is a warning
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    pub rules: RulesArgs,
}

pub struct ReadGame<'a> {
    /// The file's name, safe to print.
    pub file: &'a str,
    /// Within the file, from 1.
    pub number: usize,
    pub reading: &'a Reading,
    /// How much to say of its fault.
    pub telling: Telling,
}

/// Who reads the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// A program, which gets a verdict for every game.
    Program,
    /// A person. A fault that repeats is told once, and then counted on standard output.
    Report,
    /// The same, but counted on standard error, since standard output has something else.
    Complaints,
}

/// The library's message, and the flag that would help.
pub fn message(error: &RecordError) -> String {
    error.message() + if error.code() == "no_moves" { ": choose the field with --moves-field" } else { "" }
}

impl ReadGame<'_> {
    /// In the form that editors can jump to.
    pub fn describe(&self, error: &RecordError) -> String {
        let Self { file, number, .. } = self;
        let (line, column, ply) = (error.line(), error.column(), error.ply());
        format!("{file}:{line}:{column}: game {number} is refused at ply {ply}: {}", message(error))
    }

    /// For a legal game that cannot be written.
    pub fn complain(&self, reason: impl Display, out: &mut Output) {
        out.complain(Status::Illegal, format_args!("{}: game {}: {reason}", self.file, self.number));
    }

    pub fn print_warnings(&self, out: &mut Output) {
        for warning in self.reading.warnings() {
            let (line, column, message) = (warning.line(), warning.column(), warning.message());
            out.complain(Status::Fine, format_args!("{}:{line}:{column}: warning: {message}", self.file));
        }
    }
}

impl InputArgs {
    /// Hands over each legal game in turn, and complains of the others.
    pub fn for_each_record(
        &self,
        out: &mut Output,
        mut visit: impl FnMut(&Record, &ReadGame, &mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        let visit = |game: &ReadGame, out: &mut Output| match game.reading.record() {
            Ok(record) => visit(record, game, out),
            Err(error) => {
                out.complain(Status::Illegal, game.describe(error));
                Ok(())
            }
        };
        self.read(Audience::Complaints, out, visit).map(drop)
    }

    /// Hands over each game, legal or not, and returns how many there were. Unless the audience is a program, it
    /// also prints the warnings, and only counts a game whose fault has been told often enough already.
    ///
    /// A file that cannot be read is complained of, and the next is tried.
    pub fn read(
        &self,
        audience: Audience,
        out: &mut Output,
        mut visit: impl FnMut(&ReadGame, &mut Output) -> io::Result<()>,
    ) -> io::Result<usize> {
        let mut games = 0;
        let reader = RecordReader::new().with_dialect(self.dialect).with_variant_rules(self.rules.given()?);
        let reader = self.layout.map_or(reader, |layout| reader.with_layout(layout));
        for path in &self.files {
            let file = input_name(path);
            let (source, length) = match open(path) {
                Ok(opened) => opened,
                Err(error) => {
                    out.complain(Status::Unusable, format_args!("{file}: {error}"));
                    continue;
                }
            };
            let progress = Progress::new(length);
            let text = BufReader::with_capacity(1 << 16, Counted { source, progress: &progress });
            let (mut number, mut repeats) = (0, Repeats::default());
            for reading in reader.readings_from(text).with_moves_field(&self.moves_field) {
                number += 1;
                progress.around(|| match reading.record().map_err(RecordError::kind) {
                    Err(failure @ RecordErrorKind::Io(_)) => {
                        out.complain(Status::Unusable, format_args!("{file}: {failure}"));
                        Ok(())
                    }
                    _ => {
                        let is_fine =
                            reading.record().is_ok() && (!self.strict || reading.warnings().is_empty());
                        out.raise(if is_fine { Status::Fine } else { Status::Illegal });
                        games += 1;
                        let telling = match reading.record() {
                            Err(error) if audience != Audience::Program => repeats.note(error, number),
                            _ => Telling::InFull,
                        };
                        let game = ReadGame { file: &file, number, reading: &reading, telling };
                        if audience != Audience::Program {
                            game.print_warnings(out);
                        }
                        if telling == Telling::Counted { Ok(()) } else { visit(&game, out) }
                    }
                })?;
            }
            if number == 0 {
                progress
                    .around(|| out.complain(Status::Fine, format_args!("{file}: there is no game in it")));
            }
            for line in repeats.summary(number) {
                progress.around(|| match audience {
                    Audience::Report => writeln!(out, "{file}: {line}"),
                    _ => {
                        out.complain(Status::Illegal, format_args!("{file}: {line}"));
                        Ok(())
                    }
                })?;
            }
        }
        Ok(games)
    }
}

struct Counted<'a> {
    source: Box<dyn Read>,
    progress: &'a Progress,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|&bytes| self.progress.advance(bytes as u64))
    }
}
