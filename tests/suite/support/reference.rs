//! The rules again, slowly and plainly: arrays and breadth-first search. It uses nothing of the crate.

/// File and rank, from 0.
pub type Cell = (i32, i32);

pub const STEPS: [Cell; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fence {
    pub vertical: bool,
    pub at: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    Pawn(Cell),
    Wall(Fence),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    South,
    West,
    North,
    East,
}

impl Fence {
    /// The two pairs of cells that it parts.
    pub fn edges(self) -> [(Cell, Cell); 2] {
        let (x, y) = self.at;
        if self.vertical {
            [((x, y), (x + 1, y)), ((x, y + 1), (x + 1, y + 1))]
        } else {
            [((x, y), (x, y + 1)), ((x + 1, y), (x + 1, y + 1))]
        }
    }

    /// Its ends and its middle, each as the cell that it is the north-east corner of.
    pub fn corners(self) -> [Cell; 3] {
        let (x, y) = self.at;
        [-1, 0, 1].map(|along| if self.vertical { (x, y + along) } else { (x + along, y) })
    }
}

/// Steps to the goal, by file and rank.
pub struct Distances([[Option<u8>; 9]; 9]);

impl Distances {
    pub fn from(&self, (x, y): Cell) -> Option<u8> {
        self.0[x as usize][y as usize]
    }
}

/// A board and its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub width: i32,
    pub height: i32,
    wall_to_north: [[bool; 9]; 9],
    wall_to_east: [[bool; 9]; 9],
    /// For each centre, whether the wall there is vertical.
    centres: [[Option<bool>; 9]; 9],
}

impl Board {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            wall_to_north: [[false; 9]; 9],
            wall_to_east: [[false; 9]; 9],
            centres: [[None; 9]; 9],
        }
    }

    pub fn has(&self, (x, y): Cell) -> bool {
        0 <= x && x < self.width && 0 <= y && y < self.height
    }

    pub fn has_slot(&self, Fence { at: (x, y), .. }: Fence) -> bool {
        self.has((x, y)) && self.has((x + 1, y + 1))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// Horizontal first, then rank by rank.
    pub fn slots(&self) -> impl Iterator<Item = Fence> {
        let lying = |vertical| self.cells().map(move |at| Fence { vertical, at });
        lying(false).chain(lying(true)).filter(|&fence| self.has_slot(fence))
    }

    pub fn walls(&self) -> impl Iterator<Item = Fence> {
        self.slots().filter(|fence| self.centre(fence.at) == Some(fence.vertical))
    }

    fn centre(&self, (x, y): Cell) -> Option<bool> {
        self.centres[x as usize][y as usize]
    }

    /// For two neighbouring cells of the board.
    pub fn is_walled(&self, a: Cell, b: Cell) -> bool {
        let (x, y) = a.min(b);
        let walls = if a.0 == b.0 { &self.wall_to_north } else { &self.wall_to_east };
        walls[x as usize][y as usize]
    }

    pub fn is_open(&self, from: Cell, to: Cell) -> bool {
        self.has(to) && !self.is_walled(from, to)
    }

    pub fn overlaps(&self, fence: Fence) -> bool {
        fence.edges().iter().any(|&(a, b)| self.is_walled(a, b))
    }

    pub fn fits(&self, fence: Fence) -> bool {
        self.has_slot(fence) && !self.overlaps(fence) && self.centre(fence.at).is_none()
    }

    pub fn with(mut self, fence: Fence) -> Self {
        let walls = if fence.vertical { &mut self.wall_to_east } else { &mut self.wall_to_north };
        for ((x, y), _) in fence.edges() {
            walls[x as usize][y as usize] = true;
        }
        self.centres[fence.at.0 as usize][fence.at.1 as usize] = Some(fence.vertical);
        self
    }

    pub fn is_goal(&self, side: Side, (x, y): Cell) -> bool {
        match side {
            Side::South => y == self.height - 1,
            Side::North => y == 0,
            Side::West => x == self.width - 1,
            Side::East => x == 0,
        }
    }

    pub fn distances(&self, side: Side) -> Distances {
        let mut distances = [[None; 9]; 9];
        let mut queue = Vec::with_capacity(81);
        for (x, y) in self.cells().filter(|&cell| self.is_goal(side, cell)) {
            distances[x as usize][y as usize] = Some(0);
            queue.push(((x, y), 0));
        }
        let mut next = 0;
        while let Some(&(cell, distance)) = queue.get(next) {
            next += 1;
            for step in STEPS {
                let (x, y) = plus(cell, step);
                if self.is_open(cell, (x, y)) && distances[x as usize][y as usize].is_none() {
                    distances[x as usize][y as usize] = Some(distance + 1);
                    queue.push(((x, y), distance + 1));
                }
            }
        }
        Distances(distances)
    }
}

pub fn plus(a: Cell, b: Cell) -> Cell {
    (a.0 + b.0, a.1 + b.1)
}

pub fn steps_apart(a: Cell, b: Cell) -> i32 {
    (a.0 - b.0).abs() + (a.1 - b.1).abs()
}

/// Pawns and hands are in turn order, and `turn` is a place in that order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub board: Board,
    pub pawns: Vec<Cell>,
    pub hands: Vec<u8>,
    pub turn: usize,
}

impl Position {
    pub fn start(board: Board, players: usize, walls: u8, first: usize) -> Self {
        let (x, y) = (board.width / 2, board.height / 2);
        let around = [(x, 0), (0, y), (x, board.height - 1), (board.width - 1, y)];
        Self {
            board,
            pawns: around.into_iter().step_by(4 / players).collect(),
            hands: vec![walls; players],
            turn: first,
        }
    }

    /// A position from outside: `None` if it is not legal.
    pub fn set_up(mut self, walls: &[Fence]) -> Option<Self> {
        for &fence in walls {
            self.board = self.board.fits(fence).then(|| self.board.with(fence))?;
        }
        let alone =
            |seat: usize| self.board.has(self.pawns[seat]) && !self.pawns[..seat].contains(&self.pawns[seat]);
        if !self.seats().all(alone) || self.winners().count() > 1 || !self.sealed_on(&self.board).is_empty() {
            return None;
        }
        if let Some(winner) = self.winner() {
            self.turn = (winner + 1) % self.pawns.len();
        }
        self.skip_the_blocked();
        Some(self)
    }

    pub fn seats(&self) -> std::ops::Range<usize> {
        0..self.pawns.len()
    }

    pub fn side(&self, seat: usize) -> Side {
        [Side::South, Side::West, Side::North, Side::East][seat * 4 / self.pawns.len()]
    }

    fn winners(&self) -> impl Iterator<Item = usize> {
        self.seats().filter(|&seat| self.board.is_goal(self.side(seat), self.pawns[seat]))
    }

    pub fn winner(&self) -> Option<usize> {
        self.winners().next()
    }

    pub fn distance_on(&self, board: &Board, seat: usize) -> Option<u8> {
        board.distances(self.side(seat)).from(self.pawns[seat])
    }

    pub fn sealed_on(&self, board: &Board) -> Vec<usize> {
        self.seats().filter(|&seat| self.distance_on(board, seat).is_none()).collect()
    }

    fn can_step(&self, from: Cell, to: Cell) -> bool {
        self.board.is_open(from, to) && !self.pawns.contains(&to)
    }

    /// Rank by rank.
    pub fn pawn_moves(&self) -> Vec<Cell> {
        let from = self.pawns[self.turn];
        let mut targets = Vec::new();
        for (x, y) in STEPS {
            let next = plus(from, (x, y));
            if self.can_step(from, next) {
                targets.push(next);
            } else if !self.board.is_open(from, next) {
                continue;
            } else if self.can_step(next, plus(next, (x, y))) {
                targets.push(plus(next, (x, y)));
            } else {
                targets.extend(
                    [plus(next, (y, x)), plus(next, (-y, -x))]
                        .into_iter()
                        .filter(|&to| self.can_step(next, to)),
                );
            }
        }
        targets.sort_by_key(|&(x, y)| (y, x));
        targets.dedup();
        targets
    }

    pub fn is_placeable(&self, fence: Fence) -> bool {
        self.board.fits(fence) && self.sealed_on(&self.board.with(fence)).is_empty()
    }

    pub fn is_legal(&self, action: Action) -> bool {
        self.winner().is_none()
            && match action {
                Action::Pawn(cell) => self.pawn_moves().contains(&cell),
                Action::Wall(fence) => self.hands[self.turn] > 0 && self.is_placeable(fence),
            }
    }

    /// In the order of the action indices.
    pub fn legal_actions(&self) -> Vec<Action> {
        let all = self.pawn_moves().into_iter().map(Action::Pawn).chain(self.board.slots().map(Action::Wall));
        all.filter(|&action| self.is_legal(action)).collect()
    }

    /// The code of the reason why an action is refused.
    pub fn refusal(&self, action: Action) -> Option<&'static str> {
        Some(match action {
            _ if self.is_legal(action) => return None,
            _ if self.winner().is_some() => "game_over",
            Action::Wall(fence) if !self.board.has_slot(fence) => "off_board",
            Action::Wall(_) if self.hands[self.turn] == 0 => "no_walls_left",
            Action::Wall(fence) if self.board.overlaps(fence) => "wall_overlaps",
            Action::Wall(fence) if !self.board.fits(fence) => "wall_crosses",
            Action::Wall(_) => "wall_seals_player",
            Action::Pawn(to) if !self.board.has(to) => "off_board",
            Action::Pawn(to) if self.pawns.contains(&to) => "square_occupied",
            Action::Pawn(to) => match steps_apart(self.pawns[self.turn], to) {
                1 => "wall_in_the_way",
                2 => self.jump_refusal(self.pawns[self.turn], to),
                _ => "too_far",
            },
        })
    }

    fn jump_refusal(&self, from: Cell, to: Cell) -> &'static str {
        let routes =
            STEPS.map(|step| plus(from, step)).into_iter().filter(|&over| steps_apart(over, to) == 1);
        let furthest = routes.map(|over| match () {
            () if !self.pawns.contains(&over) => (0, "no_pawn_to_jump"),
            () if self.board.is_walled(from, over) || self.board.is_walled(over, to) => {
                (1, "wall_in_the_way")
            }
            () => (2, "straight_jump_available"),
        });
        furthest.max().expect("a cell two steps away has a route").1
    }

    /// For a legal action.
    pub fn play(&mut self, action: Action) {
        match action {
            Action::Pawn(cell) => self.pawns[self.turn] = cell,
            Action::Wall(fence) => {
                self.board = self.board.with(fence);
                self.hands[self.turn] -= 1;
            }
        }
        self.pass();
    }

    pub fn pass(&mut self) {
        self.turn = (self.turn + 1) % self.pawns.len();
        self.skip_the_blocked();
    }

    fn skip_the_blocked(&mut self) {
        while self.winner().is_none() && self.pawn_moves().is_empty() && self.legal_actions().is_empty() {
            self.turn = (self.turn + 1) % self.pawns.len();
        }
    }
}
