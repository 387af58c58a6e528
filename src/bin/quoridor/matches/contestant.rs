//! The two who play a match, and how each is named.

use std::str::FromStr;
use std::time::Duration;
use std::{fmt, io};

use quoridor::Move;
use quoridor::bot::{Bot, Level};
use quoridor::notation::printable;
use quoridor::variant::Game;

use crate::bot_args::Allowance;
use crate::qtp::client::{self, Engine, Forfeit};

#[derive(Clone)]
pub struct Contestant {
    /// As it was typed.
    pub name: String,
    kind: Kind,
}

#[derive(Clone)]
enum Kind {
    Level(Level, Allowance),
    Program(String, Vec<String>),
}

/// A contestant in one seat of one game.
pub enum Seated {
    Bot(Bot, Allowance),
    Engine(Engine),
}

impl Contestant {
    /// Says why it could not play on from `opening`.
    pub fn check(&self, opening: &Game) -> Result<(), &'static str> {
        if matches!(self.kind, Kind::Program(..)) { client::check(opening) } else { Ok(()) }
    }

    pub fn seat(&self, seed: u64, timeout: Duration) -> io::Result<Seated> {
        Ok(match &self.kind {
            Kind::Level(level, allowance) => Seated::Bot(Bot::new(*level).with_seed(seed), *allowance),
            Kind::Program(program, arguments) => Seated::Engine(Engine::start(program, arguments, timeout)?),
        })
    }
}

impl Seated {
    /// `None` if the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Result<Move, Forfeit>> {
        match self {
            Self::Bot(bot, allowance) => Some(Ok(bot.analyse_game(game, allowance.budget())?.best_move())),
            Self::Engine(engine) => game.position().winner().is_none().then(|| engine.choose(game)),
        }
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let (head, detail) = name.split_once(':').map_or((name, None), |(head, detail)| (head, Some(detail)));
        let kind = if head.trim().eq_ignore_ascii_case("qtp") {
            let words =
                shlex::split(detail.unwrap_or_default()).ok_or("a quote in the command is not closed")?;
            let (program, arguments) = words.split_first().ok_or("`qtp:` needs a command")?;
            Kind::Program(program.clone(), arguments.into())
        } else {
            let level = head.parse().map_err(|error| format!("{error}; a program is `qtp:COMMAND`"))?;
            Kind::Level(level, detail.map_or(Ok(Allowance::Nodes(50_000)), allowance)?)
        };
        Ok(Self { name: name.into(), kind })
    }
}

fn allowance(text: &str) -> Result<Allowance, &'static str> {
    let text = text.trim().to_lowercase();
    let allowance = match text.strip_suffix("ms") {
        Some(millis) => millis.trim().parse().map(Allowance::Millis),
        None => text.parse().map(Allowance::Nodes),
    };
    allowance.or(Err("after a level come nodes or milliseconds a move, as in master:5000 or master:50ms"))
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        printable(&self.name).fmt(f)
    }
}
