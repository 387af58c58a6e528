//! `quoridor validate`

use std::borrow::Cow;
use std::io::{self, Write};

use quoridor::notation::RecordWarning;
use quoridor::variant::{Position, Record, Seating};
use quoridor::{Ending, Player, PlayerSet};
use serde::Serialize;

use crate::input::{Audience, InputArgs, ReadGame, Telling, message};
use crate::output::{Output, counted};

#[derive(clap::Args)]
pub struct Args {
    /// Print one JSON object for each game, and no summary
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    if args.json {
        let names_files = args.input.files.len() > 1;
        let print = |game: &ReadGame, out: &mut Output| print_json(game, names_files, out);
        return args.input.read(Audience::Program, out, print).map(drop);
    }
    let (mut legal, mut plies) = (0, 0);
    let games = args.input.read(Audience::Report, out, |game, out| match game.reading.record() {
        Ok(record) => {
            (legal, plies) = (legal + 1, plies + record.moves().len());
            let (length, result) = (record.moves().len(), result(record));
            let unit = if length == 1 { "ply" } else { "plies" };
            writeln!(out, "{}: game {} is legal: {length} {unit}, {result}", game.file, game.number)
        }
        Err(error) => {
            writeln!(out, "{}", game.describe(error))?;
            error.position().filter(|_| game.telling == Telling::InFull).map_or(Ok(()), |position| {
                writeln!(out, "\n{}\n\n{} to move in: {position}\n", position.drawing(), position.turn())
            })
        }
    })?;
    let (refused, games, plies) =
        (games - legal, counted(games, "game", "games"), counted(plies, "ply", "plies"));
    writeln!(out, "{games}: {legal} legal ({plies}), {refused} refused")
}

fn result(record: &Record) -> Cow<'static, str> {
    match (record.winner().map(|winner| record.rules().seating().side_of(winner)), record.ending()) {
        (Some(winner), Some(Ending::Goal)) => format!("{winner} won").into(),
        (Some(winner), Some(ending)) => format!("{winner} won by {ending}").into(),
        (Some(winner), None) => format!("unfinished, and given to {winner}").into(),
        (None, Some(ending)) => format!("no winner ({ending})").into(),
        (None, None) => "unfinished".into(),
    }
}

#[derive(Serialize)]
struct Line<'a> {
    ok: bool,
    #[serde(flatten)]
    verdict: Verdict<'a>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    warnings: &'a [RecordWarning],
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict<'a> {
    Legal {
        plies: usize,
        winner: Option<Player>,
        /// Only in a game of teams.
        #[serde(skip_serializing_if = "Option::is_none")]
        winners: Option<PlayerSet>,
        position: &'a Position,
        #[serde(skip_serializing_if = "Option::is_none")]
        declared: Option<Declared>,
    },
    Refused {
        error: Fault,
    },
}

/// A result that the record states and the board does not show.
#[derive(Serialize)]
struct Declared {
    winner: Option<Player>,
    ending: Option<Ending>,
}

#[derive(Serialize)]
struct Fault {
    code: &'static str,
    message: String,
    ply: usize,
    line: usize,
    column: usize,
}

fn print_json(game: &ReadGame, names_file: bool, out: &mut Output) -> io::Result<()> {
    let position;
    let verdict = match game.reading.record() {
        Ok(record) => {
            position = record.position();
            let (seating, winner, ending) = (position.seating(), record.winner(), record.ending());
            let is_declared = position.winner().is_none() && (winner, ending) != (None, None);
            let team = position.winner().map(|winner| seating.side_of(winner));
            Verdict::Legal {
                plies: record.moves().len(),
                winner: position.winner(),
                winners: team.filter(|_| seating == Seating::Teams),
                position: &position,
                declared: is_declared.then_some(Declared { winner, ending }),
            }
        }
        Err(error) => Verdict::Refused {
            error: Fault {
                code: error.code(),
                message: message(error),
                ply: error.ply(),
                line: error.line(),
                column: error.column(),
            },
        },
    };
    let warnings = game.reading.warnings();
    let file = names_file.then_some(game.file);
    out.write_json(&Line { ok: game.reading.record().is_ok(), verdict, warnings, file })
}
