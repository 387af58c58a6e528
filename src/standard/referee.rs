use super::{Record, Settings};
use crate::board::variant::{Rules, Seating};
use crate::board::{Move, Player};
use crate::position::GameState;
use crate::referee::{Event, Millis, Outcome, Reply, SettingsError, Snapshot, SnapshotError, variant};

/// One online game of two, on a standard board. See the [module](crate::referee) for an example.
///
/// Each event first settles every deadline that is due, and is judged after that. So ticks never
/// change the outcome: they only let the host hear of it sooner.
///
/// It converts into a [`variant::Referee`](crate::variant::Referee), which runs any game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referee(variant::Referee, Settings);

impl Referee {
    /// A game created at `now`, with both players connected. A start in the past is taken as now.
    ///
    /// # Errors
    /// If it is not a game of two, or the clocks or the cap on plies are zero.
    ///
    /// ```
    /// use quoridor::Rules;
    /// use quoridor::referee::{Millis, Referee, Settings, SettingsError};
    ///
    /// let referee = Referee::new(Settings::default(), Millis::from_secs(20))?;
    /// assert_eq!((referee.next_ply(), referee.next_deadline()), (1, Some(Millis::from_secs(200))));
    ///
    /// let four = Referee::new(Settings::new(Rules::FOUR_PLAYERS), Millis::ZERO);
    /// assert_eq!(four, Err(SettingsError::NotTwoPlayers));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(settings: Settings, now: Millis) -> Result<Self, SettingsError> {
        check_is_standard(settings.0.rules)?;
        Ok(Self(variant::Referee::new(settings.into(), now)?, settings))
    }

    /// Takes an event that happened at `now`. A time before the latest seen counts as that one.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::referee::{Accepted, Event, Millis, Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
    /// let event = Event::Move { seat: Player::South, ply: referee.next_ply(), mv: "e2".parse()? };
    /// assert_eq!(referee.handle(Millis::new(900), event).verdict(), Ok(Accepted::Played));
    ///
    /// // The client heard nothing, and sends it again.
    /// assert_eq!(referee.handle(Millis::new(2_000), event).verdict(), Ok(Accepted::Duplicate));
    /// assert_eq!(referee.moves().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn handle(&mut self, now: Millis, event: Event) -> Reply {
        self.0.handle(now, event)
    }

    /// The settings.
    pub fn settings(&self) -> &Settings {
        &self.1
    }

    /// The position.
    #[inline]
    #[must_use]
    pub fn state(&self) -> &GameState {
        self.0.position.known_standard()
    }

    /// The moves played, without those taken back.
    #[inline]
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        self.0.moves()
    }

    /// The ply that the next move must carry.
    #[inline]
    #[must_use]
    pub fn next_ply(&self) -> usize {
        self.0.next_ply()
    }

    /// Whether the start had come at the last event.
    #[inline]
    #[must_use]
    pub fn has_started(&self) -> bool {
        self.0.has_started()
    }

    /// How the game ended, as of the last event.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    /// A player's time at the last event. `None` in an untimed game, and for West and East.
    #[must_use]
    pub fn clock(&self, seat: Player) -> Option<Millis> {
        self.0.clock(seat)
    }

    /// The time that a disconnected player had left to come back, at the last event.
    #[must_use]
    pub fn grace_left(&self, seat: Player) -> Option<Millis> {
        self.0.grace_left(seat)
    }

    /// When the game ends if nothing happens: send a [`Tick`](Event::Tick) then. `None` if it is over,
    /// or if nothing is counting down.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::referee::{Event, Millis, Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
    /// assert_eq!(referee.next_deadline(), Some(Millis::from_secs(180)));
    ///
    /// referee.handle(Millis::from_secs(5), Event::Disconnect(Player::North)).verdict()?;
    /// assert_eq!(referee.grace_left(Player::North), Some(Millis::from_secs(30)));
    /// assert_eq!(referee.next_deadline(), Some(Millis::from_secs(35)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn next_deadline(&self) -> Option<Millis> {
        self.0.next_deadline()
    }

    /// The game so far as a record, with its result and ending if it is over.
    ///
    /// Its `TimeControl` tag is as in PGN: seconds, `+` and the increment, or `-` if untimed.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::referee::{Event, Millis, Referee, Settings};
    ///
    /// let mut referee = Referee::new(Settings::default(), Millis::ZERO)?;
    /// referee.handle(Millis::new(900), Event::Resign(Player::South)).verdict()?;
    /// let record = referee.to_record();
    /// assert_eq!((record.winner(), record.tag("TimeControl")), (Some(Player::North), Some("180+0")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn to_record(&self) -> Record {
        Record(self.0.to_record())
    }

    /// The game as of the last event. Send a [`Tick`](Event::Tick) first to charge the time since.
    ///
    /// A host that offers takebacks in timed games uses a `variant::Referee`, and its
    /// [`snapshot_for_takebacks`](crate::variant::Referee::snapshot_for_takebacks).
    #[must_use]
    pub fn snapshot(&self) -> Snapshot {
        self.0.snapshot()
    }

    /// The game going on from `now`, with every timer where it stood. An end is not reported again.
    ///
    /// Who was connected is as it was: if a restart dropped the connections, say so with events.
    ///
    /// # Errors
    /// If the snapshot contradicts the rules or itself, or is not of a standard game of two.
    ///
    /// ```
    /// use quoridor::referee::{Millis, Referee, Settings};
    ///
    /// let referee = Referee::new(Settings::default(), Millis::ZERO)?;
    /// let snapshot = referee.snapshot();
    /// # #[cfg(feature = "serde")]
    /// let snapshot = serde_json::from_str(&serde_json::to_string(&snapshot)?)?;
    /// let restored = Referee::restore(&snapshot, Millis::from_secs(1_000))?;
    /// assert_eq!(restored.next_deadline(), Some(Millis::from_secs(1_180)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn restore(snapshot: &Snapshot, now: Millis) -> Result<Self, SnapshotError> {
        check_is_standard(snapshot.settings.rules()).map_err(SnapshotError::Settings)?;
        Ok(Self(variant::Referee::restore(snapshot, now)?, Settings(snapshot.settings.terms)))
    }
}

fn check_is_standard(rules: Rules) -> Result<(), SettingsError> {
    match rules.seating() {
        Seating::Two => rules.to_standard().map(drop).ok_or(SettingsError::NotStandard),
        _ => Err(SettingsError::NotTwoPlayers),
    }
}

impl From<Referee> for variant::Referee {
    fn from(referee: Referee) -> Self {
        referee.0
    }
}
