//! Results as text: `1-0`, `0-0-1-0`, `*`.

use core::fmt;

use crate::board::variant::Seating;
use crate::board::{Player, PlayerSet};

/// A point for each of the winning side, in turn order from South. Without a winner it is `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    pub winner: Option<Player>,
    pub seating: Seating,
}

impl Score {
    pub fn parse(word: &str) -> Option<Self> {
        // The rules have no draws, so a game that some program called drawn is one that nobody won.
        if matches!(word, "*" | "1/2-1/2" | "½-½" | "0-0") {
            return Some(Self { winner: None, seating: Seating::Two });
        }
        // Word processors turn the hyphen into a dash.
        let points = word.split(['-', '–', '—', ':']);
        let alone = Seating::try_from(points.clone().count()).ok()?;
        let scorers = points.zip(alone.players()).filter(|&(points, _)| points != "0");
        let scorers: PlayerSet =
            scorers.map(|(points, &player)| (points == "1").then_some(player)).collect::<Option<_>>()?;
        let winner = scorers.iter().next()?;
        let seating =
            [alone].into_iter().chain(alone.in_teams()).find(|seating| seating.side_of(winner) == scorers)?;
        Some(Self { winner: Some(winner), seating })
    }

    /// Whether a game so seated can have it. A team's point may go to one of its players.
    pub fn suits(self, seating: Seating) -> bool {
        self.seating == seating || self.seating.in_teams() == Ok(seating)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(winners) = self.winner.map(|winner| self.seating.side_of(winner)) else {
            return f.write_str("*");
        };
        let mut points = self.seating.players().iter().map(|&player| u8::from(winners.contains(player)));
        write!(f, "{}", points.next().unwrap_or(0))?;
        points.try_for_each(|points| write!(f, "-{points}"))
    }
}
