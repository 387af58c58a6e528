use super::Symmetry;
use crate::position::{GameState, Position};

impl Position {
    /// One fixed choice among this position's mirrored and turned images, and the symmetry that gives it. All
    /// the images make the same choice, so use it to key a book or a table. It is the same in every release.
    ///
    /// ```
    /// use quoridor::variant::Position;
    ///
    /// let (left, right) = (Position::default().after("d1".parse()?)?, Position::default().after("f1".parse()?)?);
    /// let (canonical, symmetry) = left.canonical();
    /// assert_eq!(canonical, right.canonical().0);
    /// assert_eq!(symmetry.inverse().of_position(&canonical), Some(left));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> (Self, Symmetry) {
        let image = |&symmetry: &Symmetry| Some((symmetry.of_position(self)?, symmetry));
        let images = self.seating().symmetries().iter().filter_map(image);
        images
            .min_by_key(|(image, _)| (image.turn(), image.position_hash()))
            .unwrap_or((*self, Symmetry::Identity))
    }
}

impl GameState {
    /// As [`Position::canonical`].
    #[must_use]
    pub fn canonical(&self) -> (Self, Symmetry) {
        let (canonical, symmetry) = Position::from(*self).canonical();
        canonical.to_standard().map_or((*self, Symmetry::Identity), |state| (state, symmetry))
    }
}
