//! `quoridor serve`: the library's `Host`, between standard input and standard output.

use std::io::{self, BufRead, Read, Write};

use clap::builder::RangedU64ValueParser;
use quoridor::protocol::{Host, Limits};

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The most games held at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().games())]
    max_games: usize,
    /// The most plies in one game, up to 100000
    #[arg(long, value_name = "N", default_value_t = Limits::default().plies())]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=Limits::MAX_PLIES as u64))]
    max_plies: usize,
    /// The most memory for all games together, such as 500M or 8G
    #[arg(long, value_name = "N", default_value_t = Limits::default().bytes(), value_parser = bytes)]
    max_bytes: usize,
    /// The most nodes for one `suggest`, during which every other game waits
    #[arg(long, value_name = "N", default_value_t = Limits::default().nodes())]
    max_nodes: u64,
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let (digits, unit) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let unit = match unit.trim().to_ascii_uppercase().as_str() {
        "" | "B" => Some(1),
        "K" | "KB" => Some(1_000),
        "M" | "MB" => Some(1_000_000),
        "G" | "GB" => Some(1_000_000_000),
        _ => None,
    };
    let bytes = digits.parse().ok().zip(unit).map(|(count, unit)| usize::saturating_mul(count, unit));
    bytes.ok_or("expected a whole number of bytes, or one with K, M or G after it")
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let limits = Limits::default().with_games(args.max_games).with_plies(args.max_plies);
    let mut host = Host::new(limits.with_bytes(args.max_bytes).with_nodes(args.max_nodes));
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    // One byte past the limit is enough for the host to refuse the line.
    while input.by_ref().take(Host::MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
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
