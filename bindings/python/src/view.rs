//! The board as one player sees it: where each of the library's planes and actions goes.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use quoridor::variant::{ActionSpace, Position, Seating, Size};
use quoridor::{Move, Orientation, Player, Square, Symmetry};

/// The planes of the walls come first. Then each player has three, of which the pawn's is the first.
const WALL_PLANES: usize = 2;
const PLANES_FOR_A_PLAYER: usize = 3;

pub struct View {
    space: ActionSpace,
    /// In turn order from the viewer.
    seats: Vec<Player>,
    /// For each entry of an observation, that of `write_planes` which it shows. `None` if they are the same.
    sources: Option<Vec<u16>>,
    /// By the viewer's action.
    moves: Vec<Move>,
    /// The viewer's action, by the library's.
    actions: Vec<u16>,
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
        let (size, players) = (position.size(), position.seating().players());
        let space = ActionSpace::new(size);
        let moves = |symmetry: Symmetry| {
            (0..).map_while(move |action| symmetry.of_variant_move(space.move_at(action)?, size))
        };
        let viewers_seat = players.iter().position(|&player| player == viewer).unwrap_or_default();
        let mut view = Self {
            space,
            seats: [&players[viewers_seat..], &players[..viewers_seat]].concat(),
            sources: None,
            moves: moves(symmetry.inverse()).collect(),
            actions: moves(symmetry)
                .filter_map(|mv| space.index_of(mv))
                .map(|action| action as u16)
                .collect(),
        };
        if (viewers_seat, symmetry) != (0, Symmetry::Identity) {
            view.sources = Some(view.find_sources(viewers_seat));
        }
        view
    }

    fn find_sources(&self, viewers_seat: usize) -> Vec<u16> {
        // No wall is named after the last file or rank. Those entries are 0 in any view, and stay put.
        let mut sources: Vec<u16> = (0..self.observation_len() as u16).collect();
        let wall_plane = |orientation| usize::from(orientation == Orientation::Vertical);
        let players_planes = PLANES_FOR_A_PLAYER * self.seats.len();
        for (action, &mv) in self.moves.iter().enumerate() {
            match (self.space.move_at(action), mv) {
                (Some(Move::Wall(seen)), Move::Wall(wall)) => {
                    sources[self.entry(wall_plane(seen.orientation()), seen.square())] =
                        self.entry(wall_plane(wall.orientation()), wall.square()) as u16;
                }
                (Some(Move::Pawn(seen)), Move::Pawn(square)) => {
                    for plane in 0..players_planes {
                        let source = (plane + PLANES_FOR_A_PLAYER * viewers_seat) % players_planes;
                        sources[self.entry(WALL_PLANES + plane, seen)] =
                            self.entry(WALL_PLANES + source, square) as u16;
                    }
                }
                _ => {}
            }
        }
        sources
    }

    fn area(&self) -> usize {
        usize::from(self.space.size().width()) * usize::from(self.space.size().height())
    }

    fn entry(&self, plane: usize, square: Square) -> usize {
        let rank = usize::from(square.rank().index()) * usize::from(self.space.size().width());
        plane * self.area() + rank + usize::from(square.file().index())
    }

    pub fn observation_len(&self) -> usize {
        (WALL_PLANES + PLANES_FOR_A_PLAYER * self.seats.len()) * self.area()
    }

    pub fn action_count(&self) -> usize {
        self.moves.len()
    }

    pub fn move_of(&self, action: usize) -> Option<Move> {
        self.moves.get(action).copied()
    }

    pub fn action_of(&self, mv: Move) -> Option<usize> {
        self.space.index_of(mv).map(|index| self.actions[index].into())
    }

    /// For each entry of an observation, and for each action, the one of the library's that it shows.
    pub fn orders(&self) -> (Vec<u16>, Vec<usize>) {
        let entries = self.sources.clone().unwrap_or_else(|| (0..self.observation_len() as u16).collect());
        (entries, self.moves.iter().filter_map(|&mv| self.space.index_of(mv)).collect())
    }

    /// Writes an observation with no pawns in it. That changes only with a wall or a leaver.
    pub fn write_scenery(&self, position: &Position, observation: &mut [u8]) {
        let write = |planes: &mut [u8]| position.write_planes(planes).expect("the view is of this game");
        match &self.sources {
            None => write(observation),
            Some(sources) => {
                let mut planes = vec![0; sources.len()];
                write(&mut planes);
                for (entry, &source) in observation.iter_mut().zip(sources) {
                    *entry = planes[usize::from(source)];
                }
            }
        }
        self.write_pawns(position, observation, 0);
    }

    /// Makes an observation of its scenery.
    pub fn add_pawns(&self, position: &Position, observation: &mut [u8]) {
        self.write_pawns(position, observation, 1);
    }

    fn write_pawns(&self, position: &Position, observation: &mut [u8], value: u8) {
        for (seat, &player) in self.seats.iter().enumerate() {
            // The actions begin with the squares, in the order of a plane.
            if let Some(square) = position.pawn(player).and_then(|pawn| self.action_of(Move::Pawn(pawn))) {
                observation[(WALL_PLANES + PLANES_FOR_A_PLAYER * seat) * self.area() + square] = value;
            }
        }
    }

    pub fn write_mask<T: From<bool> + Copy>(&self, position: &Position, mask: &mut [T]) {
        mask.fill(false.into());
        position.legal_moves().iter().filter_map(|mv| self.action_of(mv)).for_each(|action| {
            mask[action] = true.into();
        });
    }
}
