//! Retrograde analysis. A *layout* is a set of walls that could be added to the root position. Walls are never
//! taken back, so layouts are solved from the fullest to the emptiest. Each is solved for every place of the
//! pawns, and for every *split*: how many of its walls came from the attacker's hand.

mod lanes;
mod layouts;

mod conditions;

mod graph;

mod pass;

use alloc::collections::BTreeMap;
use core::num::NonZero;
use core::ops::{ControlFlow, RangeInclusive};

use self::graph::Graph;
use self::layouts::{Layout, Shape, Slots};
use self::pass::Pass;
use super::{Stage, Verdict};
use crate::bot::budget::Budget;
use crate::bot::model::heuristic;
use crate::variant::{PathCache, Position};
use crate::{Player, Symmetry};

pub(super) enum TooLarge {
    Nodes,
    Memory,
}

/// The walls that the attacker and the defender hold at the root.
#[derive(Clone, Copy)]
struct Hands([usize; 2]);

impl Hands {
    /// The possible splits of a layout. With hands of 2 and 2, a layout of 3 walls has the splits 1 and 2.
    fn splits(self, [horizontal, vertical]: Shape) -> RangeInclusive<usize> {
        (horizontal + vertical).saturating_sub(self.0[1])..=(horizontal + vertical).min(self.0[0])
    }

    /// Each split and side in which that side has a wall left.
    fn wall_turns(self, shape: Shape) -> impl Iterator<Item = (usize, usize)> {
        let turns = self.splits(shape).flat_map(|split| [(split, 0), (split, 1)]);
        turns.filter(move |&(split, side)| [split, shape[0] + shape[1] - split][side] < self.0[side])
    }
}

/// An analysis that is known to fit in its nodes and memory.
pub(super) struct Plan<'a> {
    root: &'a PathCache,
    slots: Slots,
    /// How many layouts are kept of each shape that has any.
    counts: BTreeMap<Shape, usize>,
    /// The nodes charged for one split of one layout. It is set so that a node takes about as long as in the search.
    nodes_each: u64,
    nodes: u64,
}

impl<'a> Plan<'a> {
    /// Counts the layouts, and gives up as soon as they are too many.
    pub fn new(root: &'a PathCache, most_nodes: u64, most_bytes: usize) -> Result<Self, TooLarge> {
        let (position, size) = (root.position(), root.position().size());
        let (squares, width) = (size.squares().len() as u64, u64::from(size.width()));
        let pairs = (squares - width).pow(2) - (squares - 2 * width);
        // The graph must be built even for one layout.
        let most_nodes = most_nodes.checked_sub(Self::graph_nodes(pairs)).ok_or(TooLarge::Nodes)?;
        let slots = Slots::new(position).ok_or(TooLarge::Memory)?;
        let mut plan =
            Self { root, slots, counts: BTreeMap::new(), nodes_each: pairs.div_ceil(128), nodes: 0 };

        let (hands, mut bytes) = (plan.hands(Player::South), BTreeMap::new());
        for walls in 0..=hands.0[0] + hands.0[1] {
            for shape in (0..=walls).map(|horizontal| [horizontal, walls - horizontal]) {
                let has_parents = |orientation: usize| {
                    parent(shape, orientation).is_none_or(|parent| bytes.contains_key(&parent))
                };
                let nodes = plan.nodes_each * hands.splits(shape).count() as u64;
                let each =
                    size_of::<Layout>() + hands.wall_turns(shape).count() * 8 * pairs.div_ceil(64) as usize;
                let (by_nodes, mut count) = ((most_nodes - plan.nodes) / nodes, 0);
                let most = usize::try_from(by_nodes).unwrap_or(usize::MAX).min(most_bytes / each);
                let mut tally = |_| {
                    count += 1;
                    if count > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                };
                if has_parents(0) && has_parents(1) && plan.slots.for_each(shape, &mut tally).is_break() {
                    return Err(if count as u64 > by_nodes { TooLarge::Nodes } else { TooLarge::Memory });
                } else if count > 0 {
                    plan.nodes += nodes * count as u64;
                    plan.counts.insert(shape, count);
                    bytes.insert(shape, (count * each) as u64);
                }
            }
        }
        // Shapes are solved in falling order. While one is solved, all those down to its lowest parent are in memory.
        let held = |&shape: &Shape| {
            bytes.range(parent(shape, 0).unwrap_or([0, 0])..=shape).map(|(_, bytes)| bytes).sum()
        };
        if bytes.keys().map(held).max() > Some(most_bytes as u64) { Err(TooLarge::Memory) } else { Ok(plan) }
    }

    fn graph_nodes(pairs: u64) -> u64 {
        16 * pairs
    }

    fn hands(&self, attacker: Player) -> Hands {
        Hands([attacker, attacker.opposite()].map(|player| self.root.position().walls_left(player).into()))
    }

    /// Each pass tells whether one player, the *attacker*, can force a win. The one who seems ahead is tried first.
    pub fn run(
        &self,
        threads: NonZero<usize>,
        budget: &mut Budget,
        report: &mut dyn FnMut(Stage),
    ) -> Result<Verdict, TooLarge> {
        let (position, mover) = (self.root.position(), self.root.position().turn());
        let favourite =
            if heuristic::lead(self.root, mover, heuristic::WALL) > 0 { mover } else { mover.opposite() };
        // If walls and hands are the same with the sides swapped, one pass answers for both players.
        let swapped = Symmetry::SwapSides.of_position(position).filter(|swapped| {
            (swapped.walls(), swapped.walls_left(mover)) == (position.walls(), position.walls_left(mover))
        });
        for attacker in [favourite, favourite.opposite()] {
            let graph = Graph::new(self.root, &self.slots, attacker);
            budget.spend_many(Self::graph_nodes(graph.pair_count() as u64)).map_err(|_| TooLarge::Nodes)?;
            let succeeds = Pass { plan: self, graph: &graph, hands: self.hands(attacker), threads }
                .run(budget, report)?;
            for (asked, winner) in [(Some(*position), attacker), (swapped, attacker.opposite())] {
                let wins =
                    |asked: Position| Some(succeeds[graph.state_of(&asked)?] == (asked.turn() == attacker));
                if asked.and_then(wins) == Some(true) {
                    return Ok(Verdict::Win(winner));
                }
            }
            if swapped.is_some() {
                break;
            }
        }
        Ok(Verdict::Endless)
    }
}

/// The shape with one wall fewer of an orientation.
fn parent(mut shape: Shape, orientation: usize) -> Option<Shape> {
    shape[orientation] = shape[orientation].checked_sub(1)?;
    Some(shape)
}
