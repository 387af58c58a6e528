use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::settings_error::{MAX_TAG_BYTES, MAX_TAGS};
use super::{Millis, SettingsError, TimeControl};
use crate::board::variant::Rules;
use crate::board::{Player, index_by_lot, scramble};
use crate::notation::record::Record;
use crate::position::Position;
use crate::position::variant_setup::Setup;
use crate::rulebook::SetupError;

/// The terms of an online game of any variant: the standard [`Settings`](crate::referee::Settings), with
/// their defaults, and a start position, handicaps and tags.
///
/// ```
/// use quoridor::Player::{North, South};
/// use quoridor::referee::{Millis, TimeControl};
/// use quoridor::variant::{Rules, Settings, Setup};
///
/// // North gives odds of four walls and two minutes.
/// let settings = Settings::new(Rules::STANDARD)
///     .with_position(Setup::new(Rules::STANDARD).with_walls_left(North, 6).build()?)?
///     .with_time_control_for(North, Some(TimeControl::new(Millis::from_secs(60), Millis::ZERO)))
///     .with_tag("Event", "Club night")?;
/// assert_eq!(settings.position().to_string(), " / / e1 e9 / 10 6 / 1");
/// assert_eq!(settings.time_control_for(South), Some(TimeControl::STANDARD));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Settings {
    pub(crate) terms: Terms,
    /// `None` rather than empty.
    extras: Option<Box<Extras>>,
}

/// What every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Terms {
    pub rules: Rules,
    pub time_control: Option<TimeControl>,
    pub reconnect_grace: Millis,
    pub ply_cap: Option<usize>,
    pub start: Option<Millis>,
}

impl Terms {
    pub const fn new(rules: Rules) -> Self {
        let (time_control, reconnect_grace) = (Some(TimeControl::STANDARD), Millis::from_secs(30));
        Self { rules, time_control, reconnect_grace, ply_cap: None, start: None }
    }
}

/// One of `players`, of whom there are some.
pub(crate) const fn drawn(players: &[Player], seed: u64) -> Player {
    players[index_by_lot(scramble(seed, 1), players.len())]
}

/// What few games have.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Extras {
    /// Never the opening position. The rules name its player to move as the first.
    position: Option<Box<Position>>,
    /// Sorted by seat.
    handicaps: Vec<(Player, Option<TimeControl>)>,
    tags: Vec<(String, String)>,
}

/// The tag that a record gives the time control in. A handicap's has the player's name before it.
pub(super) const TIME_CONTROL_TAG: &str = "TimeControl";

impl Settings {
    /// The most tags on a game.
    pub const MAX_TAGS: usize = MAX_TAGS;

    /// The most bytes in the names and values of a game's tags together.
    pub const MAX_TAG_BYTES: usize = MAX_TAG_BYTES;

    /// The defaults, for a game under `rules`.
    pub const fn new(rules: Rules) -> Self {
        Self::of(Terms::new(rules))
    }

    pub(crate) const fn of(terms: Terms) -> Self {
        Self { terms, extras: None }
    }

    /// The same with other clocks, or with none, for all who have no clock of their own.
    pub fn with_time_control(self, time_control: Option<TimeControl>) -> Self {
        Self { terms: Terms { time_control, ..self.terms }, ..self }
    }

    /// The same with a clock of their own, or with none, for one player.
    pub fn with_time_control_for(self, seat: Player, time_control: Option<TimeControl>) -> Self {
        self.with_extras(|extras| {
            extras.handicaps.retain(|&(other, _)| other != seat);
            extras.handicaps.push((seat, time_control));
            extras.handicaps.sort_by_key(|&(seat, _)| seat);
        })
    }

    /// The same with this long to come back after a dropped connection.
    pub fn with_reconnect_grace(self, reconnect_grace: Millis) -> Self {
        Self { terms: Terms { reconnect_grace, ..self.terms }, ..self }
    }

    /// The same, aborted if nobody has won after this many moves. Those taken back do not count.
    pub fn with_ply_cap(self, ply_cap: Option<usize>) -> Self {
        Self { terms: Terms { ply_cap, ..self.terms }, ..self }
    }

    /// The same, with no move taken and no clock running before this moment.
    pub fn with_start(self, start: Millis) -> Self {
        Self { terms: Terms { start: Some(start), ..self.terms }, ..self }
    }

    /// The same from another position, whose player to move starts. This is how to give odds of walls.
    ///
    /// # Errors
    /// If the position does not [belong to the rules](Position::check_rules).
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::Settings;
    ///
    /// let settings = Settings::default().with_position("e3 / / e2 e8 / 9 10 / 2".parse()?)?;
    /// assert_eq!(settings.rules().first(), Player::North);
    /// assert!(settings.with_position(" / / c1 c5 / 3 3 / 1 / 5x5".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_position(self, position: Position) -> Result<Self, SetupError> {
        position.check_rules(self.rules()).map(|()| self.starting_from(position))
    }

    /// The same with any of the players first, evenly, by `seed`. A seed always draws the same player.
    pub fn with_first_by_lot(self, seed: u64) -> Self {
        let players: Vec<Player> = self.position().players().iter().collect();
        self.with_first(drawn(&players, seed))
    }

    /// The same with one more tag for the game's record. The value may be any text.
    ///
    /// # Errors
    /// If a [record](Record::add_tag) refuses the tag, its name is taken or is that of a time control,
    /// or it passes [`MAX_TAGS`](Self::MAX_TAGS) or [`MAX_TAG_BYTES`](Self::MAX_TAG_BYTES).
    ///
    /// ```
    /// use quoridor::referee::SettingsError;
    /// use quoridor::variant::Settings;
    ///
    /// let settings = Settings::default().with_tag("South", "Ann")?;
    /// assert!(settings.tags().eq([("South", "Ann")]));
    /// assert_eq!(settings.with_tag("Result", "1-0"), Err(SettingsError::TagName));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_tag(self, name: &str, value: &str) -> Result<Self, SettingsError> {
        let bytes: usize =
            self.tags().chain([(name, value)]).map(|(name, value)| name.len() + value.len()).sum();
        let gives_clocks = |owner: &str| name.eq_ignore_ascii_case(&[owner, TIME_CONTROL_TAG].concat());
        if self.tags().len() == MAX_TAGS || bytes > MAX_TAG_BYTES {
            Err(SettingsError::TooManyTags)
        } else if Player::ALL.map(Player::name).into_iter().chain([""]).any(gives_clocks)
            || !Record::takes_tag(name, value)
        {
            Err(SettingsError::TagName)
        } else if self.tags().any(|(other, _)| other.eq_ignore_ascii_case(name)) {
            Err(SettingsError::RepeatedTag)
        } else {
            Ok(self.with_extras(|extras| extras.tags.push((name.into(), value.into()))))
        }
    }

    /// The same with no tags.
    pub fn without_tags(self) -> Self {
        self.with_extras(|extras| extras.tags = Vec::new())
    }

    /// The settings of a rematch: the next player in turn starts, and there is no wait for the start.
    /// Handicaps and tags stay with their seats.
    ///
    /// ```
    /// use quoridor::Player;
    /// use quoridor::variant::{Rules, Seating, Settings, Size};
    ///
    /// let settings = Settings::new(Rules::new(Size::STANDARD, Seating::Four));
    /// assert_eq!(settings.rematch().rules().first(), Player::West);
    /// ```
    pub fn rematch(&self) -> Self {
        let mut next = self.clone().with_first(self.position().players().after(self.rules().first()));
        next.terms.start = None;
        next
    }

    fn with_first(self, first: Player) -> Self {
        let position = self.position();
        self.starting_from(Setup::from(position).with_turn(first).build().unwrap_or(position))
    }

    /// For a position that belongs to the rules.
    fn starting_from(mut self, position: Position) -> Self {
        self.terms.rules = self.rules().with_first(position.turn()).unwrap_or(self.rules());
        let unusual = (position != Position::new(self.rules())).then(|| Box::new(position));
        self.with_extras(|extras| extras.position = unusual)
    }

    fn with_extras(self, change: impl FnOnce(&mut Extras)) -> Self {
        let mut extras = self.extras.unwrap_or_default();
        change(&mut extras);
        Self { extras: (*extras != Extras::default()).then_some(extras), ..self }
    }

    /// The rules, which name the first player.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.terms.rules
    }

    /// The position before the first move.
    #[must_use]
    pub fn position(&self) -> Position {
        self.unusual_position().copied().unwrap_or_else(|| Position::new(self.rules()))
    }

    /// The clocks of all who have none of their own. `None` if they are untimed.
    #[must_use]
    pub const fn time_control(&self) -> Option<TimeControl> {
        self.terms.time_control
    }

    /// One player's clock. `None` if they are untimed.
    #[inline]
    #[must_use]
    pub fn time_control_for(&self, seat: Player) -> Option<TimeControl> {
        let own = self.handicaps().iter().find(|&&(owner, _)| owner == seat);
        own.map_or(self.time_control(), |&(_, control)| control)
    }

    /// How long a player has to come back after a dropped connection.
    #[must_use]
    pub const fn reconnect_grace(&self) -> Millis {
        self.terms.reconnect_grace
    }

    /// The plies after which the game is aborted.
    #[inline]
    #[must_use]
    pub const fn ply_cap(&self) -> Option<usize> {
        self.terms.ply_cap
    }

    /// The start that was asked for. A restore after downtime moves the real one, and not this.
    #[must_use]
    pub const fn start(&self) -> Option<Millis> {
        self.terms.start
    }

    /// The names and values of the tags, in order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        let tags = self.extras.as_ref().map_or(&[][..], |extras| &extras.tags);
        tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub(crate) fn unusual_position(&self) -> Option<&Position> {
        self.extras.as_ref()?.position.as_deref()
    }

    #[inline]
    pub(crate) fn handicaps(&self) -> &[(Player, Option<TimeControl>)] {
        self.extras.as_ref().map_or(&[], |extras| &extras.handicaps)
    }

    /// Whether the standard settings can say it all.
    pub(crate) fn is_standard(&self) -> bool {
        self.rules().to_standard().is_some() && self.extras.is_none()
    }

    pub(super) fn check(&self) -> Result<(), SettingsError> {
        let start = self.unusual_position();
        let players = start.map_or(self.rules().seating().everyone(), Position::players);
        let mut controls = self.handicaps().iter().map(|&(_, control)| control).chain([self.time_control()]);
        if controls.any(|control| control.is_some_and(|control| control.initial() == Millis::ZERO)) {
            Err(SettingsError::NoTime)
        } else if self.ply_cap() == Some(0) {
            Err(SettingsError::NoPlies)
        } else if start.is_some_and(|start| start.winner().is_some()) {
            Err(SettingsError::AlreadyWon)
        } else if self.handicaps().iter().any(|&(seat, _)| !players.contains(seat)) {
            Err(SettingsError::NoSuchSeat)
        } else {
            Ok(())
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::new(Rules::STANDARD)
    }
}
