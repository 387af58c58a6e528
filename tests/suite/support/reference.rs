//! The rules again, slowly and plainly: arrays and breadth-first search. It uses nothing of the crate.

/// File and rank, from 0.
pub type Cell = (i32, i32);

pub const STEPS: [Cell; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONALS: [Cell; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The pawn of a player who has left.
const GONE: Cell = (-9, -9);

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
pub struct Distances([[Option<u8>; 16]; 16]);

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
    /// Whether pawns also step diagonally.
    pub diagonals: bool,
    wall_to_north: [[bool; 16]; 16],
    wall_to_east: [[bool; 16]; 16],
    /// For each centre, whether the wall there is vertical.
    centres: [[Option<bool>; 16]; 16],
}

impl Board {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            diagonals: false,
            wall_to_north: [[false; 16]; 16],
            wall_to_east: [[false; 16]; 16],
            centres: [[None; 16]; 16],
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

    /// Whether a pawn could step from one cell to the other, were it alone.
    pub fn is_a_step(&self, from: Cell, to: Cell) -> bool {
        let by_way_of = |corner| self.is_open(from, corner) && self.is_open(corner, to);
        match ((from.0 - to.0).abs(), (from.1 - to.1).abs()) {
            (0, 1) | (1, 0) => self.is_open(from, to),
            (1, 1) => self.diagonals && (by_way_of((from.0, to.1)) || by_way_of((to.0, from.1))),
            _ => false,
        }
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
        let mut distances = [[None; 16]; 16];
        let mut queue = Vec::with_capacity(81);
        for (x, y) in self.cells().filter(|&cell| self.is_goal(side, cell)) {
            distances[x as usize][y as usize] = Some(0);
            queue.push(((x, y), 0));
        }
        let mut next = 0;
        while let Some(&(cell, distance)) = queue.get(next) {
            next += 1;
            for &step in STEPS.iter().chain(if self.diagonals { &DIAGONALS[..] } else { &[] }) {
                let (x, y) = plus(cell, step);
                if self.is_a_step(cell, (x, y)) && distances[x as usize][y as usize].is_none() {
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
    /// Whether opposite seats play together.
    pub teams: bool,
}

impl Position {
    pub fn start(board: Board, players: usize, walls: u8, first: usize) -> Self {
        let (x, y) = (board.width / 2, board.height / 2);
        let around = [(x, 0), (0, y), (x, board.height - 1), (board.width - 1, y)];
        Self {
            board,
            pawns: around.into_iter().step_by(4 / players).take(players).collect(),
            hands: vec![walls; players],
            turn: first,
            teams: false,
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
        self.find_the_mover();
        Some(self)
    }

    /// Those who have not left.
    pub fn seats(&self) -> impl Iterator<Item = usize> + use<> {
        let is_in: [bool; 4] =
            std::array::from_fn(|seat| self.pawns.get(seat).is_some_and(|&pawn| pawn != GONE));
        (0..4).filter(move |&seat| is_in[seat])
    }

    pub fn side(&self, seat: usize) -> Side {
        [Side::South, Side::West, Side::North, Side::East][seat * (4 / self.pawns.len())]
    }

    fn winners(&self) -> impl Iterator<Item = usize> {
        self.seats().filter(|&seat| self.board.is_goal(self.side(seat), self.pawns[seat]))
    }

    pub fn winner(&self) -> Option<usize> {
        let first = self.seats().next()?;
        let is_unopposed = self.seats().all(|seat| seat == first || self.teams && seat % 2 == first % 2);
        self.winners().next().or(is_unopposed.then_some(first))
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
        let mut targets: Vec<Cell> = DIAGONALS.map(|step| plus(from, step)).into();
        targets.retain(|&to| self.board.is_a_step(from, to) && !self.pawns.contains(&to));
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
        if self.board.diagonals && from.0 != to.0 && from.1 != to.1 {
            return "wall_in_the_way";
        }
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

    /// Whether they could: not from a game of two or one that is over, and not twice.
    pub fn leave(&mut self, seat: usize) -> bool {
        let may = self.pawns.len() > 2 && self.winner().is_none() && self.seats().any(|other| other == seat);
        if may {
            (self.pawns[seat], self.hands[seat]) = (GONE, 0);
            self.find_the_mover();
        }
        may
    }

    pub fn pass(&mut self) {
        self.turn = (self.turn + 1) % self.pawns.len();
        self.find_the_mover();
    }

    /// Passes over those who have left or are blocked. After a win, it is the one after the winner.
    fn find_the_mover(&mut self) {
        if let Some(winner) = self.winner() {
            self.turn = (winner + 1) % self.pawns.len();
        }
        while self.pawns[self.turn] == GONE
            || self.winner().is_none() && self.pawn_moves().is_empty() && self.legal_actions().is_empty()
        {
            self.turn = (self.turn + 1) % self.pawns.len();
        }
    }
}
