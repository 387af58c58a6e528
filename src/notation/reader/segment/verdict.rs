//! Results in words: `North resigns`, `South wins on time`, `Result: 1-0`.

use super::words::{self, is_one_of};
use crate::board::Player;
use crate::game::Ending;
use crate::notation::score::Score;

const LONGEST: usize = 80;
const WINS: &[&str] = &["wins", "won", "win", "winner", "victory"];
const LOSES: &[&str] = &["loses", "lost", "forfeits", "forfeited"];
const RESIGNS: &[&str] = &["resigns", "resigned", "resign", "concedes", "conceded", "surrenders"];
const FILLERS: &[&str] =
    &["result", "score", "final", "by", "on", "for", "has", "is", "and", "the", "game", "over", "player"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::notation::reader) struct Verdict {
    pub score: Option<Score>,
    pub winner: Option<Player>,
    pub loser: Option<Loser>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::notation::reader) enum Loser {
    Named(Player),
    ToMove,
}

impl Verdict {
    /// A resignation that names nobody.
    pub const RESIGNATION: Self =
        Self { score: None, winner: None, loser: Some(Loser::ToMove), ending: Some(Ending::Resignation) };

    /// `None` unless every word is understood, so that a sentence is never taken for a result.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let mut verdict = Self::default();
        let (mut subject, mut awaits_winner) = (None, false);
        let mut words = bare_words(text);
        while let Some(word) = words.next() {
            if let Ok(player) = word.parse() {
                match core::mem::take(&mut awaits_winner) {
                    true => verdict.winner = Some(player),
                    false => subject.replace(player).is_none().then_some(())?,
                }
            } else if let Some(score) = Score::parse(word) {
                verdict.score.replace(score).is_none().then_some(())?;
            } else if is_one_of(word, WINS) {
                verdict.winner = subject.take();
                awaits_winner = verdict.winner.is_none();
            } else if is_one_of(word, LOSES) {
                verdict.loser = Some(Loser::Named(subject.take()?));
            } else if is_one_of(word, RESIGNS) || is_one_of(word, &["gives", "gave"]) && words.next()? == "up"
            {
                verdict.loser = Some(subject.take().map_or(Loser::ToMove, Loser::Named));
                verdict.ending = Some(Ending::Resignation);
            } else if !is_one_of(word, FILLERS) {
                verdict.ending = Some(word.parse().ok()?);
            }
        }
        let says_who = verdict.score.is_some() || verdict.winner.is_some() || verdict.loser.is_some();
        (says_who && subject.is_none() && !awaits_winner).then_some(verdict)
    }

    /// Whether prose that is no verdict may yet be meant as one, as `White resigns` is.
    pub fn is_hinted_at(text: &str) -> bool {
        bare_words(text).any(|word| {
            [&WINS[..2], &["winner", "loses", "forfeits"], RESIGNS].iter().any(|list| is_one_of(word, list))
                || Score::parse(word).is_some_and(|score| score.winner.is_some())
        })
    }
}

fn bare_words(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |character: char| !character.is_alphanumeric();
    words::of(text).map(move |word| word.trim_matches(is_mark)).filter(|word| !word.is_empty())
}
