//! QF codes: a standard game or position as bits, six to a base-64 character.

use alloc::string::String;
use alloc::vec::Vec;

use super::compass::{Heading, heading, landing};
use super::{QfError, RecordErrorKind};
use crate::board::{Move, Orientation, Player, Rules, Square, Wall};
use crate::game::History;
use crate::position::{GameState, Setup};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
const CLOCKWISE_FROM_NORTH: [Heading; 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const PLAYERS: [Player; 2] = [Player::South, Player::North];

/// The widths of the fields, in bits.
const CHARACTER: usize = 6;
const SQUARE: usize = 7;
const WALL: usize = 6;
const WALL_COUNT: usize = 4;
const HEADING: usize = 3;
const PLY: usize = 10;

pub(super) const MAX_PLIES: usize = (1 << PLY) - 1;

/// A code taken apart, and not yet judged by the rules.
pub(super) struct Code {
    position: Option<Setup>,
    moves: Option<Vec<Packed>>,
}

#[derive(Clone, Copy)]
enum Packed {
    Pawn(Heading),
    Wall(Wall),
}

struct BitReader<I>(I);

impl<I: Iterator<Item = bool>> BitReader<I> {
    fn number(&mut self, width: usize) -> Result<usize, QfError> {
        (0..width).try_fold(0, |number, _| Ok(number << 1 | usize::from(self.flag()?)))
    }

    fn flag(&mut self) -> Result<bool, QfError> {
        self.0.next().ok_or(QfError::CutShort)
    }

    fn square(&mut self, width: usize, columns: u8) -> Result<Square, QfError> {
        self.number(width).map(|number| Square::at(number as u8 % columns, number as u8 / columns))
    }

    fn position(&mut self) -> Result<Setup, QfError> {
        let mut setup = Setup::new(Rules::STANDARD);
        for player in PLAYERS {
            setup = setup.with_pawn(player, self.square(SQUARE, 9)?);
        }
        for player in PLAYERS {
            let mut hand = Rules::STANDARD.walls();
            for orientation in Orientation::ALL {
                for _ in 0..self.number(WALL_COUNT)? {
                    setup = setup.with_wall(Wall::new(self.square(WALL, 8)?, orientation));
                    hand = hand.checked_sub(1).ok_or(QfError::TooManyWalls)?;
                }
            }
            setup = setup.with_walls_left(player, hand);
        }
        let moved_last = PLAYERS[self.number(1)?];
        // The last wall and the number of the ply are no part of a position.
        let unused = if self.flag()? { WALL + PLY } else { PLY };
        self.number(unused)?;
        Ok(setup.with_turn(moved_last.opposite()))
    }

    fn packed_move(&mut self) -> Result<Packed, QfError> {
        if !self.flag()? {
            return Ok(Packed::Pawn(CLOCKWISE_FROM_NORTH[self.number(HEADING)?]));
        }
        let orientation = Orientation::ALL[self.number(1)?];
        Ok(Packed::Wall(Wall::new(self.square(WALL, 8)?, orientation)))
    }
}

fn bits(number: usize, width: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| number >> place & 1 == 1)
}

impl Code {
    /// Reads a code, alone or at the end of a link.
    pub fn parse(word: &str) -> Result<Self, QfError> {
        let code = word.trim_end_matches('=').rsplit(['#', '=']).next().unwrap_or(word);
        let digit = |character| match character {
            b'-' => Some(62),
            b'_' => Some(63),
            _ => ALPHABET.iter().position(|&known| known == character),
        };
        let digits: Vec<usize> = code.bytes().map(digit).collect::<Option<_>>().ok_or(QfError::Alphabet)?;
        let mut reader = BitReader(digits.into_iter().flat_map(|digit| bits(digit, CHARACTER)));

        let (has_position, has_game) = (reader.flag()?, reader.flag()?);
        let position = has_position.then(|| reader.position()).transpose()?;
        let moves =
            has_game.then(|| (0..reader.number(PLY)?).map(|_| reader.packed_move()).collect()).transpose()?;
        match (has_position || has_game, reader.0.any(|bit| bit)) {
            (false, _) => Err(QfError::Empty),
            (true, true) => Err(QfError::Trailing),
            (true, false) => Ok(Self { position, moves }),
        }
    }

    /// Replays the code into `history`, which holds what was legal if it fails.
    ///
    /// With both parts, the game starts at the position. Only if it cannot is it taken for a game from
    /// the opening that passes through the position.
    pub fn replay(&self, history: &mut History) -> Result<(), RecordErrorKind> {
        *history = History::new(Rules::STANDARD.into());
        let position = self.position.map(Setup::build).transpose().map_err(RecordErrorKind::Setup)?;
        if let Some(start) = position {
            *history = History::from_position(Rules::STANDARD.into(), start.into())
                .map_err(RecordErrorKind::Setup)?;
        }
        let Err(fault) = self.play_moves(history, None) else { return Ok(()) };
        let mut whole = History::new(Rules::STANDARD.into());
        if self.play_moves(&mut whole, position) != Ok(true) {
            return Err(fault);
        }
        *history = whole;
        Ok(())
    }

    /// Tells whether a move led to `position`.
    fn play_moves(
        &self,
        history: &mut History,
        position: Option<GameState>,
    ) -> Result<bool, RecordErrorKind> {
        self.moves.iter().flatten().try_fold(false, |seen, &packed| {
            let mv = match packed {
                Packed::Pawn(heading) => landing(history.now(), heading).into(),
                Packed::Wall(wall) => wall.into(),
            };
            history.play(mv).map_err(RecordErrorKind::Illegal)?;
            Ok(seen || position.is_some() && position.as_ref() == history.now().standard())
        })
    }
}

/// `None` for a game that no code can hold.
pub(super) fn write(history: &History) -> Option<String> {
    let mut state = GameState::default();
    if history.start().standard() != Some(&state) || history.moves().len() > MAX_PLIES {
        return None;
    }
    let mut code: Vec<bool> = [false, true].into_iter().chain(bits(history.moves().len(), PLY)).collect();
    for &mv in history.moves() {
        match mv {
            Move::Pawn(to) => {
                let way = heading(state.0.pawns()[state.turn()], to);
                code.push(false);
                code.extend(bits(
                    CLOCKWISE_FROM_NORTH.iter().take_while(|&&other| other != way).count(),
                    HEADING,
                ));
            }
            Move::Wall(wall) => {
                let (file, rank) = wall.square().coords();
                code.extend([true, wall.orientation() == Orientation::Vertical]);
                code.extend(bits(usize::from(rank * 8 + file), WALL));
            }
        }
        state.play_unchecked(mv);
    }
    code.resize(code.len().next_multiple_of(CHARACTER), false);
    let digit = |six: &[bool]| six.iter().fold(0, |digit, &bit| digit << 1 | usize::from(bit));
    Some(code.chunks(CHARACTER).map(|six| char::from(ALPHABET[digit(six)])).collect())
}
