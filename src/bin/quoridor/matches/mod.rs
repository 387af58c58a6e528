//! `quoridor match`

mod contestant;
mod game;
mod openings;
mod report;
mod tally;

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::iter::repeat_n;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use quoridor::variant::{Game, Seating};
use serde_json::json;

use self::contestant::Contestant;
use self::game::Played;
use self::tally::{Hypotheses, Tally};
use crate::files;
use crate::game_args::RulesArgs;
use crate::output::Output;
use crate::progress::Progress;
use crate::units::seconds;

#[derive(clap::Args)]
pub struct Args {
    /// A level, with nodes or time a move as in master:5000 or master:50ms [default: 50000 nodes]; or qtp:COMMAND
    a: Contestant,
    /// The opponent, in the same form. With three or four players it takes all the seats of the other sides
    b: Contestant,
    /// How many games [default: 100, or at most 20000 with --sprt]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Begin from the games in this file of records, in turn, instead of from balanced random openings
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// Stop once it is clear which of two leads in Elo, such as 0,10, is nearer to that of A
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Hypotheses>,
    /// Add the games to this file, as records
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// How many games are played at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: u16,
    /// Chooses the openings, and between moves that are as good
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// A QTP program loses the game if it takes longer than this over a command
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// A game is drawn this many plies after its opening
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..))]
    max_plies: u16,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RulesArgs,
}

type Openings = Box<dyn Iterator<Item = Game> + Send>;

impl Args {
    /// The openings, which never run out, and the players that they are all for.
    fn openings(&self, out: &mut Output) -> io::Result<(Seating, Openings)> {
        let games = match &self.openings {
            Some(path) => openings::read(path, self.rules.given()?, out)?,
            None => vec![Game::new(self.rules.rules()?)],
        };
        for game in &games {
            self.a.check(game).and(self.b.check(game)).map_err(io::Error::other)?;
        }
        let rules = games[0].rules();
        let openings: Openings = match self.openings {
            Some(_) => Box::new(games.into_iter().cycle()),
            None => Box::new(openings::balanced(rules, self.seed)),
        };
        Ok((rules.seating(), openings))
    }
}

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let (seating, openings) = args.openings(out)?;
    let (sides, games) =
        (game::seats(seating).len(), args.games.unwrap_or(if args.sprt.is_some() { 20_000 } else { 100 }));
    let mut save = args.save.as_deref().map(saver).transpose()?;
    let (mut tally, mut forfeits, progress) =
        (Tally::new(sides), Vec::new(), Progress::new(Some(games.into())));

    let schedule = openings.flat_map(|opening| repeat_n(opening, sides)).take(games as usize);
    play_all(args, schedule, |played| {
        save.as_mut().map_or(Ok(()), |save| save(&played))?;
        tally.add(played.is_won_by_a);
        progress.advance(1);
        if let Some((is_by_a, forfeit)) = played.forfeit {
            let (game, (by, who)) = (tally.games(), if is_by_a { ('a', &args.a) } else { ('b', &args.b) });
            if !args.json {
                progress.around(|| writeln!(out, "game {game}: {who} {}", forfeit.reason))?;
            }
            forfeits
                .push(json!({ "game": game, "by": by, "ending": forfeit.ending, "reason": forfeit.reason }));
        }
        Ok(args.sprt.is_none_or(|hypotheses| tally.test(hypotheses).accepted.is_none()))
    })?;

    drop(progress);
    if args.json {
        out.write_json(&report::json(args, &tally, &forfeits))
    } else {
        report::print(args, &tally, out)
    }
}

/// Gives the games to `goes_on` in the order of the schedule, so that the threads do not change the result.
fn play_all(
    args: &Args,
    schedule: impl Iterator<Item = Game> + Send,
    mut goes_on: impl FnMut(Played) -> io::Result<bool>,
) -> io::Result<()> {
    let schedule = Mutex::new(schedule.enumerate());
    let next = || schedule.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(0);
        for sender in repeat_n(sender, args.threads.into()) {
            // A thread ends with the schedule, or when nobody wants its game.
            let play = move |(index, opening)| sender.send((index, game::play(args, index, opening))).ok();
            thread::Builder::new()
                .spawn_scoped(scope, move || std::iter::from_fn(next).try_for_each(play))?;
        }
        let (mut early, mut due) = (BTreeMap::new(), 0);
        for (index, played) in results {
            early.insert(index, played);
            while let Some(played) = early.remove(&due) {
                if !goes_on(played?)? {
                    return Ok(());
                }
                due += 1;
            }
        }
        Ok(())
    })
}

/// Opens the file that the games are added to, and gives the way to add one.
fn saver(path: &Path) -> io::Result<impl FnMut(&Played) -> io::Result<()>> {
    if files::is_stdin(path) {
        return Err(io::Error::other("--save needs a file, since the report goes to standard output"));
    }
    let failure = move |error| files::failure(files::printable(path), error);
    let mut file = File::options().create(true).append(true).open(path).map_err(failure)?;
    // What is there may not end in a blank line.
    if file.metadata().map_err(failure)?.len() > 0 {
        file.write_all(b"\n\n").map_err(failure)?;
    }
    Ok(move |played: &Played| file.write_all(format!("{}\n\n", played.record).as_bytes()).map_err(failure))
}
