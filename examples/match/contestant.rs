use std::time::{Duration, Instant};

use quoridor::bot::{Bot, Budget};
use quoridor::{Game, Move};

use crate::Outcome;
use crate::qtp::Program;

pub trait Contestant {
    fn begin_game(&mut self) -> Outcome<()>;

    fn choose(&mut self, game: &Game) -> Outcome<Move>;
}

/// From `hard`, `master:5000`, `master:50ms` or `qtp:COMMAND`.
pub fn named(name: &str) -> Outcome<Box<dyn Contestant>> {
    let (kind, detail) = name.split_once(':').unwrap_or((name, "50000"));
    if kind == "qtp" {
        return Ok(Box::new(Program::start(detail)?));
    }
    let allowance = match detail.strip_suffix("ms") {
        Some(millis) => millis.parse().map(|millis| Allowance::Time(Duration::from_millis(millis))),
        None => detail.parse().map(Allowance::Nodes),
    };
    let allowance = allowance.map_err(|_| format!("`{detail}` is not like 5000 or 50ms"))?;
    let level = kind.parse().map_err(|error| format!("`{kind}`: {error}"))?;
    Ok(Box::new(Level { bot: Bot::new(level), allowance, games: 0 }))
}

enum Allowance {
    Nodes(u64),
    Time(Duration),
}

struct Level {
    bot: Bot,
    allowance: Allowance,
    games: u64,
}

impl Contestant for Level {
    fn begin_game(&mut self) -> Outcome<()> {
        self.games += 1;
        self.bot = Bot::new(self.bot.level()).with_seed(self.games);
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Outcome<Move> {
        let start = Instant::now();
        let budget = match self.allowance {
            Allowance::Nodes(nodes) => Budget::nodes(nodes),
            Allowance::Time(time) => Budget::until(move || start.elapsed() >= time),
        };
        let positions = (0..).map_while(|plies| game.position_at(plies));
        Ok(self.bot.analyse_last(positions, budget).ok_or("the game is over")?.best_move())
    }
}
