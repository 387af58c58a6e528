//! One pass over the layouts. Each is solved, tells its *parents*, the layouts with one wall fewer, where that wall
//! succeeds, and is then forgotten.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::num::NonZero;
use core::ops::{ControlFlow, Range};

use super::graph::Graph;
use super::lanes::Lanes;
use super::layouts::{Layout, Shape, slots_of};
use super::{Hands, Plan, TooLarge, parent};
use crate::bot::budget::Budget;
use crate::bot::solver::Stage;

/// The key is a split and a side. The value has a row for each layout, with a bit for each pair of pawn squares.
type Planes = BTreeMap<(usize, usize), Vec<u64>>;

/// The layouts of one shape.
struct Tier {
    layouts: Vec<Layout>,
    /// Where the side succeeds by placing a wall, as far as is known.
    by_wall: Planes,
}

/// Some layouts that are solved together.
#[derive(Default)]
struct Batch {
    layouts: Range<usize>,
    /// Where the side has succeeded by the wall that it has just placed. The mirror images' rows follow.
    arrivals: Planes,
    /// For each orientation, a parent's place in its tier, and the row to tell it.
    links: [Vec<(usize, usize)>; 2],
    /// For each state, in the root's own layout.
    root_succeeds: Vec<bool>,
}

pub(super) struct Pass<'a> {
    pub plan: &'a Plan<'a>,
    pub graph: &'a Graph,
    pub hands: Hands,
    pub threads: NonZero<usize>,
}

impl Pass<'_> {
    /// Whether the mover succeeds, for each state of the root's layout.
    pub fn run(&self, budget: &mut Budget, report: &mut dyn FnMut(Stage)) -> Result<Vec<bool>, TooLarge> {
        // One thread takes one batch at a time, which fits in its cache. Several take more, since they are
        // started anew for each round.
        let round = Lanes::COUNT * if self.threads.get() == 1 { 1 } else { 16 * self.threads.get() };
        let (mut waiting, mut batches, mut done) = (BTreeMap::new(), Vec::new(), 0);
        for (&shape, &count) in self.plan.counts.iter().rev() {
            let mut take = |shape| waiting.remove(&shape).map_or_else(|| self.new_tier(shape), Ok);
            let tier = take(shape)?;
            let mut parents =
                [parent(shape, 0).map(&mut take).transpose()?, parent(shape, 1).map(take).transpose()?];
            for start in (0..count).step_by(round) {
                let end = count.min(start + round);
                let nodes = self.plan.nodes_each * ((end - start) * self.hands.splits(shape).count()) as u64;
                budget.spend_many(nodes).map_err(|_| TooLarge::Nodes)?;
                let batch =
                    |start| Batch { layouts: start..end.min(start + Lanes::COUNT), ..Batch::default() };
                batches = (start..end).step_by(Lanes::COUNT).map(batch).collect();
                self.share(&mut batches, |batch| {
                    self.solve(shape, &tier, batch);
                    self.link(&tier, &parents, batch);
                });
                self.tell(&mut parents, &batches);
                done += nodes;
                report(Stage::Retrograde((done * 1000 / self.plan.nodes) as u16));
            }
            waiting.extend(
                parents
                    .into_iter()
                    .enumerate()
                    .filter_map(|(orientation, tier)| parent(shape, orientation).zip(tier)),
            );
        }
        Ok(batches.pop().unwrap_or_default().root_succeeds)
    }

    fn new_tier(&self, shape: Shape) -> Result<Tier, TooLarge> {
        fn reserved<T>(len: usize) -> Result<Vec<T>, TooLarge> {
            let mut items = Vec::new();
            items.try_reserve_exact(len).map(|()| items).map_err(|_| TooLarge::Memory)
        }
        let count = self.plan.counts[&shape];
        let mut tier = Tier { layouts: reserved(count)?, by_wall: Planes::new() };
        _ = self.plan.slots.for_each(shape, &mut |layout| {
            tier.layouts.push(layout);
            ControlFlow::Continue(())
        });
        for turn in self.hands.wall_turns(shape) {
            let len = count * self.graph.words();
            tier.by_wall.entry(turn).or_insert(reserved(len)?).resize(len, 0);
        }
        Ok(tier)
    }

    fn solve(&self, shape: Shape, tier: &Tier, batch: &mut Batch) {
        let (graph, Range { start, end }) = (self.graph, batch.layouts.clone());
        let (words, stride, mut filled) =
            (graph.words(), graph.stride(), [Lanes::NONE; Layout::BITS as usize]);
        let halves =
            tier.layouts[start..end].iter().flat_map(|&layout| [layout as u64, (layout >> 64) as u64]);
        Lanes::from_rows(&halves.collect::<Vec<_>>(), &mut filled);
        let (open, legal) = (graph.conditions.holding(&filled), graph.legal_pairs(&filled));
        for split in self.hands.splits(shape) {
            let mut by_wall = vec![Lanes::NONE; 2 * stride];
            for (side, facts) in by_wall.chunks_mut(stride).enumerate() {
                if let Some(rows) = tier.by_wall.get(&(split, side)) {
                    Lanes::from_rows(&rows[start * words..end * words], facts);
                }
            }
            let succeeds = graph.successes(&open, &by_wall);
            if shape == [0, 0] {
                batch.root_succeeds = succeeds.iter().map(|lanes| lanes.first()).collect();
            }
            for side in (0..2).filter(|&side| [split, shape[0] + shape[1] - split][side] > 0) {
                let arrival = |pair: usize| {
                    legal
                        .get(pair)
                        .map_or(Lanes::NONE, |&legal| legal & !succeeds[(1 - side) * stride + pair])
                };
                let mut rows =
                    vec![0; (end - start) * words * (1 + usize::from(self.plan.slots.is_symmetric()))];
                let (own, mirrored) = rows.split_at_mut((end - start) * words);
                Lanes::to_rows(own, words, arrival);
                if !mirrored.is_empty() {
                    Lanes::to_rows(mirrored, words, |pair| {
                        graph.mirrored.get(pair).map_or(Lanes::NONE, |&image| arrival(image))
                    });
                }
                // It is filed under the parent's split.
                batch.arrivals.insert((split - (1 - side), side), rows);
            }
        }
    }

    /// Finds each layout's parents in their tiers. If a parent is not kept, its mirror image is linked to the
    /// layout's mirror image instead.
    fn link(&self, tier: &Tier, parents: &[Option<Tier>; 2], batch: &mut Batch) {
        let (slots, layouts) = (&self.plan.slots, &tier.layouts[batch.layouts.clone()]);
        // Layouts come in order, so the parent without a slot is often next to the one before.
        let mut latest = [0; Layout::BITS as usize];
        for (orientation, parents) in parents.iter().enumerate() {
            let Some(Tier { layouts: parents, .. }) = parents else { continue };
            for (row, &layout) in layouts.iter().enumerate() {
                let mirrored = slots.mirrored(layout);
                for slot in slots_of(layout & slots.by_orientation[orientation]) {
                    let (own, image) = (layout ^ 1 << slot, mirrored ^ slots.mirrored(1 << slot));
                    if slots.is_kept(own, image) {
                        let is_next = parents.get(latest[slot] + 1) == Some(&own);
                        latest[slot] = if is_next {
                            latest[slot] + 1
                        } else {
                            parents.partition_point(|&each| each < own)
                        };
                        batch.links[orientation].push((latest[slot], row));
                    }
                    if slots.is_symmetric() && slots.is_kept(image, own) {
                        batch.links[orientation]
                            .push((parents.partition_point(|&each| each < image), layouts.len() + row));
                    }
                }
            }
        }
    }

    fn tell(&self, parents: &mut [Option<Tier>; 2], batches: &[Batch]) {
        let words = self.graph.words();
        let tiers = parents
            .iter_mut()
            .enumerate()
            .filter_map(|(orientation, tier)| Some((orientation, tier.as_mut()?)));
        let mut planes: Vec<_> = tiers
            .flat_map(|(orientation, tier)| tier.by_wall.iter_mut().map(move |plane| (orientation, plane)))
            .collect();
        self.share(&mut planes, |(orientation, (turn, by_wall))| {
            for batch in batches {
                let arrivals = &batch.arrivals[turn];
                for &(place, row) in &batch.links[*orientation] {
                    let (known, news) =
                        (&mut by_wall[place * words..][..words], &arrivals[row * words..][..words]);
                    known.iter_mut().zip(news).for_each(|(known, news)| *known |= news);
                }
            }
        });
    }

    /// Does `work` on each item, with the threads sharing them.
    fn share<T: Send>(&self, items: &mut [T], work: impl Fn(&mut T) + Sync) {
        #[cfg(feature = "std")]
        if self.threads.get().min(items.len()) > 1 {
            return std::thread::scope(|scope| {
                for share in items.chunks_mut(items.len().div_ceil(self.threads.get())) {
                    scope.spawn(|| share.iter_mut().for_each(&work));
                }
            });
        }
        items.iter_mut().for_each(work);
    }
}
