//! Games of the bot against itself, one a line: `e2 e8 e3:35 e7:-20`. A move that was searched for
//! has the mover's lead after a colon, and the others were picked at random.

use std::error::Error;
use std::fmt::Write;

use quoridor::bot::{Bot, Budget, Score};
use quoridor::{GameState, Move, PathCache};

use crate::model::layout::LEAD_PER_LOGIT;
use crate::model::rough::RUNAWAY;
use crate::random::Random;

const MAX_PLIES: usize = 120;
/// How much of a position's label comes from the rest of the game, rather than from its own search.
const HINDSIGHT: f32 = 0.7;

/// Plays until the result is plain.
pub fn play(bot: &mut Bot, nodes: u64, random: &mut Random) -> String {
    let (mut positions, mut line) = (vec![GameState::default()], String::new());
    let (walk, opening) = (random.below(7), 1 + random.below(5));
    for ply in 0..MAX_PLIES {
        let mut paths = PathCache::new(&positions[ply]);
        let (mv, lead) = if ply < walk {
            (paths.best_pawn_move().map(Move::Pawn), None)
        } else if ply < walk + opening || random.below(40) == 0 {
            (random_move(&paths, random), None)
        } else {
            let analysis = bot.analyse_last(positions.iter().copied(), Budget::nodes(nodes));
            analysis.map(|analysis| (analysis.best_move(), lead(analysis.score()))).unzip()
        };
        let Some(mv) = mv else { break };
        let _ = match lead {
            Some(lead) => write!(line, "{mv}:{lead} "),
            None => write!(line, "{mv} "),
        };
        if lead.is_some_and(|lead| lead.abs() >= RUNAWAY) {
            break;
        }
        paths.play_unchecked(mv);
        positions.push(*paths.state());
    }
    line
}

fn random_move(paths: &PathCache, random: &mut Random) -> Option<Move> {
    let moves = paths.state().legal_moves();
    match random.below(4) {
        0 => paths.best_pawn_move().map(Move::Pawn),
        1 => moves.nth(random.below(moves.pawn_moves().len().max(1))),
        _ => moves.choose(random.bits()),
    }
}

fn lead(score: Score) -> i32 {
    match score {
        Score::Estimate(lead) => lead,
        Score::Win(_) => RUNAWAY,
        Score::Loss(_) => -RUNAWAY,
    }
}

/// A position to learn from.
pub struct Lesson {
    pub state: GameState,
    pub best_move: Move,
    /// The mover's chance of winning.
    pub chance: f32,
}

pub fn chance(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The searched positions of one game.
pub fn read(line: &str) -> Result<Vec<Lesson>, Box<dyn Error>> {
    let (mut state, mut plies) = (GameState::default(), Vec::new());
    for word in line.split_whitespace() {
        let (name, lead) = word.split_once(':').map_or((word, None), |(name, lead)| (name, Some(lead)));
        let mv: Move = name.parse()?;
        plies.push((state, mv, lead.map(str::parse::<f32>).transpose()?));
        state.play(mv)?;
    }
    let (mut lessons, mut next_chance) = (Vec::new(), None);
    for (state, best_move, lead) in plies.into_iter().rev() {
        // What follows a random move says nothing about the position before it.
        next_chance = lead.map(|lead| {
            let own = chance(lead / LEAD_PER_LOGIT as f32);
            next_chance.map_or(own, |next: f32| own + HINDSIGHT * (1.0 - next - own))
        });
        lessons.extend(next_chance.map(|chance| Lesson { state, best_move, chance }));
    }
    Ok(lessons)
}
