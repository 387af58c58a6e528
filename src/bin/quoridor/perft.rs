//! `quoridor perft`

use std::io::{self, Write};

use quoridor::GameState;
use quoridor::variant::Position;
use rayon::prelude::*;

use crate::game_args::StartArgs;
use crate::output::Output;
use crate::progress::Progress;

#[derive(clap::Args)]
pub struct Args {
    /// The number of plies
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(GameState::MAX_PERFT_DEPTH)))]
    depth: u32,
    /// Also print the count after each legal move
    #[arg(long)]
    divide: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    #[command(flatten)]
    start: StartArgs,
}

/// Work is shared out this many plies down, where there is enough of it to keep every core busy.
const SPLIT_PLIES: u32 = 2;

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let position = args.start.game()?.position();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()
        .map_err(io::Error::other)?;
    let Some(below) = args.depth.checked_sub(1) else {
        return writeln!(out, "{}", position.perft(0).unwrap_or_default());
    };
    let counts: Vec<u64> = {
        let progress = Progress::new(position.perft(SPLIT_PLIES));
        pool.install(|| children(&position).par_iter().map(|child| count(child, below, &progress)).collect())
    };
    if args.divide {
        for (mv, count) in position.legal_moves().iter().zip(&counts) {
            writeln!(out, "{mv} {count}")?;
        }
    }
    writeln!(out, "{}", counts.iter().sum::<u64>())
}

fn count(position: &Position, depth: u32, progress: &Progress) -> u64 {
    let Some(below) = depth.checked_sub(1) else { return 1 };
    let counts = children(position).into_par_iter().filter_map(|child| child.perft(below));
    counts.inspect(|_| progress.advance(1)).sum()
}

fn children(position: &Position) -> Vec<Position> {
    position.legal_moves().iter().filter_map(|mv| position.after(mv).ok()).collect()
}
