//! Short ways to say things in tests.

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use quoridor::notation::{Record, RecordError, RecordReader};
use quoridor::{GameState, IllegalMove, Move, PlayerCount, Rules};

pub fn mv(name: &str) -> Move {
    name.parse().unwrap()
}

pub fn moves(names: &str) -> Vec<Move> {
    names.split_whitespace().map(mv).collect()
}

pub fn names<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn rules(size: &str, players: usize, walls: u32) -> Rules {
    Rules::new(size.parse().unwrap(), PlayerCount::try_from(players).unwrap()).with_walls(walls).unwrap()
}

pub fn after(mut state: GameState, names: &str) -> GameState {
    for mv in moves(names) {
        state.play(mv).unwrap_or_else(|refusal| panic!("{mv} in {state:?}: {refusal}"));
    }
    state
}

pub fn refusal(state: &GameState, name: &str) -> IllegalMove {
    state.check(mv(name)).unwrap_err()
}

/// The position, once it is shown to look like the drawing.
#[track_caller]
pub fn drawn(position: &str, drawing: &str) -> GameState {
    let state: GameState = position.parse().unwrap();
    let lines: Vec<&str> = drawing.lines().skip(1).map(|line| line.get(8..).unwrap_or("")).collect();
    assert_eq!(lines.join("\n"), state.drawing().to_string(), "\n{}", state.drawing());
    state
}

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.as_ref().display()))
}

/// Data that is not ours to distribute: a file or a folder. Says so where it is absent.
pub fn outside_data(path: &str) -> Option<PathBuf> {
    let is_ci = std::env::var("CI").is_ok_and(|value| value == "true");
    outside_data_in(&in_repository("../shared"), path, is_ci).unwrap_or_else(|fault| panic!("{fault}"))
}

/// In CI, a `shared` folder that is there must be whole, or a test could pass on nothing.
pub fn outside_data_in(shared: &Path, path: &str, is_ci: bool) -> Result<Option<PathBuf>, String> {
    let full = shared.join("data").join(path);
    match first_gap(&full) {
        None => Ok(Some(full)),
        Some(gap) if is_ci && shared.exists() => Err(format!("{} is missing or empty", gap.display())),
        Some(_) => {
            // Straight to the stream, since the harness hides `eprintln!` in a test that passes.
            let _ = writeln!(std::io::stderr(), "skipped: the outside data {path} is not here, or not whole");
            Ok(None)
        }
    }
}

/// The first file or folder at or under `path` that is missing or has nothing in it.
fn first_gap(path: &Path) -> Option<PathBuf> {
    let Ok(entries) = std::fs::read_dir(path) else {
        return std::fs::read(path).unwrap_or_default().trim_ascii().is_empty().then(|| path.into());
    };
    let entries: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    if entries.is_empty() { Some(path.into()) } else { entries.iter().find_map(|entry| first_gap(entry)) }
}

/// Each file of a folder, with the rules in a name such as `5x5-4p-3w.txt`.
pub fn files_with_rules(folder: &Path) -> Vec<(Rules, String)> {
    let file = |path: PathBuf| {
        let parts: Vec<&str> = path.file_stem().unwrap().to_str().unwrap().split(['-', 'p', 'w']).collect();
        (rules(parts[0], parts[1].parse().unwrap(), parts[3].parse().unwrap()), read(&path))
    };
    std::fs::read_dir(folder).unwrap().map(|entry| file(entry.unwrap().path())).collect()
}

/// A small seeded generator (xorshift64*).
pub struct Random(pub u64);

impl Random {
    pub fn bits(&mut self) -> u64 {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        self.0.wrapping_mul(0x2545_f491_4f6c_dd1d)
    }
}

pub fn played(rules: Rules, names: &str) -> quoridor::Game {
    let mut game = quoridor::Game::new(rules);
    moves(names).into_iter().for_each(|mv| game.play(mv).unwrap());
    game
}

/// Each game in the text: its moves, or its error's code, line, column and ply.
pub fn read_games(reader: RecordReader, text: impl AsRef<[u8]>) -> Vec<String> {
    let summary = |game: Result<Record, RecordError>| match game {
        Ok(record) => names(record.moves()),
        Err(error) => format!("{} {}:{} ply {}", error.code(), error.line(), error.column(), error.ply()),
    };
    reader.read(text.as_ref()).map(summary).collect()
}
