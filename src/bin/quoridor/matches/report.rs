//! The result of a match, as text or JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::Args;
use super::tally::{Sprt, Tally};
use crate::output::{Output, counted};

/// JSON has `null` for an Elo that is infinite.
pub fn json(args: &Args, tally: &Tally, forfeits: &[Value]) -> Value {
    let mut report = json!({
        "a": args.a.name,
        "b": args.b.name,
        "games": tally.games(),
        "won": tally.won,
        "drawn": tally.drawn,
        "lost": tally.lost,
        "score": tally.score(),
        "score_interval": tally.interval(),
        "fair_share": tally.fair_share(),
        "elo": tally.elo(tally.score()),
        "elo_interval": tally.interval().map(|score| tally.elo(score)),
        "forfeits": forfeits,
    });
    if let Some(hypotheses) = args.sprt {
        report["sprt"] = json!(tally.test(hypotheses));
    }
    report
}

pub fn print(Args { a, b, sprt, .. }: &Args, tally: &Tally, out: &mut Output) -> io::Result<()> {
    let (Tally { won, drawn, lost, .. }, games) = (tally, counted(tally.games(), "game", "games"));
    writeln!(out, "{a} against {b}, {games}: {won} won, {drawn} drawn, {lost} lost")?;
    let (score, [low, high]) = (tally.score(), tally.interval());
    let [elo, least, most] = [score, low, high].map(|score| tally.elo(score));
    let [score, low, high, fair] = [score, low, high, tally.fair_share()].map(|share| 100.0 * share);
    writeln!(out, "score {score:.1}% ({low:.1} to {high:.1}, at 95%), where {fair:.1}% is a fair share")?;
    writeln!(out, "Elo {elo:+.0} ({least:+.0} to {most:+.0})")?;
    let Some(Sprt { elo0, elo1, llr, bound, accepted }) = sprt.map(|it| tally.test(it)) else {
        return Ok(());
    };
    let verdict = accepted.unwrap_or("neither");
    writeln!(
        out,
        "SPRT of H0, {elo0} Elo, against H1, {elo1}: {verdict} is accepted (LLR {llr:.2}, bounds ±{bound:.2})"
    )
}
