//! What a reply may hold.

use std::collections::BTreeMap;
use std::fmt::Display;

use quoridor::referee::{self, Accepted, Millis, Outcome, Referee, Refusal, Snapshot};
use quoridor::{GameState, IllegalMove, Move, MoveSet, Player, PositionHash};
use serde::Serialize;
use serde_json::value::RawValue;

/// The protocol's own codes. The others are the referee's and the rules'.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    LineTooLong,
    BadJson,
    BadRequest,
    BadSettings,
    BadPosition,
    BadSnapshot,
    NotAMove,
    NoSuchGame,
    GameExists,
    TooManyGames,
    TooManyPlies,
    #[serde(untagged)]
    Library(&'static str),
}

#[derive(Serialize)]
pub struct Fault {
    code: Code,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<IllegalMove>,
}

impl Fault {
    /// Messages can quote the request, which can be a megabyte.
    const MAX_MESSAGE_BYTES: usize = 400;

    pub fn new(code: Code, message: impl Display) -> Self {
        let message = message
            .to_string()
            .char_indices()
            .take_while(|&(offset, _)| offset < Self::MAX_MESSAGE_BYTES)
            .map(|(_, c)| c)
            .collect();
        Self { code, message, detail: None }
    }
}

impl From<IllegalMove> for Fault {
    fn from(reason: IllegalMove) -> Self {
        Self { detail: Some(reason), ..Self::new(Code::Library(reason.code()), reason) }
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Illegal(reason) => reason.into(),
            _ => Self::new(Code::Library(refusal.code()), refusal),
        }
    }
}

/// The parts that are present are written side by side, as one object.
#[derive(Default, Serialize)]
pub struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Box<Fault>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<Accepted>,
    #[serde(flatten)]
    board: Option<Board>,
    #[serde(flatten)]
    timing: Option<Timing>,
    #[serde(flatten)]
    analysis: Option<Analysis>,
    #[serde(flatten)]
    details: Option<Details>,
    #[serde(skip_serializing_if = "Option::is_none")]
    snapshot: Option<Snapshot>,
}

#[derive(Serialize)]
struct Board {
    position: GameState,
    turn: Player,
}

#[derive(Serialize)]
struct Timing {
    ply: usize,
    clocks: Option<BTreeMap<Player, Millis>>,
    next_deadline: Option<Millis>,
    ended: Option<Outcome>,
}

#[derive(Serialize)]
struct Analysis {
    winner: Option<Player>,
    hash: PositionHash,
    distances: BTreeMap<Player, Option<u8>>,
    legal_moves: MoveSet,
}

#[derive(Serialize)]
struct Details {
    started: bool,
    grace_left: BTreeMap<Player, Option<Millis>>,
    outcome: Option<Outcome>,
    moves: Vec<Move>,
    record: String,
}

impl Reply {
    pub fn of_position(state: &GameState) -> Self {
        Self {
            board: Some(Board::new(state)),
            analysis: Some(Analysis::new(state, state.legal_moves())),
            ..Self::default()
        }
    }

    pub fn of_game(referee: &Referee, handled: &referee::Reply) -> Self {
        let clocks =
            referee.state().players().iter().map(|&seat| Some((seat, handled.clock(seat)?))).collect();
        Self {
            error: handled.verdict().err().map(|refusal| Box::new(refusal.into())),
            accepted: handled.verdict().ok().filter(|&accepted| accepted != Accepted::Noted),
            board: Some(Board::new(referee.state())),
            timing: Some(Timing {
                ply: referee.next_ply(),
                clocks,
                next_deadline: handled.next_deadline(),
                ended: handled.ended(),
            }),
            ..Self::default()
        }
    }

    pub fn refused(self, fault: Fault) -> Self {
        Self { error: Some(Box::new(fault)), ..self }
    }

    pub fn with_details(self, referee: &Referee) -> Self {
        let state = referee.state();
        let legal_moves = if referee.outcome().is_none() { state.legal_moves() } else { MoveSet::EMPTY };
        let details = Details {
            started: referee.has_started(),
            grace_left: state.players().iter().map(|&seat| (seat, referee.grace_left(seat))).collect(),
            outcome: referee.outcome(),
            moves: referee.moves().to_vec(),
            record: referee.to_record().to_string(),
        };
        Self { analysis: Some(Analysis::new(state, legal_moves)), details: Some(details), ..self }
    }

    pub fn with_snapshot(self, referee: &Referee) -> Self {
        Self { snapshot: Some(referee.snapshot()), ..self }
    }

    pub fn into_line(self, id: Option<&RawValue>) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            id: Option<&'a RawValue>,
            ok: bool,
            #[serde(flatten)]
            reply: Reply,
        }

        serde_json::to_string(&Line { id, ok: self.error.is_none(), reply: self })
            .expect("every key is a string")
    }
}

impl From<Fault> for Reply {
    fn from(fault: Fault) -> Self {
        Self::default().refused(fault)
    }
}

impl Board {
    fn new(state: &GameState) -> Self {
        Self { position: *state, turn: state.turn() }
    }
}

impl Analysis {
    fn new(state: &GameState, legal_moves: MoveSet) -> Self {
        let distances = state.players().iter().map(|&player| (player, state.distance(player))).collect();
        Self { winner: state.winner(), hash: state.position_hash(), distances, legal_moves }
    }
}
