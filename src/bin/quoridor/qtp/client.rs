//! The referee's end of QTP: another program, started for one game.

use std::io::{self, BufReader, Write};
use std::process::{self, Child, ChildStdout, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use quoridor::notation::printable;
use quoridor::variant::{Game, Position, Seating, Variant};
use quoridor::{Ending, Move};

use super::words::{colour, move_name, read_move};
use crate::lines;

/// Why a player loses a game that is not over.
pub struct Forfeit {
    pub ending: Ending,
    pub reason: String,
}

impl Forfeit {
    pub fn new(ending: Ending, reason: impl Into<String>) -> Self {
        Self { ending, reason: reason.into() }
    }
}

/// Says what there is in a game that the protocol has no words for.
pub fn check(game: &Game) -> Result<(), &'static str> {
    let (rules, size) = (game.rules(), game.rules().size());
    if rules.seating() != Seating::Two
        || rules.variant() != Variant::Quoridor
        || size.width() != size.height()
    {
        Err("QTP is only for two players of Quoridor on a square board")
    } else if game.start() != Position::new(rules) {
        Err("QTP cannot set up a position, so an opening must be moves from the usual start")
    } else {
        Ok(())
    }
}

pub struct Engine {
    child: Child,
    replies: Receiver<String>,
    timeout: Duration,
    /// How many plies of the game it knows of, once it has been told the rules.
    plies: Option<usize>,
}

impl Engine {
    pub fn start(program: &str, arguments: &[String], timeout: Duration) -> io::Result<Self> {
        let mut command = process::Command::new(program);
        // It gets none of our streams, or a process that it left running could hold them open.
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(|error| {
            io::Error::other(format!("`{}` cannot be started: {error}", printable(program)))
        })?;
        let (sender, replies) = mpsc::sync_channel(1);
        let stdout = child.stdout.take();
        let engine = Self { child, replies, timeout, plies: None };
        thread::Builder::new().spawn(move || stdout.map(|stdout| forward_replies(stdout, &sender)))?;
        Ok(engine)
    }

    /// Tells it what it has missed of the game, and asks for its move, which may not be legal.
    pub fn choose(&mut self, game: &Game) -> Result<Move, Forfeit> {
        let rules = game.rules();
        if self.plies.is_none() {
            self.ask(&format!("boardsize {}", rules.size().width()))?;
            self.ask("clear_board")?;
            self.ask(&format!("walls {}", rules.walls()))?;
        }
        let movers = [rules.first(), rules.first().opposite()].into_iter().cycle();
        for (&mv, mover) in game.moves().iter().zip(movers).skip(self.plies.unwrap_or(0)) {
            let verb = if matches!(mv, Move::Wall(_)) { "playwall" } else { "playmove" };
            self.ask(&format!("{verb} {} {}", colour(mover), move_name(mv).unwrap_or_default()))?;
        }
        self.plies = Some(game.moves().len() + 1);
        let reply = self.ask(&format!("genmove {}", colour(game.position().turn())))?.to_lowercase();
        if reply == "resign" {
            return Err(Forfeit::new(Ending::Resignation, "resigned"));
        }
        read_move(&reply).ok_or_else(|| {
            Forfeit::new(Ending::Walkover, format!("answered `{}`, which is no move", printable(&reply)))
        })
    }

    fn ask(&mut self, command: &str) -> Result<String, Forfeit> {
        // If it has exited, its replies end too, and that is what is reported.
        _ = self.send(command);
        let (ending, reason) = match self.replies.recv_timeout(self.timeout) {
            Ok(reply) => match reply.split_at(1) {
                ("=", answer) => return Ok(answer.trim().into()),
                (_, why) => (Ending::Walkover, format!("refused `{command}`: {}", printable(why.trim()))),
            },
            Err(RecvTimeoutError::Timeout) => {
                (Ending::Time, format!("did not answer `{command}` in {:?}", self.timeout))
            }
            Err(RecvTimeoutError::Disconnected) => (Ending::Disconnection, format!("exited at `{command}`")),
        };
        Err(Forfeit::new(ending, reason))
    }

    fn send(&mut self, command: &str) -> io::Result<()> {
        self.child.stdin.as_mut().map_or(Ok(()), |stdin| stdin.write_all(format!("{command}\n").as_bytes()))
    }
}

/// Passes on the lines that begin a reply, cut short if they are long, until either end is closed.
fn forward_replies(stdout: ChildStdout, sender: &SyncSender<String>) -> io::Result<()> {
    const LONGEST: usize = 200;
    lines::up_to(LONGEST, BufReader::new(stdout), |line| match String::from_utf8_lossy(line).trim() {
        reply if reply.starts_with(['=', '?']) => sender.send(reply.into()).map_err(io::Error::other),
        _ => Ok(()),
    })
}

impl Drop for Engine {
    fn drop(&mut self) {
        const GRACE: Duration = Duration::from_millis(200);
        // It may have ended already, so no failure matters here.
        _ = self.send("quit");
        drop(self.child.stdin.take());
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < GRACE {
            thread::sleep(Duration::from_millis(1));
        }
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
