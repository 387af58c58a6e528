//! One line in, one line out, with no I/O.

mod reply;
mod request;

use std::collections::HashMap;

use quoridor::referee::{Event, Referee, Snapshot};
use serde_json::value::RawValue;

use self::reply::{Code, Fault, Reply};
use self::request::{Op, Request, needed};

/// The snapshot of the longest game that can be allowed fits.
pub const MAX_LINE_BYTES: usize = 1 << 20;
const MAX_NAME_BYTES: usize = 256;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub games: usize,
    pub plies: usize,
}

/// Games by name.
#[derive(Debug)]
pub struct Host {
    limits: Limits,
    /// Boxed, so that the table's spare room is small, and growing it moves little.
    games: HashMap<Box<str>, Box<Referee>>,
}

impl Host {
    pub fn new(limits: Limits) -> Self {
        Self { limits, games: HashMap::new() }
    }

    /// The reply to a line. A blank one is no request, and has none.
    pub fn answer(&mut self, line: &[u8]) -> Option<String> {
        if line.len() > MAX_LINE_BYTES {
            let fault =
                Fault::new(Code::LineTooLong, format_args!("a line is at most {MAX_LINE_BYTES} bytes long"));
            return Some(Reply::from(fault).into_line(None));
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        (!line.is_empty()).then(|| match Request::parse(line) {
            Ok(request) => self.carry_out(&request).unwrap_or_else(Reply::from).into_line(request.id),
            Err((id, fault)) => Reply::from(fault).into_line(id),
        })
    }

    fn carry_out(&mut self, request: &Request) -> Result<Reply, Fault> {
        let seat = || needed(request.seat, "seat");
        let event = match request.op {
            Op::Check => return check(request),
            Op::Drop => {
                return self.games.remove(request.name()?).map(|_| Reply::default()).ok_or_else(no_such_game);
            }
            Op::Create => {
                let referee = Referee::new(request.settings()?, request.now()?);
                return self.add(request, referee.map_err(|error| Fault::new(Code::BadSettings, error))?);
            }
            Op::Restore => return self.add(request, restore(request)?),
            Op::Tick | Op::State | Op::Snapshot => Event::Tick,
            Op::Move => Event::Move {
                seat: seat()?,
                ply: needed(request.ply, "ply")?,
                mv: needed(request.mv()?, "move")?,
            },
            Op::Disconnect => Event::Disconnect(seat()?),
            Op::Reconnect => Event::Reconnect(seat()?),
            Op::Leave => Event::Leave(seat()?),
            Op::Resign => Event::Resign(seat()?),
            Op::Abort => Event::Abort,
        };
        let now = request.now()?;
        let referee = self.games.get_mut(request.name()?).ok_or_else(no_such_game)?;
        if matches!(event, Event::Move { ply, .. } if ply > self.limits.plies && ply == referee.next_ply()) {
            let ticked = referee.handle(now, Event::Tick);
            return Ok(Reply::of_game(referee, &ticked).refused(too_many_plies(self.limits)));
        }
        let handled = referee.handle(now, event);
        let reply = Reply::of_game(referee, &handled);
        Ok(match request.op {
            Op::State => reply.with_details(referee),
            Op::Snapshot => reply.with_snapshot(referee),
            _ => reply,
        })
    }

    fn add(&mut self, request: &Request, mut referee: Referee) -> Result<Reply, Fault> {
        let name = request.name()?;
        if name.len() > MAX_NAME_BYTES {
            return Err(Fault::new(
                Code::BadRequest,
                format_args!("a game's name is at most {MAX_NAME_BYTES} bytes long"),
            ));
        } else if self.games.contains_key(name) {
            return Err(Fault::new(Code::GameExists, "a game has that name: drop it first"));
        } else if self.games.len() >= self.limits.games {
            return Err(Fault::new(
                Code::TooManyGames,
                format_args!("at most {} games are held", self.limits.games),
            ));
        } else if referee.moves().len() > self.limits.plies {
            return Err(too_many_plies(self.limits));
        }
        let ticked = referee.handle(request.now()?, Event::Tick);
        let reply = Reply::of_game(&referee, &ticked);
        self.games.insert(name.into(), Box::new(referee));
        Ok(reply)
    }
}

fn check(request: &Request) -> Result<Reply, Fault> {
    let mut state = request.position()?;
    let verdict = request.mv()?.map_or(Ok(()), |mv| state.play(mv));
    let reply = Reply::of_position(&state);
    Ok(match verdict {
        Ok(()) => reply,
        Err(reason) => reply.refused(reason.into()),
    })
}

fn restore(request: &Request) -> Result<Referee, Fault> {
    let json = needed(request.snapshot, "snapshot").map(RawValue::get)?;
    let snapshot: Snapshot =
        serde_json::from_str(json).map_err(|error| Fault::new(Code::BadSnapshot, error))?;
    Referee::restore(&snapshot, request.now()?).map_err(|error| Fault::new(Code::BadSnapshot, error))
}

fn no_such_game() -> Fault {
    Fault::new(Code::NoSuchGame, "no game has that name")
}

fn too_many_plies(limits: Limits) -> Fault {
    Fault::new(Code::TooManyPlies, format_args!("a game has at most {} plies", limits.plies))
}
