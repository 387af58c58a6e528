//! The result that a record states, in any of its ways.

use crate::board::Player;
use crate::board::variant::Seating;
use crate::game::Ending;
use crate::notation::RecordErrorKind;
use crate::notation::reader::text::{Loser, Verdict, agree};
use crate::notation::record::Record;
use crate::notation::score::Score;

impl From<Option<Score>> for Verdict {
    fn from(score: Option<Score>) -> Self {
        Self { score, ..Self::default() }
    }
}

impl Verdict {
    /// Gives the record its result. `ending` comes from the `Ending` tag, which wins over words.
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
            || loser
                .is_some_and(|loser| !seating.includes(loser) || Some(loser) == winner.or(position.winner()))
        {
            return Err(RecordErrorKind::WrongResult);
        }
        record.set_result(winner, ending.or(said.filter(|_| !position.is_won_by_goal())))
    }
}
