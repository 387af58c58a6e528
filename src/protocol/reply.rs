//! What a reply may hold, and how it becomes one line.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use serde::{Serialize, Serializer};

use crate::board::variant::Seating;
use crate::board::{Player, PlayerSet};
use crate::fault::Fault;
use crate::position::Position;
use crate::referee::variant::Referee;
use crate::referee::{self, Accepted, Outcome};
use crate::sets::variant::MoveSet;

#[derive(Default)]
pub(super) struct Reply {
    error: Option<Fault>,
    /// Already JSON, each with a comma before it.
    fields: Vec<u8>,
}

impl Reply {
    /// Enough for most replies, in one allocation.
    const USUAL_BYTES: usize = 256;

    pub fn with(mut self, name: &str, value: impl Serialize) -> Self {
        if self.fields.is_empty() {
            self.fields.reserve(Self::USUAL_BYTES);
        }
        put(&mut self.fields, name, &value);
        self
    }

    pub fn refused(self, fault: Fault) -> Self {
        Self { error: Some(fault), ..self }
    }

    /// What every reply about a live game has.
    pub fn of_game(referee: &Referee, handled: &referee::Reply) -> Self {
        let reply = match handled.verdict() {
            Ok(Accepted::Noted) => Self::default(),
            Ok(accepted) => Self::default().with("accepted", accepted),
            Err(refusal) => Fault::from(refusal).into(),
        };
        reply.with_game(referee, handled.ended(), handled.went_out())
    }

    /// The game as it stands, and what has just happened to it.
    pub fn with_game(self, referee: &Referee, ended: Option<Outcome>, went_out: PlayerSet) -> Self {
        let position = &referee.position();
        let is_timed = position.seating().players().iter().any(|&seat| referee.clock(seat).is_some());
        let clocks = is_timed.then_some(BySeat(position, |seat| referee.clock(seat)));
        let reply = self
            .with_position(position)
            .with("ply", referee.next_ply())
            .with("clocks", clocks)
            .with("next_deadline", referee.next_deadline())
            .with("ended", ShownOutcome::new(ended, position.seating()));
        match position.seating() {
            Seating::Two => reply,
            _ => reply.with("went_out", went_out).with("out", referee.departures()),
        }
    }

    pub fn with_position(self, position: &Position) -> Self {
        self.with("position", position).with("turn", position.turn())
    }

    /// The winner, the hash, distances and legal moves. A game that has ended off the board, as on time,
    /// has no legal moves.
    pub fn with_facts(self, position: &Position, is_over: bool) -> Self {
        let reply = self.with("winner", position.winner());
        let team = position.winner().map(|winner| position.seating().side_of(winner));
        if position.seating() == Seating::Teams { reply.with("winners", team) } else { reply }
            .with("hash", position.position_hash())
            .with("distances", BySeat(position, |player| position.distance(player)))
            .with("legal_moves", if is_over { MoveSet::EMPTY } else { position.legal_moves() })
    }

    /// `id` is JSON, as the request wrote it: even a number too long for 64 bits is echoed exactly.
    pub fn into_line(self, id: Option<&str>) -> String {
        let id = id.unwrap_or("null");
        let mut line = Vec::with_capacity(id.len() + self.fields.len() + r#"{"id":,"ok":false}"#.len());
        line.extend(br#"{"id":"#);
        line.extend(id.as_bytes());
        put(&mut line, "ok", &self.error.is_none());
        if let Some(fault) = &self.error {
            put(&mut line, "error", fault);
        }
        line.extend(self.fields);
        line.push(b'}');
        let line = String::from_utf8(line).expect("JSON is text");
        // Only the id is not written by us, and what we write has no raw ASCII break.
        if line.is_ascii() && !id.contains(is_line_break) { line } else { on_one_line(&line) }
    }
}

impl From<Fault> for Reply {
    fn from(fault: Fault) -> Self {
        Self::default().refused(fault)
    }
}

fn put(json: &mut Vec<u8>, name: &str, value: &impl Serialize) {
    for part in [",\"", name, "\":"] {
        json.extend_from_slice(part.as_bytes());
    }
    serde_json::to_writer(json, value).expect("every key is a string");
}

/// Those that JSON allows raw, and at which some reader ends a line.
fn is_line_break(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The same JSON value. The ASCII breaks can only be blanks, and the others can only be in strings.
fn on_one_line(json: &str) -> String {
    let mut line = String::with_capacity(json.len());
    for character in json.chars() {
        match character {
            _ if !is_line_break(character) => line.push(character),
            '\n' | '\r' => line.push(' '),
            _ => _ = write!(line, "\\u{:04x}", u32::from(character)),
        }
    }
    line
}

/// An outcome, with both players of a team that won.
#[derive(Serialize)]
pub(super) struct ShownOutcome {
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    winners: Option<Option<PlayerSet>>,
}

impl ShownOutcome {
    pub fn new(outcome: Option<Outcome>, seating: Seating) -> Option<Self> {
        let (outcome, winner) = (outcome?, outcome?.winner());
        let winners = (seating == Seating::Teams).then(|| winner.map(|winner| seating.side_of(winner)));
        Some(Self { outcome, winners })
    }
}

/// An object with a value for each seat of a game.
pub(super) struct BySeat<'a, F>(pub &'a Position, pub F);

impl<T: Serialize, F: Fn(Player) -> T> Serialize for BySeat<'_, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.seating().players().iter().map(|&seat| (seat, self.1(seat))))
    }
}
