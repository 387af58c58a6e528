//! Many games stepped by one call, for `_vec_env.py`.

// Each uses only those above it.

mod terms;

mod episode;

mod rows;

use fastrand::Rng;
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;

use self::episode::{Episode, Saved};
use self::rows::Rows;
use self::terms::{Opponent, Terms};
use crate::arguments::{Any, whole, whole_u64};
use crate::board::Board;
use crate::fault::{Code, Refuse};
use crate::interrupt::Interrupt;

/// A game takes from 2 to 16 KB.
const MAX_GAMES: usize = 1 << 18;

/// The states of the two generators, and the games.
type Progress = (u64, u64, Vec<Saved>);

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
        start: &Board,
        num_envs: &Any,
        seed: &Any,
        ply_cap: Option<&Any>,
        opening_plies: &Any,
        opponent: Option<&Any>,
        nodes: Option<&Any>,
        seat: Option<&Any>,
    ) -> PyResult<Self> {
        let (games_rng, actions_rng) = generators(whole("seed", seed, 0..=u64::MAX)?);
        Ok(Self {
            terms: Terms::new(&start.0, ply_cap, opening_plies, Opponent::read(opponent, nodes)?, seat)?,
            num_envs: whole("num_envs", num_envs, 1..=MAX_GAMES)?,
            episodes: Vec::new(),
            games_rng,
            actions_rng,
        })
    }

    #[getter]
    fn ply_cap(&self) -> usize {
        self.terms.ply_cap
    }

    fn reset(&mut self, seed: Option<&Any>, arrays: &Any) -> PyResult<()> {
        let (mut games_rng, actions_rng) = match whole_u64("seed", seed)? {
            Some(seed) => generators(seed),
            None => (self.games_rng.clone(), self.actions_rng.clone()),
        };
        Rows::lend(arrays, |rows| {
            let mut interrupt = Interrupt::watch();
            let episodes =
                (0..self.num_envs).map(|_| Episode::start(&self.terms, games_rng.fork(), &mut interrupt));
            let episodes = episodes.collect();
            interrupt.into_result()?;
            (self.episodes, self.games_rng, self.actions_rng) = (episodes, games_rng, actions_rng);
            rows.write_all(&mut self.episodes, &self.terms);
            Ok(())
        })
    }

    fn step(&mut self, actions: &Bound<PyArray1<i64>>, arrays: &Any) -> PyResult<()> {
        self.check_started()?;
        let (terms, actions) = (&self.terms, actions.to_vec()?);
        Rows::lend(arrays, |mut rows| {
            let (mut moves, mut interrupt) = (Vec::with_capacity(actions.len()), Interrupt::watch());
            for (game, (episode, &action)) in self.episodes.iter().zip(&actions).enumerate() {
                moves.push(episode.judge(game, action)?);
            }
            if matches!(terms.opponent, Some(Opponent::Bot { .. })) {
                // On a copy, so that Ctrl-C steps none of the games.
                let mut copy = self.episodes.clone();
                copy.iter_mut().zip(moves).for_each(|(episode, mv)| episode.step(terms, mv, &mut interrupt));
                interrupt.into_result()?;
                self.episodes = copy;
                rows.write_all(&mut self.episodes, terms);
            } else {
                for (game, (episode, mv)) in self.episodes.iter_mut().zip(moves).enumerate() {
                    episode.step(terms, mv, &mut interrupt);
                    rows.write(game, episode, terms);
                }
            }
            Ok(())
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

    fn progress(&self) -> Progress {
        let games = self.episodes.iter().map(Episode::save).collect();
        (self.games_rng.get_seed(), self.actions_rng.get_seed(), games)
    }

    fn resume(&mut self, progress: Progress) -> PyResult<()> {
        let (games_rng, actions_rng, games) = progress;
        let episodes: Option<Vec<_>> = games.iter().map(|game| Episode::resume(&self.terms, game)).collect();
        self.episodes = episodes
            .filter(|episodes| [0, self.num_envs].contains(&episodes.len()))
            .ok_or_else(|| Code::BadRequest.because("the games of this pickle do not fit its options"))?;
        (self.games_rng, self.actions_rng) = (Rng::with_seed(games_rng), Rng::with_seed(actions_rng));
        Ok(())
    }
}

impl Batch {
    fn check_started(&self) -> PyResult<()> {
        if self.episodes.is_empty() { Err(Code::BadRequest.because("call reset() first")) } else { Ok(()) }
    }
}

/// For the games, and for random actions.
fn generators(seed: u64) -> (Rng, Rng) {
    let mut rng = Rng::with_seed(seed);
    (rng.fork(), rng.fork())
}
