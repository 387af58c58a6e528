//! Where the games of a match begin.

use std::collections::HashSet;
use std::io::{self, BufReader};
use std::path::Path;

use fastrand::Rng;
use quoridor::Move;
use quoridor::bot::{Bot, Budget, Score};
use quoridor::notation::RecordReader;
use quoridor::variant::{Game, PartialRules, PathCache, Position, Rules};

use crate::files::{failure, input_name, open};
use crate::input::{ReadGame, Telling};
use crate::output::Output;

/// An opening is balanced if a search of `NODES` finds a smaller lead than this, in hundredths of a step.
const MOST_LEAD: u32 = 150;
const NODES: u64 = 2_000;
/// A small game may have no new, balanced opening left. After so many tries, the best of them is taken.
const ATTEMPTS: usize = 30;

/// Endless openings that differ, and that nobody has already won, as far as the game allows.
pub fn balanced(rules: Rules, seed: u64) -> impl Iterator<Item = Game> + Send {
    let (mut rng, mut seen) = (Rng::with_seed(seed), HashSet::new());
    std::iter::repeat_with(move || {
        let mut best = ((true, u32::MAX), Game::new(rules));
        for game in (0..ATTEMPTS).filter_map(|_| random(rules, &mut rng)) {
            let flaws = (seen.contains(&game.position()), imbalance(&game.position()));
            if flaws < best.0 {
                best = (flaws, game);
            }
            if flaws < (false, MOST_LEAD) {
                break;
            }
        }
        seen.insert(best.1.position());
        best.1
    })
}

/// A few steps forward, and then two or three random moves.
fn random(rules: Rules, rng: &mut Rng) -> Option<Game> {
    let (mut game, size) = (Game::new(rules), rules.size());
    for _ in 0..rng.u8(..=2 * size.width().min(size.height()) / 3) {
        game.play(Move::Pawn(PathCache::new(&game.position()).best_pawn_move()?)).ok()?;
    }
    for _ in 0..rng.u8(2..=3) {
        let moves = game.position().legal_moves();
        let step = rng.choice(moves.pawn_moves().iter()).filter(|_| rng.u8(..3) == 0);
        game.play(step.map(Move::Pawn).or(moves.choose(rng.u64(..)))?).ok()?;
    }
    game.position().winner().is_none().then_some(game)
}

fn imbalance(position: &Position) -> u32 {
    let analysis = Bot::default().with_table_for(NODES).analyse(*position, Budget::nodes(NODES));
    match analysis.map(|analysis| analysis.score()) {
        Some(Score::Estimate(lead)) => lead.unsigned_abs(),
        _ => u32::MAX - 1,
    }
}

/// The games of a file of records, of which there is at least one.
pub fn read(path: &Path, rules: PartialRules, out: &mut Output) -> io::Result<Vec<Game>> {
    let file = input_name(path);
    let (source, _) = open(path).map_err(|error| failure(&file, error))?;
    let readings = RecordReader::new().with_variant_rules(rules).readings_from(BufReader::new(source));
    let mut games: Vec<Game> = Vec::new();
    for (reading, number) in readings.zip(1..) {
        let read = ReadGame { file: &file, number, reading: &reading, telling: Telling::InFull };
        read.print_warnings(out);
        let game = reading.record().map_err(|error| io::Error::other(read.describe(error)))?.to_game();
        let (position, seating) = (game.position(), game.rules().seating());
        let fault = if position.winner().is_some() {
            "is over"
        } else if position.players().len() != seating.players().len() {
            "has an empty seat"
        } else if games.first().is_some_and(|first| first.rules().seating() != seating) {
            "is not for the same players as the first"
        } else {
            games.push(game);
            continue;
        };
        return Err(failure(file, format_args!("game {number} {fault}, so it is no opening")));
    }
    if games.is_empty() { Err(failure(file, "there is no game in it")) } else { Ok(games) }
}
