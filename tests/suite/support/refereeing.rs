//! What must hold of the referee, for any events at any times. The tests and the fuzzers share it.

use arbitrary::Arbitrary;
use quoridor::notation::Record;
use quoridor::referee::{Accepted, Event, Millis, Referee, Reply, Settings, TimeControl};
use quoridor::{Move, Player, Rules, Square};

const SEATS: [Player; 2] = [Player::South, Player::North];

/// Small numbers, so that deadlines often fall together.
#[derive(Arbitrary, Clone, Debug)]
pub struct Session {
    pub clock: Option<(u8, u8)>,
    pub grace: u8,
    pub ply_cap: Option<u8>,
    pub start: u8,
    pub seed: u8,
    pub steps: Vec<(Gap, Deed, u8)>,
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
}

type Timed = (u64, Event);

impl Session {
    fn referee(&self) -> Referee {
        let millis = |value: u8| Millis::new(value.into());
        let settings =
            Settings::new(Rules::STANDARD.with_size(3, 4).unwrap().with_walls(2).unwrap())
                .with_time_control(self.clock.map(|(initial, increment)| {
                    TimeControl::new(millis(initial.max(1)), millis(increment % 4))
                }))
                .with_reconnect_grace(millis(self.grace % 32))
                .with_ply_cap(self.ply_cap.map(|cap| usize::from(cap % 16) + 1))
                .with_start(millis(self.start % 8))
                .with_first_by_lot(self.seed.into());
        Referee::new(settings, Millis::ZERO).unwrap()
    }

    /// The steps as times and events.
    pub fn events(&self, may_go_backwards: bool) -> Vec<Timed> {
        let (mut referee, mut now) = (self.referee(), 0_u64);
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
            let event = event(&referee, deed, pick);
            let _ = referee.handle(Millis::new(now), event);
            (now, event)
        };
        self.steps.iter().map(step).collect()
    }

    /// A game ends at most once, and each clock is its start plus increments minus the time charged.
    pub fn check_accounts(&self) -> Referee {
        let mut referee = self.referee();
        let control = referee.settings().time_control();
        let mut clocks = control.map(|control| [control.initial().get(); 2]);
        let (mut charged_until, mut end) = (referee.settings().start().unwrap().get(), None);
        let mut latest = 0;
        for (now, event) in self.events(true) {
            let (mover, before) = (referee.state().turn() as usize, referee.clone());
            let reply = referee.handle(Millis::new(now), event);
            latest = latest.max(now);
            assert!(reply.ended().is_none() || end.is_none(), "it ended twice");
            end = end.or(reply.ended());
            assert_eq!(referee.outcome(), end);
            assert!(reply.next_deadline().is_none_or(|deadline| end.is_none() && deadline.get() > latest));
            let is_played = reply.verdict() == Ok(Accepted::Played);
            assert_eq!(referee.moves().len(), before.moves().len() + usize::from(is_played));

            let until = end.map_or(latest, |end| end.at().get()).max(charged_until);
            if let (Some(clocks), Some(control)) = (&mut clocks, control) {
                clocks[mover] -= until - charged_until;
                clocks[mover] += if is_played && end.is_none() { control.increment().get() } else { 0 };
            }
            charged_until = until;
            assert_eq!(
                SEATS.map(|seat| reply.clock(seat).map(Millis::get)),
                [0, 1].map(|seat| clocks.map(|clocks| clocks[seat]))
            );
            assert_eq!(Referee::restore(&referee.snapshot(), Millis::new(latest)).as_ref(), Ok(&referee));
        }
        let record: Record = referee.to_record().to_string().parse().unwrap();
        assert_eq!(
            (record.winner(), record.ending()),
            (end.and_then(|end| end.winner()), end.map(|end| end.ending()))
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
                let [with, without] = [&mut ticked, &mut unticked]
                    .map(|referee| referee.handle(Millis::new(now), event).verdict());
                assert_eq!((with, &ticked), (without, &unticked));
            }
            last = now;
        }
        let _ = unticked.handle(Millis::new(last), Event::Tick);
        assert_eq!(ticked, unticked);
    }

    /// After a restore, everything goes as it would have, later by the downtime.
    pub fn check_restore_only_shifts(&self, split: u8, downtime: u32) {
        let mut events = self.events(false);
        events.retain(|&(now, _)| now < u64::MAX / 2);
        let (before, after) = events.split_at(usize::from(split) % (events.len() + 1));
        let mut original = self.referee();
        for &(now, event) in before {
            let _ = original.handle(Millis::new(now), event);
        }
        let later = |now: u64| Millis::new(now + u64::from(downtime));
        let mut restored =
            Referee::restore(&original.snapshot(), later(before.last().map_or(0, |&(now, _)| now))).unwrap();
        for &(now, event) in after {
            let seen = |reply: Reply, shift: u32| {
                let shifted = |moment: Millis| moment.get() + u64::from(shift);
                let end = reply.ended().map(|end| (end.winner(), end.ending(), shifted(end.at())));
                (
                    reply.verdict(),
                    SEATS.map(|seat| reply.clock(seat)),
                    reply.next_deadline().map(shifted),
                    end,
                )
            };
            assert_eq!(
                seen(original.handle(Millis::new(now), event), downtime),
                seen(restored.handle(later(now), event), 0)
            );
        }
    }

    /// At every point, any earlier move sent again does what a tick and a reconnect do.
    pub fn check_duplicates_only_reconnect(&self) {
        let mut referee = self.referee();
        for (now, event) in self.events(false) {
            let now = Millis::new(now);
            for retry in (0..referee.moves().len()).map(|index| retry(&referee, index)) {
                let Event::Move { seat, .. } = retry else { unreachable!() };
                let (mut retried, mut reconnected) = (referee.clone(), referee.clone());
                let reply = retried.handle(now, retry);
                let ended = reconnected.handle(now, Event::Tick).ended();
                let _ = reconnected.handle(now, Event::Reconnect(seat));
                assert_eq!(
                    (reply.verdict(), reply.ended(), retried),
                    (Ok(Accepted::Duplicate), ended, reconnected)
                );
            }
            let _ = referee.handle(now, event);
        }
    }
}

fn retry(referee: &Referee, index: usize) -> Event {
    let first = referee.settings().rules().first();
    Event::Move { seat: [first, first.opposite()][index % 2], ply: index + 1, mv: referee.moves()[index] }
}

fn event(referee: &Referee, deed: Deed, pick: u8) -> Event {
    let seat = if pick == u8::MAX { Player::West } else { SEATS[usize::from(pick % 2)] };
    let legal = referee.state().legal_moves();
    match (deed, legal.nth(usize::from(pick) % legal.len().max(1))) {
        (Deed::LegalMove, Some(mv)) => {
            Event::Move { seat: referee.state().turn(), ply: referee.next_ply(), mv }
        }
        (Deed::Retry, _) if !referee.moves().is_empty() => {
            retry(referee, usize::from(pick) % referee.moves().len())
        }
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
    }
}
