//! `quoridor play`: a game against the bot, in the terminal.

mod saved;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;

use quoridor::Player;
use quoridor::bot::{Bot, Level};
use quoridor::notation::{Dialect, printable};
use quoridor::variant::{Entry, Game};

use self::saved::Files;
use crate::bot_args::BudgetArgs;
use crate::game_args::StartArgs;
use crate::output::{Output, counted};
use crate::{lines, moves};

#[derive(clap::Args)]
pub struct Args {
    /// beginner, easy, medium, hard, expert or master
    #[arg(long, default_value_t = Level::Easy)]
    level: Level,
    /// Your pawn: south, north, west or east. The bot has the others
    #[arg(long, value_name = "PLAYER", default_value = "south")]
    side: Player,
    #[command(flatten)]
    budget: BudgetArgs,
    /// Makes the bot choose as it did before [default: a new one for each game]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on with the game in this file, under its own rules
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "RulesArgs"])]
    resume: Option<PathBuf>,
    #[command(flatten)]
    start: StartArgs,
}

const HELP: &str = "\
e2          move your pawn to e2
e3h, e3v    place a wall at the north-east corner of e3, lying along the ranks or the files
hint        ask the master for a move
undo        take back your last move
level NAME  play on against beginner, easy, medium, hard, expert or master
save FILE   write the game down, to go on with by --resume
quit";

pub fn run(args: &Args, out: &mut Output) -> io::Result<()> {
    let mut files = Files::default();
    let game = match &args.resume {
        Some(path) => files.read(path, out)?,
        None => args.start.game()?,
    };
    if !game.position().players().contains(args.side) {
        return Err(io::Error::other(format!("{} is not in this game", args.side)));
    }
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let bot = Bot::new(args.level).with_seed(seed);
    let mut session = Session { game, you: args.side, bot, seed, budget: &args.budget, files };
    writeln!(out, "You are {}, against the {} level.", args.side, args.level)?;
    session.hand_over(out)?;
    let mut lines = lines::typed();
    loop {
        session.prompt(out)?;
        match lines.next().transpose()? {
            Some(line) if !["quit", "exit", "q"].contains(&line.to_lowercase().as_str()) => {
                session.obey(&line, out)?
            }
            _ => return Ok(()),
        }
    }
}

struct Session<'a> {
    game: Game,
    you: Player,
    bot: Bot,
    seed: u64,
    budget: &'a BudgetArgs,
    files: Files,
}

impl Session<'_> {
    fn obey(&mut self, line: &str, out: &mut Output) -> io::Result<()> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Ok(()),
            ("help" | "?", _) => writeln!(out, "{HELP}"),
            ("hint", "") => self.hint(out),
            ("undo", "") => self.undo(out),
            ("level", name) => match name.parse() {
                Ok(level) => {
                    self.bot = Bot::new(level).with_seed(self.seed);
                    writeln!(out, "You now play against the {level} level.")
                }
                Err(reason) => writeln!(out, "Not changed: {reason}."),
            },
            ("save", "") => writeln!(out, "Not saved: name a file, as in `save game.txt`."),
            ("save", path) => match self.files.write(path.as_ref(), &self.game) {
                Ok(()) => writeln!(out, "Saved in {}.", printable(path)),
                Err(reason) => writeln!(out, "Not saved: {reason}."),
            },
            _ => match self.play(line) {
                Ok(()) => self.hand_over(out),
                Err(reason) => writeln!(out, "Not {}: {reason}.", moves::excerpt(line)),
            },
        }
    }

    fn play(&mut self, name: &str) -> Result<(), Box<dyn std::error::Error>> {
        match Dialect::default().read_entry(name, &self.game.position())? {
            Entry::Move(mv) => Ok(self.game.play(mv)?),
            _ => Err("nobody can leave this game; type quit to end it".into()),
        }
    }

    /// Plays for the others until it is your turn, and shows the board.
    fn hand_over(&mut self, out: &mut Output) -> io::Result<()> {
        while let mover = self.game.position().turn()
            && mover != self.you
            && let Some(analysis) = self.bot.analyse_game(&self.game, self.budget.budget())
        {
            let mv = analysis.best_move();
            self.game.play(mv).map_err(io::Error::other)?;
            writeln!(out, "{mover} plays {mv}.")?;
        }
        self.show(out)
    }

    fn hint(&self, out: &mut Output) -> io::Result<()> {
        let Some(analysis) = Bot::new(Level::Master).analyse_game(&self.game, self.budget.budget()) else {
            return writeln!(out, "The game is over.");
        };
        let line = moves::spaced(&analysis.line()[..analysis.line().len().min(8)]);
        writeln!(out, "Try {} ({}). Play may go: {line}", analysis.best_move(), analysis.score())
    }

    /// Back to before your last move, whatever has been played since.
    fn undo(&mut self, out: &mut Output) -> io::Result<()> {
        let mut earlier = self.game.clone();
        while let Some(entry) = earlier.undo() {
            if matches!(entry, Entry::Move(_)) && earlier.position().turn() == self.you {
                self.game = earlier;
                return self.show(out);
            }
        }
        writeln!(out, "You have no move to take back.")
    }

    fn show(&self, out: &mut Output) -> io::Result<()> {
        let position = self.game.position();
        writeln!(out, "\n{}\n", position.drawing())?;
        position.players().iter().try_for_each(|player| {
            let steps = counted(position.distance(player).unwrap_or_default().into(), "step", "steps");
            let walls = counted(position.walls_left(player).into(), "wall", "walls");
            let you = if player == self.you { " (you)" } else { "" };
            writeln!(out, "{player}{you}: {steps} to go, {walls} in hand")
        })
    }

    fn prompt(&self, out: &mut Output) -> io::Result<()> {
        let position = self.game.position();
        match position.winner().map(|winner| position.seating().side_of(winner)) {
            Some(side) if side.contains(self.you) => {
                writeln!(out, "You have won. Type undo, save FILE or quit:")
            }
            Some(side) => writeln!(out, "{side} won. Type undo, save FILE or quit:"),
            None => writeln!(out, "Your move (such as e2 or e3h), or hint, undo, help or quit:"),
        }?;
        out.flush()
    }
}
