//! Results as text: `1-0`, `0-0-1-0`, `*`.

use core::fmt;

use crate::board::{Player, PlayerCount};

/// A point for the winner, in turn order from South. Without a winner it is `*`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    pub winner: Option<Player>,
    pub player_count: PlayerCount,
}

impl Score {
    pub fn parse(word: &str) -> Option<Self> {
        // The rules have no draws, so a game that some program called drawn is one that nobody won.
        if matches!(word, "*" | "1/2-1/2" | "½-½" | "0-0") {
            return Some(Self { winner: None, player_count: PlayerCount::Two });
        }
        // Word processors turn the hyphen into a dash.
        let points = word.split(['-', '–', '—', ':']);
        let player_count = PlayerCount::try_from(points.clone().count()).ok()?;
        let mut scorers = points.zip(player_count.players()).filter(|&(points, _)| points != "0");
        match (scorers.next()?, scorers.next()) {
            (("1", &winner), None) => Some(Self { winner: Some(winner), player_count }),
            _ => None,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(winner) = self.winner else { return f.write_str("*") };
        self.player_count.players().iter().try_for_each(|&player| {
            write!(f, "{}{}", if player == Player::South { "" } else { "-" }, u8::from(player == winner))
        })
    }
}
