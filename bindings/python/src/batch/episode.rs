//! One game of a batch, and those that follow it in its place.

use fastrand::Rng;
use quoridor::bot::{Bot, Budget};
use quoridor::variant::{Game, MoveSet, Position, View};
use quoridor::{IllegalMove, Move, Player};

use super::terms::{Opponent, Terms};
use crate::interrupt::Interrupt;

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
    /// The caller's seat against an opponent.
    learner: Option<Player>,
    /// Of the last step. An opponent can end a game before the first, which then reports that.
    outcome: Outcome,
    rng: Rng,
    /// Each seat's last observation. Most moves place no wall, and so change only its pawns.
    observations: Vec<u8>,
    has_all_walls: [bool; 4],
}

impl Episode {
    pub fn start(terms: &Terms, rng: Rng, interrupt: &mut Interrupt) -> Self {
        let mut episode = Self {
            position: terms.start,
            moves: Vec::new(),
            legal: MoveSet::EMPTY,
            is_over: false,
            learner: None,
            outcome: Outcome::default(),
            rng,
            observations: vec![0; terms.start.seating().players().len() * terms.observation_len],
            has_all_walls: [false; 4],
        };
        episode.restart(terms, interrupt);
        episode
    }

    fn restart(&mut self, terms: &Terms, interrupt: &mut Interrupt) {
        self.position = terms.start;
        self.moves.clear();
        self.is_over = false;
        self.outcome = Outcome::default();
        self.has_all_walls = [false; 4];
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

    fn view(&self) -> View<'_> {
        self.position.view(self.viewer())
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The move that an action stands for. `None` if the game is over, and so takes any action.
    pub fn judge(&self, action: i64) -> Result<Option<Move>, Refusal> {
        if self.is_over {
            return Ok(None);
        }
        let mv = usize::try_from(action).ok().and_then(|action| self.view().move_at(action));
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
        if let Move::Wall(_) = mv {
            self.has_all_walls = [false; 4];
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
        let mut bot = Bot::new(level).with_seed(random).with_table_for(nodes);
        let later = self.moves.iter().scan(terms.start, |position, &mv| {
            position.play_unchecked(mv);
            Some(*position)
        });
        let budget = Budget::nodes(nodes).or_until(|| interrupt.has_come());
        Some(bot.analyse_last([terms.start].into_iter().chain(later), budget)?.best_move())
    }

    /// A legal one, each as likely as another, or 0 if there is none.
    pub fn random_action(&self, random: u64) -> usize {
        self.legal.choose(random).and_then(|mv| self.view().index_of(mv)).unwrap_or_default()
    }

    pub fn write_observation(&mut self, terms: &Terms, observation: &mut [u8]) {
        let (view, seat) = (self.position.view(self.viewer()), usize::from(terms.seat_number(self.viewer())));
        let last = &mut self.observations[seat * observation.len()..][..observation.len()];
        match std::mem::replace(&mut self.has_all_walls[seat], true) {
            true => view.write_pawn_planes(last),
            false => view.write_planes(last),
        }
        .expect("it has their shape");
        observation.copy_from_slice(last);
    }

    pub fn write_mask(&self, mask: &mut [u8]) {
        if self.legal.is_empty() {
            // The next step takes any action, and an empty mask would break a sampler.
            mask.fill(1);
        } else {
            self.view().write_legal_mask(mask).expect("it has an entry for each action");
        }
    }

    pub fn to_game(&self, terms: &Terms) -> Game {
        let mut game = Game::from_position(terms.rules, terms.start).expect("they are those of a game");
        self.moves.iter().try_for_each(|&mv| game.play(mv)).expect("they were played before");
        game
    }
}
