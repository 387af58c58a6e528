//! A's score, how far it can be trusted, and the test that can end a match early.

use std::str::FromStr;

use serde::Serialize;

/// A *set* is the games from one opening, with A on each side in turn. They are not independent, so the
/// variance is taken between sets and not between games.
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// The games in a set, one for each side.
    sides: usize,
    /// The points of the set under way.
    points: f64,
    /// Over the finished sets: how many, the sum of their scores, and the sum of the squares.
    moments: [f64; 3],
}

impl Tally {
    pub fn new(sides: usize) -> Self {
        // As if a set had been lost and another won, so that a few like results do not seem certain.
        Self { won: 0, drawn: 0, lost: 0, sides, points: 0.0, moments: [2.0, 1.0, 1.0] }
    }

    /// `None` is a draw, which is worth a fair share.
    pub fn add(&mut self, is_won: Option<bool>) {
        self.points += is_won.map_or(self.fair_share(), f64::from);
        *match is_won {
            Some(true) => &mut self.won,
            Some(false) => &mut self.lost,
            None => &mut self.drawn,
        } += 1;
        if self.is_between_sets() {
            let (score, [sets, sum, squares]) =
                (std::mem::take(&mut self.points) * self.fair_share(), self.moments);
            self.moments = [sets + 1.0, sum + score, squares + score * score];
        }
    }

    pub fn games(&self) -> usize {
        self.won + self.drawn + self.lost
    }

    fn is_between_sets(&self) -> bool {
        self.games().is_multiple_of(self.sides)
    }

    pub fn fair_share(&self) -> f64 {
        1.0 / self.sides as f64
    }

    /// From 0 to 1.
    pub fn score(&self) -> f64 {
        // In one division, so that an even match scores exactly a fair share.
        (self.won * self.sides + self.drawn) as f64 / (self.games() * self.sides) as f64
    }

    /// The mean score of a set, and the variance of that mean.
    fn mean_and_variance(&self) -> (f64, f64) {
        let [sets, sum, squares] = self.moments;
        let mean = sum / sets;
        (mean, (squares / sets - mean * mean) / (sets - 1.0))
    }

    /// Wilson's 95% interval for the score, from as many independent games as would give the same variance.
    pub fn interval(&self) -> [f64; 2] {
        let ((mean, variance), score) = (self.mean_and_variance(), self.score());
        let weight = 1.96_f64.powi(2) * variance / (mean * (1.0 - mean));
        let reach = (weight * (score * (1.0 - score) + weight / 4.0)).sqrt();
        let [low, high] = [-reach, reach].map(|reach| (score + weight / 2.0 + reach) / (1.0 + weight));
        // Rounding must not take an end past a score of 0 or 1, or leave it short.
        [if score == 0.0 { 0.0 } else { low }, if score == 1.0 { 1.0 } else { high }]
    }

    /// The lead in Elo that gives this score. It is 0 for a fair share, and infinite for a score of 0 or 1.
    pub fn elo(&self, score: f64) -> f64 {
        let odds = |score: f64| score / (1.0 - score);
        400.0 * (odds(score) / odds(self.fair_share())).log10()
    }

    fn expected_score(&self, elo: f64) -> f64 {
        1.0 / (1.0 + (self.sides - 1) as f64 * 10_f64.powf(-elo / 400.0))
    }

    /// The generalised test, which takes the mean score to be normal.
    pub fn test(&self, Hypotheses([elo0, elo1]): Hypotheses) -> Sprt {
        let ((mean, variance), [low, high]) =
            (self.mean_and_variance(), [elo0, elo1].map(|elo| self.expected_score(elo)));
        let llr = (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        // Either error has a chance of 5%.
        let bound = (0.95_f64 / 0.05).ln();
        let accepted = (llr.abs() >= bound).then_some(if llr > 0.0 { "H1" } else { "H0" });
        Sprt { elo0, elo1, llr, bound, accepted }
    }
}

/// A's lead in Elo under H0, and under H1.
#[derive(Clone, Copy)]
pub struct Hypotheses([f64; 2]);

impl FromStr for Hypotheses {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1_000.0);
        let pair = text.split_once(',').and_then(|(low, high)| Some([elo(low)?, elo(high)?]));
        pair.filter(|[low, high]| low < high)
            .map(Self)
            .ok_or("give two leads within 1000 Elo, the lower first, such as 0,10")
    }
}

/// How a sequential probability ratio test stands.
#[derive(Serialize)]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
    /// The log-likelihood ratio. The test ends when it is `bound` from 0.
    pub llr: f64,
    pub bound: f64,
    pub accepted: Option<&'static str>,
}
