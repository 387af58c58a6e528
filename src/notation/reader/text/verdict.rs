//! Results in words: `North resigns`, `South wins on time`, `Result: 1-0`.

use super::words::{self, is_one_of};
use crate::board::Player;
use crate::game::Ending;
use crate::notation::RecordErrorKind;
use crate::notation::score::Score;

const LONGEST: usize = 80;
const WINS: &[&str] = &["wins", "won", "win", "winner", "victory"];
const LOSES: &[&str] = &["loses", "lost", "forfeits", "forfeited"];
const RESIGNS: &[&str] = &["resigns", "resigned", "resign", "concedes", "conceded", "surrenders"];
const GIVES_UP: &[&str] = &["gives up", "gave up"];
const TIMES_OUT: &[&str] = &["ran out of time", "runs out of time", "timed out", "times out"];
const FILLERS: &[&str] =
    &["result", "score", "final", "by", "on", "for", "has", "is", "and", "the", "game", "over", "player"];
/// These sound like a result in any sentence.
const SIGNS: &[&str] = &["wins", "won", "winner", "loses", "forfeits"];
/// So do words that start like these, beside a side or a colour.
const STEMS: &[&str] = &["time", "flag", "quit", "abandon", "disconnect", "beat", "defeat", "surrender"];
const COLOURS: &[&str] = &["white", "black", "red", "blue"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    pub score: Option<Score>,
    pub winner: Option<Player>,
    pub loser: Option<Loser>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loser {
    Named(Player),
    ToMove,
}

impl Verdict {
    /// A resignation that names nobody.
    pub const RESIGNATION: Self =
        Self { score: None, winner: None, loser: Some(Loser::ToMove), ending: Some(Ending::Resignation) };

    /// `None` unless every word is understood, so that a sentence is never taken for a result. Also `None` if
    /// the words name two winners or two losers.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut verdict, mut subject, mut awaits_winner) = (Self::default(), None, false);
        let mut words = (text.len() <= LONGEST).then(|| bare_words(text))?;
        while let Some(word) = words.next() {
            if let Ok(player) = word.parse() {
                match core::mem::take(&mut awaits_winner) {
                    true => agree(&mut verdict.winner, Some(player)).ok()?,
                    false => subject.replace(player).is_none().then_some(())?,
                }
            } else if let Some(score) = Score::parse(word) {
                verdict.score.replace(score).is_none().then_some(())?;
            } else if is_one_of(word, WINS) {
                awaits_winner = subject.is_none();
                agree(&mut verdict.winner, subject.take()).ok()?;
            } else if is_one_of(word, LOSES) {
                verdict.add_loser(Some(Loser::Named(subject.take()?))).ok()?;
            } else if let Some((ending, rest)) = loss(word, words.clone()) {
                verdict.add_loser(Some(subject.take().map_or(Loser::ToMove, Loser::Named))).ok()?;
                (verdict.ending, words) = (Some(ending), rest);
            } else if !is_one_of(word, FILLERS) {
                verdict.ending = Some(word.parse().ok()?);
            }
        }
        let says_who = verdict.score.is_some() || verdict.winner.is_some() || verdict.loser.is_some();
        (says_who && subject.is_none() && !awaits_winner).then_some(verdict)
    }

    /// Takes in another statement of the same game's result. Whatever both say must agree, and `*` says nothing.
    pub fn add(&mut self, other: Self) -> Result<(), RecordErrorKind> {
        agree(&mut self.score, other.score.filter(|score| score.winner.is_some()))?;
        agree(&mut self.winner, other.winner)?;
        self.add_loser(other.loser)?;
        agree(&mut self.ending, other.ending)
    }

    /// A loser who is named takes the place of "the player to move".
    fn add_loser(&mut self, loser: Option<Loser>) -> Result<(), RecordErrorKind> {
        match (self.loser, loser) {
            (Some(Loser::ToMove), Some(_)) => self.loser = loser,
            (Some(_), Some(Loser::ToMove)) => {}
            _ => agree(&mut self.loser, loser)?,
        }
        Ok(())
    }

    /// Whether prose that is no verdict may yet be meant as one, as `White resigns` is.
    pub fn is_hinted_at(text: &str) -> bool {
        let (mut words, mut has_side, mut has_sign) = (bare_words(text), false, false);
        while let Some(word) = words.next() {
            let is_score = Score::parse(word).is_some_and(|score| score.winner.is_some());
            if is_score || is_one_of(word, SIGNS) || loss(word, words.clone()).is_some() {
                return true;
            }
            has_side |= word.parse::<Player>().is_ok() || is_one_of(word, COLOURS);
            has_sign |= STEMS.iter().any(|stem| words::starts_with(word, stem));
            has_sign |= is_one_of(word, WINS) || is_one_of(word, LOSES) || is_one_of(word, &["left"]);
        }
        has_side && has_sign
    }
}

/// Fills an empty `slot`, and refuses a value that differs from the one in it.
pub fn agree<T: PartialEq>(slot: &mut Option<T>, value: Option<T>) -> Result<(), RecordErrorKind> {
    match (&slot, value) {
        (Some(earlier), Some(value)) if *earlier != value => return Err(RecordErrorKind::WrongResult),
        (None, value) => *slot = value,
        _ => {}
    }
    Ok(())
}

/// The way to lose that `first` and the words after it name, and the words after that.
fn loss<'a, W: Iterator<Item = &'a str> + Clone>(first: &str, rest: W) -> Option<(Ending, W)> {
    let resignations = RESIGNS.iter().chain(GIVES_UP).map(|phrase| (Ending::Resignation, phrase));
    let phrases = resignations.chain(TIMES_OUT.iter().map(|phrase| (Ending::Time, phrase)));
    phrases.filter(|(_, phrase)| words::starts_with(phrase, first)).find_map(|(ending, phrase)| {
        let (mut first, mut rest) = (Some(first), rest.clone());
        let is_next = |part| first.take().or_else(|| rest.next()).is_some_and(|it| is_one_of(it, &[part]));
        phrase.split(' ').all(is_next).then_some((ending, rest))
    })
}

fn bare_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let is_mark = |character: char| !character.is_alphanumeric();
    words::of(text).map(move |word| word.trim_matches(is_mark)).filter(|word| !word.is_empty())
}
