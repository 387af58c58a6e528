//! What the bot finds.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize, Serializer};

use crate::board::{Move, Player};
use crate::bot::{Analysis, Level, Line, Mark, Review, Score, Solution, Verdict};

stored!(Level as text);
by_shape!(enum Score as "Score": Estimate(i32), Win(u16), Loss(u16));
by_shape!(enum Mark as "Mark": Inaccuracy, Mistake, Blunder);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Line")]
struct LineForm {
    #[serde(rename = "move")]
    mv: Move,
    score: Score,
    line: Vec<Move>,
}

stored!(Line as LineForm: |line| LineForm { mv: line.first_move(), score: line.score(), line: line.moves().into() },
    |LineForm { mv, score, line }| {
        Line::new(line, score).filter(|line| line.first_move() == mv).ok_or("a line begins with its move")
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Analysis")]
struct AnalysisForm {
    lines: Vec<Line>,
    depth: u8,
    nodes: u64,
}

stored!(Analysis as AnalysisForm:
    |analysis| AnalysisForm { lines: analysis.lines().into(), depth: analysis.depth(), nodes: analysis.nodes() },
    |form| Analysis::new(form.lines, form.depth, form.nodes).ok_or("an analysis has at least one line")
);

/// It cannot be read back.
impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Review<'a> {
            player: Player,
            #[serde(rename = "move")]
            mv: Move,
            score: Score,
            chance: f64,
            best: Move,
            best_score: Score,
            best_chance: f64,
            mark: Option<Mark>,
            lines: &'a [Line],
        }

        Review {
            player: self.player(),
            mv: self.played().first_move(),
            score: self.played().score(),
            chance: self.chance(),
            best: self.best().first_move(),
            best_score: self.best().score(),
            best_chance: self.best_chance(),
            mark: self.mark(),
            lines: self.analysis().lines(),
        }
        .serialize(serializer)
    }
}

/// It cannot be read back, since nothing could check it. A `winner` of `null` means that neither can win, so an
/// unsolved position has no `winner` at all.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Solution<'a> {
            solved: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            winner: Option<Option<Player>>,
            plies: Option<u16>,
            best_moves: &'a [Move],
            nodes: u64,
        }

        let winner = match self.verdict() {
            Verdict::Win(winner) => Some(Some(winner)),
            Verdict::Endless => Some(None),
            Verdict::Unknown => None,
        };
        let (plies, best_moves, nodes) = (self.plies(), self.best_moves(), self.nodes());
        Solution { solved: winner.is_some(), winner, plies, best_moves, nodes }.serialize(serializer)
    }
}
