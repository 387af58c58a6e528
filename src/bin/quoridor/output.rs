//! Standard output, complaints, and the exit status that they add up to.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine = 0,
    Illegal = 1,
    Unusable = 2,
}

pub struct Output {
    stdout: BufWriter<io::StdoutLock<'static>>,
    status: Status,
}

impl Output {
    pub fn new() -> Self {
        // A person sees each line as it comes.
        let capacity = if io::stdout().is_terminal() { 0 } else { 1 << 16 };
        Self { stdout: BufWriter::with_capacity(capacity, io::stdout().lock()), status: Status::Fine }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn raise(&mut self, status: Status) {
        self.status = self.status.max(status);
    }

    /// A record of several lines gets a blank line after it.
    pub fn write_record(&mut self, text: &str) -> io::Result<()> {
        writeln!(self, "{text}{}", if text.contains('\n') { "\n" } else { "" })
    }

    /// On a line of its own.
    pub fn write_json(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        serde_json::to_writer(&mut *self, value)?;
        writeln!(self)
    }

    pub fn complain(&mut self, status: Status, message: impl Display) {
        self.raise(status);
        // There is nowhere left to report a failure to complain.
        let _ = self.stdout.flush();
        let _ = writeln!(io::stderr(), "quoridor: {message}");
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stdout.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.stdout.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stdout.flush()
    }
}

/// `1 game`, `2 games`.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
