//! Games made from arbitrary choices. Random walls seldom seal anyone, and random pawns seldom
//! meet, so most choices aim at mazes and face-offs.

use arbitrary::Arbitrary;

use super::reference::{Action, Board, Cell, Fence, Position, steps_apart};

/// Any bytes make some rules.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct AnyRules {
    pub width: u8,
    pub height: u8,
    pub four_players: bool,
    pub walls: u8,
    pub first: u8,
}

impl AnyRules {
    pub fn start(self) -> Position {
        let board = Board::new(3 + i32::from(self.width % 7), 3 + i32::from(self.height % 7));
        let players = if self.four_players { 4 } else { 2 };
        let walls = if self.walls < 240 { self.walls % 16 } else { self.walls };
        Position::start(board, players, walls, usize::from(self.first) % players)
    }
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub enum Aim {
    AnyWall,
    /// A wall that touches another or a border.
    Maze,
    /// A wall beside a pawn.
    Crowd,
    /// The step or jump that ends nearest to another pawn.
    Approach,
    /// Any pawn move, and not a winning one while there is another.
    Wander,
    AnyPawnMove,
}

#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct Choice {
    pub aim: Aim,
    pub pick: u8,
}

impl Choice {
    /// `None` once the game is won.
    pub fn in_position(self, position: &Position) -> Option<Action> {
        let mut actions = self.candidates(position);
        if !actions.is_empty() {
            let first = usize::from(self.pick) % actions.len();
            actions.rotate_left(first);
        }
        let aimed = actions.into_iter().find(|&action| position.is_legal(action));
        let otherwise = || match self.aim {
            Aim::AnyWall | Aim::Maze | Aim::Crowd => Self { aim: Aim::Wander, ..self }.in_position(position),
            _ => position.legal_actions().first().copied(),
        };
        aimed.or_else(otherwise)
    }

    fn candidates(self, position: &Position) -> Vec<Action> {
        let board = &position.board;
        let walls = |wanted: &dyn Fn(Fence) -> bool| {
            board.slots().filter(|&fence| wanted(fence)).map(Action::Wall).collect()
        };
        let best_steps = |cost: &dyn Fn(Cell) -> i32| {
            let least = position.pawn_moves().into_iter().map(cost).min();
            position
                .pawn_moves()
                .into_iter()
                .filter(|&cell| Some(cost(cell)) == least)
                .map(Action::Pawn)
                .collect()
        };
        let wins = |cell| i32::from(board.is_goal(position.side(position.turn), cell));
        match self.aim {
            Aim::AnyWall => walls(&|_| true),
            Aim::Maze => {
                let taken: Vec<Cell> = board.walls().flat_map(Fence::corners).collect();
                walls(&|fence| {
                    fence
                        .corners()
                        .iter()
                        .any(|&at| taken.contains(&at) || !board.has_slot(Fence { at, ..fence }))
                })
            }
            Aim::Crowd => walls(&|fence| {
                fence.edges().iter().any(|(a, b)| position.pawns.contains(a) || position.pawns.contains(b))
            }),
            Aim::Approach => {
                let others = || {
                    position.seats().filter(|&seat| seat != position.turn).map(|seat| position.pawns[seat])
                };
                best_steps(&|cell| {
                    100 * wins(cell) + others().map(|pawn| steps_apart(cell, pawn)).sum::<i32>()
                })
            }
            Aim::Wander => best_steps(&wins),
            Aim::AnyPawnMove => best_steps(&|_| 0),
        }
    }
}

#[derive(Arbitrary, Clone, Debug)]
pub struct Script {
    pub rules: AnyRules,
    pub choices: Vec<Choice>,
}

impl Script {
    /// Each action, with the position after it.
    pub fn plies(&self) -> impl Iterator<Item = (Action, Position)> {
        let mut position = self.rules.start();
        self.choices.iter().map_while(move |choice| {
            let action = choice.in_position(&position)?;
            position.play(action);
            Some((action, position.clone()))
        })
    }
}

/// Any square or wall that has a name, mostly on or near the board.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct AnyPlace {
    pub file: u8,
    pub rank: u8,
    pub vertical: bool,
}

impl AnyPlace {
    pub fn cell(self, board: &Board) -> Cell {
        let near = |byte: u8, side| i32::from(byte) % if byte < 240 { side } else { 16 };
        (near(self.file, board.width), near(self.rank, board.height))
    }

    pub fn fence(self, board: &Board) -> Fence {
        Fence { vertical: self.vertical, at: self.cell(&Board::new(board.width - 1, board.height - 1)) }
    }
}

/// A position from outside, legal or not.
#[derive(Arbitrary, Clone, Debug)]
pub struct AnySetup {
    pub rules: AnyRules,
    pub pawns: [AnyPlace; 4],
    pub hands: [u8; 4],
    pub walls: Vec<AnyPlace>,
    /// Leaves out the walls that do not fit, or few dense positions would get as far as sealing.
    pub only_fitting_walls: bool,
}

impl AnySetup {
    pub fn parts(&self) -> (Position, Vec<Fence>) {
        self.parts_on(self.rules.start())
    }

    /// The same pieces in another game.
    pub fn parts_on(&self, mut position: Position) -> (Position, Vec<Fence>) {
        for seat in position.seats() {
            position.pawns[seat] = self.pawns[seat].cell(&position.board);
            position.hands[seat] = self.hands[seat].saturating_sub(100);
        }
        let mut board = position.board;
        let mut walls: Vec<Fence> = self.walls.iter().map(|place| place.fence(&board)).collect();
        if self.only_fitting_walls {
            walls.retain(|&fence| board.fits(fence).then(|| board = board.with(fence)).is_some());
        }
        (position, walls)
    }
}
