//! The solver against plain ones, and against published results.

use std::collections::HashMap;
use std::num::NonZero;

use quoridor::Player::{North, South};
use quoridor::bot::{Budget, Solution, SolveError, Solver, Stage, Verdict};
use quoridor::variant::{Position, Rules, Seating, Variant};
use quoridor::{GameState, Move};

use super::plain::{self, Value};
use crate::helpers::{Random, names};

fn start(size: &str, walls: u32, variant: Variant) -> Position {
    Position::new(
        Rules::new(size.parse().unwrap(), Seating::Two).with_variant(variant).with_walls(walls).unwrap(),
    )
}

fn solve(position: Position) -> Solution {
    Solver::new().solve(position, Budget::nodes(u64::MAX)).unwrap()
}

fn shortest(position: Position) -> Solution {
    Solver::new().with_shortest(true).solve(position, Budget::nodes(u64::MAX)).unwrap()
}

fn plain_verdict(plain: &mut plain::Solver, state: GameState) -> Verdict {
    match plain.value(&state) {
        Value::Win => Verdict::Win(state.turn()),
        Value::Loss => Verdict::Win(state.turn().opposite()),
        Value::Endless => Verdict::Endless,
    }
}

/// Every position that can arise, with the plies that it has left unless it is endless. The mover wins if they are odd.
fn plies_left(start: Position) -> (Vec<Position>, HashMap<Position, u16>) {
    let (mut positions, mut numbers, mut children) = (vec![start], HashMap::from([(start, 0)]), Vec::new());
    while let Some(&position) = positions.get(children.len()) {
        let number = |mv| {
            let next = position.after(mv).unwrap();
            *numbers.entry(next).or_insert_with(|| {
                positions.push(next);
                positions.len() - 1
            })
        };
        children.push(position.legal_moves().iter().map(number).collect::<Vec<_>>());
    }
    let mut left: Vec<Option<u16>> = vec![None; positions.len()];
    for plies in 0_u16.. {
        let ends_now = |&number: &usize| {
            let mut later = children[number].iter().map(|&child| left[child]);
            let is_won = |child: Option<u16>| child.is_some_and(|child| child % 2 == 1);
            left[number].is_none()
                && if plies % 2 == 1 {
                    later.any(|child| child == Some(plies - 1))
                } else {
                    later.all(is_won)
                }
        };
        let found: Vec<usize> = (0..positions.len()).filter(ends_now).collect();
        if found.is_empty() {
            break;
        }
        found.into_iter().for_each(|number| left[number] = Some(plies));
    }
    let left = positions.iter().zip(left).filter_map(|(&position, left)| Some((position, left?))).collect();
    (positions, left)
}

/// Gives how many were endless, and how many took retrograde analysis.
fn agrees_on_every_position(start: Position) -> [usize; 2] {
    let ((positions, left), mut plain, mut counts) = (plies_left(start), plain::Solver::default(), [0; 2]);
    for position in positions {
        let (plies, mover) = (left.get(&position).copied(), position.turn());
        let verdict = plies.map_or(Verdict::Endless, |plies| {
            Verdict::Win(if plies % 2 == 1 { mover } else { mover.opposite() })
        });
        if let Some(state) = position.to_standard().filter(|state| state.winner().is_none()) {
            assert_eq!(plain_verdict(&mut plain, state), verdict, "{position:?}");
        }
        let keeps = |&mv: &Move| {
            plies.is_some() && left.get(&position.after(mv).unwrap()).map(|later| later + 1) == plies
        };
        let best: Vec<Move> = position.legal_moves().iter().filter(keeps).collect();
        let mut is_retrograde = false;
        let solver = Solver::new().with_shortest(true);
        let found = (solver.with_progress(|stage| is_retrograde |= matches!(stage, Stage::Retrograde(_))))
            .solve(position, Budget::nodes(u64::MAX))
            .unwrap();
        assert_eq!(
            (found.verdict(), found.plies(), found.best_moves()),
            (verdict, plies, &best[..]),
            "{position:?}"
        );
        counts = [counts[0] + usize::from(plies.is_none()), counts[1] + usize::from(is_retrograde)];
    }
    println!("{start:?}: {} ended, {counts:?}", left.len());
    counts
}

#[test]
fn it_agrees_on_every_position_of_small_boards() {
    agrees_on_every_position(start("3x3", 4, Variant::Quoridor));
    agrees_on_every_position(start("4x3", 1, Variant::Quoridor));
    agrees_on_every_position(start("3x4", 1, Variant::PinkoPallino));
    let near_a_draw = "a1c1a3 / b1a4c4 / a3 a2 / 1 0 / 2 / 5x5".parse().unwrap();
    assert!(agrees_on_every_position(near_a_draw).iter().all(|&count| count > 10));
}

#[test]
#[ignore = "takes minutes"]
fn it_agrees_on_every_position_of_larger_boards() {
    for start in [
        start("4x3", 3, Variant::Quoridor),
        start("3x4", 2, Variant::Quoridor),
        start("3x5", 1, Variant::Quoridor),
        start("3x4", 2, Variant::PinkoPallino),
        "a1c1a3 / b1a4c4 / a3 a2 / 1 1 / 2 / 5x5".parse().unwrap(),
    ] {
        assert!(agrees_on_every_position(start)[1] > 500);
    }
}

#[test]
fn it_agrees_in_the_middle_of_games_on_any_number_of_threads() {
    let (mut random, mut retrograde) = (Random(3), 0);
    for (round, size) in ["5x5", "6x4", "8x3", "4x6", "3x9"].into_iter().cycle().take(60).enumerate() {
        let mut position = start(size, 3, Variant::Quoridor);
        for _ in 0..3 + round % 2 {
            position.play(position.legal_moves().choose(random.bits()).unwrap()).unwrap();
        }
        let threads = NonZero::new(1 + round % 3).unwrap();
        let found = Solver::new().with_threads(threads).solve(position, Budget::nodes(u64::MAX)).unwrap();
        let Some(state) = position.to_standard().filter(|state| state.winner().is_none()) else { continue };
        assert_eq!(found.verdict(), plain_verdict(&mut plain::Solver::default(), state), "{position:?}");
        retrograde += usize::from(found.plies().is_none());
    }
    assert!(retrograde > 30, "{retrograde}");
}

/// From Grant Slatton, "Solving Quoridor", and for 6x5 and 7x5 from Not-Ethan/barricades: for 0 walls each, 1, 2 and so
/// on, whether the first player or the second wins, or neither.
#[test]
fn it_finds_the_published_winners() {
    let published = [
        ("3x3", "22222"),
        ("4x3", "222111"),
        ("5x3", "222111"),
        ("6x3", "222211"),
        ("7x3", "222222"),
        ("8x3", "222-2"),
        ("3x4", "11111"),
        ("4x4", "11111"),
        ("3x5", "222122"),
        ("4x5", "222211"),
        ("5x5", "2222"),
        ("6x5", "222"),
        ("7x5", "222"),
        ("3x7", "222221"),
        ("4x7", "221"),
    ];
    for (size, winners) in published {
        let winner = |walls| match solve(start(size, walls, Variant::Quoridor)).verdict() {
            Verdict::Win(South) => '1',
            Verdict::Win(North) => '2',
            Verdict::Endless => '-',
            _ => '?',
        };
        assert_eq!((0..winners.len() as u32).map(winner).collect::<String>(), winners, "{size}");
    }
}

/// From napolocreed/quoridor_3x9.
#[test]
fn it_finds_the_published_lengths() {
    for (size, walls, plies) in [("3x3", 0, 4), ("4x3", 3, 13), ("3x5", 4, 22)] {
        assert_eq!(shortest(start(size, walls, Variant::Quoridor)).plies(), Some(plies), "{size}");
    }
}

#[test]
fn it_finds_short_wins_on_large_boards() {
    for (position, plies, best) in [
        ("a1c1b2d2f2h2g4a6c6e6h6 / e2a3b4c4e4h4d5f5 / h6 a2 / 0 1 / 2", 11, "g6v"),
        (" / / a15 p9 / 20 20 / 1 / 16x16", 1, "a16"),
        (" / / h13 p9 / 20 0 / 1 / 16x16", 5, "h14"),
    ] {
        let solution = shortest(position.parse().unwrap());
        assert_eq!((solution.plies(), names(solution.best_moves())), (Some(plies), best.into()));
    }
}

/// An empty 9x9 has room for 128 walls, the most that retrograde analysis takes. South needs one that is horizontal.
#[test]
fn retrograde_analysis_knows_every_wall_of_9x9_and_leaves_larger_boards_to_the_search() {
    let [nine, ten]: [Position; 2] =
        [" / / a1 i8 / 1 0 / 1", " / / a1 j9 / 1 0 / 1 / 10x10"].map(|text| text.parse().unwrap());
    let searched = Solver::new().with_memory_bytes(0).solve(nine, Budget::nodes(100_000)).unwrap();
    let found = [searched, solve(nine), solve(ten)].map(|solution| (solution.verdict(), solution.plies()));
    assert_eq!(found, [Some(17), None, Some(19)].map(|plies| (Verdict::Win(South), plies)));
}

#[test]
fn it_says_when_it_does_not_know() {
    let endless = start("8x3", 3, Variant::Quoridor);
    let needed = solve(endless).nodes();
    for nodes in [0, 1, 300, needed / 2, needed - 1] {
        let solution = Solver::new().solve(endless, Budget::nodes(nodes)).unwrap();
        assert!(solution.verdict() == Verdict::Unknown && solution.nodes() <= nodes, "{solution:?}");
    }
    let cramped = Solver::new().with_memory_bytes(0).solve(endless, Budget::nodes(2 * needed)).unwrap();
    assert_eq!(cramped.verdict(), Verdict::Unknown);
    assert_eq!(Solver::new().solve(endless, Budget::until(|| true)).unwrap().verdict(), Verdict::Unknown);

    // The winner is known long before the plies are.
    let won = start("3x5", 4, Variant::Quoridor);
    let partial =
        Solver::new().with_shortest(true).solve(won, Budget::nodes(solve(won).nodes() + 100)).unwrap();
    assert_eq!(
        (partial.verdict(), partial.plies(), partial.best_moves()),
        (Verdict::Win(North), None, &[][..])
    );
}

#[test]
fn it_refuses_more_than_two_players() {
    let four = Position::new(Rules::new("3x3".parse().unwrap(), Seating::Teams));
    assert_eq!(Solver::new().solve(four, Budget::nodes(100)), Err(SolveError::NotForTwo));
}
