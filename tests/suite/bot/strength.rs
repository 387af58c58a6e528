//! That it plays well, by short matches. `docs/bot.md` has the long ones.

use quoridor::bot::Level;
use quoridor::variant::{Position, Rules, Seating};
use quoridor::{Move, Player};

use super::{analysis, best_move, bot, play_out};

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

fn variants() -> [Rules; 6] {
    let game = |size: &str, seating| Rules::new(size.parse().unwrap(), seating);
    [
        game("7x7", Seating::Two),
        game("13x13", Seating::Two),
        Rules::PINKO_PALLINO,
        game("9x9", Seating::Three),
        game("9x9", Seating::Teams),
        game("7x7", Seating::Four).with_walls(8).unwrap(),
    ]
}

fn run_for_the_goal(position: &Position) -> Move {
    let map = position.distance_map(position.turn()).unwrap();
    let step = position.pawn_moves().iter().min_by_key(|&to| map.get(to));
    step.map(Move::Pawn).or(position.legal_moves().nth(0)).unwrap()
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
                position if side.contains(position.turn()) => best_move(&mut bot, positions, 3_000),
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
            let end = play_out(Position::new(rules), |positions| best_move(&mut bot, positions, 500));
            assert!(end.winner().is_some());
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
