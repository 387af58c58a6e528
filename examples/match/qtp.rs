//! The referee's end of QTP. Black is North, and a wall is named by its north-west square.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use quoridor::notation::Dialect;
use quoridor::{Game, Move};

use crate::contestant::{Contestant, Fallible};

pub struct Program {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
    /// How many plies of the game it knows of.
    plies: usize,
}

impl Program {
    pub fn start(command: &str) -> Fallible<Self> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().ok_or("`qtp:` needs a command")?);
        let started = program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.map_err(|error| format!("`{command}`: {error}"))?;
        let replies = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
        Ok(Self { child, replies, plies: 0 })
    }

    fn ask(&mut self, command: &str) -> Fallible<String> {
        writeln!(self.child.stdin.as_mut().ok_or("no pipe")?, "{command}")?;
        for line in &mut self.replies {
            match line?.split_at_checked(1) {
                Some(("=", reply)) => return Ok(reply.trim().to_lowercase()),
                Some(("?", reason)) => return Err(format!("`{command}` was refused:{reason}").into()),
                _ => {}
            }
        }
        Err(format!("the program ended at `{command}`").into())
    }
}

impl Contestant for Program {
    fn begin_game(&mut self) -> Fallible<()> {
        self.plies = 0;
        ["boardsize 9", "clear_board", "walls 10"]
            .into_iter()
            .try_for_each(|command| self.ask(command).map(drop))
    }

    fn choose(&mut self, game: &Game) -> Fallible<Move> {
        let colour = |ply: usize| ["black", "white"][ply % 2];
        for (ply, &mv) in game.moves().iter().enumerate().skip(self.plies) {
            let name = Dialect::Northwest.write_move(mv, game.rules().size()).ok_or("no such move")?;
            self.ask(&match name.split_at(2) {
                (square, "") => format!("playmove {} {square}", colour(ply)),
                (square, "h") => format!("playwall {} {square} horizontal", colour(ply)),
                (square, _) => format!("playwall {} {square} vertical", colour(ply)),
            })?;
        }
        self.plies = game.moves().len() + 1;
        let reply = self.ask(&format!("genmove {}", colour(game.moves().len())))?;
        let name = reply.replace("horizontal", "h").replace("vertical", "v").replace(' ', "");
        Dialect::Northwest
            .read_move(&name, game.state())
            .map_err(|error| format!("`{reply}`: {error}").into())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
