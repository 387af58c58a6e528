//! `quoridor suggest`

use std::io::{self, Write};

use quoridor::Move;
use quoridor::bot::Score;
use quoridor::notation::Dialect;
use serde::Serialize;

use crate::bot_args::BotArgs;
use crate::game_args::StartArgs;
use crate::moves;
use crate::output::{Output, Status};

#[derive(clap::Args)]
pub struct Args {
    /// Moves to play first, apart or in one argument. A player leaves with a word such as -west
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    bot: BotArgs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartArgs,
}

#[derive(Serialize)]
struct Suggestion<'a> {
    #[serde(rename = "move")]
    mv: Move,
    score: Score,
    line: &'a [Move],
    depth: u8,
    nodes: u64,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let mut game = args.start.game()?;
    let analysis = moves::play_all(&mut game, &args.moves, Dialect::default()).and_then(|()| {
        let analysis = args.bot.bot().analyse_game(&game, args.bot.budget.budget());
        analysis.ok_or("the game is over, so there is no move".into())
    });
    let analysis = match analysis {
        Ok(analysis) => analysis,
        Err(reason) => {
            out.complain(Status::Illegal, reason);
            return Ok(());
        }
    };
    let (mv, score, line) = (analysis.best_move(), analysis.score(), analysis.line());
    let (depth, nodes) = (analysis.depth(), analysis.nodes());
    if args.json {
        return writeln!(out, "{}", serde_json::to_string(&Suggestion { mv, score, line, depth, nodes })?);
    }
    let line: Vec<String> = line.iter().map(Move::to_string).collect();
    writeln!(out, "{mv} ({score}, depth {depth}, {nodes} nodes): {}", line.join(" "))
}
