//! `quoridor qtp`: the Quoridor Text Protocol. Black is North, and moves first.

pub mod client;
mod words;

use std::io::{self, Write};

use quoridor::bot::Bot;
use quoridor::variant::{Position, Rules, Setup};
use quoridor::{Move, Player};

use self::words::{NAMES, SYNTAX, player, wall};
use crate::bot_args::{BotArgs, BudgetArgs};
use crate::lines;
use crate::output::Output;

pub fn run(args: &BotArgs, out: &mut Output) -> io::Result<()> {
    let rules = Rules::STANDARD.with_first(Player::North).map_err(io::Error::other)?;
    let bot = args.bot();
    let mut engine =
        Engine { rules, position: Position::new(rules), earlier: Vec::new(), bot, budget: &args.budget };
    for line in lines::typed() {
        // The protocol drops every control character but the tab.
        let line = line?.to_lowercase().replace(|c: char| c.is_ascii_control() && c != '\t', "");
        let words: Vec<&str> = line.split('#').take(1).flat_map(str::split_whitespace).collect();
        let Some((name, arguments)) = words.split_first() else { continue };
        match engine.obey(name, arguments) {
            Ok(reply) => writeln!(out, "= {reply}\n")?,
            Err(reason) => writeln!(out, "? {reason}\n")?,
        }
        out.flush()?;
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

/// Why a command is refused, in the protocol's words.
type Refusal = &'static str;

struct Engine<'a> {
    rules: Rules,
    position: Position,
    earlier: Vec<Position>,
    bot: Bot,
    budget: &'a BudgetArgs,
}

impl Engine<'_> {
    /// Carries out a command, given in lower case, and gives the reply.
    fn obey(&mut self, name: &str, arguments: &[&str]) -> Result<String, Refusal> {
        match (name, arguments) {
            ("name", []) => return Ok("quoridor".into()),
            ("known_command", [name]) => return Ok(NAMES.contains(name).to_string()),
            ("list_commands", []) => return Ok(NAMES.join("\n")),
            ("genmove", [colour]) => return self.generate(player(colour)?),
            ("winner", []) => return Ok(self.winner()),
            ("showboard", []) => return Ok(self.picture()),
            ("quit", []) => {}
            ("boardsize", [side]) => {
                let rules = side.parse().ok().and_then(|side| self.rules.with_size(side, side).ok());
                self.start(rules.ok_or("unacceptable size")?);
            }
            ("clear_board", []) => self.start(self.rules),
            ("walls", [walls]) => {
                self.deal(walls.parse().or(Err(SYNTAX))?).ok_or("unacceptable number of walls")?
            }
            ("playmove", [colour, to]) => {
                self.play(player(colour)?, Move::Pawn(to.parse().or(Err(SYNTAX))?))?
            }
            ("playwall", [colour, square, way]) => self.play(player(colour)?, wall(square, way)?)?,
            ("undo", []) => self.undo(1)?,
            ("undo", [plies]) => self.undo(plies.parse().or(Err(SYNTAX))?)?,
            _ => return Err(if NAMES.contains(&name) { SYNTAX } else { "unknown command" }),
        }
        Ok(String::new())
    }

    fn start(&mut self, rules: Rules) {
        (self.rules, self.position) = (rules, Position::new(rules));
        self.earlier.clear();
        self.bot.clear();
    }

    fn deal(&mut self, walls: u32) -> Option<()> {
        let rules = self.rules.with_walls(walls).ok()?;
        let setup = Setup::from(self.position).with_walls_left(Player::South, rules.walls());
        self.position = setup.with_walls_left(Player::North, rules.walls()).build().ok()?;
        self.rules = rules;
        Some(())
    }

    /// The protocol lets either colour move at any time.
    fn with_turn(&self, player: Player) -> Result<Position, Refusal> {
        let mut position = self.position;
        if position.turn() != player {
            position.pass().or(Err("illegal move"))?;
        }
        Ok(position)
    }

    fn play(&mut self, player: Player, mv: Move) -> Result<(), Refusal> {
        let next = self.with_turn(player)?.after(mv).or(Err("illegal move"))?;
        self.earlier.push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    fn generate(&mut self, player: Player) -> Result<String, Refusal> {
        let position = self.with_turn(player).or(Err("the game is over"))?;
        let analysis =
            self.bot.analyse_last(self.earlier.iter().copied().chain([position]), self.budget.budget());
        let mv = analysis.ok_or("the game is over")?.best_move();
        self.play(player, mv)?;
        words::move_name(mv).ok_or("illegal move")
    }

    fn undo(&mut self, plies: usize) -> Result<(), Refusal> {
        let kept = self.earlier.len().checked_sub(plies).ok_or("cannot undo")?;
        self.position = self.earlier.drain(kept..).next().unwrap_or(self.position);
        Ok(())
    }

    fn winner(&self) -> String {
        self.position.winner().map_or("false".into(), |winner| format!("true {}", words::colour(winner)))
    }

    /// An empty line would end the reply.
    fn picture(&self) -> String {
        let drawing = self.position.drawing().to_string();
        let board: String = drawing.lines().map(|line| format!("\n| {line}")).collect();
        let [black, white] = [Player::North, Player::South].map(|player| self.position.walls_left(player));
        format!("{board}\nwalls: black (N) {black}, white (S) {white}")
    }
}
