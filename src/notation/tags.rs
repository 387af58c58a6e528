//! The names of the tags that say what game a record is.

use alloc::string::String;

use super::score::Score;
use crate::board::Player;
use crate::board::variant::Variant;
use crate::game::Ending;

/// A tag that gives the rules or the result. Any other is kept as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KnownTag {
    Size,
    Players,
    Walls,
    First,
    Position,
    Result,
    Ending,
    Variant,
    Teams,
}

struct Row {
    tag: KnownTag,
    name: &'static str,
    /// Names that can mean nothing else, in lower case and run together. A column or a
    /// JSON field of such a name counts as the tag.
    synonyms: &'static [&'static str],
    /// Names that may mean something else. They are only warned of.
    lookalikes: &'static [&'static str],
}

/// In the order of the enum.
const TABLE: &[Row] = &[
    Row {
        tag: KnownTag::Size,
        name: "Size",
        synonyms: &["boardsize", "gridsize"],
        lookalikes: &["board", "grid", "dimensions", "width", "height"],
    },
    Row {
        tag: KnownTag::Players,
        name: "Players",
        synonyms: &["numplayers", "nplayers", "playercount", "numberofplayers"],
        lookalikes: &[],
    },
    Row {
        tag: KnownTag::Walls,
        name: "Walls",
        synonyms: &["wallsperplayer", "wallseach"],
        lookalikes: &["fences", "numwalls", "nwalls", "maxwalls", "wallcount", "numberofwalls"],
    },
    Row {
        tag: KnownTag::First,
        name: "First",
        synonyms: &["firstplayer", "startingplayer"],
        lookalikes: &["start", "starts", "starter", "firstmove", "tomove"],
    },
    Row {
        tag: KnownTag::Position,
        name: "Position",
        synonyms: &["start", "startposition", "startingposition", "initialposition"],
        lookalikes: &["pos", "setup", "fen"],
    },
    Row { tag: KnownTag::Result, name: "Result", synonyms: &[], lookalikes: &[] },
    Row { tag: KnownTag::Ending, name: "Ending", synonyms: &[], lookalikes: &[] },
    Row { tag: KnownTag::Variant, name: "Variant", synonyms: &[], lookalikes: &["game", "rules", "mode"] },
    Row { tag: KnownTag::Teams, name: "Teams", synonyms: &[], lookalikes: &[] },
];

/// The value of a `Teams` tag.
pub(super) const YES: &str = "yes";

impl KnownTag {
    pub fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// A tag whose name is enough to know it by.
    pub fn named(name: &str) -> Option<Self> {
        Self::with_name(name).filter(|tag| !matches!(tag, Self::Variant | Self::Teams))
    }

    /// `Variant` and `Teams`, which give rules only with a value that changes the game. With any
    /// other, as in `[Teams "Reds v Blues"]`, they are text.
    pub fn of_variant(name: &str, value: &str) -> Option<Self> {
        Self::with_name(name).filter(|tag| matches!(tag, Self::Variant | Self::Teams) && tag.has_shape(value))
    }

    /// `Variant` or `Teams`, with a value that says that the game is the plain one.
    pub fn denied_by(name: &str, value: &str) -> Option<Self> {
        Self::with_name(name).filter(|tag| match tag {
            Self::Variant => value.parse() == Ok(Variant::Quoridor),
            Self::Teams => ["no", "false"].iter().any(|no| value.trim().eq_ignore_ascii_case(no)),
            _ => false,
        })
    }

    fn with_name(name: &str) -> Option<Self> {
        TABLE.iter().find(|row| row.name.eq_ignore_ascii_case(name)).map(|row| row.tag)
    }

    /// The tag that a column or a JSON field stands for, such as `board_size`.
    pub fn of_field(name: &str) -> Option<Self> {
        let name = run_together(name)?;
        Self::named(&name).or(TABLE.iter().find(|row| row.synonyms.contains(&&*name)).map(|row| row.tag))
    }

    /// The tag that someone may have meant by this name and value.
    pub fn resembling(name: &str, value: &str) -> Option<Self> {
        // A misspelt value, where the name is right.
        if Self::with_name(name.trim()) == Some(Self::Variant)
            && run_together(value).is_some_and(|value| value.contains("pink"))
        {
            return Some(Self::Variant);
        }
        // A database writes `true` as 1.
        if Self::with_name(name.trim()) == Some(Self::Teams) && value.trim() == "1" {
            return Some(Self::Teams);
        }
        // Every value is a number, a position, a result, a side, an ending, a variant or a yes.
        if !value.bytes().any(|byte| byte.is_ascii_digit())
            && ![Self::First, Self::Ending, Self::Variant, Self::Teams].iter().any(|tag| tag.has_shape(value))
        {
            return None;
        }
        // `Board 2` and `Player 1` only count things.
        if name.trim().eq_ignore_ascii_case("board") && !value.contains(['x', 'X', '×'])
            || name.trim().eq_ignore_ascii_case("player") && value != "4"
        {
            return None;
        }
        let mut rows = TABLE.iter().filter(|row| row.tag.has_shape(value)).peekable();
        let name = rows.peek().and_then(|_| run_together(name))?;
        let resembles = |row: &&Row| {
            [row.name].iter().chain(row.synonyms).any(|known| is_one_slip_from(&name, known))
                || row.lookalikes.contains(&&*name)
        };
        rows.find(resembles).map(|row| row.tag)
    }

    /// Whether `value` is of the right sort, though it may be out of range.
    pub fn has_shape(self, value: &str) -> bool {
        let is_number = |text: &str| text.trim().parse::<u32>().is_ok();
        match self {
            Self::Size => value.splitn(2, ['x', 'X', '×', '*']).all(is_number),
            Self::Players | Self::Walls => is_number(value),
            Self::First => value.parse::<Player>().is_ok(),
            Self::Position => value.split('/').nth(4).is_some(),
            Self::Result => Score::parse(value.trim()).is_some(),
            Self::Ending => value.parse::<Ending>().is_ok(),
            Self::Variant => value.parse().is_ok_and(|variant: Variant| variant != Variant::Quoridor),
            Self::Teams => [YES, "true"].iter().any(|yes| value.trim().eq_ignore_ascii_case(yes)),
        }
    }

    /// Whether it is about how the game ended, and so may follow the moves.
    pub fn is_outcome(self) -> bool {
        matches!(self, Self::Result | Self::Ending)
    }
}

/// PGN's name for `Position`. It is no known tag, since a record may keep it as text.
pub(super) fn is_fen(name: &str) -> bool {
    name.eq_ignore_ascii_case("fen")
}

/// Whether a tag or a field of this name says who won. It stays text all the same.
pub(super) fn is_winner(name: &str) -> bool {
    has_name(
        name,
        &[
            "winner",
            "winners",
            "wonby",
            "winnername",
            "winnerside",
            "winnerid",
            "winningside",
            "winningplayer",
        ],
    )
}

/// Whether a tag or a field of this name may have moves that come before the game's own.
pub(super) fn is_opening(name: &str) -> bool {
    has_name(name, &["opening", "openingmoves", "openingline"])
}

fn has_name(name: &str, names: &[&str]) -> bool {
    let letters = || name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase());
    let first = letters().next();
    first == names[0].bytes().next() && names.iter().any(|known| letters().eq(known.bytes()))
}

/// Whether `name` can be written as a tag's, and gives neither rules nor a result.
pub(super) fn is_free_name(name: &str) -> bool {
    !name.is_empty() && name_length(name) == name.len() && KnownTag::named(name).is_none()
}

/// How many bytes at the start of `text` make a tag's name.
pub(super) fn name_length(text: &str) -> usize {
    if !text.starts_with(char::is_alphabetic) {
        return 0;
    }
    text.find(|character: char| !character.is_alphanumeric() && !matches!(character, '_' | '-'))
        .unwrap_or(text.len())
}

/// `None` for a name too long to be like any in the table.
pub(super) fn run_together(name: &str) -> Option<String> {
    let letters = name.chars().filter(|character| character.is_alphanumeric());
    (name.len() <= 32).then(|| letters.map(|letter| letter.to_ascii_lowercase()).collect())
}

/// The same but for one letter added, dropped or changed, or two swapped.
fn is_one_slip_from(name: &str, known: &str) -> bool {
    let same = name.bytes().zip(known.bytes()).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count();
    match (&name.as_bytes()[same..], &known.as_bytes()[same..]) {
        ([a, b, rest @ ..], [c, d, other @ ..])
            if [*a, *b].eq_ignore_ascii_case(&[*d, *c]) && rest == other =>
        {
            true
        }
        ([], []) => true,
        (name, known) => [(1, 1), (1, 0), (0, 1)].iter().any(|&(a, b)| name.get(a..) == known.get(b..)),
    }
}
