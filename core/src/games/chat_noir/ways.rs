//! Measures of the cat's ways out, which the cats and the searches share.

use super::Field;
use super::cells::Cells;

/// The effort of a cat that has no way out.
const HOPELESS: u32 = u32::MAX;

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
        let mut within = Vec::with_capacity(distance + slack);
        let (mut rings, mut near_edge) = (self.rings(), Cells::default());
        within.resize_with(distance + slack, || {
            near_edge = near_edge | rings.next().unwrap_or_default();
            near_edge
        });
        let onward = |corridor: Cells, &near_edge| corridor | (corridor - self.edge()).around() & near_edge;
        within.iter().rfold(Cells::of(self.cat), onward) & self.free()
    }

    /// Ways out that share no cell, each the shortest that the earlier ones leave. Each takes a wall to close.
    pub(super) fn ways(&self) -> impl Iterator<Item = Cells> + use<> {
        let (cat, edge, mut unused) = (Cells::of(self.cat), self.edge(), self.free());
        let mut rings = Vec::with_capacity(16);
        std::iter::from_fn(move || {
            let (mut ring, mut unreached) = (cat.around() & unused, unused);
            while !ring.meets(edge) {
                if ring.is_empty() {
                    return None;
                }
                rings.push(ring);
                unreached = unreached - ring;
                ring = ring.around() & unreached;
            }
            let way = rings.drain(..).rfold((ring & edge).first(), |way, ring| way | (way.around() & ring).first());
            unused = unused - way;
            Some(way)
        })
    }

    /// The open cells within each effort of the edge, for as long as more can join.
    fn tides(&self) -> impl Iterator<Item = Cells> + use<> {
        let open = self.open;
        let start = [open & self.edge(), Cells::default(), Cells::default()];
        let next = move |&[last, before, earliest]: &[Cells; 3]| {
            let tide = last | (last.around_twice() | earliest.around()) & open;
            (tide != earliest).then_some([tide, last, before])
        };
        std::iter::successors(Some(start), next).map(|[tide, ..]| tide)
    }

    fn effort_from(&self, cells: Cells) -> u32 {
        self.tides().zip(0..).find(|(tide, _)| tide.meets(cells)).map_or(HOPELESS, |(_, effort)| effort)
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

    pub(super) fn route(&self) -> Route {
        let (cat, mut tides) = (Cells::of(self.cat), Vec::with_capacity(16));
        tides.extend(self.tides().take_while(|tide| !tide.meets(cat)));
        let cells = tides.iter().rfold(cat, |cells, &tide| cells | (cells - self.edge()).around() & tide);
        Route { effort: self.effort(), cells: cells - cat }
    }

    /// How far the player is from winning, as a guess: the more ways out, and the nearer and easier, the higher.
    pub(super) fn danger(&self) -> u32 {
        let ways: u32 = self.ways().map(|way| 100 + 300 / way.len()).sum();
        let (mut ring, mut unreached, mut exits) = (self.steps(), self.free(), 0);
        for weight in [60, 45, 30, 20, 14, 10, 7, 5] {
            exits += weight * (ring & self.edge()).len();
            unreached = unreached - ring;
            ring = (ring - self.edge()).around() & unreached;
        }
        ways + exits + 1500 / self.effort().max(1)
    }
}
