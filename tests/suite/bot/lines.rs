//! Several lines, scores, and the review of a move.

use quoridor::Player::{East, North, South, West};
use quoridor::bot::{Budget, Level, Mark, Score, Solver, Verdict};
use quoridor::variant::{PathCache, Position, Rules, Seating};
use quoridor::{GameState, IllegalMove};

use super::{analysis, bot, variants};
use crate::helpers::{Random, mv, names};

#[test]
fn every_game_gives_as_many_lines_as_are_asked_for() {
    for rules in variants() {
        for &level in Level::ALL {
            let analysis =
                bot(level, 0).with_lines(3).analyse(Position::new(rules), Budget::nodes(3_000)).unwrap();
            assert_eq!(analysis.lines().len(), 3, "{level} in {rules:?}");
        }
    }
    // A win in one, a threat that few moves meet, and a race.
    for text in [" / / a8 h5 e2 b5 / 1 1 1 1 / 1", " / / a7 e2 / 1 0 / 1", " / / a7 i5 / 0 0 / 1"] {
        let position: Position = text.parse().unwrap();
        let analysis =
            bot(Level::Master, 0).with_lines(usize::MAX).analyse(position, Budget::nodes(20_000)).unwrap();
        assert_eq!(analysis.lines().len(), position.legal_moves().len(), "{text}");
    }
}

#[test]
fn a_proven_win_has_its_whole_line() {
    let found =
        analysis(Level::Master, "a1c1b2d2f2h2g4a6c6e6h6 / e2a3b4c4e4h4d5f5 / h6 a2 / 0 1 / 2", 50_000);
    assert_eq!((found.score(), found.line().len()), (Score::Win(11), 11));
    let race = analysis(Level::Beginner, " / / e1 e9 / 0 0 / 1", 0);
    assert_eq!((race.score(), race.line().len()), (Score::Loss(16), 16));
}

#[test]
fn the_line_of_a_race_is_best_play_at_every_ply() {
    let mut random = Random(9);
    for rules in variants().into_iter().filter(|rules| rules.seating() == Seating::Two).cycle().take(12) {
        let mut position = Position::new(rules);
        while let Some(wall) = position.legal_walls().choose(random.bits()) {
            position.play(wall.into()).unwrap();
        }
        let found = analysis(Level::Master, &position.to_string(), 0);
        let winner = PathCache::new(&position).race().unwrap().winner();
        for (&mv, left) in found.line().iter().zip((0..found.line().len() as u16).rev()) {
            position.play(mv).unwrap();
            let race = PathCache::new(&position).race().unwrap();
            assert_eq!((race.winner(), race.plies()), (winner, Some(left)), "{position:?}");
        }
    }
}

/// Any budget can run out in the middle of an iteration, and a weak level overlooks defences.
#[test]
fn a_win_or_a_loss_is_true_at_every_level_and_budget() {
    let (mut random, mut claims) = (Random(5), 0);
    for round in 0..600 {
        let mut position =
            Position::new(Rules::new("4x5".parse().unwrap(), Seating::Two).with_walls(2).unwrap());
        for _ in 0..3 + round % 7 {
            let moves = position.legal_moves();
            let reach = if random.bits().is_multiple_of(3) { moves.len() } else { moves.pawn_moves().len() };
            position = moves
                .nth(random.bits() as usize % reach.max(1))
                .map_or(position, |mv| position.after(mv).unwrap());
        }
        let mut bot = bot(Level::ALL[round % 6], 0).with_lines(1 + round / 6 % 2);
        let Some(analysis) = bot.analyse(position, Budget::nodes(random.bits() % 1_500)) else { continue };
        let lines =
            analysis.lines().iter().map(|line| (position.after(line.first_move()).unwrap(), 1, line.score()));
        for (judged, played, score) in lines.chain([(position, 0, analysis.score())]) {
            let (winner, plies) = match score {
                Score::Win(plies) => (position.turn(), plies),
                Score::Loss(plies) => (position.turn().opposite(), plies),
                Score::Estimate(_) => continue,
            };
            let truth = Solver::new().with_shortest(true).solve(judged, Budget::nodes(u64::MAX)).unwrap();
            assert_eq!(truth.verdict(), Verdict::Win(winner), "{analysis:?} in {position:?}");
            assert!(truth.plies().unwrap() + played <= plies, "{analysis:?} in {position:?}");
            claims += 1;
        }
    }
    assert!(claims > 200, "{claims}");
}

#[test]
fn with_three_or_four_only_what_is_certain_is_a_loss() {
    assert_eq!(analysis(Level::Master, " / / a2 h5 e8 b8 / 0 0 0 0 / 1", 5_000).score(), Score::Loss(2));
    // West could still be stopped by the others, were they so minded.
    let likely = analysis(Level::Master, " / / a2 g5 e8 h8 / 0 0 1 1 / 1", 5_000).score();
    assert!(matches!(likely, Score::Estimate(..0)), "{likely}");
}

#[test]
fn scores_are_ordered_and_seen_from_any_side() {
    use Score::{Estimate, Loss, Win};
    let rising = [
        Loss(2),
        Loss(30),
        Estimate(-i32::MAX),
        Estimate(-1),
        Estimate(250),
        Estimate(i32::MAX),
        Win(9),
        Win(1),
    ];
    assert!(rising.is_sorted_by(|low, high| low < high && -*low > -*high));
    assert_eq!(-Estimate(i32::MIN), Estimate(i32::MAX));
    for (seating, (even, fair_share), seen) in [
        (Seating::Two, (0, 0.5), [Some(Win(3)), Some(Loss(3)), None, None]),
        (Seating::Teams, (0, 0.5), [Some(Win(3)), Some(Win(3)), Some(Loss(3)), Some(Loss(3))]),
        (Seating::Four, (275, 0.25), [Some(Win(3)), None, None, None]),
    ] {
        let position = Position::new(Rules::new("9x9".parse().unwrap(), seating));
        assert_eq!([South, North, West, East].map(|player| Win(3).seen_by(player, position)), seen);
        let chances = rising.map(|score| score.chance(position));
        assert!(chances.is_sorted() && chances[0] == 0.0 && chances[7] == 1.0 && chances[3] < chances[4]);
        assert_eq!(Estimate(even).chance(position), fair_share);
    }
}

#[test]
fn review_marks_a_move_that_throws_the_game_away_and_never_the_best() {
    let state: GameState = "a1c1b2d2f2h2g4a6c6e6h6 / e2a3b4c4e4h4d5f5 / h6 a2 / 0 1 / 2".parse().unwrap();
    let review = |name| bot(Level::Master, 0).review(state, mv(name), Budget::nodes(50_000));
    let (bad, good) = (review("b2").unwrap(), review("g6v").unwrap());
    assert_eq!(
        (bad.player(), bad.mark(), bad.best_chance(), bad.chance()),
        (North, Some(Mark::Blunder), 1.0, 0.0)
    );
    assert_eq!((bad.played().score(), bad.best().first_move()), (Score::Loss(10), mv("g6v")));
    assert_eq!((good.mark(), good.played(), good.analysis().lines().len()), (None, good.best(), 1));
    assert_eq!(review("a1h").map(drop), Err(IllegalMove::WallOverlaps("a1h".parse().unwrap())));

    let opening =
        bot(Level::Master, 0).review(GameState::default(), mv("a1h"), Budget::nodes(5_000)).unwrap();
    assert!(opening.mark().is_some() && names([opening.played().first_move()]) == "a1h", "{opening:?}");
}
