//! Reading the position string. `docs/formats.md` specifies it.

use super::position_writer::{LEFT, TEAMS};
use super::{Draft, ParsePositionError, ParsePositionErrorKind as Kind, SetupError};
use crate::bits::NARROW;
use crate::board::variant::{Rules, Seating};
use crate::board::{self, Orientation, PlayerCount, RulesError, Square, Wall};

/// For each word of the frame. It is several times the longest string that is written.
pub(super) const MAX_BYTES: usize = 1024;

impl<const FRAME: usize> Draft<FRAME> {
    /// Reads a position, and gives what `build` makes of it. In the narrow frame it reads only the
    /// games of a `GameState`.
    pub fn read<T>(text: &str, build: fn(&Self) -> Result<T, SetupError>) -> Result<T, ParsePositionError> {
        if text.len() > MAX_BYTES * FRAME {
            return Err(ParsePositionError { kind: Kind::TooLong, column: 1 });
        }
        let read = |fields: Fields<'_, FRAME>| -> Result<T, (Kind, usize)> {
            let draft = fields.draft().map_err(|(kind, part)| (kind, part.as_ptr().addr()))?;
            build(&draft).map_err(|error| (Kind::Illegal(error), fields.place_of(error).as_ptr().addr()))
        };
        let fields = Fields::split(text).map_err(|(kind, part)| (kind, part.as_ptr().addr()));
        fields.and_then(read).map_err(|(kind, address)| {
            // Every part is a slice of `text`, so its address gives its place.
            ParsePositionError { kind, column: text[..address - text.as_ptr().addr()].chars().count() + 1 }
        })
    }
}

/// A cause, and the part of the text that has it.
type Fault<'a> = (Kind, &'a str);

fn out_of_range<'a>(part: &'a str) -> impl Fn(RulesError) -> Fault<'a> {
    move |error| (Kind::Rules(error), part)
}

/// The text between the slashes.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a, const FRAME: usize> {
    walls: [&'a str; 2],
    pawns: &'a str,
    hands: &'a str,
    turn: &'a str,
    /// The size, `teams` and the variant, in any order.
    options: [Option<&'a str>; 3],
}

impl<'a, const FRAME: usize> Fields<'a, FRAME> {
    const IS_STANDARD: bool = FRAME == NARROW;

    fn split(text: &'a str) -> Result<Self, Fault<'a>> {
        let mut parts = text.split('/').map(|part| part.trim_matches(is_separator));
        let mut next = || parts.next().ok_or((Kind::Fields, &text[text.len()..]));
        let fields = Self {
            walls: [next()?, next()?],
            pawns: next()?,
            hands: next()?,
            turn: next()?,
            options: [true, !Self::IS_STANDARD, !Self::IS_STANDARD]
                .map(|may_come| may_come.then(&mut next)?.ok()),
        };
        parts.next().map_or(Ok(fields), |extra| Err((Kind::Fields, extra)))
    }

    fn rules(self) -> Result<Rules, Fault<'a>> {
        let seats = self.pawns().try_fold(0, |count, pawn| pawn.map(|_| count + 1));
        Self::rules_of(self.options.into_iter().flatten(), seats, self.pawns)
    }

    #[inline]
    pub(super) fn rules_of(
        options: impl Iterator<Item = &'a str>,
        seats: Result<usize, Fault<'a>>,
        pawns: &'a str,
    ) -> Result<Rules, Fault<'a>> {
        let (mut size, mut teams, mut variant) = (None, None, None);
        for option in options {
            let is_repeated = if Self::IS_STANDARD {
                size.replace(option.parse::<board::Size>().map_err(out_of_range(option))?.into()).is_some()
            } else if !option.starts_with(char::is_alphabetic) {
                size.replace(option.parse().map_err(out_of_range(option))?).is_some()
            } else if option.eq_ignore_ascii_case(TEAMS) {
                teams.replace(option).is_some()
            } else {
                variant.replace(option.parse().or(Err((Kind::ExtraField, option)))?).is_some()
            };
            if is_repeated {
                return Err((Kind::ExtraField, option));
            }
        }
        let seating = if Self::IS_STANDARD {
            PlayerCount::try_from(seats?).map(Seating::from)
        } else {
            seats?.try_into()
        };
        let seating = seating.map_err(out_of_range(pawns))?;
        let seating = teams.map_or(Ok(seating), |teams| seating.in_teams().map_err(out_of_range(teams)))?;
        Ok(Rules::usual(variant.unwrap_or_default(), size.unwrap_or_default(), seating))
    }

    /// `None` for a player who has left.
    fn pawns(self) -> impl Iterator<Item = Result<Option<Square>, Fault<'a>>> {
        words(self.pawns).flat_map(|word| {
            let has_left = word == LEFT && !Self::IS_STANDARD;
            let named = squares(if has_left { "" } else { word }, None);
            has_left.then_some(Ok(None)).into_iter().chain(named.map(|found| Ok(Some(found?.0))))
        })
    }

    fn draft(self) -> Result<Draft<FRAME>, Fault<'a>> {
        let rules = self.rules()?;
        let players = rules.seating().players();
        if words(self.hands).count() != players.len() {
            return Err((Kind::Hands, self.hands));
        }
        let no_such_turn = PlayerCount::try_from(players.len()).map_or(Kind::TurnOfThree, Kind::Turn);
        let turn = self.turn.parse::<usize>().ok().and_then(|number| players.get(number.checked_sub(1)?));

        let mut draft = Draft::new(rules).with_turn(*turn.ok_or((no_such_turn, self.turn))?);
        for ((&player, pawn), hand) in players.iter().zip(self.pawns()).zip(words(self.hands)) {
            let pawn = pawn?;
            let walls = if pawn.is_none() && hand == LEFT { Ok(0) } else { hand.parse() };
            draft = pawn
                .map_or(draft.without_player(player), |pawn| draft.with_pawn(player, pawn))
                .with_walls_left(player, walls.or(Err((Kind::Rules(RulesError::Walls), hand)))?);
        }
        for (field, orientation) in self.walls.into_iter().zip(Orientation::ALL) {
            for square in squares(field, Some(orientation)) {
                draft = draft.with_wall(Wall::new(square?.0, orientation));
            }
        }
        Ok(draft)
    }

    /// The part of the text that is to blame.
    fn place_of(self, error: SetupError) -> &'a str {
        let (field, wanted, orientation) = match error {
            SetupError::Wall(wall, _) => {
                (self.walls[wall.orientation() as usize], wall.square(), Some(wall.orientation()))
            }
            SetupError::PawnOffBoard(_, square) | SetupError::SharedSquare(square) => {
                (self.pawns, square, None)
            }
            SetupError::NoSuchPlayer(_) => return self.hands,
            _ => return self.pawns,
        };
        let named = words(field).flat_map(|word| squares(word, orientation)).flatten();
        named.filter(|&(square, _)| square == wanted).last().map_or(field, |(_, place)| place)
    }
}

fn words(field: &str) -> impl Iterator<Item = &str> {
    field.split(is_separator).filter(|word| !word.is_empty())
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | '\u{feff}')
}

/// The squares in a field, each with the text from it on. It ends after the first fault.
fn squares(
    mut rest: &str,
    orientation: Option<Orientation>,
) -> impl Iterator<Item = Result<(Square, &str), Fault<'_>>> {
    core::iter::from_fn(move || {
        let place = core::mem::take(&mut rest).trim_start_matches(is_separator);
        (!place.is_empty()).then(|| {
            let (square, after) =
                Square::split_off(place.as_bytes()).map_err(|error| (Kind::Square(error), place))?;
            rest = &place[place.len() - after.len()..];
            // A wall may be given its whole name. An `h` before a digit is the next square's file.
            let after_suffix = orientation
                .and_then(|lying| rest.strip_prefix(|c: char| c.eq_ignore_ascii_case(&lying.letter())));
            rest =
                after_suffix.filter(|after| !after.starts_with(|c: char| c.is_ascii_digit())).unwrap_or(rest);
            Ok((square, place))
        })
    })
}
