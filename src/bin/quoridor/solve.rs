//! `quoridor solve`

use std::io::{self, Write};
use std::num::NonZero;

use clap::builder::TypedValueParser;
use clap::value_parser;
use quoridor::bot::{Solution, Solver, Stage, Verdict};
use quoridor::notation::Dialect;

use crate::bot_args::Allowance;
use crate::moves::{self, MovesArgs};
use crate::output::{Output, counted};
use crate::progress::Progress;
use crate::units;

#[derive(clap::Args)]
pub struct Args {
    /// Also find in exactly how many plies, and by which first moves
    #[arg(long)]
    shortest: bool,
    /// Give up after so many nodes [default: never]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Give up after this long instead
    #[arg(long, value_name = "N", conflicts_with = "nodes")]
    millis: Option<u64>,
    /// The most memory for tables, such as 500M or 8G
    #[arg(long, value_name = "N", default_value = "4G", value_parser = memory)]
    memory: usize,
    /// Threads for retrograde analysis, up to 256
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u16).range(1..=256).try_map(|count| NonZero::try_from(usize::from(count))))]
    threads: NonZero<usize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    moves: MovesArgs,
}

/// Someone who types 512 does not mean bytes.
fn memory(text: &str) -> Result<usize, &'static str> {
    Some(units::bytes(text)?).filter(|&bytes| bytes >= 1_000_000).ok_or("give at least 1M")
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let Some(game) = args.moves.game(Dialect::default(), out)? else { return Ok(()) };
    let solution = {
        let progress = Progress::spinner();
        let allowance =
            args.millis.map_or(Allowance::Nodes(args.nodes.unwrap_or(u64::MAX)), Allowance::Millis);
        let budget = allowance.budget().or_until(|| {
            progress.advance(0);
            false
        });
        let mut shown = None;
        let report = |stage| match stage {
            _ if shown.replace(stage) == Some(stage) => (),
            Stage::Search(plies) => progress.say(format!("looking for a win in {plies}")),
            Stage::Retrograde(done) => {
                progress.say(format!("retrograde analysis, {:.1}%", f32::from(done) / 10.0))
            }
            _ => (),
        };
        let solver = Solver::new().with_shortest(args.shortest).with_threads(args.threads);
        let mut solver = solver.with_memory_bytes(args.memory).with_progress(report);
        solver.solve(game.position(), budget).map_err(io::Error::other)?
    };
    if args.json { out.write_json(&solution) } else { print(&solution, args.shortest, out) }
}

fn print(solution: &Solution, shortest: bool, out: &mut Output) -> io::Result<()> {
    match (solution.verdict(), solution.plies()) {
        (Verdict::Win(winner), Some(plies)) => {
            write!(out, "{winner} wins in {}", counted(plies.into(), "ply", "plies"))
        }
        (Verdict::Win(winner), None) => write!(out, "{winner} wins"),
        (Verdict::Endless, _) => write!(out, "Neither player can force a win"),
        (Verdict::Unknown, _) => write!(out, "Not known yet"),
    }?;
    writeln!(out, " ({} nodes)", solution.nodes())?;
    let has_best_moves = matches!(solution.verdict(), Verdict::Win(_)) && solution.plies() != Some(0);
    match solution.best_moves() {
        [] if shortest && has_best_moves => writeln!(out, "The best first moves are not known yet"),
        [] => Ok(()),
        best => writeln!(out, "Best first moves: {}", moves::spaced(best)),
    }
}
