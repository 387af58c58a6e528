//! Whether a legal position belongs to a game under some rules.

use super::{SetupError, State};
use crate::board::variant::Rules;

impl<const FRAME: usize> State<FRAME> {
    pub fn check_rules(&self, rules: Rules) -> Result<(), SetupError> {
        let standard = rules.to_standard();
        if (self.size, self.seating, self.variant) != (rules.size(), rules.seating(), rules.variant()) {
            Err(standard.map_or(SetupError::OtherVariantRules(rules), SetupError::OtherRules))
        } else if self.walls_needed() > usize::from(rules.walls()) {
            Err(standard.map_or(SetupError::TooManyVariantWalls(rules), SetupError::TooManyWalls))
        } else {
            Ok(())
        }
    }

    /// The fewest walls that each player can have started with.
    pub fn walls_needed(&self) -> usize {
        let hands = self.hands.0.map(usize::from);
        let all_walls = self.walls().len() + hands.iter().sum::<usize>();
        hands.into_iter().fold(all_walls.div_ceil(self.seating.players().len()), usize::max)
    }
}
