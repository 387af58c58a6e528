//! `quoridor serve`: the library's `Host`, between standard input and standard output.

use std::io::{self, Write};

use clap::builder::RangedU64ValueParser;
use quoridor::protocol::{Host, Limits};

use crate::lines;
use crate::output::Output;
use crate::units::bytes;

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

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let limits = Limits::default().with_games(args.max_games).with_plies(args.max_plies);
    let mut host = Host::new(limits.with_bytes(args.max_bytes).with_nodes(args.max_nodes));
    lines::up_to(Host::MAX_LINE_BYTES, io::stdin().lock(), |line| {
        let Some(reply) = host.answer(line) else { return Ok(()) };
        writeln!(out, "{reply}")?;
        out.flush()
    })
}
