//! `quoridor show`

use std::fmt::Display;
use std::io::{self, Write};

use quoridor::notation::Dialect;
use quoridor::variant::Position;

use crate::moves::MovesArgs;
use crate::output::{Output, counted};

#[derive(clap::Args)]
pub struct Args {
    /// Print an SVG picture, with a shortest path for each player
    #[arg(long)]
    svg: bool,
    /// How the moves given are named: modern, glendenning, prefix, lode or northwest
    #[arg(long, default_value_t)]
    dialect: Dialect,
    #[command(flatten)]
    moves: MovesArgs,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let Some(game) = args.moves.game(args.dialect, out)? else { return Ok(()) };
    let position = game.position();
    if args.svg { write!(out, "{}", position.svg()) } else { describe(&position, out) }
}

fn describe(position: &Position, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{}\n\nposition: {position}", position.drawing())?;
    match position.winner() {
        Some(winner) => {
            let side = position.seating().side_of(winner);
            writeln!(out, "{side} {} won", if side.len() == 1 { "has" } else { "have" })?;
        }
        None => writeln!(out, "{} to move", position.turn())?,
    }
    for player in position.players().iter() {
        let distance = position.distance(player).unwrap_or_default();
        let walls = counted(position.walls_left(player).into(), "wall", "walls");
        writeln!(out, "{player}: distance {distance}, {walls} in hand")?;
    }
    writeln!(out, "{}", counted(position.legal_moves().len(), "legal move", "legal moves"))?;
    list(position.pawn_moves(), out)?;
    list(position.legal_walls(), out)
}

fn list(moves: impl IntoIterator<Item: Display>, out: &mut Output) -> io::Result<()> {
    let names: Vec<String> = moves.into_iter().map(|mv| mv.to_string()).collect();
    names.chunks(16).try_for_each(|line| writeln!(out, "  {}", line.join(" ")))
}
