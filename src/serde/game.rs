//! Games and records, which are replayed as they are read.

use alloc::string::String;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::board::{Move, Player, Rules};
use crate::game::{Ending, Game, History};
use crate::notation::{Record, RecordErrorKind};
use crate::state::{GameState, IllegalMove, SetupError};

by_variant!(Ending as "Ending": Goal, Time, Walkover, Disconnection, Resignation, Aborted);

#[derive(Debug, thiserror::Error)]
enum ReplayError {
    #[error(transparent)]
    Start(#[from] SetupError),
    #[error("{1} at ply {0} is illegal: {2}")]
    Move(usize, Move, IllegalMove),
    #[error(transparent)]
    Record(#[from] RecordErrorKind),
}

fn replay(
    rules: Rules,
    start: Option<GameState>,
    moves: impl Iterator<Item = Move>,
) -> Result<History, ReplayError> {
    let mut history = History::from_position(rules, start.unwrap_or_else(|| GameState::new(rules)))?;
    for (mv, ply) in moves.zip(1..) {
        history.play(mv).map_err(|reason| ReplayError::Move(ply, mv, reason))?;
    }
    Ok(history)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game")]
struct GameForm {
    rules: Rules,
    start: Option<GameState>,
    moves: Vec<Move>,
    #[serde(default)]
    undone: Vec<Move>,
}

stored!(Game as GameForm:
    |game| GameForm { rules: game.rules(), start: game.history().unusual_start(), moves: game.moves().to_vec(), undone: game.undone().collect() },
    game_from
);

fn game_from(form: GameForm) -> Result<Game, ReplayError> {
    let mut game =
        Game::replaying(&replay(form.rules, form.start, form.moves.iter().chain(&form.undone).copied())?);
    for _ in &form.undone {
        game.undo();
    }
    Ok(game)
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record")]
struct RecordForm {
    rules: Rules,
    start: Option<GameState>,
    moves: Vec<Move>,
    winner: Option<Player>,
    ending: Option<Ending>,
    tags: Vec<(String, String)>,
    comments: Vec<(usize, String)>,
}

stored!(Record as text; binary RecordForm: record_form, record_from);

fn record_form(record: &Record) -> RecordForm {
    RecordForm {
        rules: record.rules(),
        start: record.history.unusual_start(),
        moves: record.moves().to_vec(),
        winner: record.winner(),
        ending: record.ending(),
        tags: record.tags().map(|(name, value)| (name.into(), value.into())).collect(),
        comments: record.comments().map(|(plies, text)| (plies, text.into())).collect(),
    }
}

fn record_from(mut form: RecordForm) -> Result<Record, ReplayError> {
    let mut record = Record::of_history(replay(form.rules, form.start, form.moves.into_iter())?);
    record.set_result(form.winner, form.ending)?;
    form.tags.iter().try_for_each(|(name, value)| record.add_tag(name, value))?;
    // In order, each is added at the end, and not shifted into place.
    form.comments.sort_by_key(|&(plies, _)| plies);
    form.comments.iter().try_for_each(|(plies, text)| record.add_comment(*plies, text))?;
    Ok(record)
}
