//! Measures of the cat's ways out, which the cats and the searches share.

use super::Field;
use super::cells::Cells;

/// The effort of a cat that has no way out.
const NO_WAY_OUT: u32 = u32::MAX;

/// The danger of each separate way out: so much, and so much more divided by its length.
const DANGER_PER_WAY: u32 = 100;
const DANGER_OF_SHORT_WAY: u32 = 300;
/// The danger of each edge cell that is one step from the cat, two steps, and so on.
const DANGER_PER_EXIT: [u32; 8] = [60, 45, 30, 20, 14, 10, 7, 5];
/// This is divided by the cat's effort.
const DANGER_OF_EASE: u32 = 1500;

/// The cat's easiest ways out.
pub(super) struct Route {
    /// See [`Field::effort`].
    pub effort: u32,
    /// Every cell where a wall could add to the effort.
    pub cells: Cells,
}

impl Field {
    /// The free cells on ways out that are at most `slack` steps longer than the shortest.
    pub(super) fn corridor(&self, slack: usize) -> Cells {
        let Some(distance) = self.distance() else { return Cells::default() };
        // The open cells within each distance of the edge.
        let mut within = Vec::with_capacity(distance + slack);
        let mut rings = self.rings();
        let mut near_edge = Cells::default();
        for _ in 0..distance + slack {
            near_edge = near_edge | rings.next().unwrap_or_default();
            within.push(near_edge);
        }
        let onward = |corridor: Cells, &near_edge| corridor | (corridor - self.edge()).around() & near_edge;
        within.iter().rfold(Cells::of(self.cat), onward) & self.free()
    }

    /// Ways out that share no cell, each the shortest that the earlier ones leave. Each takes a wall to close.
    pub(super) fn ways(&self) -> impl Iterator<Item = Cells> + use<> {
        let cat = Cells::of(self.cat);
        let edge = self.edge();
        let mut unused = self.free();
        let mut rings = Vec::with_capacity(16);
        std::iter::from_fn(move || {
            let mut ring = cat.around() & unused;
            let mut unreached = unused;
            while !ring.meets(edge) {
                if ring.is_empty() {
                    return None;
                }
                rings.push(ring);
                unreached = unreached - ring;
                ring = ring.around() & unreached;
            }
            // The way is traced back from the edge, one cell of each ring.
            let way = rings.drain(..).rfold((ring & edge).first(), |way, ring| way | (way.around() & ring).first());
            unused = unused - way;
            Some(way)
        })
    }

    /// Whether the cat has at least so many separate [ways](Self::ways) out.
    pub(super) fn has_ways(&self, least: usize) -> bool {
        self.ways().take(least).count() == least
    }

    /// The open cells within each effort of the edge, for as long as more can join.
    fn effort_levels(&self) -> impl Iterator<Item = Cells> + use<> {
        let open = self.open;
        let start = [open & self.edge(), Cells::default(), Cells::default()];
        let next = move |&[last, before, earliest]: &[Cells; 3]| {
            let level = last | (last.around_twice() | earliest.around()) & open;
            (level != earliest).then_some([level, last, before])
        };
        std::iter::successors(Some(start), next).map(|[level, ..]| level)
    }

    /// The least effort of any of the cells.
    fn effort_from(&self, cells: Cells) -> u32 {
        self.effort_levels().zip(0..).find(|(level, _)| level.meets(cells)).map_or(NO_WAY_OUT, |(_, effort)| effort)
    }

    /// A distance to the edge that allows for walls to come: a step counts 1 where the cat has a second one as good,
    /// and 3 where it has not.
    pub(super) fn effort(&self) -> u32 {
        self.effort_from(Cells::of(self.cat))
    }

    /// The effort that is left after the cat's best step.
    pub(super) fn effort_on_turn(&self) -> u32 {
        self.effort_from(self.steps())
    }

    /// The cat's easiest ways out.
    pub(super) fn route(&self) -> Route {
        let cat = Cells::of(self.cat);
        let mut levels = Vec::with_capacity(16);
        levels.extend(self.effort_levels().take_while(|level| !level.meets(cat)));
        let cells = levels.iter().rfold(cat, |cells, &level| cells | (cells - self.edge()).around() & level);
        Route { effort: self.effort(), cells: cells - cat }
    }

    /// The searches' heuristic: the more ways out the cat has, and the nearer and easier they are, the higher it is.
    pub(super) fn danger(&self) -> u32 {
        let ways: u32 = self.ways().map(|way| DANGER_PER_WAY + DANGER_OF_SHORT_WAY / way.len()).sum();
        let mut ring = self.steps();
        let mut unreached = self.free();
        let mut exits = 0;
        for weight in DANGER_PER_EXIT {
            exits += weight * (ring & self.edge()).len();
            unreached = unreached - ring;
            ring = (ring - self.edge()).around() & unreached;
        }
        ways + exits + DANGER_OF_EASE / self.effort().max(1)
    }
}
