//! The arrays that a batch writes into. `_vec_env.py` has checked their shapes, and gives them flat.

use numpy::{Element, PyArray1, PyArrayMethods, PyReadwriteArray1};
use pyo3::prelude::*;

use super::episode::Episode;
use super::terms::Terms;
use crate::actions;
use crate::arguments::Any;
use crate::fault::{Code, Refuse};

/// Flags come as bytes, since a caller's `np.empty` can hold values that no `bool` may.
pub struct Rows<'a> {
    observation: &'a mut [u8],
    action_mask: &'a mut [u8],
    seat: &'a mut [u8],
    reward: &'a mut [f32],
    terminated: &'a mut [u8],
    truncated: &'a mut [u8],
}

impl Rows<'_> {
    /// Lends the arrays to `work`, which runs without the GIL.
    pub fn lend(by_name: &Any, work: impl FnOnce(Rows) -> PyResult<()> + Send) -> PyResult<()> {
        let run = |rows: Rows| by_name.py().detach(|| work(rows));
        run(Rows {
            observation: borrow(by_name, "observation")?.as_slice_mut()?,
            action_mask: borrow(by_name, "action_mask")?.as_slice_mut()?,
            seat: borrow(by_name, "seat")?.as_slice_mut()?,
            reward: borrow(by_name, "reward")?.as_slice_mut()?,
            terminated: borrow(by_name, "terminated")?.as_slice_mut()?,
            truncated: borrow(by_name, "truncated")?.as_slice_mut()?,
        })
    }

    pub fn write(&mut self, game: usize, episode: &mut Episode, terms: &Terms) {
        let (entries, actions) = (terms.observation_len, terms.action_count);
        episode.write_observation(&mut self.observation[game * entries..][..entries]);
        episode.write_mask(&mut self.action_mask[game * actions..][..actions]);
        let outcome = episode.outcome();
        self.seat[game] = actions::seat_number(&terms.start, episode.viewer());
        self.reward[game] = outcome.reward;
        self.terminated[game] = outcome.terminated.into();
        self.truncated[game] = outcome.truncated.into();
    }

    pub fn write_all(mut self, episodes: &mut [Episode], terms: &Terms) {
        episodes.iter_mut().enumerate().for_each(|(game, episode)| self.write(game, episode, terms));
    }
}

fn borrow<'py, T: Element>(by_name: &Any<'py>, name: &str) -> PyResult<PyReadwriteArray1<'py, T>> {
    by_name.get_item(name)?.cast_into::<PyArray1<T>>()?.try_readwrite().map_err(|_| {
        Code::BadRequest.in_field("out", format_args!("{name} shares memory with an array that is in use"))
    })
}
