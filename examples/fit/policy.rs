//! The policy of `src/bot/model/policy.rs`, fitted so that the move which the search chose is likely.

use quoridor::{Move, PathCache};

use crate::descent::Sample;
use crate::model::move_features::{self, WallFeatures};
use crate::model::survey::Survey;

/// The legal moves of a position, and the one that the search chose.
pub struct Choice {
    /// The features of every legal move, end to end.
    features: Vec<u16>,
    lengths: Vec<u8>,
    chosen: usize,
}

impl Choice {
    pub fn new(paths: &PathCache, best_move: Move) -> Option<Self> {
        let (survey, moves) = (Survey::new(paths), paths.state().legal_moves());
        let walls = WallFeatures::new(&survey);
        let (mut features, mut lengths) = (Vec::with_capacity(8 * moves.len()), Vec::new());
        for mv in moves {
            let before = features.len();
            let note = |feature| features.push(feature as u16);
            match mv {
                Move::Pawn(to) => move_features::for_pawn_move(&survey, to, note),
                Move::Wall(wall) => walls.for_wall(wall, note),
            }
            lengths.push((features.len() - before) as u8);
        }
        Some(Self { features, lengths, chosen: moves.iter().position(|mv| mv == best_move)? })
    }

    fn moves(&self) -> impl Iterator<Item = impl Iterator<Item = usize>> {
        let mut rest = &self.features[..];
        let features = self.lengths.iter().filter_map(move |&length| rest.split_off(..usize::from(length)));
        features.map(|features| features.iter().map(|&feature| usize::from(feature)))
    }
}

impl Sample for Choice {
    const NAME: &str = "policy";
    const RATE: f32 = 0.03;
    const DECAY: f32 = 0.01;

    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let odds: Vec<f32> =
            self.moves().map(|features| features.map(|each| weights[each]).sum::<f32>().exp()).collect();
        let total: f32 = odds.iter().sum();
        for (index, features) in self.moves().enumerate() {
            let error = odds[index] / total - f32::from(index == self.chosen);
            features.for_each(|feature| gradient[feature] += error);
        }
        (total / odds[self.chosen]).ln()
    }
}
