//! Plays games against itself, and writes a CSV row for each ply and for its mirror image: what the
//! mover saw, which actions were legal, which one was taken, and whether the mover won.
//! `cargo run --release --example self_play -- 100 > rows.csv`

use std::error::Error;
use std::io::{BufWriter, Write};

use quoridor::{ActionSpace, GameState, Move, PathCache, Player, Symmetry};

/// Stands in for a network: mostly the shortest path, and now and then anything.
fn policy(paths: &PathCache, random: u64) -> Option<Move> {
    if random >> 32 & 3 == 0 {
        paths.state().legal_moves().choose(random)
    } else {
        paths.best_pawn_move().map(Move::Pawn)
    }
}

fn write_row(out: &mut impl Write, state: &GameState, mv: Move, won: bool) -> Result<(), Box<dyn Error>> {
    let actions = ActionSpace::new(state.size());
    let mut planes = vec![0_u8; state.planes_shape().iter().product()];
    state.write_planes(&mut planes)?;
    let mut mask = vec![0_u8; actions.count()];
    state.write_legal_mask(&mut mask)?;
    planes.iter().chain(&mask).try_for_each(|value| write!(out, "{value},"))?;
    Ok(writeln!(out, "{},{}", actions.index_of(mv).ok_or("off the board")?, u8::from(won))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let games: u32 = std::env::args().nth(1).map_or(Ok(1), |count| count.parse())?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut random = 1_u64;
    for _ in 0..games {
        let (mut paths, mut plies) = (PathCache::default(), Vec::new());
        while let Some(mv) = policy(&paths, random) {
            plies.push((*paths.state(), mv));
            paths.play(mv)?;
            random = random.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
        }
        for (state, mv) in plies {
            // Turned so that the network always plays South.
            let views = match state.turn() {
                Player::South => [Symmetry::Identity, Symmetry::Mirror],
                _ => [Symmetry::SwapSides, Symmetry::HalfTurn],
            };
            for view in views {
                let (seen, taken) =
                    view.of_state(&state).zip(view.of_move(mv, state.size())).ok_or("no such symmetry")?;
                write_row(&mut out, &seen, taken, paths.state().winner() == Some(state.turn()))?;
            }
        }
    }
    Ok(out.flush()?)
}
