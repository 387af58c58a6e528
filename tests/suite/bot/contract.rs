//! What holds of every answer, in every game.

use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::*;
use quoridor::GameState;
use quoridor::bot::{Analysis, Bot, Budget, Level, Line, Score};
use quoridor::variant::{Position, Rules, Seating};

use super::{analysis, bot};
use crate::helpers::names;
use crate::strategies::{script, seeded};
use crate::support::agreement::along;
use crate::variants::properties::variant_script;

fn keeps_the_contract(bot: &mut Bot, positions: &[Position], nodes: u64) {
    let position = positions[positions.len() - 1];
    let analysis = bot.analyse_last(positions.iter().copied(), Budget::nodes(nodes));
    assert_eq!(analysis.is_none(), position.winner().is_some(), "{position:?}");
    analysis.iter().for_each(|analysis| is_sound(analysis, position, nodes));
    if let Some(mv) = position
        .legal_moves()
        .choose(position.position_hash().into())
        .filter(|_| positions.len().is_multiple_of(4))
    {
        let review = bot.review(position, mv, Budget::nodes(nodes)).unwrap();
        is_sound(review.analysis(), position, nodes);
        assert_eq!((review.played().first_move(), review.best().score()), (mv, review.analysis().score()));
        assert!(review.best().first_move() != mv || review.mark().is_none(), "{review:?}");
    }
}

fn is_sound(analysis: &Analysis, start: Position, nodes: u64) {
    let (lines, context) = (analysis.lines(), || format!("{analysis:?} in {start:?}"));
    assert!(
        analysis.nodes() <= nodes && lines.is_sorted_by(|one, next| one.score() >= next.score()),
        "{}",
        context()
    );
    assert_eq!(
        lines.iter().map(Line::first_move).collect::<HashSet<_>>().len(),
        lines.len(),
        "{}",
        context()
    );
    for line in lines {
        let end = line.moves().iter().try_fold(start, |position, &mv| position.after(mv)).ok();
        let mover_wins = end
            .unwrap_or_else(|| panic!("{}", context()))
            .winner()
            .map(|winner| start.seating().side_of(winner).contains(start.turn()));
        if let Score::Win(plies) | Score::Loss(plies) = line.score() {
            assert_eq!(
                (line.moves().len(), mover_wins),
                (plies.into(), Some(line.score() == Score::Win(plies))),
                "{}",
                context()
            );
        }
    }
}

fn any_bot() -> impl Strategy<Value = Bot> {
    (prop::sample::select(Level::ALL), any::<u64>(), 0..20_000_usize, 0..4_usize).prop_map(
        |(level, seed, bytes, lines)| {
            Bot::new(level).with_seed(seed).with_table_bytes(bytes).with_lines(lines)
        },
    )
}

fn any_budget() -> impl Strategy<Value = u64> {
    prop_oneof![0..4_u64, 0..100_u64, 0..1_000_u64]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn lines_are_legal_and_within_budget_in_standard_games(script in script(), mut bot in any_bot(), nodes in any_budget()) {
        let mut positions = Vec::new();
        along(&script, |paths, _| {
            positions.push(Position::from(*paths.state()));
            keeps_the_contract(&mut bot, &positions, nodes);
        });
    }

    #[test]
    fn lines_are_legal_and_within_budget_in_variants(script in variant_script(), mut bot in any_bot(), nodes in any_budget()) {
        let mut positions = Vec::new();
        script.along(|position, _| {
            positions.push(*position);
            keeps_the_contract(&mut bot, &positions, nodes / 4);
        });
    }
}

#[test]
fn there_is_no_move_in_a_finished_game_or_in_none() {
    let won: GameState = " / / e9 e5 / 3 3 / 2".parse().unwrap();
    for &level in Level::ALL {
        assert_eq!(bot(level, 0).analyse(won, Budget::nodes(100)), None);
        assert_eq!(bot(level, 0).analyse_last([won; 0], Budget::nodes(100)), None);
    }
}

#[test]
fn a_budget_of_nothing_gives_a_step_towards_the_goal() {
    for &level in Level::ALL {
        let analysis = analysis(level, "e4 / / e4 e9 / 10 9 / 1", 0);
        assert_eq!((names(analysis.line()), analysis.depth(), analysis.nodes()), ("d4".into(), 0, 0));
    }
}

#[test]
fn the_search_ends_at_the_signal_and_asks_no_more() {
    for rules in [Rules::STANDARD, Rules::new("16x16".parse().unwrap(), Seating::Four)] {
        let asked = Cell::new(0);
        let stop = || asked.replace(asked.get() + 1) == 4;
        let budget = Budget::until(stop).or_until(|| false);
        let analysis = bot(Level::Master, 0).analyse(Position::new(rules), budget).unwrap();
        assert_eq!((asked.get(), analysis.nodes()), (5, 5 * 128));
    }
}

#[test]
fn the_seed_and_the_budget_decide_the_answer() {
    for &level in Level::ALL {
        let position: Position = "d4f4 / a2 / e4 e6 / 8 9 / 2".parse().unwrap();
        let answer = |bot: &mut Bot| bot.analyse(position, Budget::nodes(2_000));
        let mut used = bot(level, 5);
        let first = answer(&mut used);
        assert_eq!(first, answer(&mut bot(level, 5)));
        used.clear();
        assert_eq!(first, answer(&mut used));
        assert!((6..20).any(|seed| answer(&mut bot(level, seed)) != first));
    }
}

#[test]
fn levels_and_scores_read_well() {
    for (&level, number) in Level::ALL.iter().zip(1..) {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
        assert_eq!(format!(" {number}\n").parse(), Ok(level));
    }
    for text in ["", "0", "7", "grandmaster"] {
        assert!(text.parse::<Level>().unwrap_err().to_string().contains("beginner"));
    }
    let scores = [Score::Estimate(5), Score::Estimate(-5), Score::Estimate(i32::MIN), Score::Loss(2)];
    assert_eq!(names(scores), "+0.05 -0.05 -21474836.48 loss in 2");
}
