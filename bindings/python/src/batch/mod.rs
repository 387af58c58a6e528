//! Many games stepped by one call, for `_vec_env.py`.

// Each uses only those above it.

mod terms;

mod episode;

mod arrays;

use fastrand::Rng;
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use quoridor::variant::ActionSpace;
use quoridor::{Move, Symmetry};

use self::arrays::{Arrays, Rows};
use self::episode::{Episode, Refusal};
use self::terms::{Opponent, Terms};
use crate::arguments::{Any, whole, whole_u64};
use crate::board::Board;
use crate::fault::{Code, Refuse, illegal, in_game};
use crate::interrupt::Interrupt;
use crate::names::{self, Name};
use crate::options::{self, Keywords};

/// A game takes from 2 to 16 KB.
const MAX_GAMES: usize = 1 << 18;

/// Its name, and the order that it puts an observation's entries and the actions in.
type SymmetryOrders = (&'static str, (Vec<usize>, Vec<usize>));

#[pyclass(module = "quoridor_rules._native")]
pub struct Batch {
    terms: Terms,
    #[pyo3(get)]
    num_envs: usize,
    /// Empty until the first reset.
    episodes: Vec<Episode>,
    /// Seeds the games.
    games_rng: Rng,
    /// Apart, so that asking for random actions changes no game.
    actions_rng: Rng,
}

#[pymethods]
impl Batch {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "they are those of `VecEnv`")]
    fn new(
        num_envs: &Any,
        seed: &Any,
        position: Option<&Any>,
        ply_cap: Option<&Any>,
        opponent: Option<&Any>,
        nodes: Option<&Any>,
        seat: Option<&Any>,
        rules: &Keywords,
    ) -> PyResult<Self> {
        let game = options::new_game(position, Some(rules))?;
        let (games_rng, actions_rng) = generators(whole("seed", seed, 0..=u64::MAX)?);
        Ok(Self {
            terms: Terms::new(&game, ply_cap, Opponent::read(opponent, nodes)?, seat)?,
            num_envs: whole("num_envs", num_envs, 1..=MAX_GAMES)?,
            episodes: Vec::new(),
            games_rng,
            actions_rng,
        })
    }

    #[getter]
    fn observation_shape(&self) -> (usize, usize, usize) {
        self.terms.start.planes_shape().into()
    }

    #[getter]
    fn num_actions(&self) -> usize {
        self.terms.action_count
    }

    #[getter]
    fn ply_cap(&self) -> usize {
        self.terms.ply_cap
    }

    #[getter]
    fn seats<'py>(&self, py: Python<'py>) -> Vec<Name<'py>> {
        names::of_players(py, self.terms.start.seating().players().iter().copied())
    }

    /// Those that leave the viewer in their seat.
    fn symmetries(&self) -> Vec<SymmetryOrders> {
        let (start, size) = (&self.terms.start, self.terms.start.size());
        // Each is its own inverse.
        let orders = |symmetry: Symmetry| {
            let entries =
                (0..self.terms.observation_len).filter_map(|entry| symmetry.of_plane_index(entry, size));
            let actions = (0..).map_while(|action| symmetry.of_action(action, ActionSpace::new(size)));
            (entries.collect(), actions.collect())
        };
        [("identity", Symmetry::Identity), ("mirror", Symmetry::Mirror)]
            .into_iter()
            .filter(|(_, symmetry)| start.seating().symmetries().contains(symmetry))
            .map(|(name, symmetry)| (name, orders(symmetry)))
            .collect()
    }

    fn reset(&mut self, seed: Option<&Any>, arrays: &Any) -> PyResult<()> {
        let py = arrays.py();
        let (mut games_rng, actions_rng) = match whole_u64("seed", seed)? {
            Some(seed) => generators(seed),
            None => (self.games_rng.clone(), self.actions_rng.clone()),
        };
        let mut arrays = Arrays::borrow(arrays, &self.terms, self.num_envs)?;
        let mut rows = arrays.rows()?;
        py.detach(|| {
            let mut interrupt = Interrupt::watch();
            let episodes =
                (0..self.num_envs).map(|_| Episode::start(&self.terms, games_rng.fork(), &mut interrupt));
            let episodes = episodes.collect();
            interrupt.into_result()?;
            (self.episodes, self.games_rng, self.actions_rng) = (episodes, games_rng, actions_rng);
            self.write(&mut rows);
            Ok(())
        })
    }

    fn step(&mut self, actions: &Bound<PyArray1<i64>>, arrays: &Any) -> PyResult<()> {
        self.check_started()?;
        let (py, actions) = (actions.py(), actions.to_vec()?);
        if actions.len() != self.num_envs {
            return Err(Code::BadRequest.in_field("actions", "there must be one for each game"));
        }
        let mut arrays = Arrays::borrow(arrays, &self.terms, self.num_envs)?;
        let mut rows = arrays.rows()?;
        py.detach(|| {
            let moves = self.judge(&actions)?;
            self.play(&moves, &mut rows)
        })
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<i64>>> {
        self.check_started()?;
        let choose = |episode: &Episode| episode.random_action(self.actions_rng.u64(..)) as i64;
        let actions = py.detach(|| self.episodes.iter().map(choose).collect());
        Ok(PyArray1::from_vec(py, actions))
    }

    fn board(&self, game: &Any) -> PyResult<Board> {
        self.check_started()?;
        Ok(Board(self.episodes[whole("game", game, 0..=self.num_envs - 1)?].to_game(&self.terms)))
    }
}

impl Batch {
    fn check_started(&self) -> PyResult<()> {
        if self.episodes.is_empty() { Err(Code::BadRequest.because("call reset() first")) } else { Ok(()) }
    }

    fn judge(&self, actions: &[i64]) -> PyResult<Vec<Option<Move>>> {
        let mut moves = Vec::with_capacity(actions.len());
        for (game, (episode, &action)) in self.episodes.iter().zip(actions).enumerate() {
            moves.push(episode.judge(action).map_err(|refusal| self.refused(game, action, refusal))?);
        }
        Ok(moves)
    }

    fn refused(&self, game: usize, action: i64, refusal: Refusal) -> PyErr {
        let last = self.terms.action_count - 1;
        let error = match refusal {
            Refusal::NoSuchAction => Code::NotAMove
                .because(format_args!("game {game}, action {action}: actions are from 0 to {last}")),
            Refusal::Illegal(mv, reason) => {
                illegal(format_args!("game {game}, action {action} ({mv})"), reason.into())
            }
        };
        in_game(game, error)
    }

    fn play(&mut self, moves: &[Option<Move>], rows: &mut Rows) -> PyResult<()> {
        let (terms, mut interrupt) = (&self.terms, Interrupt::watch());
        if matches!(terms.opponent, Some(Opponent::Bot { .. })) {
            // On a copy, so that Ctrl-C steps none of the games.
            let mut episodes = self.episodes.clone();
            episodes.iter_mut().zip(moves).for_each(|(episode, &mv)| episode.step(terms, mv, &mut interrupt));
            interrupt.into_result()?;
            self.episodes = episodes;
            self.write(rows);
        } else {
            for (game, (episode, &mv)) in self.episodes.iter_mut().zip(moves).enumerate() {
                episode.step(terms, mv, &mut interrupt);
                rows.write(game, episode, terms);
            }
        }
        Ok(())
    }

    fn write(&mut self, rows: &mut Rows) {
        for (game, episode) in self.episodes.iter_mut().enumerate() {
            rows.write(game, episode, &self.terms);
        }
    }
}

/// For the games, and for random actions.
fn generators(seed: u64) -> (Rng, Rng) {
    let mut rng = Rng::with_seed(seed);
    (rng.fork(), rng.fork())
}
