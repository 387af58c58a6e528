//! What takes everyone's consent.

use quoridor::Player;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Proposal {
    Takeback { plies: usize },
    Rematch,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    #[serde(flatten)]
    pub proposal: Proposal,
    /// Whoever asked is first.
    pub agreed: Vec<Player>,
}

impl Offer {
    /// The open offer with one more consent, or a new one if this proposal is another.
    pub fn with_consent(open: Option<Self>, proposal: Proposal, seat: Player) -> Self {
        let mut agreed = open.filter(|open| open.proposal == proposal).map_or(Vec::new(), |open| open.agreed);
        if !agreed.contains(&seat) {
            agreed.push(seat);
        }
        Self { proposal, agreed }
    }
}
