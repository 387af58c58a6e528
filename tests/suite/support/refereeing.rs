//! What must hold of the referee, for any game and any events at any times. The tests and the fuzzers share it.

use arbitrary::Arbitrary;
use quoridor::Player::{East, North, South, West};
use quoridor::referee::{Accepted, Event, Millis, Reply, TimeControl};
use quoridor::variant::{Position, Record, Referee, Rules, Seating, Settings, Setup, Variant};
use quoridor::{Move, Player, Square};

const SEATS: [Player; 4] = [South, North, West, East];

/// Small numbers, so that deadlines often fall together.
#[derive(Arbitrary, Clone, Debug)]
pub struct Session {
    pub room: Room,
    pub clock: Option<(u8, u8)>,
    pub grace: u8,
    pub ply_cap: Option<u8>,
    pub start: u8,
    pub seed: u8,
    pub steps: Vec<(Gap, Deed, u8)>,
}

#[derive(Arbitrary, Clone, Debug)]
pub struct Room {
    pub seating: u8,
    pub board: u8,
    /// A seat, and its clock.
    pub handicap: Option<(u8, Option<(u8, u8)>)>,
    /// A seat that starts with no walls, or is gone if there are four.
    pub short: Option<u8>,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Gap {
    After(u8),
    JustBeforeDeadline,
    AtDeadline,
    Backwards(u8),
    NearTheEndOfTime(u8),
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Deed {
    Tick,
    LegalMove,
    AnyMove,
    Retry,
    Disconnect,
    Reconnect,
    Leave,
    Resign,
    Abort,
    Takeback,
}

type Timed = (u64, Event);

fn millis(value: u8) -> Millis {
    Millis::new(value.into())
}

fn control(clock: Option<(u8, u8)>) -> Option<TimeControl> {
    let wide = |value: u8, usual| if value == u8::MAX { Millis::new(u64::MAX / 3) } else { millis(usual) };
    clock.map(|(initial, increment)| {
        TimeControl::new(wide(initial, initial.max(1)), wide(increment, increment % 4))
    })
}

fn among<T: Copy>(items: &[T], pick: u8) -> T {
    items[usize::from(pick) % items.len()]
}

impl Room {
    fn settings(&self) -> Settings {
        let seating = among(&[Seating::Two, Seating::Three, Seating::Four, Seating::Teams], self.seating);
        let variant = if self.board % 8 == 7 { Variant::PinkoPallino } else { Variant::Quoridor };
        let size =
            among(&["3x4", "3x3", "4x4", "3x4", "5x5", "3x10", "3x3", "4x5"], self.board).parse().unwrap();
        let rules = Rules::new(size, seating).with_variant(variant).with_walls(2).unwrap();
        let setup = match self.short.map(|seat| among(seating.players(), seat)) {
            Some(seat) if seating.players().len() == 4 => Setup::new(rules).without_player(seat),
            Some(seat) => Setup::new(rules).with_walls_left(seat, 0),
            None => Setup::new(rules),
        };
        let start = setup.build().unwrap();
        let settings = Settings::new(rules).with_position(start).unwrap();
        let players: Vec<Player> = start.players().iter().collect();
        match self.handicap {
            Some((seat, clock)) => settings.with_time_control_for(among(&players, seat), control(clock)),
            None => settings,
        }
    }
}

/// The clocks and the position, worked out from the replies alone.
struct Books {
    position: Position,
    clocks: [Option<u64>; 4],
    charged_until: u64,
    when_the_turn_began: [Option<u64>; 4],
    earlier_turns: Vec<(Position, [Option<u64>; 4])>,
}

impl Books {
    fn new(settings: &Settings) -> Self {
        let position = settings.position();
        let control = |seat| position.pawn(seat).and(settings.time_control_for(seat));
        let clocks = SEATS.map(|seat| control(seat).map(|control| control.initial().get()));
        let charged_until = settings.start().unwrap().get();
        Self { position, clocks, charged_until, when_the_turn_began: clocks, earlier_turns: Vec::new() }
    }

    fn charge_until(&mut self, moment: u64) {
        if let Some(clock) = &mut self.clocks[self.position.turn().index()] {
            *clock = clock.checked_sub(moment.saturating_sub(self.charged_until)).unwrap();
        }
        self.charged_until = self.charged_until.max(moment);
    }

    fn put_out(&mut self, seat: Player, at: u64) {
        self.charge_until(at);
        if seat == self.position.turn() {
            self.when_the_turn_began = self.clocks;
        }
        self.position.leave(seat).unwrap();
        self.earlier_turns.clear();
    }

    fn play(&mut self, mv: Move, increment: u64) {
        self.earlier_turns.push((self.position, self.when_the_turn_began));
        let clock = &mut self.clocks[self.position.turn().index()];
        *clock = clock.map(|clock| clock.saturating_add(increment));
        self.position.play(mv).unwrap();
        self.when_the_turn_began = self.clocks;
    }

    fn take_back(&mut self, plies: usize) {
        (self.position, self.clocks) = self.earlier_turns.split_off(self.earlier_turns.len() - plies)[0];
        self.when_the_turn_began = self.clocks;
    }
}

impl Session {
    fn referee(&self) -> Referee {
        let settings = (self.room.settings())
            .with_time_control(control(self.clock))
            .with_reconnect_grace(millis(self.grace % 32))
            .with_ply_cap(self.ply_cap.map(|cap| usize::from(cap % 16) + 1))
            .with_start(millis(self.start % 8))
            .with_first_by_lot(self.seed.into());
        Referee::new(settings, Millis::ZERO).unwrap()
    }

    /// The steps as times and events.
    pub fn events(&self, may_go_backwards: bool) -> Vec<Timed> {
        let (mut referee, mut now, mut sent) = (self.referee(), 0_u64, Vec::new());
        let step = |&(gap, deed, pick): &(Gap, Deed, u8)| {
            let deadline = referee.next_deadline().map_or(now, Millis::get);
            let asked = match gap {
                Gap::After(millis) => now.saturating_add(u64::from(millis % 8)),
                Gap::JustBeforeDeadline => deadline.saturating_sub(1),
                Gap::AtDeadline => deadline,
                Gap::Backwards(millis) => now.saturating_sub(millis.into()),
                Gap::NearTheEndOfTime(millis) => u64::MAX - u64::from(millis),
            };
            now = if may_go_backwards { asked } else { asked.max(now) };
            let event = event(&referee, &sent, deed, pick);
            if referee.handle(Millis::new(now), event).verdict() == Ok(Accepted::Played) {
                sent.push(event);
            }
            (now, event)
        };
        self.steps.iter().map(step).collect()
    }

    /// A game ends at most once, a player goes out at most once, and no ply is played twice. Each clock
    /// is its start plus increments minus the time charged, and a takeback puts them all back.
    pub fn check_accounts(&self) -> Referee {
        let mut referee = self.referee();
        let mut books = Books::new(referee.settings());
        let (mut end, mut latest, mut last_ply) = (None, 0, 0);
        for (now, event) in self.events(true) {
            let were_out = referee.departures().len();
            let reply = referee.handle(Millis::new(now), event);
            latest = latest.max(now);
            assert!(reply.ended().is_none() || end.is_none(), "it ended twice");
            end = end.or(reply.ended());
            assert_eq!(referee.outcome(), end);
            assert!(reply.next_deadline().is_none_or(|deadline| end.is_none() && deadline.get() > latest));

            let departures = &referee.departures()[were_out..];
            assert_eq!(reply.went_out(), departures.iter().map(|departure| departure.seat()).collect());
            departures.iter().for_each(|departure| books.put_out(departure.seat(), departure.at().get()));
            books.charge_until(end.map_or(latest, |end| end.at().get()));
            match (event, reply.verdict()) {
                (Event::Move { seat, ply, mv }, Ok(Accepted::Played)) => {
                    assert!(ply > std::mem::replace(&mut last_ply, ply), "a ply was used again");
                    let control = referee.settings().time_control_for(seat).filter(|_| end.is_none());
                    books.play(mv, control.map_or(0, |control| control.increment().get()));
                    assert_eq!(referee.played().last(), Some((seat, mv)));
                }
                (Event::Takeback { plies }, Ok(_)) => books.take_back(plies),
                _ => {}
            }
            assert_eq!(referee.position(), books.position);
            assert_eq!(SEATS.map(|seat| reply.clock(seat).map(Millis::get)), books.clocks);
            assert_restores(&referee);
        }
        let record: Record = referee.to_record().to_string().parse().unwrap();
        assert_eq!(
            (record.winner(), record.ending(), record.position()),
            (end.and_then(|end| end.winner()), end.map(|end| end.ending()), referee.position())
        );
        referee
    }

    /// With no ticks, or with extra ones, every other event gets the same answer and the game the same end.
    pub fn check_ticks_change_nothing(&self) {
        let (mut ticked, mut unticked, mut last) = (self.referee(), self.referee(), 0);
        for (now, event) in self.events(false) {
            for tick in [last, last + (now - last) / 2, now] {
                let _ = ticked.handle(Millis::new(tick), Event::Tick);
            }
            if event != Event::Tick {
                let [with, without] = [&mut ticked, &mut unticked].map(|referee| {
                    (referee.handle(Millis::new(now), event).verdict(), referee.snapshot_for_takebacks())
                });
                assert_eq!(with, without);
            }
            last = now;
        }
        let _ = unticked.handle(Millis::new(last), Event::Tick);
        assert_eq!(ticked, unticked);
    }

    /// After a restore, everything goes as it would have, later by the downtime. A snapshot that does
    /// not say what moves cost is as good until the first takeback, and is still a sound game after it.
    pub fn check_restore_only_shifts(&self, split: u8, downtime: u32) {
        let mut events = self.events(false);
        events.retain(|&(now, _)| now < u64::MAX / 4);
        let (before, after) = events.split_at(usize::from(split) % (events.len() + 1));
        let mut original = self.referee();
        for &(now, event) in before {
            let _ = original.handle(Millis::new(now), event);
        }
        let later = |now: u64| Millis::new(now + u64::from(downtime));
        let [mut restored, mut plain] = [original.snapshot_for_takebacks(), original.snapshot()]
            .map(|snapshot| Referee::restore(&snapshot, later(original.now().get())).unwrap());
        let mut is_plain_exact = true;
        for &(now, event) in after {
            let seen = |reply: Reply, shift: u32| {
                let shifted = |moment: Millis| moment.get() + u64::from(shift);
                let end = reply.ended().map(|end| (end.winner(), end.ending(), shifted(end.at())));
                let deadline =
                    reply.next_deadline().filter(|moment| moment.get() < u64::MAX / 4 * 3).map(shifted);
                (reply.verdict(), SEATS.map(|seat| reply.clock(seat)), deadline, reply.went_out(), end)
            };
            let expected = seen(original.handle(Millis::new(now), event), downtime);
            assert_eq!(seen(restored.handle(later(now), event), 0), expected);
            is_plain_exact &= !matches!(event, Event::Takeback { .. });
            assert!(seen(plain.handle(later(now), event), 0) == expected || !is_plain_exact);
            assert_restores(&plain);
        }
    }

    /// At every point, any earlier move sent again does what a tick and a reconnect do. It is
    /// acknowledged if it stands, and refused if it was taken back.
    pub fn check_duplicates_only_reconnect(&self) {
        let (mut referee, mut standing, mut taken_back) = (self.referee(), Vec::new(), Vec::new());
        for (now, event) in self.events(false) {
            let now = Millis::new(now);
            for &retry in standing.iter().rev().take(20).chain(taken_back.iter().rev().take(20)) {
                let Event::Move { seat, .. } = retry else { unreachable!() };
                let (mut retried, mut reconnected) = (referee.clone(), referee.clone());
                let reply = retried.handle(now, retry);
                let ended = reconnected.handle(now, Event::Tick).ended();
                let _ = reconnected.handle(now, Event::Reconnect(seat));
                assert_eq!(
                    (reply.verdict().ok(), reply.ended(), retried),
                    (standing.contains(&retry).then_some(Accepted::Duplicate), ended, reconnected)
                );
            }
            if referee.handle(now, event).verdict() == Ok(Accepted::Played) {
                standing.push(event);
            }
            taken_back.extend(standing.drain(referee.moves().len()..));
        }
    }
}

pub fn assert_restores(referee: &Referee) {
    assert_eq!(Referee::restore(&referee.snapshot(), referee.now()).as_ref(), Ok(referee));
    let whole = referee.snapshot_for_takebacks();
    assert_eq!(Referee::restore(&whole, referee.now()).unwrap().snapshot_for_takebacks(), whole);
}

fn event(referee: &Referee, sent: &[Event], deed: Deed, pick: u8) -> Event {
    let position = referee.position();
    let seat = if pick == u8::MAX { East } else { among(position.seating().players(), pick) };
    let legal = position.legal_moves();
    match (deed, legal.nth(usize::from(pick) % legal.len().max(1))) {
        (Deed::LegalMove, Some(mv)) => Event::Move { seat: position.turn(), ply: referee.next_ply(), mv },
        (Deed::Retry, _) if !sent.is_empty() => among(sent, pick),
        (Deed::LegalMove | Deed::Retry | Deed::AnyMove, _) => {
            let mv = Move::Pawn(Square::from_coords(pick / 2 % 4, pick / 8 % 4).unwrap());
            Event::Move { seat, ply: (referee.next_ply() + usize::from(pick / 32 % 3)) - 1, mv }
        }
        (Deed::Tick, _) => Event::Tick,
        (Deed::Disconnect, _) => Event::Disconnect(seat),
        (Deed::Reconnect, _) => Event::Reconnect(seat),
        (Deed::Leave, _) => Event::Leave(seat),
        (Deed::Resign, _) => Event::Resign(seat),
        (Deed::Abort, _) => Event::Abort,
        (Deed::Takeback, _) => Event::Takeback { plies: among(&[1, 2, 1, 3, 1, 2, 0, 6], pick) },
    }
}
