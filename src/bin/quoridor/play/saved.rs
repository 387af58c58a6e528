//! Games in files.

use std::fs::{File, OpenOptions};
use std::io::{self, BufReader, ErrorKind, Write};
use std::path::{Path, PathBuf};

use quoridor::notation::{Dialect, RecordReader};
use quoridor::variant::{Game, Record};

use crate::files::{failure, printable};
use crate::output::{Output, Status};

/// The files that hold this game. No other is ever written over.
#[derive(Default)]
pub struct Files(Vec<PathBuf>);

impl Files {
    pub fn read(&mut self, path: &Path, out: &mut Output) -> io::Result<Game> {
        let name = printable(path);
        let file = File::open(path).map_err(|error| failure(&name, error))?;
        let mut readings = RecordReader::new().readings_from(BufReader::new(file));
        let reading = readings.next().ok_or_else(|| failure(&name, "there is no game in it"))?;
        let record = reading.record().map_err(|error| failure(&name, error))?;
        if readings.next().is_some() {
            return Err(failure(&name, "there is more than one game in it"));
        }
        for warning in reading.warnings() {
            out.complain(Status::Fine, format_args!("{name}: warning: {}", warning.message()));
        }
        let game = record.to_game();
        // To save over a record with tags, comments or a declared result would lose them.
        if Record::new(&game) == *record {
            self.0.push(path.into());
        }
        Ok(game)
    }

    pub fn write(&mut self, path: &Path, game: &Game) -> io::Result<()> {
        let text = Record::new(game).to_text(Dialect::default()).map_err(io::Error::other)?;
        let is_new = !self.0.iter().any(|ours| ours == path);
        let opened = OpenOptions::new().write(true).create(true).truncate(true).create_new(is_new).open(path);
        let mut file = opened.map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => {
                io::Error::other("that file holds something else, so choose another name")
            }
            _ => error,
        })?;
        self.0.push(path.into());
        writeln!(file, "{text}")
    }
}
