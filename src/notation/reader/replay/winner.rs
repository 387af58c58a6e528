//! What a `Winner` tag or field says.

use crate::board::{Player, PlayerSet};
use crate::notation::reader::text::words;
use crate::notation::record::Record;
use crate::notation::score::Score;
use crate::notation::tags::run_together;

const NOBODY: &[&str] = &["", "none", "null", "nobody", "draw", "unfinished", "-1", "-", "n/a", "na", "nan"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Winner {
    Nobody,
    /// A side, or a name that the tag of a side gives.
    Sure(Player),
    /// A number, or a name that a numbered tag gives. Programs count from 0 or from 1, so it is only checked.
    Likely(Player),
    /// A colour, or some other name.
    Unknown,
}

impl Winner {
    pub fn of(value: &str, record: &Record) -> Self {
        let (value, seating) = (bare(value), record.rules().seating());
        let seat = |word| Self::of_seat(word, seating.players());
        let side = words::of(value).filter(|&it| it != "and").map(|it| it.parse::<Player>().ok());
        let side: Option<PlayerSet> = side.collect();
        // One digit is a seat, whatever other field holds it too.
        let is_name =
            |name: &str| bare(name).eq_ignore_ascii_case(value) && !matches!(value.as_bytes(), [b'0'..=b'9']);
        let named = record.tags().filter(|(_, name)| is_name(name)).map(|(tag, _)| seat(tag));
        let mut named = named.filter(|&winner| winner != Self::Unknown);
        let listed = record.tag("players_text").and_then(|list| list.split(',').position(is_name));
        match (Score::parse(value), named.next(), named.next()) {
            _ if words::is_one_of(value, NOBODY) => Self::Nobody,
            (Some(score), ..) => score.winner.map_or(Self::Nobody, Self::Sure),
            (_, Some(only), None) => only,
            _ => {
                let mut players = seating.players().iter().copied();
                let likely = listed.and_then(|seat| seating.players().get(seat)).copied().map(Self::Likely);
                let team = players.find(|&player| Some(seating.side_of(player)) == side).map(Self::Sure);
                team.or(likely).unwrap_or_else(|| seat(value.strip_suffix(".0").unwrap_or(value)))
            }
        }
    }

    /// Whom a word such as `south`, `south_name`, `Player 2`, `p2` or `2` stands for.
    fn of_seat(word: &str, players: &[Player]) -> Self {
        let word = run_together(word).unwrap_or_default().replace("player", "").replace("name", "");
        let seat = word.strip_prefix('p').unwrap_or(&word).parse::<usize>().ok();
        let likely = seat.and_then(|seat| players.get(seat.saturating_sub(1))).copied().map(Self::Likely);
        word.parse()
            .ok()
            .filter(|it| players.contains(it))
            .map(Self::Sure)
            .or(likely)
            .unwrap_or(Self::Unknown)
    }

    pub fn agrees_with(self, record: &Record) -> bool {
        match (self, record.winner().map(|winner| record.rules().seating().side_of(winner))) {
            (Self::Sure(said) | Self::Likely(said), Some(side)) => side.contains(said),
            (said, side) => said == Self::Nobody && side.is_none(),
        }
    }
}

fn bare(text: &str) -> &str {
    text.trim_matches(|character| words::is_separator(character) || matches!(character, '[' | ']'))
}
