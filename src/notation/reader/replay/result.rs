//! The result that a record states, in any of its ways.

use alloc::vec::Vec;

use crate::board::Player;
use crate::board::variant::Seating;
use crate::game::Ending;
use crate::notation::RecordErrorKind;
use crate::notation::reader::text::{Loser, Verdict, words};
use crate::notation::record::Record;
use crate::notation::score::Score;
use crate::notation::tags::run_together;

impl From<Option<Score>> for Verdict {
    fn from(score: Option<Score>) -> Self {
        Self { score, ..Self::default() }
    }
}

impl Verdict {
    /// A score that names a winner is worth more than `*`, and two of anything must agree.
    pub fn add(&mut self, verdict: Self) -> Result<(), RecordErrorKind> {
        agree(&mut self.score, verdict.score.filter(|score| score.winner.is_some()))?;
        agree(&mut self.winner, verdict.winner)?;
        match (self.loser, verdict.loser) {
            // Who is named counts for more than whose turn it is.
            (Some(Loser::ToMove), Some(_)) => self.loser = verdict.loser,
            (Some(_), Some(Loser::ToMove)) => {}
            _ => agree(&mut self.loser, verdict.loser)?,
        }
        agree(&mut self.ending, verdict.ending)
    }

    /// Gives the record its result. `ending` is that of its tag.
    pub fn settle(self, ending: Option<Ending>, record: &mut Record) -> Result<(), RecordErrorKind> {
        let Self { score, winner, loser, ending: said } = self;
        let (position, seating) = (record.history.now(), record.rules().seating());
        let mut winner = winner.map(|winner| position.standing_for(winner));
        // Giving up after a loss on the board adds nothing.
        let is_open = position.winner().is_none();
        let loser = loser.and_then(|loser| match loser {
            Loser::Named(player) => Some(player),
            Loser::ToMove => is_open.then(|| position.turn()),
        });
        agree(&mut winner, score.and_then(|score| score.winner).map(|winner| position.standing_for(winner)))?;
        // When one of three or four gives up, the others play on.
        agree(&mut winner, loser.filter(|_| seating == Seating::Two).map(Player::opposite))?;
        if score.is_some_and(|score| !score.suits(seating))
            || loser.is_some() && loser == winner.or(position.winner())
        {
            return Err(RecordErrorKind::WrongResult);
        }
        record.set_result(winner, ending.or(said.filter(|_| !position.is_won_by_goal())))
    }
}

fn agree<T: PartialEq>(slot: &mut Option<T>, value: Option<T>) -> Result<(), RecordErrorKind> {
    match (&slot, value) {
        (Some(earlier), Some(value)) if *earlier != value => return Err(RecordErrorKind::WrongResult),
        (None, value) => *slot = value,
        _ => {}
    }
    Ok(())
}

const NOBODY: &[&str] =
    &["", "none", "null", "nobody", "draw", "tie", "unfinished", "false", "-1", "-", "n/a", "na", "nan"];

/// What a `Winner` tag or field says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Winner {
    Nobody,
    /// A side, or a name that the tag of a side gives.
    Sure(Player),
    /// A number, or a name that a numbered tag gives. Programs count from 0 or from 1, so it is only checked.
    Likely(Player),
    /// A colour, or some other name.
    Unknown,
}

impl Winner {
    pub fn of(value: &str, record: &Record) -> Self {
        let bare = |text| str::trim_matches(text, |it| words::is_separator(it) || matches!(it, '[' | ']'));
        let (value, seating) = (bare(value), record.rules().seating());
        let named = || record.tags().filter(|(_, name)| name.trim().eq_ignore_ascii_case(value));
        let listed = || record.tag("players_text")?.split(',').position(|name| bare(name) == value);
        let side: Option<Vec<Player>> =
            words::of(value).filter(|&it| it != "and").map(|it| it.parse().ok()).collect();
        match (side.as_deref(), Score::parse(value)) {
            _ if words::is_one_of(value, NOBODY) => Self::Nobody,
            (Some(all @ &[first, ..]), _) if all.iter().all(|&it| seating.side_of(first).contains(it)) => {
                Self::Sure(first)
            }
            (Some(&[only]), _) => Self::Sure(only),
            (_, Some(score)) => score.winner.map_or(Self::Nobody, Self::Sure),
            _ => {
                let mut seats =
                    named().map(|(tag, _)| Self::of_seat(tag, record)).filter(|&it| it != Self::Unknown);
                match (seats.next(), seats.next(), listed().and_then(|seat| seating.players().get(seat))) {
                    (Some(only), None, _) => only,
                    (None, _, Some(&player)) => Self::Likely(player),
                    _ => Self::of_seat(value.strip_suffix(".0").unwrap_or(value), record),
                }
            }
        }
    }

    /// Whom a word such as `south_name`, `Player 2`, `p2` or `2` stands for.
    fn of_seat(word: &str, record: &Record) -> Self {
        let word = run_together(word).unwrap_or_default().replace("player", "").replace("name", "");
        let seat = word.strip_prefix('p').unwrap_or(&word).parse::<usize>().ok();
        let likely = seat.and_then(|seat| record.rules().seating().players().get(seat.saturating_sub(1)));
        word.parse().map_or(likely.map_or(Self::Unknown, |&player| Self::Likely(player)), Self::Sure)
    }

    pub fn agrees_with(self, record: &Record) -> bool {
        match (self, record.winner()) {
            (Self::Sure(said) | Self::Likely(said), Some(winner)) => {
                record.rules().seating().side_of(winner).contains(said)
            }
            (said, winner) => said == Self::Nobody && winner.is_none(),
        }
    }
}
