//! `quoridor suggest`

use std::io::{self, Write};
use std::num::NonZero;

use quoridor::bot::Line;
use quoridor::notation::Dialect;
use serde::Serialize;

use crate::bot_args::BotArgs;
use crate::moves::{self, MovesArgs};
use crate::output::{Output, Status};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    bot: BotArgs,
    /// Give the best N moves, each with its score and line
    #[arg(long, value_name = "N")]
    lines: Option<NonZero<usize>>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    moves: MovesArgs,
}

#[derive(Serialize)]
struct Suggestion<'a> {
    #[serde(flatten)]
    best: &'a Line,
    depth: u8,
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    lines: Option<&'a [Line]>,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let Some(game) = args.moves.game(Dialect::default(), out)? else { return Ok(()) };
    let mut bot = args.bot.bot().with_lines(args.lines.map_or(1, NonZero::get));
    let Some(analysis) = bot.analyse_game(&game, args.bot.budget.budget()) else {
        out.complain(Status::Illegal, "the game is over, so there is no move");
        return Ok(());
    };
    let (depth, nodes) = (analysis.depth(), analysis.nodes());
    if args.json {
        let lines = args.lines.map(|_| analysis.lines());
        return out.write_json(&Suggestion { best: &analysis.lines()[0], depth, nodes, lines });
    }
    analysis.lines().iter().try_for_each(|line| {
        let (mv, score, moves) = (line.first_move(), line.score(), moves::spaced(line.moves()));
        writeln!(out, "{mv} ({score}, depth {depth}, {nodes} nodes): {moves}")
    })
}
