//! Makes the bot's next weights from its own games. `docs/bot.md` has the recipe.

mod counter;
mod descent;
mod fit;
mod games;
mod league;
mod network;
mod policy;
mod self_play;
mod starts;

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use fastrand::Rng;
use quoridor::bot::training::Net;

use crate::descent::Schedule;
use crate::self_play::SelfPlay;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Each round plays games with a net, adds them to its file of games, and fits the net further to the newest.
#[derive(Parser)]
struct Args {
    /// standard, two-player, teams or multiplayer [default: all four]
    #[arg(value_name = "NET", value_parser = net_named)]
    nets: Vec<Net>,
    /// Rounds for each net
    #[arg(long, value_name = "N", default_value_t = 1)]
    rounds: u32,
    /// Games to play in a round
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    games: usize,
    /// Nodes a move [default: 800, or 32 for multiplayer]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// How many of the newest games to fit to
    #[arg(long, value_name = "N", default_value_t = 300_000)]
    window: usize,
    /// Passes over those games. With 0, games are played and the weights stay as they are
    #[arg(long, value_name = "N", default_value_t = 2)]
    epochs: usize,
    /// The learning rate, in percent of that for a net which starts from nothing
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u8).range(1..=100))]
    rate: u8,
    /// Threads that play games
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZero<usize>,
    /// The folder of games
    #[arg(long, value_name = "FOLDER", default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/target/games"))]
    data: PathBuf,
    /// The folder of weights. A net that has no file there starts from nothing
    #[arg(long, value_name = "FOLDER", default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/bot/model/weights"))]
    weights: PathBuf,
}

fn name(net: Net) -> &'static str {
    match net {
        Net::Standard => "standard",
        Net::TwoPlayer => "two-player",
        Net::Teams => "teams",
        Net::Multiplayer => "multiplayer",
    }
}

fn net_named(text: &str) -> Result<Net, &'static str> {
    let net = Net::ALL.into_iter().find(|&net| name(net).eq_ignore_ascii_case(text));
    net.ok_or("a net is standard, two-player, teams or multiplayer")
}

impl Args {
    fn round(&self, net: Net) -> Fallible<()> {
        let weights_path = self.weights.join(name(net)).with_extension("bin");
        let games_path = self.data.join(name(net)).with_extension("txt");
        let weights = if weights_path.exists() { fs::read(&weights_path)? } else { fit::untrained(net) };
        let weights: &[u8] = weights.leak();
        let nodes = self.nodes.unwrap_or(if net == Net::Multiplayer { 32 } else { 800 });
        let self_play = SelfPlay::new(net, weights, nodes)
            .ok_or_else(|| format!("{} is not of this net's size", weights_path.display()))?;

        let (start, file) = (Instant::now(), File::options().create(true).append(true).open(&games_path)?);
        // The games so far give the seed, so no round repeats another.
        let mut rng = Rng::with_seed(file.metadata()?.len());
        let (mut file, mut played) = (BufWriter::new(file), 0);
        while played < self.games {
            let count = (self.games - played).min(1_000);
            self_play
                .games(count, self.threads, &mut rng)
                .iter()
                .try_for_each(|game| writeln!(file, "{game}"))?;
            file.flush()?;
            played += count;
            eprint!("{}: {played} games in {} s\r", name(net), start.elapsed().as_secs());
        }
        eprintln!();
        if self.epochs > 0 {
            let text = fs::read_to_string(&games_path)?;
            let games = games::newest(&text, self.window)
                .map_err(|error| format!("{}:{error}", games_path.display()))?;
            let schedule = Schedule { epochs: self.epochs, rate: f32::from(self.rate) / 100.0 };
            fs::write(&weights_path, fit::fit(net, weights, &games, schedule, &mut rng)?)?;
            eprintln!(
                "{}: fitted to {} games, {} s in all",
                name(net),
                games.len(),
                start.elapsed().as_secs()
            );
        }
        Ok(())
    }

    fn run(&self) -> Fallible<()> {
        for folder in [&self.data, &self.weights] {
            fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        }
        let nets = if self.nets.is_empty() { &Net::ALL[..] } else { &self.nets };
        (0..self.rounds).flat_map(|_| nets).try_for_each(|&net| self.round(net))
    }
}

fn main() -> ExitCode {
    let outcome = Args::parse().run().inspect_err(|error| eprintln!("trainer: {error}"));
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::from(2) }
}
