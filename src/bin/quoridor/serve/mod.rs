//! `quoridor serve`: JSON lines in, JSON lines out. `docs/protocol.md` specifies them.

mod protocol;

use std::io::{self, BufRead, Read, Write};

use self::protocol::{Host, Limits, MAX_LINE_BYTES};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The most games held at once
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    max_games: usize,
    /// The most plies in one game, up to 100000
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    max_plies: u32,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let mut host = Host::new(Limits { games: args.max_games, plies: args.max_plies as usize });
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    // One byte past the limit is enough for the host to refuse the line.
    while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let is_whole = line.pop_if(|&mut last| last == b'\n').is_some();
        if let Some(reply) = host.answer(&line) {
            writeln!(out, "{reply}")?;
            out.flush()?;
        }
        if !is_whole {
            input.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}
