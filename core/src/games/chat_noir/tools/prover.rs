//! AND/OR search over every wall that matters and every step of the cat.
//!
//! Both outcomes come with the cells that they depend on. A win names the walls it needs, so it serves every position
//! that has them. A failure names the cells that the cat uses, so only a wall on one of those is worth trying next.

use crate::base::Cell;
use crate::games::chat_noir::Field;
use crate::games::chat_noir::cells::Cells;
use crate::games::chat_noir::proof::{Lemma, Proof};

/// A lemma about one cell of the cat, and the most walls that it takes.
#[derive(Clone, Copy)]
struct Win {
    lemma: Lemma,
    walls: u8,
}

/// While the cells are open, the cat outlasts so many walls.
#[derive(Clone, Copy)]
struct Dodge {
    cells: Cells,
    walls: u8,
}

/// The `walls` of a cat that gets out.
const FOREVER: u8 = u8::MAX;

/// What is known with the cat on one cell and the player to move.
#[derive(Clone, Default)]
struct Known {
    wins: Vec<Win>,
    dodges: Vec<Dodge>,
}

struct Prover {
    board: Field,
    known: Vec<Known>,
    nodes_left: u32,
}

/// A proof that at most so many walls trap every cat, if there is one and the nodes suffice.
pub(super) fn prove(board: &Field, walls: u8, nodes: u32) -> Option<Proof> {
    let known = vec![Known::default(); Cell::all(board.size).count()];
    let mut prover = Prover { board: *board, known, nodes_left: nodes };
    let win = prover.player(board, walls)?.ok()?;
    prover.gather(win).map(merged)
}

/// The wins as a proof, in which those that differ only in the cat's cell are one lemma.
fn merged(mut wins: Vec<Win>) -> Proof {
    let kind = |win: &Win| (win.walls, win.lemma.needs, win.lemma.wall);
    wins.sort_by_key(kind);
    let join =
        |alike: &[Win]| alike.iter().map(|win| win.lemma).reduce(|all, one| Lemma { cats: all.cats | one.cats, ..all });
    Proof(wins.chunk_by(|one, other| kind(one) == kind(other)).filter_map(join).collect())
}

impl Prover {
    fn known(&mut self, field: &Field) -> &mut Known {
        &mut self.known[field.cat.index(field.size)]
    }

    /// Of the known wins that apply, the one that needs least.
    fn recall(&self, field: &Field, walls: u8) -> Option<Win> {
        let wins = &self.known[field.cat.index(field.size)].wins;
        let apply = wins.iter().filter(|win| win.walls <= walls && win.lemma.covers(field));
        apply.min_by_key(|win| (win.lemma.needs.len(), win.walls)).copied()
    }

    /// Whether some wall traps every cat within `walls` walls; `None` when the nodes run out.
    fn player(&mut self, field: &Field, walls: u8) -> Option<Result<Win, Dodge>> {
        if let Some(win) = self.recall(field, walls) {
            return Some(Ok(win));
        }
        let applies = |dodge: &&Dodge| dodge.walls >= walls && field.open.holds(dodge.cells);
        if let Some(&dodge) = self.known(field).dodges.iter().rev().find(applies) {
            return Some(Err(dodge));
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (mut untried, mut dodge) = (field.free(), Dodge { cells: Cells::default(), walls: FOREVER });
        let mut order: Vec<Cell> = field.corridor(1).iter().collect();
        order.sort_by_cached_key(|&wall| field.with_wall(wall).danger());
        for wall in order.into_iter().chain(field.free().iter()) {
            if !untried.meets(Cells::of(wall)) {
                continue;
            }
            match self.cat(&field.with_wall(wall), walls - 1)? {
                Ok((needs, more)) => {
                    let lemma = Lemma { cats: Cells::of(field.cat), needs: needs - Cells::of(wall), wall };
                    let win = Win { lemma, walls: more + 1 };
                    self.known(field).wins.push(win);
                    return Some(Ok(win));
                }
                Err(Dodge { cells, walls }) => {
                    untried = untried & cells;
                    dodge = Dodge { cells: dodge.cells | cells, walls: dodge.walls.min(walls.saturating_add(1)) };
                }
            }
        }
        self.known(field).dodges.push(dodge);
        Some(Err(dodge))
    }

    /// Whether every step loses within `walls` more walls: if so, the walls needed and the most still to build.
    fn cat(&mut self, field: &Field, walls: u8) -> Option<Result<(Cells, u8), Dodge>> {
        if !field.exits().is_empty() {
            return Some(Err(Dodge { cells: field.exits().first(), walls: FOREVER }));
        }
        let Some(way) = field.ways().next() else { return Some(Ok((self.pen(field), 0))) };
        if walls == 0 {
            return Some(Err(Dodge { cells: way, walls }));
        }
        let mut steps: Vec<Cell> = field.steps().iter().collect();
        steps.sort_by_cached_key(|&step| field.with_cat(step).effort());
        let (mut needs, mut longest) = (Cells::of(field.cat).around() & self.built(field), 0);
        for step in steps {
            match self.player(&field.with_cat(step), walls)? {
                Ok(win) => (needs, longest) = (needs | win.lemma.needs, longest.max(win.walls)),
                Err(dodge) => return Some(Err(Dodge { cells: dodge.cells | Cells::of(step), ..dodge })),
            }
        }
        Some(Ok((needs, longest)))
    }

    fn built(&self, field: &Field) -> Cells {
        self.board.open - field.open
    }

    /// The player's walls that keep a trapped cat in, with none to spare.
    fn pen(&self, field: &Field) -> Cells {
        self.built(field).iter().fold(self.built(field), |pen, wall| {
            let without = pen - Cells::of(wall);
            if (Field { open: self.board.open - without, ..*field }).is_trapped() { without } else { pen }
        })
    }

    /// The wins that `root` rests on, with as many shared as a greedy choice finds.
    fn gather(&self, root: Win) -> Option<Vec<Win>> {
        let (mut kept, mut next) = (vec![root], 0);
        while let Some(&Win { lemma, walls }) = kept.get(next) {
            next += 1;
            let (open, cat) = (self.board.open - lemma.needs, lemma.cats.iter().next()?);
            let field = Field { open, cat, ..self.board }.with_wall(lemma.wall);
            for stepped in field.steps().iter().filter(|_| !field.is_trapped()).map(|step| field.with_cat(step)) {
                if !kept.iter().any(|win| win.walls < walls && win.lemma.covers(&stepped)) {
                    kept.push(self.recall(&stepped, walls - 1)?);
                }
            }
        }
        Some(kept)
    }
}
