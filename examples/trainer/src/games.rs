//! Games, one a line: the start, a bar, and the moves, as in `... | e2 e8: e3:35`.
//!
//! A move that the net searched for has its score after a colon. A bare colon marks the choice of another player
//! of the league. The other moves were picked at random.

use std::fmt;
use std::str::FromStr;

use quoridor::bot::training::{LEAD_PER_LOGIT, heuristic};
use quoridor::variant::Position;
use quoridor::{Move, Player, Symmetry};

use crate::Fallible;

/// How a move came to be played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Random,
    League,
    /// With the mover's lead.
    Search(i16),
}

#[derive(Debug, PartialEq)]
pub struct Game {
    pub start: Position,
    pub moves: Vec<(Move, Source)>,
}

/// A position of a game, and what there is to learn from it.
pub struct Ply {
    pub position: Position,
    pub mv: Move,
    pub source: Source,
    /// Each player's chance of winning, where the game tells.
    pub chances: [Option<f32>; 4],
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl Game {
    /// The last first. A chance is a TD(λ) return: the next search's, blended with what came of it.
    pub fn plies(&self, lambda: f32) -> Vec<Ply> {
        let (mut end, mut plies) = (self.start, Vec::new());
        for &(mv, source) in &self.moves {
            plies.push(Ply { position: end, mv, source, chances: [None; 4] });
            end.play_unchecked(mv);
        }
        let (seating, mut chances) = (end.seating(), [None; 4]);
        let set = |chances: &mut [Option<f32>; 4], player: Player, chance: Option<f32>, is_zero_sum: bool| {
            for &each in seating.players() {
                if seating.side_of(player).contains(each) {
                    chances[each.index()] = chance;
                } else if is_zero_sum {
                    chances[each.index()] = chance.map(|chance| 1.0 - chance);
                }
            }
        };
        end.winner().into_iter().for_each(|winner| set(&mut chances, winner, Some(1.0), true));
        let handicap = heuristic::handicap(&self.start);
        plies.reverse();
        for ply in &mut plies {
            let mover = ply.position.turn();
            let chance = match ply.source {
                // What follows a random move says nothing of the position before it.
                Source::Random | Source::League => None,
                Source::Search(lead) => {
                    let own = sigmoid((i32::from(lead) - handicap) as f32 / LEAD_PER_LOGIT as f32);
                    Some(chances[mover.index()].map_or(own, |later| own + lambda * (later - own)))
                }
            };
            set(&mut chances, mover, chance, handicap == 0);
            ply.chances = chances;
        }
        plies
    }

    /// Left for right. `None` with more than two seats, where that would change the order of play.
    pub fn mirrored(&self) -> Option<Self> {
        let start =
            Symmetry::Mirror.of_position(&self.start).filter(|start| start.seating().players().len() == 2)?;
        let mirrored = |&(mv, source)| Some((Symmetry::Mirror.of_variant_move(mv, start.size())?, source));
        Some(Self { start, moves: self.moves.iter().map(mirrored).collect::<Option<_>>()? })
    }
}

/// The last `count` games of a file, the newest first. An error begins with the line's number.
pub fn newest(text: &str, count: usize) -> Result<Vec<Game>, String> {
    let lines: Vec<_> = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).collect();
    let read = |&(line, number): &(&str, usize)| line.parse().map_err(|error| format!("{number}: {error}"));
    lines.iter().rev().take(count).map(read).collect()
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} |", self.start)?;
        self.moves.iter().try_for_each(|(mv, source)| match source {
            Source::Random => write!(f, " {mv}"),
            Source::League => write!(f, " {mv}:"),
            Source::Search(lead) => write!(f, " {mv}:{lead}"),
        })
    }
}

impl FromStr for Game {
    type Err = Box<dyn std::error::Error>;

    fn from_str(line: &str) -> Fallible<Self> {
        let (start, words) = line.split_once('|').ok_or("there is no bar after the start")?;
        let start: Position = start.parse()?;
        let (mut position, mut moves) = (start, Vec::new());
        for word in words.split_whitespace() {
            let (name, source) = match word.split_once(':') {
                None => (word, Source::Random),
                Some((name, "")) => (name, Source::League),
                Some((name, lead)) => (name, Source::Search(lead.parse()?)),
            };
            let mv = name.parse()?;
            position.play(mv)?;
            moves.push((mv, source));
        }
        Ok(Self { start, moves })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_reads_back_and_labels_its_positions() {
        let line = " / / b1 b3 / 0 0 / 1 / 3x3 | b2 a3:0 b3:5000";
        let game: Game = line.parse().unwrap();
        assert_eq!(game.to_string(), line);
        let chances: Vec<_> = game.plies(0.5).iter().map(|ply| ply.chances[Player::South.index()]).collect();
        let percent = |chance: &Option<f32>| chance.map(|chance| (100.0 * chance).round());
        assert_eq!(chances.iter().map(percent).collect::<Vec<_>>(), [Some(100.0), Some(75.0), None]);
        assert!(newest(&format!("{line}\n\n{line} b1\n"), 5).unwrap_err().starts_with("3: "));
    }
}
