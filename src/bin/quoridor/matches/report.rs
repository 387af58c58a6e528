//! The result of a match, as text or JSON.

use std::fmt;

use quoridor::notation::printable;
use serde::Serialize;

use super::Args;
use super::tally::{Sprt, Tally};
use crate::output::counted;

#[derive(Serialize)]
pub struct Report<'a> {
    a: &'a str,
    b: &'a str,
    games: usize,
    won: usize,
    drawn: usize,
    lost: usize,
    score: f64,
    score_interval: [f64; 2],
    fair_share: f64,
    /// JSON has `null` for one that is infinite.
    elo: f64,
    elo_interval: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    sprt: Option<Sprt>,
    forfeits: Vec<Forfeited>,
}

#[derive(Serialize)]
pub struct Forfeited {
    pub game: usize,
    /// `a` or `b`.
    pub by: char,
    pub ending: &'static str,
    pub reason: String,
}

impl<'a> Report<'a> {
    pub fn new(args: &'a Args, tally: &Tally, forfeits: Vec<Forfeited>) -> Self {
        Self {
            a: &args.a.name,
            b: &args.b.name,
            games: tally.games(),
            won: tally.won,
            drawn: tally.drawn,
            lost: tally.lost,
            score: tally.score(),
            score_interval: tally.interval(),
            fair_share: tally.fair_share(),
            elo: tally.elo(tally.score()),
            elo_interval: tally.interval().map(|score| tally.elo(score)),
            sprt: args.sprt.map(|hypotheses| tally.test(hypotheses)),
            forfeits,
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { won, drawn, lost, elo, elo_interval: [least, most], .. } = self;
        let (a, b, games) = (printable(self.a), printable(self.b), counted(self.games, "game", "games"));
        let [score, low, high, fair] =
            [self.score, self.score_interval[0], self.score_interval[1], self.fair_share]
                .map(|share| 100.0 * share);
        writeln!(f, "{a} against {b}, {games}: {won} won, {drawn} drawn, {lost} lost")?;
        writeln!(f, "score {score:.1}% ({low:.1} to {high:.1}, at 95%), where {fair:.1}% is a fair share")?;
        write!(f, "Elo {elo:+.0} ({least:+.0} to {most:+.0})")?;
        let Some(Sprt { elo0, elo1, llr, bound, accepted }) = &self.sprt else { return Ok(()) };
        let verdict = accepted.unwrap_or("neither");
        write!(
            f,
            "\nSPRT of H0, {elo0} Elo, against H1, {elo1}: {verdict} is accepted (LLR {llr:.2}, bounds ±{bound:.2})"
        )
    }
}
