//! That it plays well, by short matches. `docs/bot.md` has the long ones.

use quoridor::Player;
use quoridor::bot::Level;
use quoridor::variant::{Position, Rules, Seating};

use super::{analysis, best_move, bot, play_out};

#[test]
fn each_level_beats_the_one_below() {
    for pair in Level::ALL.windows(2) {
        let wins = (0..12).filter(|&game| {
            let mut bots = [bot(pair[0], game), bot(pair[1], game)];
            let stronger = if game % 2 == 0 { Player::South } else { Player::North };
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
