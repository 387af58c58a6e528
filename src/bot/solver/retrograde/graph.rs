//! The game of pawn moves, which is the same graph in every layout but for the moves that walls forbid.
//!
//! A *side* is 0 for the attacker and 1 for the defender. A *pair* is a square for each side's pawn, in a game
//! that is not over. A *state* is a pair and the side to move.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::conditions::{Condition, Conditions, NEVER};
use super::lanes::Lanes;
use super::layouts::{Layout, Slots, slots_of};
use crate::variant::{PathCache, Position, Setup, Size};
use crate::{Direction, Player, Square, Symmetry};

type Pair = [Square; 2];

/// The pairs in which the attacker has one square.
struct Row {
    pairs: Range<usize>,
    /// The rows from which the attacker can move here.
    sources: Vec<usize>,
}

pub struct Graph {
    size: Size,
    players: [Player; 2],
    /// With the attacker nearest the goal first, since wins spread from there.
    pairs: Vec<Pair>,
    numbers: BTreeMap<Pair, usize>,
    /// The number of each pair's mirror image, if the root is symmetric.
    pub mirrored: Vec<usize>,
    rows: Vec<Row>,
    /// For each state, where its moves lead and when they are legal.
    moves: Vec<Vec<(u32, Condition)>>,
    pub conditions: Conditions,
    /// For each square, its neighbours that the root leaves open, and the slots that would part them.
    steps: BTreeMap<Square, Vec<(Square, Layout)>>,
}

impl Graph {
    pub fn new(root: &PathCache, slots: &Slots, attacker: Player) -> Self {
        let (position, players) = (root.position(), [attacker, attacker.opposite()]);
        let size = position.size();
        let with_walls_to_spare =
            players.iter().fold(Setup::from(*position), |setup, &each| setup.with_walls_left(each, 99));
        let placed = |pair: Pair| {
            let setup = with_walls_to_spare.with_pawn(players[0], pair[0]).with_pawn(players[1], pair[1]);
            setup.build().ok().filter(|position| position.winner().is_none())
        };
        let (mut squares, distances) = (size.squares().collect::<Vec<_>>(), root.distance_map(attacker));
        squares.sort_by_key(|&square| distances.as_ref().and_then(|distances| distances.get(square)));
        let all_pairs = squares.iter().flat_map(|&own| size.squares().map(move |other| [own, other]));
        let pairs: Vec<Pair> = all_pairs.filter(|&pair| placed(pair).is_some()).collect();
        let numbers: BTreeMap<Pair, usize> = pairs.iter().copied().zip(0..).collect();
        let mirror = |square| Symmetry::Mirror.of_square(square, size.far_corner());
        let steps = |from: Square| {
            let beside = Direction::ALL.into_iter().filter_map(|direction| from.neighbour(direction));
            let open = beside.filter(|&to| size.contains(to) && position.wall_between(from, to).is_none());
            (from, open.map(|to| (to, slots.between(from, to))).collect())
        };
        let mut graph = Self {
            size,
            players,
            mirrored: pairs
                .iter()
                .filter(|_| slots.is_symmetric())
                .map(|pair| numbers[&pair.map(mirror)])
                .collect(),
            pairs,
            numbers,
            rows: Vec::new(),
            moves: Vec::new(),
            conditions: Conditions::default(),
            steps: size.squares().map(steps).collect(),
        };
        graph.moves = vec![Vec::new(); 2 * graph.stride()];
        for (number, position) in graph.pairs.clone().into_iter().filter_map(placed).enumerate() {
            (0..2).for_each(|side| graph.add_moves(slots, &position, side, number));
        }
        graph.find_rows();
        graph
    }

    fn add_moves(&mut self, slots: &Slots, position: &Position, side: usize, number: usize) {
        let (pair, mover, stride) = (self.pairs[number], self.players[side], self.stride());
        let (from, other) = (pair[side], pair[1 - side]);
        // A wall behind the other pawn allows side jumps, so those are tried even if the root forbids them.
        let round_other = &self.steps[&other];
        let mut targets: Vec<Square> = position.pawn_moves_of(mover).iter().collect();
        if round_other.iter().any(|&(square, _)| square == from) {
            targets.extend(
                round_other
                    .iter()
                    .map(|&(square, _)| square)
                    .filter(|&to| !position.pawn_moves_of(mover).contains(to)),
            );
        }
        for to in targets {
            let is_on_the_way = |square: Square| {
                (from.file().min(to.file())..=from.file().max(to.file())).contains(&square.file())
                    && (from.rank().min(to.rank())..=from.rank().max(to.rank())).contains(&square.rank())
            };
            let ends =
                [from, to].into_iter().flat_map(|end| &self.steps[&end]).filter(|step| is_on_the_way(step.0));
            let steps = ends.chain(round_other.iter().filter(|_| is_on_the_way(other)));
            let nearby = steps.fold(0, |nearby, &(_, parting)| nearby | parting);
            let condition = self.conditions.of_move(slots, position, mover, to, nearby);
            let next = self.numbers.get(&if side == 0 { [to, other] } else { [other, to] });
            // A move that leads to no pair has reached the goal, for which there is one last state.
            let state = next.map_or(2 * stride, |next| (1 - side) * stride + next);
            self.moves[side * stride + number]
                .extend((condition != NEVER).then_some((state as u32, condition)));
        }
    }

    fn find_rows(&mut self) {
        let mut row_of = Vec::new();
        for pairs in self.pairs.chunk_by(|one, other| one[0] == other[0]) {
            let start = row_of.len();
            row_of.resize(start + pairs.len(), self.rows.len());
            self.rows.push(Row { pairs: start..row_of.len(), sources: Vec::new() });
        }
        let stride = self.stride();
        for (moves, &source) in self.moves.iter().zip(&row_of) {
            for &row in moves.iter().filter_map(|&(state, _)| row_of.get(state as usize - stride)) {
                let sources = &mut self.rows[row].sources;
                sources.extend((sources.last() != Some(&source)).then_some(source));
            }
        }
    }

    pub fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// The words that hold a bit for each pair.
    pub fn words(&self) -> usize {
        self.pairs.len().div_ceil(64)
    }

    /// How far the defender's states lie after the attacker's.
    pub fn stride(&self) -> usize {
        64 * self.words()
    }

    pub fn state_of(&self, position: &Position) -> Option<usize> {
        let pair = [position.pawn(self.players[0])?, position.pawn(self.players[1])?];
        Some(usize::from(position.turn() != self.players[0]) * self.stride() + self.numbers.get(&pair)?)
    }

    /// For each pair, the layouts that leave both pawns a path.
    pub fn legal_pairs(&self, filled: &[Lanes]) -> Vec<Lanes> {
        let index =
            |square: Square| usize::from(square.rank().index() * self.size.width() + square.file().index());
        let is_open = |parting| slots_of(parting).fold(Lanes::ALL, |open, slot| open & !filled[slot]);
        let steps = self
            .steps
            .iter()
            .flat_map(|(&from, steps)| steps.iter().map(move |&(to, parting)| (from, to, parting)));
        let steps = steps.filter(|(from, to, _)| from < to);
        let steps: Vec<_> =
            steps.map(|(from, to, parting)| (index(from), index(to), is_open(parting))).collect();
        let has_path = self.players.map(|player| {
            let goal = |square| if self.size.is_goal(player, square) { Lanes::ALL } else { Lanes::NONE };
            let (mut reached, mut before): (Vec<Lanes>, _) =
                (self.size.squares().map(goal).collect(), Vec::new());
            while reached != before {
                before.clone_from(&reached);
                for &(from, to, open) in steps.iter().chain(steps.iter().rev()) {
                    let spread = open & (reached[from] | reached[to]);
                    (reached[from], reached[to]) = (reached[from] | spread, reached[to] | spread);
                }
            }
            reached
        });
        self.pairs.iter().map(|&[own, other]| has_path[0][index(own)] & has_path[1][index(other)]).collect()
    }

    /// For each state, the layouts in which the mover *succeeds*: the attacker by winning, and the defender by not
    /// losing. `by_wall` has those in which they succeed by placing one. Wins spread until they stop, and the
    /// defender holds whatever is left.
    pub fn successes(&self, open: &[Lanes], by_wall: &[Lanes]) -> Vec<Lanes> {
        let stride = self.stride();
        let mut succeeds = vec![Lanes::NONE; 2 * stride + 1];
        succeeds[stride..2 * stride].fill(Lanes::ALL);
        let mut is_stale = vec![true; self.rows.len()];
        let mut is_first_pass = true;
        while is_stale.contains(&true) {
            for (index, Row { pairs, sources }) in self.rows.iter().enumerate() {
                let mut update = |side: usize| {
                    let mut changes = Lanes::NONE;
                    for state in pairs.start + side * stride..pairs.end + side * stride {
                        let now = self.moves[state].iter().fold(by_wall[state], |now, &(next, condition)| {
                            now | open[condition as usize] & !succeeds[next as usize]
                        });
                        changes |= now ^ core::mem::replace(&mut succeeds[state], now);
                    }
                    changes.any()
                };
                if core::mem::take(&mut is_stale[index]) && (update(0) || is_first_pass) && update(1) {
                    sources.iter().for_each(|&source| is_stale[source] = true);
                }
            }
            is_first_pass = false;
        }
        succeeds
    }
}
