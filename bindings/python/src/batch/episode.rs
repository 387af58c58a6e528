//! One game of a batch, and those that follow it in its place.

use fastrand::Rng;
use pyo3::PyResult;
use quoridor::bot::{Bot, Budget};
use quoridor::variant::{Game, Position, View};
use quoridor::{Move, Player};

use super::terms::{Opponent, Terms};
use crate::actions;
use crate::interrupt::Interrupt;

/// The nodes to make room for, where a level sets its own limit.
const LOWER_LEVELS_TABLE: u64 = 1_000;

/// The moves with blanks between, the caller's seat, whether the end was reported, and the generator's state.
pub type Saved = (String, Option<String>, bool, u64);

#[derive(Default)]
pub struct Outcome {
    pub reward: f32,
    pub terminated: bool,
    pub truncated: bool,
}

#[derive(Clone)]
pub struct Episode {
    position: Position,
    moves: Vec<Move>,
    /// Whether the game is won or at the cap.
    is_over: bool,
    /// The caller's seat against an opponent.
    learner: Option<Player>,
    /// Whether a step has reported the end of the game. If the opponent ends it before the caller's first move,
    /// the next step reports that.
    is_reported: bool,
    rng: Rng,
    /// Each seat's last observation. Most moves place no wall, and so change only its pawns.
    observations: Vec<u8>,
    has_all_walls: [bool; 4],
}

impl Episode {
    fn new(terms: &Terms, rng: Rng) -> Self {
        Self {
            position: terms.start,
            moves: Vec::new(),
            is_over: false,
            learner: None,
            is_reported: false,
            rng,
            observations: vec![0; terms.start.seating().players().len() * terms.observation_len],
            has_all_walls: [false; 4],
        }
    }

    pub fn start(terms: &Terms, rng: Rng, interrupt: &mut Interrupt) -> Self {
        let mut episode = Self::new(terms, rng);
        episode.restart(terms, interrupt);
        episode
    }

    fn restart(&mut self, terms: &Terms, interrupt: &mut Interrupt) {
        self.position = terms.start;
        self.moves.clear();
        (self.is_over, self.is_reported, self.has_all_walls) = (false, false, [false; 4]);
        if terms.opponent.is_some() {
            let players = terms.start.players();
            self.learner =
                terms.seat.or_else(|| players.iter().nth(self.rng.u8(..players.len() as u8).into()));
        }
        while self.moves.len() < terms.opening_plies
            && let Some(mv) = self.position.legal_moves().choose(self.rng.u64(..))
            && self.position.after(mv).is_ok_and(|after| after.winner().is_none())
        {
            self.play(terms, mv);
        }
        self.play_until_viewers_turn(terms, interrupt);
    }

    pub fn save(&self) -> Saved {
        let moves: Vec<_> = self.moves.iter().map(Move::to_string).collect();
        (moves.join(" "), self.learner.map(|seat| seat.name().into()), self.is_reported, self.rng.get_seed())
    }

    /// `None` if no game on these terms can stand so.
    pub fn resume(terms: &Terms, (moves, learner, is_reported, rng): &Saved) -> Option<Self> {
        let mut episode = Self::new(terms, Rng::with_seed(*rng));
        for name in moves.split_whitespace() {
            let mv = name.parse().ok().filter(|&mv| !episode.is_over && episode.position.is_legal(mv))?;
            episode.play(terms, mv);
        }
        episode.learner = learner.as_deref().map(str::parse).transpose().ok()?;
        episode.is_reported = *is_reported;
        let has_seat = learner.is_some() == terms.opponent.is_some()
            && episode.learner.is_none_or(|seat| terms.start.players().contains(seat));
        (has_seat && (episode.is_over || episode.has_move() && !is_reported)).then_some(episode)
    }

    pub fn viewer(&self) -> Player {
        self.learner.unwrap_or(self.position.turn())
    }

    fn view(&self) -> View<'_> {
        self.position.view(self.viewer())
    }

    fn has_move(&self) -> bool {
        self.position.winner().is_none() && self.position.turn() == self.viewer()
    }

    /// The reward and the flags of the last step.
    pub fn outcome(&self) -> Outcome {
        match self.position.winner() {
            Some(winner) if self.is_reported => {
                // With no opponent, whoever acted is the winner.
                let side = self.position.seating().side_of(winner);
                let has_won = self.learner.is_none_or(|seat| side.contains(seat));
                Outcome { reward: if has_won { 1.0 } else { -1.0 }, terminated: true, truncated: false }
            }
            _ => Outcome { truncated: self.is_reported, ..Outcome::default() },
        }
    }

    /// The move that an action stands for. `None` if the game is over, and so takes any action.
    pub fn judge(&self, game: usize, action: i64) -> PyResult<Option<Move>> {
        (!self.is_over).then(|| actions::judge(game, &self.position, action)).transpose()
    }

    /// `mv` is what [`judge`](Self::judge) gave.
    pub fn step(&mut self, terms: &Terms, mv: Option<Move>, interrupt: &mut Interrupt) {
        if self.is_reported {
            return self.restart(terms, interrupt);
        }
        if let Some(mv) = mv {
            self.play(terms, mv);
            self.play_until_viewers_turn(terms, interrupt);
        }
        self.is_reported = self.is_over;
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
        let mut bot = Bot::new(level).with_seed(random).with_table_for(nodes.unwrap_or(LOWER_LEVELS_TABLE));
        let later = self.moves.iter().scan(terms.start, |position, &mv| {
            position.play_unchecked(mv);
            Some(*position)
        });
        let budget = Budget::nodes(nodes.unwrap_or(u64::MAX)).or_until(|| interrupt.has_come());
        Some(bot.analyse_last([terms.start].into_iter().chain(later), budget)?.best_move())
    }

    /// A legal one, each as likely as another, or 0 if there is none.
    pub fn random_action(&self, random: u64) -> usize {
        let mv = self.position.legal_moves().choose(random).filter(|_| self.has_move());
        mv.and_then(|mv| self.view().index_of(mv)).unwrap_or_default()
    }

    pub fn write_observation(&mut self, observation: &mut [u8]) {
        let view = self.position.view(self.viewer());
        let seat = usize::from(actions::seat_number(&self.position, self.viewer()));
        let last = &mut self.observations[seat * observation.len()..][..observation.len()];
        match std::mem::replace(&mut self.has_all_walls[seat], true) {
            true => view.write_pawn_planes(last),
            false => view.write_planes(last),
        }
        .expect("it has their shape");
        observation.copy_from_slice(last);
    }

    pub fn write_mask(&self, mask: &mut [u8]) {
        if self.has_move() {
            self.view().write_legal_mask(mask).expect("it has an entry for each action");
        } else {
            // The next step takes any action, and an empty mask would break a sampler.
            mask.fill(1);
        }
    }

    pub fn to_game(&self, terms: &Terms) -> Game {
        let mut game = Game::from_position(terms.rules, terms.start).expect("they are those of a game");
        self.moves.iter().try_for_each(|&mv| game.play(mv)).expect("they were played before");
        game
    }
}
