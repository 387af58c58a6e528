//! An alpha-beta player for two, on `PathCache`.

use quoridor::{Move, MoveSet, PathCache, Player};

const DEPTH: i32 = 4;
const WIN: i32 = 10_000;

/// `None` once the game is won.
pub fn best_move(paths: &PathCache) -> Option<Move> {
    search(paths, DEPTH, -2 * WIN, 2 * WIN).1
}

/// The score for the player to move, and the move that gets it.
fn search(paths: &PathCache, depth: i32, mut alpha: i32, beta: i32) -> (i32, Option<Move>) {
    let state = paths.state();
    let (me, opponent) = (state.turn(), state.turn().opposite());
    if state.winner().is_some() {
        return (-WIN - depth, None);
    } else if depth == 0 {
        return (prospects(paths, me) - prospects(paths, opponent), None);
    }
    let hindrances = paths.lengthening_walls(opponent) & state.legal_walls();
    let mut children: Vec<(Move, PathCache)> =
        MoveSet::new(state.pawn_moves(), hindrances).iter().map(|mv| (mv, *paths)).collect();
    children.iter_mut().for_each(|(mv, child)| child.play_unchecked(*mv));
    // The likeliest first: that prunes the most, and among equals it makes progress now.
    children.sort_by_key(|(_, child)| prospects(child, opponent) - prospects(child, me));

    let mut best = None;
    for (mv, child) in children {
        let score = -search(&child, depth - 1, -beta, -alpha).0;
        if score > alpha {
            (alpha, best) = (score, Some(mv));
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}

/// A step is worth 4 and a wall in hand 7, so a wall is kept until it costs the other two steps.
fn prospects(paths: &PathCache, player: Player) -> i32 {
    7 * i32::from(paths.state().walls_left(player)) - 4 * paths.distance(player).map_or(0, i32::from)
}
