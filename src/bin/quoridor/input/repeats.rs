//! For people, a fault that repeats in a file is told once, with its count.

use quoridor::notation::{RecordError, RecordErrorKind};

use crate::output::counted;

/// How many faults of a file get a board.
const MOST_BOARDS: usize = 5;
/// How many different faults of one code are told.
const MOST_TOLD: usize = 20;
/// The same for text in which no move was read, and which may be no game at all.
const MOST_TOLD_OF_NO_GAME: usize = 3;
/// How many lines are named beside a count.
const MOST_LINES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Telling {
    InFull,
    InOneLine,
    Counted,
}

/// The faults of one file, by code.
#[derive(Default)]
pub struct Repeats {
    codes: Vec<Code>,
    /// The refused games in which no move was read.
    no_games: usize,
    boards: usize,
}

#[derive(Default)]
struct Code {
    name: &'static str,
    /// The first game that has it.
    game: usize,
    told: Vec<RecordError>,
    untold: usize,
    lines: Vec<usize>,
}

impl Repeats {
    pub fn note(&mut self, error: &RecordError, game: usize) -> Telling {
        use RecordErrorKind::{Illegal, Position, Rules, Setup};
        let is_no_game = error.ply() == 1
            && error.legal_in().is_none()
            && !matches!(error.kind(), Illegal(_) | Rules(_) | Position(_) | Setup(_));
        self.no_games += usize::from(is_no_game);

        let index = self.codes.iter().position(|code| code.name == error.code()).unwrap_or_else(|| {
            self.codes.push(Code { name: error.code(), game, ..Code::default() });
            self.codes.len() - 1
        });
        let code = &mut self.codes[index];
        let is_same = |told: &RecordError| {
            (told.kind(), told.token(), told.ply()) == (error.kind(), error.token(), error.ply())
                && told.position() == error.position()
        };
        let alike = code.told.iter().filter(|told| !is_no_game || told.ply() == 1).count();
        if alike >= if is_no_game { MOST_TOLD_OF_NO_GAME } else { MOST_TOLD } || code.told.iter().any(is_same)
        {
            code.untold += 1;
            if code.lines.len() < MOST_LINES && code.lines.last() != Some(&error.line()) {
                code.lines.push(error.line());
            }
            return Telling::Counted;
        }
        code.told.push(error.clone());
        self.boards += usize::from(!is_no_game);
        if is_no_game || self.boards > MOST_BOARDS { Telling::InOneLine } else { Telling::InFull }
    }

    /// What is left to say of a file of so many games.
    pub fn summary(&self, games: usize) -> impl Iterator<Item = String> {
        let counts = self.codes.iter().filter(|code| code.untold > 0).map(|code| {
            let lines = Vec::from_iter(code.lines.iter().map(usize::to_string)).join(", ");
            let more = counted(code.untold, "more game is", "more games are");
            let (name, game, all) = (code.name, code.game, code.untold + code.told.len());
            let unit = if code.lines.len() == 1 { "line" } else { "lines" };
            let rest = if code.untold > MOST_LINES { ", ... (`validate --json` lists them all)" } else { "" };
            format!("{more} refused like game {game} ({name}, {all} in all): see {unit} {lines}{rest}")
        });
        let is_foreign = self.no_games >= MOST_LINES && self.no_games * 10 >= games * 8;
        counts
            .chain(is_foreign.then(|| "hardly anything in it is a move, so it is not a file of games".into()))
    }
}
