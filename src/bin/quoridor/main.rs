//! The `quoridor` command: arguments, files and printing, and never a rule.

#![forbid(unsafe_code)]

mod bench;
mod bot_args;
mod convert;
mod files;
mod game_args;
mod input;
mod lines;
mod matches;
mod moves;
mod output;
mod perft;
mod play;
mod progress;
mod qtp;
mod review;
mod serve;
mod show;
mod solve;
mod suggest;
mod units;
mod validate;

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;
use quoridor::variant::Entry;

use crate::bot_args::BotArgs;
use crate::output::{Output, Status};

/// The rules of Quoridor: check games, look at positions, referee online play.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 if all is well, 1 for an illegal game or move, 2 for bad usage or a file that cannot be read."
)]
enum Command {
    /// Say of each game whether it is legal and, if not, where and why
    Validate(validate::Args),
    /// Write games again in another dialect, or cleaned up in the same one
    Convert(convert::Args),
    /// Draw a position, with its distances and legal moves
    Show(show::Args),
    /// Play a game against the computer
    Play(play::Args),
    /// Ask the computer for a move
    Suggest(suggest::Args),
    /// Mark the bad moves of games, and give the chances of winning
    Review(review::Args),
    /// Find who wins a game of two with best play, exactly
    Solve(solve::Args),
    /// Play under a referee that speaks the Quoridor Text Protocol
    Qtp(BotArgs),
    /// Play a match between two levels of the computer, or QTP programs
    Match(matches::Args),
    /// Count the sequences of legal moves to a depth
    Perft(perft::Args),
    /// Time the path checks on this machine
    Bench(bench::Args),
    /// Referee online games over JSON lines on standard input and output
    Serve(serve::Args),
}

impl Command {
    fn run(self, out: &mut Output) -> io::Result<()> {
        match self {
            Self::Validate(args) => validate::run(&args, out),
            Self::Convert(args) => convert::run(&args, out),
            Self::Show(args) => show::run(&args, out),
            Self::Play(args) => play::run(&args, out),
            Self::Suggest(args) => suggest::run(&args, out),
            Self::Review(args) => review::run(&args, out),
            Self::Solve(args) => solve::run(&args, out),
            Self::Qtp(args) => qtp::run(&args, out),
            Self::Match(args) => matches::run(&args, out),
            Self::Perft(args) => perft::run(&args, out),
            Self::Bench(args) => bench::run(&args, out),
            Self::Serve(args) => serve::run(&args, out),
        }?;
        out.flush()
    }
}

/// Puts a blank before moves that start with a word such as `-west`, so that they are not taken for flags.
fn as_a_value(argument: OsString) -> OsString {
    let first_word =
        argument.to_str().and_then(|text| moves::names(text).next().filter(|name| text.starts_with(name)));
    match first_word.map(str::parse) {
        Some(Ok(Entry::Leave(_))) => [" ".into(), argument].into_iter().collect(),
        _ => argument,
    }
}

fn main() -> ExitCode {
    let mut out = Output::new();
    // A closed pipe is the reader saying that it has seen enough.
    if let Err(error) = Command::parse_from(std::env::args_os().map(as_a_value)).run(&mut out)
        && error.kind() != ErrorKind::BrokenPipe
    {
        out.complain(Status::Unusable, error);
    }
    ExitCode::from(out.status() as u8)
}
