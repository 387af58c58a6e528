//! `quoridor suggest`

use std::io::{self, Write};

use quoridor::bot::{Analysis, Bot, Level, Score};
use quoridor::notation::{Dialect, RecordErrorKind, printable};
use quoridor::variant::Game;
use serde_json::json;

use crate::bot_args::BudgetArgs;
use crate::game_args::StartArgs;
use crate::output::{Output, Status};

#[derive(clap::Args)]
pub struct Args {
    /// Moves to play first, apart or in one argument
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// beginner, easy, medium, hard, expert or master
    #[arg(long, default_value_t)]
    level: Level,
    #[command(flatten)]
    budget: BudgetArgs,
    /// Chooses between moves that are as good
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    start: StartArgs,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let (rules, start) = args.start.start()?;
    let mut game = Game::from_position(rules, start).map_err(io::Error::other)?;
    let names =
        args.moves.iter().flat_map(|text| text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')));
    for name in names.filter(|name| !name.is_empty()) {
        if let Err(reason) = enter(&mut game, name) {
            let (ply, name) = (game.moves().len() + 1, name.chars().take(24).collect::<String>());
            out.complain(Status::Illegal, format_args!("ply {ply}: `{}`: {reason}", printable(&name)));
            return Ok(());
        }
    }
    match Bot::new(args.level).with_seed(args.seed).analyse_game(&game, args.budget.budget()) {
        Some(analysis) if args.json => writeln!(out, "{}", to_json(&analysis))?,
        Some(analysis) => {
            let (mv, score, depth, nodes) =
                (analysis.best_move(), analysis.score(), analysis.depth(), analysis.nodes());
            writeln!(out, "{mv} ({score}, depth {depth}, {nodes} nodes): {}", line(&analysis).join(" "))?;
        }
        None => out.complain(Status::Illegal, "the game is over, so there is no move"),
    }
    Ok(())
}

fn enter(game: &mut Game, name: &str) -> Result<(), RecordErrorKind> {
    Ok(game.enter(Dialect::default().read_entry(name, &game.position())?)?)
}

fn line(analysis: &Analysis) -> Vec<String> {
    analysis.line().iter().map(ToString::to_string).collect()
}

fn to_json(analysis: &Analysis) -> serde_json::Value {
    let score = match analysis.score() {
        Score::Estimate(lead) => json!({ "estimate": lead }),
        Score::Win(plies) => json!({ "win": plies }),
        Score::Loss(plies) => json!({ "loss": plies }),
    };
    json!({
        "move": analysis.best_move().to_string(),
        "score": score,
        "line": line(analysis),
        "depth": analysis.depth(),
        "nodes": analysis.nodes(),
    })
}
