//! That it plays well, by short matches. `docs/bot.md` has the long ones.

use quoridor::bot::Level;
use quoridor::variant::{Position, Rules, Seating};
use quoridor::{Move, Player};

use super::{analysis, best_move, bot, play_out, run_for_the_goal, variants};

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let wins = (0..12_u64).filter(|&game| {
            let mut bots = [bot(pair[0], game), bot(pair[1], game)];
            let stronger = if game.is_multiple_of(2) { Player::South } else { Player::North };
            let end = play_out(Position::default(), |positions| {
                let turn = positions[positions.len() - 1].turn();
                best_move(&mut bots[usize::from(turn == stronger)], positions, 10_000)
            });
            end.winner() == Some(stronger)
        });
        let wins = wins.count();
        assert!(wins > 6, "{} won {wins} of 12", pair[1]);
    }
}

#[test]
fn from_the_last_seat_it_beats_a_side_that_only_runs() {
    for rules in
        variants().into_iter().filter(|rules| matches!(rules.seating(), Seating::Two | Seating::Teams))
    {
        let side = rules.seating().side_of(*rules.seating().players().last().unwrap());
        let wins = (0..5).filter(|&seed| {
            let mut bot = bot(Level::Master, seed);
            let end = play_out(Position::new(rules), |positions| match &positions[positions.len() - 1] {
                position if side.contains(position.turn()) => best_move(&mut bot, positions, 500),
                position => run_for_the_goal(position),
            });
            end.winner().is_some_and(|winner| side.contains(winner))
        });
        let wins = wins.count();
        assert!(wins >= 3, "{wins} of 5 under {rules:?}");
    }
}

#[test]
fn its_games_against_itself_come_to_an_end() {
    for rules in variants() {
        for (&level, seed) in Level::ALL.iter().zip(0..) {
            let mut bot = bot(level, seed);
            play_out(Position::new(rules), |positions| best_move(&mut bot, positions, 500));
        }
    }
}

#[test]
fn of_four_it_stops_the_one_who_is_about_to_win() {
    let mut position: Position = " / / e3 h5 e8 h7 / 5 5 5 5 / 1".parse().unwrap();
    assert_eq!(position.distance(Player::West), Some(1));
    position.play(analysis(Level::Master, &position.to_string(), 2_000).best_move()).unwrap();
    assert!(position.distance(Player::West) > Some(1));
}

#[test]
fn it_stops_a_winning_jump_with_a_wall_that_is_on_no_path() {
    let start = "g1d2 / e1 / f1 f2 / 9 0 / 1 / 11x11";
    for level in [Level::Hard, Level::Expert, Level::Master] {
        let position =
            start.parse::<Position>().unwrap().after(analysis(level, start, 2_000).best_move()).unwrap();
        let wins = |mv| position.after(mv).unwrap().winner().is_some();
        assert!(!position.legal_moves().iter().any(wins), "{level} left {position:?}");
    }
}

#[test]
fn the_beginner_places_walls_but_loses_to_one_who_counts_steps() {
    let (mut walls, mut losses) = (0, 0);
    for seed in 0..30 {
        let (mut beginner, seat) =
            (bot(Level::Beginner, seed), [Player::South, Player::North][seed as usize % 2]);
        let end = play_out(Position::default(), |positions| match &positions[positions.len() - 1] {
            position if position.turn() == seat => {
                let mv = best_move(&mut beginner, positions, 1_000);
                walls += u32::from(matches!(mv, Move::Wall(_)));
                mv
            }
            position => count_steps(position),
        });
        losses += u32::from(end.winner() != Some(seat));
    }
    assert!(walls >= 15 && losses >= 10, "{walls} walls and {losses} losses");
}

/// Runs, unless a wall gains two steps or more.
fn count_steps(position: &Position) -> Move {
    let mover = position.turn();
    let lead = |position: &Position| {
        let [own, rivals] =
            [mover, mover.opposite()].map(|player| i32::from(position.distance(player).unwrap()));
        rivals - own
    };
    let walls = position.legal_walls().iter().map(|wall| (lead(&position.after(wall.into()).unwrap()), wall));
    let best = walls.max().filter(|&(after, _)| after >= lead(position) + 2);
    best.map_or_else(|| run_for_the_goal(position), |(_, wall)| wall.into())
}

#[test]
fn of_three_and_of_four_it_wins_more_than_its_share() {
    for seating in [Seating::Three, Seating::Four] {
        let (seats, start) = (seating.players(), Position::new(Rules::new("9x9".parse().unwrap(), seating)));
        let wins = (0..48).filter(|&game| {
            let (seat, mut bots) = (
                seats[game % seats.len()],
                [Level::Easy, Level::Master].map(|level| bot(level, game as u64)),
            );
            let end = play_out(start, |positions| {
                let is_master = positions[positions.len() - 1].turn() == seat;
                best_move(&mut bots[usize::from(is_master)], positions, 32)
            });
            end.winner() == Some(seat)
        });
        let wins = wins.count();
        assert!(wins > 48 / seats.len(), "{wins} of 48 with {seating}");
    }
}
