//! `quoridor convert`

use std::io;

use quoridor::Game;
use quoridor::notation::{Dialect, Record};

use crate::input::InputArgs;
use crate::output::{Output, Status};

/// Past this many, games that the dialect cannot hold are only counted.
const MOST_UNWRITTEN: usize = 10;

#[derive(clap::Args)]
#[command(mut_arg("dialect", |dialect| dialect.long("from")))]
pub struct Args {
    /// The dialect to write: modern, glendenning, prefix, northwest or qf, which keeps only the moves
    #[arg(long, default_value_t, value_name = "DIALECT")]
    to: Dialect,
    #[command(flatten)]
    input: InputArgs,
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    // A dialect that is never written is refused once, and not once a game.
    Record::new(&Game::default()).to_text(args.to).map_err(io::Error::other)?;
    let mut unwritten = 0;
    args.input.for_each_record(out, |record, game, out| {
        match record.to_text(args.to) {
            Ok(text) => out.write_record(&text)?,
            Err(error) => {
                unwritten += 1;
                if unwritten <= MOST_UNWRITTEN {
                    game.complain(error, out);
                }
            }
        }
        Ok(())
    })?;
    if unwritten > MOST_UNWRITTEN {
        out.complain(
            Status::Illegal,
            format_args!("{unwritten} games in all cannot be written in {}", args.to),
        );
    }
    Ok(())
}
