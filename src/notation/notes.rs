use alloc::collections::BTreeMap;
use alloc::string::String;

use smallvec::SmallVec;

use super::{RecordErrorKind, limits};

/// The text that people added to a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Notes {
    tags: SmallVec<[(String, String); 1]>,
    /// By the plies before each, and then its place among those of that ply.
    comments: BTreeMap<(usize, usize), String>,
    bytes: usize,
}

impl Notes {
    pub fn add_tag(&mut self, name: &str, value: &str) -> Result<(), RecordErrorKind> {
        self.make_room(name.len() + value.len())?;
        self.tags.push((name.into(), value.into()));
        Ok(())
    }

    pub fn add_comment(&mut self, plies: usize, text: &str) -> Result<(), RecordErrorKind> {
        self.make_room(text.len())?;
        let last = self.comments.range((plies, 0)..(plies + 1, 0)).next_back();
        self.comments.insert((plies, last.map_or(0, |(&(_, index), _)| index + 1)), text.into());
        Ok(())
    }

    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn comments(&self) -> impl ExactSizeIterator<Item = (usize, &str)> {
        self.comments.iter().map(|((plies, _), text)| (*plies, text.as_str()))
    }

    /// Drops the first tag whose name passes the test.
    pub fn remove_tag(&mut self, is_it: fn(&str) -> bool) {
        if let Some(index) = self.tags.iter().position(|(name, _)| is_it(name)) {
            let (name, value) = self.tags.remove(index);
            self.bytes -= name.len() + value.len() + 1;
        }
    }

    fn make_room(&mut self, bytes: usize) -> Result<(), RecordErrorKind> {
        self.bytes = Some(self.bytes + bytes + 1)
            .filter(|&total| total <= limits::GAME_TEXT_BYTES)
            .ok_or(RecordErrorKind::TooMuchText)?;
        Ok(())
    }
}
