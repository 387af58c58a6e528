//! Answers that the referee gets by replaying its moves, so that it need not store them.

use alloc::format;
use alloc::string::String;

use super::referee::Referee;
use super::settings::TIME_CONTROL_TAG;
use super::{Millis, Outcome, TimeControl};
use crate::board::{Move, Player};
use crate::game::{Entry, History, Kept};
use crate::notation::record::Record;

impl Referee {
    /// The moves, each with the player who made it. Use it to show the last move, or who placed each wall.
    /// Each call replays the game.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::referee::{Event, Millis};
    /// use quoridor::variant::{Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
    /// let (seat, mv) = (Player::South, "e3h".parse()?);
    /// referee.handle(Millis::new(900), Event::Move { seat, ply: 1, mv }).verdict()?;
    /// assert_eq!(referee.played().last(), Some((seat, mv)));
    ///
    /// referee.handle(Millis::new(2_000), Event::Takeback { plies: 1 }).verdict()?;
    /// assert_eq!((referee.played().count(), referee.next_ply()), (0, 3));
    /// assert_eq!(referee.clock(seat), Some(Millis::from_secs(180)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn played(&self) -> impl Iterator<Item = (Player, Move)> {
        self.replay(|position, mv| (position.turn(), mv))
    }

    /// What `look` makes of each move and the position that it was played in.
    pub(crate) fn replay<T>(&self, mut look: impl FnMut(&Kept, Move) -> T) -> impl Iterator<Item = T> {
        let mut position = Kept::from(self.settings.position());
        self.entries().filter_map(move |entry| match entry {
            Entry::Move(mv) => {
                let seen = look(&position, mv);
                position.play_unchecked(mv);
                Some(seen)
            }
            Entry::Leave(seat) => position.leave(seat).ok().and(None),
        })
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..=self.moves.len()).flat_map(|plies| {
            let departures = self.departures().iter().filter(move |departure| departure.plies == plies);
            let mv = self.moves.get(plies).copied().map(Entry::Move);
            departures.map(|departure| Entry::Leave(departure.seat)).chain(mv)
        })
    }

    pub(super) fn history(&self) -> History {
        let mut history = History::from_position(self.settings.rules(), self.settings.position())
            .expect("settings hold only a position that belongs to their rules");
        let replayed = self.entries().try_for_each(|entry| history.enter(entry));
        debug_assert_eq!(replayed, Ok(()));
        history
    }

    /// The game so far as a record, with its tags, and with its result and ending if it is over.
    ///
    /// Its `TimeControl` tag is as in PGN: seconds, `+` and the increment, or `-` if untimed. A player
    /// with a clock of their own has a tag such as `NorthTimeControl`.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::referee::Millis;
    /// use quoridor::variant::{Referee, Settings};
    ///
    /// let settings = Settings::default().with_time_control_for(Player::North, None);
    /// let record = Referee::new(settings, Millis::ZERO)?.to_record();
    /// assert!(record.tags().eq([("TimeControl", "180+0"), ("NorthTimeControl", "-")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_record(&self) -> Record {
        let mut record = Record::of_history(self.history());
        let described = (|| {
            record.add_tag(TIME_CONTROL_TAG, &in_pgn(self.settings.time_control()))?;
            for &(seat, control) in self.settings.handicaps() {
                record.add_tag(&format!("{seat}{TIME_CONTROL_TAG}"), &in_pgn(control))?;
            }
            self.settings.tags().try_for_each(|(name, value)| record.add_tag(name, value))?;
            record.set_result(self.outcome.and_then(Outcome::winner), self.outcome.map(Outcome::ending))
        })();
        debug_assert_eq!(described, Ok(()));
        record
    }
}

fn in_pgn(control: Option<TimeControl>) -> String {
    let seconds = |millis: Millis| match millis.get() % 1000 {
        0 => format!("{}", millis.get() / 1000),
        part => format!("{}.{part:03}", millis.get() / 1000),
    };
    control.map_or("-".into(), |control| {
        format!("{}+{}", seconds(control.initial()), seconds(control.increment()))
    })
}
