//! One game of a batch, and those that follow it in its place.

use fastrand::Rng;
use quoridor::bot::{Bot, Budget};
use quoridor::variant::{MoveSet, Position};
use quoridor::{IllegalMove, Move, Player};

use super::terms::{Opponent, Terms};
use crate::distances::Distances;
use crate::history::History;
use crate::interrupt::Interrupt;

/// Room in the bot's table for twice the positions that its search can visit.
const TABLE_BYTES_PER_NODE: u64 = 32;

pub enum Refusal {
    NoSuchAction,
    Illegal(Move, IllegalMove),
}

#[derive(Clone, Copy, Default)]
pub struct Outcome {
    pub reward: f32,
    pub terminated: bool,
    pub truncated: bool,
}

#[derive(Clone)]
pub struct Episode {
    position: Position,
    moves: Vec<Move>,
    /// The viewer's legal moves: none unless it is their turn.
    legal: MoveSet,
    /// Whether the game is won or at the cap.
    is_over: bool,
    distances: Box<Distances>,
    /// The caller's seat against an opponent.
    learner: Option<Player>,
    /// Of the last step. An opponent can end a game before the first, which then reports that.
    outcome: Outcome,
    rng: Rng,
    /// An observation without pawns for each seat, since most moves place no wall.
    sceneries: Vec<u8>,
    is_scenery_current: [bool; 4],
}

impl Episode {
    pub fn start(terms: &Terms, rng: Rng, interrupt: &mut Interrupt) -> Self {
        let mut episode = Self {
            position: terms.start,
            moves: Vec::new(),
            legal: MoveSet::EMPTY,
            is_over: false,
            distances: Box::new(Distances::new()),
            learner: None,
            outcome: Outcome::default(),
            rng,
            sceneries: vec![0; terms.seats() * terms.observation_len()],
            is_scenery_current: [false; 4],
        };
        episode.restart(terms, interrupt);
        episode
    }

    fn restart(&mut self, terms: &Terms, interrupt: &mut Interrupt) {
        self.position = terms.start;
        self.moves.clear();
        self.is_over = false;
        self.distances.forget();
        self.outcome = Outcome::default();
        self.is_scenery_current = [false; 4];
        if terms.opponent.is_some() {
            let players = terms.start.players();
            self.learner =
                terms.seat.or_else(|| players.iter().nth(self.rng.u8(..players.len() as u8).into()));
        }
        self.play_until_viewers_turn(terms, interrupt);
    }

    pub fn viewer(&self) -> Player {
        self.learner.unwrap_or(self.position.turn())
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The move that an action stands for. `None` if the game is over, and so takes any action.
    pub fn judge(&self, terms: &Terms, action: i64) -> Result<Option<Move>, Refusal> {
        if self.is_over {
            return Ok(None);
        }
        let mv = usize::try_from(action).ok().and_then(|action| terms.view(self.viewer()).move_of(action));
        let mv = mv.ok_or(Refusal::NoSuchAction)?;
        if self.legal.contains(mv) {
            return Ok(Some(mv));
        }
        self.position.check(mv).map(|()| Some(mv)).map_err(|reason| Refusal::Illegal(mv, reason))
    }

    /// `mv` is what [`judge`](Self::judge) gave.
    pub fn step(&mut self, terms: &Terms, mv: Option<Move>, interrupt: &mut Interrupt) {
        if self.outcome.terminated || self.outcome.truncated {
            return self.restart(terms, interrupt);
        }
        let actor = self.viewer();
        if let Some(mv) = mv {
            self.play(terms, mv);
            self.play_until_viewers_turn(terms, interrupt);
        }
        self.outcome = match self.position.winner() {
            Some(winner) => {
                let has_won = self.position.seating().side_of(winner).contains(actor);
                Outcome { reward: if has_won { 1.0 } else { -1.0 }, terminated: true, truncated: false }
            }
            None => Outcome { truncated: self.is_over, ..Outcome::default() },
        };
    }

    fn play(&mut self, terms: &Terms, mv: Move) {
        self.position.play_unchecked(mv);
        self.moves.push(mv);
        self.is_over = self.position.winner().is_some() || self.moves.len() >= terms.ply_cap;
        if let Move::Wall(wall) = mv {
            self.distances.add_wall(wall, self.position.variant());
            self.is_scenery_current = [false; 4];
        }
    }

    fn play_until_viewers_turn(&mut self, terms: &Terms, interrupt: &mut Interrupt) {
        while let Some(opponent) = terms.opponent
            && !self.is_over
            && self.position.turn() != self.viewer()
        {
            let Some(mv) = self.choose_for(opponent, terms, interrupt) else { break };
            self.play(terms, mv);
        }
        self.legal =
            if self.position.turn() == self.viewer() { self.position.legal_moves() } else { MoveSet::EMPTY };
    }

    /// `None` if it is interrupted.
    fn choose_for(&mut self, opponent: Opponent, terms: &Terms, interrupt: &mut Interrupt) -> Option<Move> {
        let random = self.rng.u64(..);
        let Opponent::Bot { level, nodes } = opponent else {
            return self.position.legal_moves().choose(random);
        };
        if interrupt.has_come() {
            return None;
        }
        // A new bot for each move, so that no game's play depends on another's.
        let table_bytes = nodes.saturating_mul(TABLE_BYTES_PER_NODE).min(Bot::DEFAULT_TABLE_BYTES as u64);
        let mut bot = Bot::new(level).with_seed(random).with_table_bytes(table_bytes as usize);
        let later = self.moves.iter().scan(terms.start, |position, &mv| {
            position.play_unchecked(mv);
            Some(*position)
        });
        let budget = Budget::nodes(nodes).or_until(|| interrupt.has_come());
        Some(bot.analyse_last([terms.start].into_iter().chain(later), budget)?.best_move())
    }

    /// A legal one, each as likely as another, or 0 if there is none.
    pub fn random_action(&self, terms: &Terms, random: u64) -> usize {
        self.legal.choose(random).and_then(|mv| terms.view(self.viewer()).action_of(mv)).unwrap_or_default()
    }

    pub fn write_observation(&mut self, terms: &Terms, observation: &mut [u8]) {
        let (view, seat) = (terms.view(self.viewer()), usize::from(terms.seat_number(self.viewer())));
        let scenery = &mut self.sceneries[seat * observation.len()..][..observation.len()];
        if !self.is_scenery_current[seat] {
            view.write_scenery(&self.position, &mut self.distances, scenery);
            self.is_scenery_current[seat] = true;
        }
        observation.copy_from_slice(scenery);
        view.add_pawns(&self.position, observation);
    }

    pub fn write_mask(&self, terms: &Terms, mask: &mut [u8]) {
        if self.legal.is_empty() {
            // The next step takes any action, and an empty mask would break a sampler.
            mask.fill(1);
        } else {
            terms.view(self.viewer()).write_mask(&self.legal, mask);
        }
    }

    pub fn to_history(&self, terms: &Terms) -> History {
        History::new(terms.rules, terms.start).with(self.moves.iter().copied())
    }
}
