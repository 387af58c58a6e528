//! The arrays that a batch writes into. `_vec_env.py` has checked their shapes, and gives them flat.

use numpy::{Element, PyArray1, PyArrayMethods, PyReadwriteArray1};
use pyo3::prelude::*;

use super::episode::Episode;
use super::terms::Terms;
use crate::arguments::Any;
use crate::fault::{Code, Refuse};

/// Flags come as bytes, since a caller's `np.empty` can hold values that no `bool` may.
pub struct Arrays<'py> {
    observation: PyReadwriteArray1<'py, u8>,
    action_mask: PyReadwriteArray1<'py, u8>,
    seat: PyReadwriteArray1<'py, u8>,
    reward: PyReadwriteArray1<'py, f32>,
    terminated: PyReadwriteArray1<'py, u8>,
    truncated: PyReadwriteArray1<'py, u8>,
}

impl<'py> Arrays<'py> {
    pub fn borrow(by_name: &Any<'py>, terms: &Terms, games: usize) -> PyResult<Self> {
        Ok(Self {
            observation: borrow(by_name, "observation", games * terms.observation_len)?,
            action_mask: borrow(by_name, "action_mask", games * terms.action_count)?,
            seat: borrow(by_name, "seat", games)?,
            reward: borrow(by_name, "reward", games)?,
            terminated: borrow(by_name, "terminated", games)?,
            truncated: borrow(by_name, "truncated", games)?,
        })
    }

    pub fn rows(&mut self) -> PyResult<Rows<'_>> {
        Ok(Rows {
            observation: self.observation.as_slice_mut()?,
            action_mask: self.action_mask.as_slice_mut()?,
            seat: self.seat.as_slice_mut()?,
            reward: self.reward.as_slice_mut()?,
            terminated: self.terminated.as_slice_mut()?,
            truncated: self.truncated.as_slice_mut()?,
        })
    }
}

fn borrow<'py, T: Element>(
    by_name: &Any<'py>,
    name: &str,
    len: usize,
) -> PyResult<PyReadwriteArray1<'py, T>> {
    let refused = |why: &str| Code::BadRequest.in_field("out", format_args!("{name} {why}"));
    let array = by_name.get_item(name)?.cast_into::<PyArray1<T>>()?;
    let array = array
        .try_readwrite()
        .map_err(|_| refused("shares memory with another array that is being written"))?;
    if array.len()? != len {
        return Err(refused("has the wrong size"));
    }
    Ok(array)
}

/// The same memory, for use without the GIL.
pub struct Rows<'a> {
    observation: &'a mut [u8],
    action_mask: &'a mut [u8],
    seat: &'a mut [u8],
    reward: &'a mut [f32],
    terminated: &'a mut [u8],
    truncated: &'a mut [u8],
}

impl Rows<'_> {
    pub fn write(&mut self, game: usize, episode: &mut Episode, terms: &Terms) {
        let (entries, actions) = (terms.observation_len, terms.action_count);
        episode.write_observation(terms, &mut self.observation[game * entries..][..entries]);
        episode.write_mask(&mut self.action_mask[game * actions..][..actions]);
        let outcome = episode.outcome();
        self.seat[game] = terms.seat_number(episode.viewer());
        self.reward[game] = outcome.reward;
        self.terminated[game] = outcome.terminated.into();
        self.truncated[game] = outcome.truncated.into();
    }
}
