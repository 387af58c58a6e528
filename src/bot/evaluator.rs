//! How one level sees the positions of one search.

use super::level::Limits;
use super::model::{Net, Network, Policy, Survey, heuristic};
use super::noise::Noise;
use super::value::Value;
use crate::variant::{MoveSet, PathCache};
use crate::{Player, PositionHash};

pub(super) struct Evaluator {
    pub policy: Policy,
    network: Network,
    limits: Limits,
    noise: Noise,
    /// Chooses the walls that are overlooked, afresh for each move of a game.
    blind_spots: Noise,
}

impl Evaluator {
    pub fn new(net: Net, weights: &'static [u8], limits: Limits, seed: u64, root: PositionHash) -> Self {
        let (policy, network, noise) =
            (Policy::new(net, weights), Network::new(net, weights), Noise::new(seed));
        // A level that only counts must not grow stronger with the weights, through the moves that it thinks of.
        let policy = if limits.wall_value.is_some() { policy.untrained() } else { policy };
        Self { policy, network, limits, noise, blind_spots: noise.mix(root.into()) }
    }

    /// The lead of `player`'s side. It makes the survey if it needs one.
    #[inline]
    pub fn eval<'a>(
        &self,
        paths: &'a PathCache,
        hash: PositionHash,
        player: Player,
        survey: &mut Option<Survey<'a>>,
    ) -> Value {
        let lead = match self.limits.wall_value {
            Some(wall) => heuristic::below_runaway(heuristic::lead(paths, player, wall)),
            None => self.network.eval(Survey::kept_in(survey, paths), player),
        };
        lead + self.noise.offset(hash.into(), self.limits.noise)
    }

    /// Those of `moves` that the level thinks of. Empty only if `moves` is.
    #[inline]
    pub fn noticed(&self, moves: MoveSet) -> MoveSet {
        if self.limits.overlooked == 0 || moves.pawn_moves().is_empty() {
            return moves;
        }
        let mut walls = moves.walls();
        walls.retain(|wall| !self.blind_spots.overlooks(wall, self.limits.overlooked));
        MoveSet::new(moves.pawn_moves(), walls)
    }

    /// Mixed into the table's keys, so that what was found with other walls overlooked is not found again.
    pub fn salt(&self) -> u64 {
        if self.limits.overlooked == 0 { 0 } else { self.blind_spots.bits() }
    }
}
