//! The *layouts*: the sets of walls that can be added to the root, wherever the pawns may be.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::variant::{Position, Rules, Seating, WallSet};
use crate::{IllegalMove, Orientation, Square, Symmetry, Wall};

/// A bit for each *slot*, a place where the root has room for a wall. The horizontal ones are the higher.
pub type Layout = u128;

/// How many walls of a layout are horizontal, and how many vertical.
pub type Shape = [usize; 2];

pub struct Slots {
    pub walls: Vec<Wall>,
    /// For each slot, the board with only that wall on it.
    alone: Vec<Position>,
    /// For each slot, the slots of lower number whose walls do not overlap or cross its own.
    below: Vec<Layout>,
    pub by_orientation: [Layout; 2],
    /// Each slot's mirror image, if the root's walls are symmetric.
    mirrors: Option<Vec<Layout>>,
}

pub fn slots_of(mut layout: Layout) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let slot = (layout != 0).then(|| layout.trailing_zeros() as usize)?;
        layout &= layout - 1;
        Some(slot)
    })
}

impl Slots {
    /// `None` if there are more than a layout has bits.
    pub fn new(root: &Position) -> Option<Self> {
        let (size, placed) = (root.size(), root.walls());
        let empty = Position::new(Rules::new(size, Seating::Two));
        let clashes = |alone: &Position, wall: Wall| {
            matches!(
                alone.check(wall.into()),
                Err(IllegalMove::WallOverlaps(_) | IllegalMove::WallCrosses(_))
            )
        };
        let (walls, alone): (Vec<Wall>, Vec<Position>) = (Orientation::ALL.into_iter().rev())
            .flat_map(|orientation| size.squares().map(move |square| Wall::new(square, orientation)))
            .filter_map(|wall| Some((wall, empty.after(wall.into()).ok()?)))
            .filter(|(_, alone)| !placed.iter().any(|wall| clashes(alone, wall)))
            .unzip();
        if walls.len() > Layout::BITS as usize {
            return None;
        }
        let those = |count: usize, is_meant: &dyn Fn(Wall) -> bool| -> Layout {
            (0..count).filter(|&slot| is_meant(walls[slot])).map(|slot| 1 << slot).sum()
        };
        let mirror = |wall| Symmetry::Mirror.of_wall(wall, size);
        let is_symmetric = placed.iter().map(mirror).collect::<WallSet>() == placed;
        Some(Self {
            below: (0..walls.len()).map(|slot| those(slot, &|wall| !clashes(&alone[slot], wall))).collect(),
            by_orientation: Orientation::ALL
                .map(|orientation| those(walls.len(), &|wall| wall.orientation() == orientation)),
            mirrors: is_symmetric.then(|| {
                walls.iter().map(|&wall| those(walls.len(), &|other| other == mirror(wall))).collect()
            }),
            walls,
            alone,
        })
    }

    /// The slots that part two squares.
    pub fn between(&self, from: Square, to: Square) -> Layout {
        let parts = |&slot: &usize| self.alone[slot].wall_between(from, to).is_some();
        (0..self.walls.len()).filter(parts).map(|slot| 1 << slot).sum()
    }

    pub fn is_symmetric(&self) -> bool {
        self.mirrors.is_some()
    }

    /// The layout's mirror image. If the root is not symmetric, it is the layout itself.
    #[inline]
    pub fn mirrored(&self, layout: Layout) -> Layout {
        self.mirrors.as_ref().map_or(layout, |mirrors| slots_of(layout).map(|slot| mirrors[slot]).sum())
    }

    /// Of a layout and its mirror image, only the one whose horizontal walls make the smaller number is *kept*
    /// and solved. If those are equal, both are.
    #[inline]
    pub fn is_kept(&self, layout: Layout, mirrored: Layout) -> bool {
        layout & self.by_orientation[0] <= mirrored & self.by_orientation[0]
    }

    /// Visits the kept layouts of one shape, in rising order.
    pub fn for_each(
        &self,
        shape: Shape,
        visit: &mut impl FnMut(Layout) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.extend(0, Layout::MAX, shape, visit)
    }

    fn extend(
        &self,
        layout: Layout,
        room: Layout,
        mut wanted: Shape,
        visit: &mut impl FnMut(Layout) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(orientation) = wanted.iter().position(|&count| count > 0) else { return visit(layout) };
        wanted[orientation] -= 1;
        for slot in slots_of(room & self.by_orientation[orientation]) {
            let next = layout | 1 << slot;
            if orientation == 1 || wanted[0] > 0 || self.is_kept(next, self.mirrored(next)) {
                self.extend(next, room & self.below[slot], wanted, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}
