//! Which results a position allows.

use super::{Ending, Kept};
use crate::board::Player;

impl Kept {
    /// Whether the winner's pawn is on its goal, and not just the last one left.
    pub fn is_won_by_goal(&self) -> bool {
        self.winner().is_some_and(|winner| self.size().is_goal(winner, self.pawns()[winner]))
    }

    /// Whether a game that stands here can have this result, of which either part may be unknown.
    /// A win on the board must be stated.
    pub fn admits(&self, winner: Option<Player>, ending: Option<Ending>) -> bool {
        let could_be_a_forfeit = !matches!(ending, Some(Ending::Goal | Ending::Aborted));
        match (self.winner(), winner) {
            (Some(_), _) if winner != self.winner() => false,
            (Some(_), _) if self.is_won_by_goal() => ending == Some(Ending::Goal),
            (_, Some(winner)) => self.players().contains(winner) && could_be_a_forfeit,
            (_, None) => ending != Some(Ending::Goal),
        }
    }

    /// The one player who stands for the side of `player`: the winner on the board if that is of
    /// the side, or else its first who is still in.
    pub fn standing_for(&self, player: Player) -> Player {
        let side = self.seating().side_of(player);
        self.winner()
            .into_iter()
            .chain(self.players().iter())
            .find(|&one| side.contains(one))
            .unwrap_or(player)
    }
}
