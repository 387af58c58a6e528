//! The rivals in games of three and four. A net that meets only itself learns habits that others do not share.

use std::cmp::Reverse;

use fastrand::Rng;
use quoridor::bot::training::heuristic;
use quoridor::bot::{Bot, Budget, Level};
use quoridor::variant::{PathCache, Position};
use quoridor::{Move, Player};

use crate::counter::Counter;

#[derive(Clone)]
pub enum Seat {
    Learner,
    Rival(Rival),
}

#[derive(Clone)]
pub enum Rival {
    /// A level of the bot, with the weights that the crate was built with.
    Earlier(Box<Bot>),
    Scripted(Script),
    Counting(Counter),
}

/// Runs for the goal, and walls the rival who would arrive first when one of these says so.
#[derive(Clone, Copy)]
pub struct Script {
    /// A wall costs the rival this many steps more than it costs the mover.
    least_gain: i32,
    /// The same, where the rival would arrive before the mover.
    least_gain_if_behind: i32,
    /// The rival would arrive first, and within so many steps. With 0 it never looks.
    alarm: u8,
    /// It leaves the alarm to a later player who has a wall.
    is_free_rider: bool,
    /// How many walls in a hundred it does not think of.
    overlooked: u8,
}

/// One learner, and either one kind of rival in every other seat or a mixed table.
pub fn table(start: &Position, rng: &mut Rng) -> [Seat; 4] {
    let (usual, is_mixed) = (seat(rng), rng.u8(..3) == 0);
    let mut seats = [(); 4].map(|()| if is_mixed { seat(rng) } else { usual.clone() });
    let players: Vec<Player> = start.players().iter().collect();
    seats[players[rng.usize(..players.len())].index()] = Seat::Learner;
    seats
}

fn seat(rng: &mut Rng) -> Seat {
    const NEVER: i32 = i32::MAX;
    let (least_gain, least_gain_if_behind, alarm) = match rng.u8(..36) {
        0..2 => return Seat::Learner,
        2..5 => {
            let bot = Bot::new(Level::ALL[rng.usize(..Level::ALL.len())]).with_seed(rng.u64(..));
            return Seat::Rival(Rival::Earlier(Box::new(bot)));
        }
        20.. => return Seat::Rival(Rival::Counting(Counter::new(rng))),
        // A racer, one who always walls the leader, one who walls when they must, and one who waits for a bargain.
        5 => (NEVER, NEVER, 0),
        6..8 => (rng.i32(2..=4), rng.i32(1..=2), rng.u8(1..=3)),
        8..12 => (NEVER, NEVER, 1),
        12..14 => (NEVER, NEVER, rng.u8(2..=3)),
        _ => {
            let least_gain = rng.i32(2..=5);
            (least_gain, least_gain, 1 + u8::from(rng.u8(..3) == 0))
        }
    };
    let (is_free_rider, overlooked) = (rng.u8(..5) > 0, if rng.u8(..4) == 0 { 0 } else { rng.u8(20..80) });
    Seat::Rival(Rival::Scripted(Script {
        least_gain,
        least_gain_if_behind,
        alarm,
        is_free_rider,
        overlooked,
    }))
}

/// The best pawn move, or any move for a pawn that is hemmed in.
pub fn step(paths: &PathCache) -> Option<Move> {
    paths.best_pawn_move().map(Move::Pawn).or_else(|| paths.position().legal_moves().nth(0))
}

/// The mover's rivals, in the order of their turns.
pub fn rivals(position: &Position) -> impl Iterator<Item = Player> {
    let (players, mover) = (position.players(), position.turn());
    players.iter().chain(players).skip_while(move |&each| each != mover).skip(1).take(players.len() - 1)
}

impl Rival {
    pub fn choose(&mut self, paths: &PathCache, positions: &[Position], rng: &mut Rng) -> Option<Move> {
        match self {
            Self::Earlier(bot) => {
                Some(bot.analyse_last(positions.iter().copied(), Budget::nodes(32))?.best_move())
            }
            Self::Counting(counter) => counter.choose(paths, positions, rng),
            Self::Scripted(script) => script.wall(paths, rng).or_else(|| any_best_step(paths, rng)),
        }
    }
}

fn any_best_step(paths: &PathCache, rng: &mut Rng) -> Option<Move> {
    let steps = paths.position().pawn_moves().iter().map(Move::Pawn);
    let distance = |mv| paths.distances_after(mv).get(paths.position().turn());
    steps.min_by_key(|&mv| (distance(mv), rng.u8(..))).or_else(|| step(paths))
}

impl Script {
    fn wall(self, paths: &PathCache, rng: &mut Rng) -> Option<Move> {
        let (position, mover) = (paths.position(), paths.position().turn());
        let distance = |player| paths.distance(player).map_or(0, i32::from);
        if position.walls_left(mover) == 0 || distance(mover) == 1 {
            return None;
        }
        let rivals: Vec<Player> = rivals(position).collect();
        let (waits, &leader) = rivals.iter().enumerate().min_by_key(|&(_, &rival)| distance(rival))?;
        let is_behind = distance(leader) < distance(mover);
        let is_left_to_others =
            self.is_free_rider && rivals[..waits].iter().any(|&each| position.walls_left(each) > 0);
        let is_alarmed = is_behind && distance(leader) <= self.alarm.into() && !is_left_to_others;

        let (mut walls, after) = (paths.lengthening_walls(leader), paths.wall_distances());
        walls.retain(|_| rng.u8(..100) >= self.overlooked);
        let delay = |player, wall| after.get(player, wall).map_or(0, i32::from) - distance(player);
        let wall = walls.iter().min_by_key(|&wall| {
            let mut next = *paths;
            next.play_unchecked(Move::Wall(wall));
            (Reverse(heuristic::lead(&next, mover, 0)), rng.u8(..))
        })?;
        let least_gain = if is_behind { self.least_gain_if_behind } else { self.least_gain };
        (is_alarmed || delay(leader, wall) - delay(mover, wall) >= least_gain).then_some(Move::Wall(wall))
    }
}
