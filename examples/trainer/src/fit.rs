//! From games to the bytes of a net's file.

use std::ops::Range;

use fastrand::Rng;
use quoridor::bot::training::*;
use quoridor::variant::{PathCache, Position};
use quoridor::{Move, Player};

use crate::descent::Schedule;
use crate::games::{Game, Source};
use crate::network::{Network, Outcome};
use crate::policy::Policy;
use crate::{Fallible, descent};

/// How much of a label comes from the rest of the game, rather than from the next search.
const LAMBDA: f32 = 0.7;
/// The policy has few weights, so the newest positions are enough for it.
const CHOICES: usize = 3_000_000;

/// Zeros, with which the bot counts steps and walls and no more.
pub fn untrained(net: Net) -> Vec<u8> {
    vec![ZERO; net.layout().policy_outputs.end]
}

/// Fits both networks, going on from `bytes` unless they are untrained. The newest games come first.
pub fn fit(net: Net, bytes: &[u8], games: &[Game], schedule: Schedule, rng: &mut Rng) -> Fallible<Vec<u8>> {
    let (mut outcomes, mut choices) = samples(net, games, rng);
    if outcomes.is_empty() || choices.is_empty() {
        return Err("there are too few games to learn from".into());
    }
    // Zeros have no slope to follow.
    let (mut weights, schedule) = if bytes == untrained(net) {
        (random(net, rng), Schedule { rate: 1.0, ..schedule })
    } else {
        (floats(net, bytes), schedule)
    };
    let limits: Vec<f32> = ones(net).map(|one| f32::from(i8::MAX) / one).collect();

    let layout = net.layout();
    let value = &mut weights[..layout.outputs.end];
    match (net.units(), net.seats()) {
        (64, _) => descent::fit(Network::<64, 2>(layout), value, &limits, &mut outcomes, schedule, rng),
        (_, 2) => descent::fit(Network::<32, 2>(layout), value, &limits, &mut outcomes, schedule, rng),
        _ => descent::fit(Network::<32, 4>(layout), value, &limits, &mut outcomes, schedule, rng),
    }
    let (mut layout, start) = (net.layout(), net.layout().policy_inputs.start);
    for part in [&mut layout.policy_inputs, &mut layout.policy_outputs] {
        *part = part.start - start..part.end - start;
    }
    descent::fit(
        Policy::new(layout),
        &mut weights[start..],
        &limits[start..],
        &mut choices,
        Schedule { epochs: schedule.epochs.div_ceil(3), ..schedule },
        rng,
    );
    Ok(rounded(net, &weights))
}

/// Each part of the file, with what stands for 1 in it, and how far from 0 its weights begin.
fn parts(net: Net) -> [(Range<usize>, i32, f32); 6] {
    let layout = net.layout();
    [
        (layout.inputs, INPUT_ONE, 0.04),
        (layout.hidden, HIDDEN_ONE, 0.15),
        (layout.biases, HIDDEN_ONE, 0.2),
        (layout.outputs, OUTPUT_ONE, 0.7),
        (layout.policy_inputs, POLICY_ONE, 0.1),
        (layout.policy_outputs, POLICY_ONE, 0.7),
    ]
}

fn ones(net: Net) -> impl Iterator<Item = f32> {
    parts(net).into_iter().flat_map(|(part, one, _)| part.map(move |_| one as f32))
}

fn rounded(net: Net, weights: &[f32]) -> Vec<u8> {
    weights
        .iter()
        .zip(ones(net))
        .map(|(weight, one)| ((weight * one).round() + f32::from(ZERO)) as u8)
        .collect()
}

fn floats(net: Net, bytes: &[u8]) -> Vec<f32> {
    bytes.iter().zip(ones(net)).map(|(&byte, one)| (f32::from(byte) - f32::from(ZERO)) / one).collect()
}

fn random(net: Net, rng: &mut Rng) -> Vec<f32> {
    let spreads = parts(net).into_iter().flat_map(|(part, _, spread)| part.map(move |_| spread));
    spreads.map(|spread| spread * (2.0 * rng.f32() - 1.0)).collect()
}

fn samples(net: Net, games: &[Game], rng: &mut Rng) -> (Vec<Outcome>, Vec<(Position, Move)>) {
    let (mut outcomes, mut choices, is_league) = (Vec::new(), Vec::new(), net == Net::Multiplayer);
    for game in games {
        let mirrored = game.mirrored();
        for plies in [game].into_iter().chain(&mirrored).map(|game| game.plies(LAMBDA)) {
            let searches = plies.iter().filter(|ply| matches!(ply.source, Source::Search(_)));
            let learners: Vec<Player> = searches.map(|ply| ply.position.turn()).collect();
            for ply in &plies {
                // With two sides the net is asked only about the mover. In the league, a learner's
                // positions of one round share a label, so half of them do.
                let player = if is_league {
                    rng.choice(&learners).copied().filter(|_| rng.bool())
                } else {
                    Some(ply.position.turn())
                };
                let chance = player.and_then(|player| ply.chances[player.index()]);
                if let Some((player, chance)) = player.zip(chance) {
                    let paths = PathCache::new(&ply.position);
                    outcomes.extend(
                        heuristic::runaway(&paths)
                            .is_none()
                            .then(|| Outcome::new(net, &paths, player, chance)),
                    );
                }
                let is_open = is_league || chance.is_some_and(|chance| (0.02..0.98).contains(&chance));
                if is_open && ply.source != Source::Random && choices.len() < CHOICES {
                    choices.push((ply.position, ply.mv));
                }
            }
        }
    }
    (outcomes, choices)
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use quoridor::bot::training;

    use super::*;
    use crate::self_play::SelfPlay;

    /// Given the weights that the crate ships, as floats and as bytes.
    #[test]
    fn the_float_and_integer_nets_agree() {
        for net in Net::ALL {
            let (bytes, layout) = (net.weights(), net.layout());
            let floats = floats(net, bytes);
            assert_eq!(rounded(net, &floats), bytes);
            let games = SelfPlay::new(net, bytes, 32).unwrap().games(
                5,
                NonZero::<usize>::MIN,
                &mut Rng::with_seed(1),
            );
            let plies: Vec<_> = games.iter().flat_map(|game| game.plies(LAMBDA)).collect();
            assert!(plies.len() > 50);
            for position in plies.iter().map(|ply| ply.position) {
                let (paths, player) = (PathCache::new(&position), position.turn());
                let (survey, outcome) = (Survey::new(&paths), Outcome::new(net, &paths, player, 0.0));
                let logit = match (net.units(), net.seats()) {
                    (64, _) => Network::<64, 2>(layout.clone()).forward(&outcome, &floats).2,
                    (_, 2) => Network::<32, 2>(layout.clone()).forward(&outcome, &floats).2,
                    _ => Network::<32, 4>(layout.clone()).forward(&outcome, &floats).2,
                };
                let float = heuristic::below_runaway((logit * LEAD_PER_LOGIT as f32) as i32);
                let integer = training::Network::new(net, bytes).eval(&survey, player);
                assert!((float - integer).abs() <= 20, "{float} and {integer} in {position:?}");

                let mut policy = Policy::new(layout.clone());
                let ratings = policy.forward(&position, &floats);
                training::Policy::new(net, bytes).rate(&survey, position.legal_moves(), |mv, logit| {
                    let float = ratings.iter().find(|rating| rating.mv == mv).unwrap().logit;
                    assert!((float * LOGIT_ONE as f32 - logit as f32).abs() < 1.1, "{mv} in {position:?}");
                });
            }
        }
    }
}
