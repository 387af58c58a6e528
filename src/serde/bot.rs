//! What the bot finds.

use alloc::vec::Vec;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

use crate::board::{Move, Player};
use crate::bot::{Analysis, Level, Line, Review, Score, Solution, Verdict};

stored!(Level as text);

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
        let mut review = serializer.serialize_struct("Review", 9)?;
        review.serialize_field("player", &self.player())?;
        review.serialize_field("move", &self.played().first_move())?;
        review.serialize_field("score", &self.played().score())?;
        review.serialize_field("chance", &self.chance())?;
        review.serialize_field("best", &self.best().first_move())?;
        review.serialize_field("best_score", &self.best().score())?;
        review.serialize_field("best_chance", &self.best_chance())?;
        review.serialize_field("mark", &self.mark())?;
        review.serialize_field("lines", self.analysis().lines())?;
        review.end()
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
