//! The board as one player sees it: the library's planes and actions, turned, with that player's planes first.
//!
//! Writing them with `write_planes` and then turning them takes twice as long.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use quoridor::variant::{ActionSpace, MoveSet, Position, Seating, Size, WallSet};
use quoridor::{Move, Orientation, Player, Square, Symmetry, Wall};

use crate::distances::Distances;

/// The planes of the walls come first. Then each player has three: the pawn, the hand and the distances.
const WALL_PLANES: usize = 2;
const PLANES_FOR_A_PLAYER: usize = 3;

const EVERY_MOVE: ActionSpace = ActionSpace::new(Size::LARGEST);

/// Where a square or a wall is shown.
#[derive(Clone, Copy, Default)]
struct Place {
    action: u16,
    /// For a square, within a plane. For a wall, within the observation.
    entry: u16,
}

pub struct View {
    space: ActionSpace,
    /// In turn order from the viewer.
    seats: Vec<Player>,
    /// By the viewer's action.
    moves: Vec<Move>,
    /// In the order of a plane.
    squares: Vec<Square>,
    every_wall: WallSet,
    /// By the action of the largest board.
    places: Box<[Place; EVERY_MOVE.count()]>,
}

impl View {
    /// The board turned so that `viewer` plays up it, as far as that keeps its shape.
    pub fn of(position: &Position, viewer: Player) -> Arc<Self> {
        type Known = HashMap<(Size, Seating, Player), Arc<View>>;
        static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(Mutex::default);

        let (size, seating) = (position.size(), position.seating());
        let symmetry = match (viewer, size.width() == size.height()) {
            (Player::South, _) | (Player::West, false) => Symmetry::Identity,
            (Player::North, _) | (Player::East, false) => Symmetry::HalfTurn,
            (Player::West, true) => Symmetry::Anticlockwise,
            (Player::East, true) => Symmetry::Clockwise,
        };
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let view = known.entry((size, seating, viewer));
        view.or_insert_with(|| Arc::new(Self::new(position, viewer, symmetry))).clone()
    }

    /// `symmetry` must keep the board's shape.
    pub fn new(position: &Position, viewer: Player, symmetry: Symmetry) -> Self {
        let (size, mut seats) = (position.size(), position.seating().players().to_vec());
        let viewers_seat = seats.iter().position(|&player| player == viewer).unwrap_or_default();
        seats.rotate_left(viewers_seat);
        let mut view = Self {
            space: ActionSpace::new(size),
            seats,
            moves: Vec::new(),
            squares: Vec::new(),
            every_wall: WallSet::EMPTY,
            places: Box::new([Place::default(); EVERY_MOVE.count()]),
        };
        while let Some(seen) = view.space.move_at(view.moves.len()) {
            let mv = symmetry.inverse().of_variant_move(seen, size).expect("the board keeps its shape");
            let place = Place { action: view.moves.len() as u16, entry: unturned_entry(seen, size) as u16 };
            view.places[slot(mv)] = place;
            view.moves.push(mv);
            match mv {
                Move::Pawn(square) => view.squares.push(square),
                Move::Wall(wall) => _ = view.every_wall.insert(wall),
            }
        }
        view
    }

    fn place(&self, mv: Move) -> Place {
        self.places[slot(mv)]
    }

    pub fn observation_len(&self) -> usize {
        (WALL_PLANES + PLANES_FOR_A_PLAYER * self.seats.len()) * self.squares.len()
    }

    pub fn action_count(&self) -> usize {
        self.moves.len()
    }

    pub fn move_of(&self, action: usize) -> Option<Move> {
        self.moves.get(action).copied()
    }

    pub fn action_of(&self, mv: Move) -> Option<usize> {
        self.space.size().contains(mv).then(|| self.place(mv).action.into())
    }

    /// For each entry of an observation, and for each action, the one that it shows of a board that is not turned.
    pub fn orders(&self) -> (Vec<usize>, Vec<usize>) {
        // No wall is named after the last file or rank. Those entries are 0 in any view, and stay put.
        let mut entries: Vec<usize> = (0..self.observation_len()).collect();
        let players_planes = (WALL_PLANES * self.squares.len()..entries.len()).step_by(self.squares.len());
        for &mv in &self.moves {
            let (to, from) = (usize::from(self.place(mv).entry), unturned_entry(mv, self.space.size()));
            match mv {
                Move::Wall(_) => entries[to] = from,
                Move::Pawn(_) => players_planes.clone().for_each(|plane| entries[plane + to] = plane + from),
            }
        }
        (entries, self.moves.iter().filter_map(|&mv| self.space.index_of(mv)).collect())
    }

    /// Writes an observation with no pawns in it. That changes only with a wall or a leaver.
    pub fn write_scenery(&self, position: &Position, distances: &mut Distances, observation: &mut [u8]) {
        observation.fill(0);
        position
            .walls()
            .iter()
            .for_each(|wall| observation[usize::from(self.place(Move::Wall(wall)).entry)] = 1);

        distances.update(position);
        let area = self.squares.len();
        let by_player = observation[WALL_PLANES * area..].chunks_exact_mut(PLANES_FOR_A_PLAYER * area);
        for (&player, planes) in self.seats.iter().zip(by_player) {
            let (hand, plane) = planes[area..].split_at_mut(area);
            hand.fill(position.walls_left(player));
            distances.write(player, &self.squares, plane);
        }
    }

    /// Makes an observation of its scenery.
    pub fn add_pawns(&self, position: &Position, observation: &mut [u8]) {
        for (seat, &player) in self.seats.iter().enumerate() {
            if let Some(pawn) = position.pawn(player) {
                let plane = (WALL_PLANES + PLANES_FOR_A_PLAYER * seat) * self.squares.len();
                observation[plane + usize::from(self.place(Move::Pawn(pawn)).entry)] = 1;
            }
        }
    }

    pub fn write_mask<T: From<bool> + Copy>(&self, legal: &MoveSet, mask: &mut [T]) {
        let walls = legal.walls();
        mask.fill(false.into());
        if !walls.is_empty() {
            // Most walls are legal, so this is the shorter list.
            mask[self.squares.len()..].fill(true.into());
            let refuse = |wall: Wall| mask[usize::from(self.place(Move::Wall(wall)).action)] = false.into();
            (self.every_wall - walls).iter().for_each(refuse);
        }
        for square in legal.pawn_moves() {
            mask[usize::from(self.place(Move::Pawn(square)).action)] = true.into();
        }
    }
}

fn slot(mv: Move) -> usize {
    EVERY_MOVE.index_of(mv).unwrap_or_default()
}

fn unturned_entry(mv: Move, size: Size) -> usize {
    let (plane, square) = match mv {
        Move::Pawn(square) => (0, square),
        Move::Wall(wall) => (usize::from(wall.orientation() == Orientation::Vertical), wall.square()),
    };
    let row = plane * usize::from(size.height()) + usize::from(square.rank().index());
    row * usize::from(size.width()) + usize::from(square.file().index())
}
