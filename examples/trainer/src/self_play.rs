//! Games of a net against itself, or with three or four against the league.

use std::num::NonZero;
use std::thread;

use fastrand::Rng;
use quoridor::Move;
use quoridor::bot::training::{Net, heuristic, with_weights};
use quoridor::bot::{Bot, Budget, Level, Score};
use quoridor::variant::PathCache;

use crate::games::{Game, Source};
use crate::league::{self, Seat};
use crate::starts::start;

const MAX_PLIES: usize = 300;
/// One move in so many is picked at random, so that the net also sees what it would not play.
const EXPLORATION: u32 = 40;

pub struct SelfPlay {
    net: Net,
    bot: Bot,
    nodes: u64,
}

impl SelfPlay {
    /// `None` if the weights are not of the net's size.
    pub fn new(net: Net, weights: &'static [u8], nodes: u64) -> Option<Self> {
        let bot = Bot::new(Level::Master).with_table_for(nodes.saturating_mul(8));
        Some(Self { net, bot: with_weights(bot, net, weights)?, nodes })
    }

    /// They are the same on any number of threads.
    pub fn games(&self, count: usize, threads: NonZero<usize>, rng: &mut Rng) -> Vec<Game> {
        let seeds: Vec<u64> = (0..count).map(|_| rng.u64(..)).collect();
        let play = |seeds: &[u64]| {
            seeds.iter().map(|&seed| self.game(&mut Rng::with_seed(seed))).collect::<Vec<_>>()
        };
        thread::scope(|scope| {
            let shares = seeds.chunks(count.div_ceil(threads.get()).max(1));
            let workers: Vec<_> = shares.map(|seeds| scope.spawn(move || play(seeds))).collect();
            workers.into_iter().flat_map(|worker| worker.join().expect("self-play does not panic")).collect()
        })
    }

    /// Plays until the result is plain.
    fn game(&self, rng: &mut Rng) -> Game {
        let mut paths = PathCache::new(&start(self.net, rng));
        let (start, mut moves) = (*paths.position(), Vec::new());
        let is_league = self.net == Net::Multiplayer;
        let mut seats = if is_league { league::table(&start, rng) } else { [const { Seat::Learner }; 4] };
        let (mut bot, mut positions) = (self.bot.clone().with_seed(rng.u64(..)), vec![start]);
        let walk = rng.usize(..=start.players().len() * usize::from(start.size().height()) / 3);
        let opening = walk + rng.usize(1..=5);

        while moves.len() < MAX_PLIES && paths.position().winner().is_none() {
            let seat = &mut seats[paths.position().turn().index()];
            let choice = if moves.len() < walk {
                league::step(&paths).map(|mv| (mv, Source::Random))
            } else if moves.len() < opening || matches!(seat, Seat::Learner) && rng.u32(..EXPLORATION) == 0 {
                random_move(&paths, rng).map(|mv| (mv, Source::Random))
            } else if let Seat::Rival(rival) = seat {
                rival.choose(&paths, &positions, rng).map(|mv| (mv, Source::League))
            } else {
                let analysis = bot.analyse_last(positions.iter().copied(), Budget::nodes(self.nodes));
                analysis.map(|analysis| (analysis.best_move(), Source::Search(lead(analysis.score()))))
            };
            let Some((mv, source)) = choice else { break };
            moves.push((mv, source));
            if !is_league && matches!(source, Source::Search(lead) if lead.abs() >= DECIDED) {
                break;
            }
            paths.play_unchecked(mv);
            // The bot needs no position from before the last wall, but one shows that there is a history.
            if matches!(mv, Move::Wall(_)) {
                positions.drain(..positions.len() - 1);
            }
            positions.push(*paths.position());
        }
        Game { start, moves }
    }
}

fn random_move(paths: &PathCache, rng: &mut Rng) -> Option<Move> {
    let position = paths.position();
    let (moves, players) = (position.legal_moves(), position.seating().players());
    let choice = match rng.u8(..5) {
        0 => league::step(paths),
        1 => rng.choice(moves.pawn_moves().iter()).map(Move::Pawn),
        2 => (paths.lengthening_walls(*rng.choice(players)?) & moves.walls())
            .choose(rng.u64(..))
            .map(Move::Wall),
        _ => None,
    };
    choice.or_else(|| moves.choose(rng.u64(..)))
}

const DECIDED: i16 = heuristic::RUNAWAY as i16;

fn lead(score: Score) -> i16 {
    match score {
        Score::Estimate(lead) => lead.clamp((-DECIDED).into(), DECIDED.into()) as i16,
        Score::Win(_) => DECIDED,
        Score::Loss(_) => -DECIDED,
    }
}
