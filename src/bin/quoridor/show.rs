//! `quoridor show`

use std::fmt::Display;
use std::io::{self, Write};

use quoridor::notation::{Dialect, printable};
use quoridor::variant::{Entry, Position};

use crate::game_args::StartArgs;
use crate::output::{Output, Status, counted};

#[derive(clap::Args)]
pub struct Args {
    /// Moves to play first, apart or in one argument. A player leaves with a word such as -west
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
    /// Print an SVG picture, with a shortest path for each player
    #[arg(long)]
    svg: bool,
    /// How the moves given are named: modern, glendenning, prefix, lode or northwest
    #[arg(long, default_value_t)]
    dialect: Dialect,
    #[command(flatten)]
    start: StartArgs,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let (mut ply, (_, mut state)) = (1, args.start.start()?);
    let names =
        args.moves.iter().flat_map(|text| text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')));
    for name in names.filter(|name| !name.is_empty()) {
        let played = args.dialect.read_entry(name, &state).and_then(|entry| {
            state.enter(entry)?;
            ply += usize::from(matches!(entry, Entry::Move(_)));
            Ok(())
        });
        if let Err(reason) = played {
            let name = name.chars().take(24).collect::<String>();
            out.complain(
                Status::Illegal,
                format_args!("ply {ply}: `{}`: {reason}\n\n{}", printable(&name), state.drawing()),
            );
            return Ok(());
        }
    }
    if args.svg { write!(out, "{}", state.svg()) } else { describe(&state, out) }
}

fn describe(state: &Position, out: &mut Output) -> io::Result<()> {
    writeln!(out, "{}\n\nposition: {state}", state.drawing())?;
    match state.winner() {
        Some(winner) => {
            let side = state.seating().side_of(winner);
            writeln!(out, "{side} {} won", if side.len() == 1 { "has" } else { "have" })?;
        }
        None => writeln!(out, "{} to move", state.turn())?,
    }
    for player in state.players().iter() {
        let distance = state.distance(player).unwrap_or_default();
        writeln!(
            out,
            "{player}: distance {distance}, {} in hand",
            counted(state.walls_left(player).into(), "wall", "walls")
        )?;
    }
    writeln!(out, "{}", counted(state.legal_moves().len(), "legal move", "legal moves"))?;
    list(state.pawn_moves(), out)?;
    list(state.legal_walls(), out)
}

fn list(moves: impl IntoIterator<Item: Display>, out: &mut Output) -> io::Result<()> {
    let names: Vec<String> = moves.into_iter().map(|mv| mv.to_string()).collect();
    names.chunks(16).try_for_each(|line| writeln!(out, "  {}", line.join(" ")))
}
