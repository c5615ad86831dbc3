//! Depth-first AND/OR search with relevance zones, over every wall that matters and every step of the cat.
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

/// A disproof: while these cells are open, the cat outlasts so many walls.
#[derive(Clone, Copy)]
struct Refutation {
    cells: Cells,
    walls: u8,
}

/// The `walls` of a cat that gets out.
const FOREVER: u8 = u8::MAX;

/// What is known with the cat on one cell and the player to move.
#[derive(Clone, Default)]
struct Results {
    wins: Vec<Win>,
    refutations: Vec<Refutation>,
}

/// The state of one search.
struct Prover {
    board: Field,
    /// The transposition table, by the cat's cell.
    known: Vec<Results>,
    nodes_left: u32,
}

/// A proof that at most so many walls trap every cat, if there is one and the nodes suffice.
pub(super) fn prove(board: &Field, walls: u8, nodes: u32) -> Option<Proof> {
    let known = vec![Results::default(); Cell::all(board.size).count()];
    let mut prover = Prover { board: *board, known, nodes_left: nodes };
    let win = prover.or_node(board, walls)?.ok()?;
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
    fn known(&mut self, field: &Field) -> &mut Results {
        &mut self.known[field.cat.index(field.size)]
    }

    /// Of the known wins that apply, the one that needs least.
    fn recall(&self, field: &Field, walls: u8) -> Option<Win> {
        let wins = &self.known[field.cat.index(field.size)].wins;
        let apply = wins.iter().filter(|win| win.walls <= walls && win.lemma.covers(field));
        apply.min_by_key(|win| (win.lemma.needs.len(), win.walls)).copied()
    }

    /// The player's turn: whether some wall traps every cat within `walls` walls; `None` when the nodes run out.
    fn or_node(&mut self, field: &Field, walls: u8) -> Option<Result<Win, Refutation>> {
        if let Some(win) = self.recall(field, walls) {
            return Some(Ok(win));
        }
        let applies = |refutation: &&Refutation| refutation.walls >= walls && field.open.holds(refutation.cells);
        if let Some(&refutation) = self.known(field).refutations.iter().rev().find(applies) {
            return Some(Err(refutation));
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let mut untried = field.free();
        let mut refutation = Refutation { cells: Cells::default(), walls: FOREVER };
        let mut order: Vec<Cell> = field.corridor(1).iter().collect();
        order.sort_by_cached_key(|&wall| field.with_wall(wall).danger());
        for wall in order.into_iter().chain(field.free().iter()) {
            if !untried.meets(Cells::of(wall)) {
                continue;
            }
            match self.and_node(&field.with_wall(wall), walls - 1)? {
                Ok((needs, more)) => {
                    let lemma = Lemma { cats: Cells::of(field.cat), needs: needs - Cells::of(wall), wall };
                    let win = Win { lemma, walls: more + 1 };
                    self.known(field).wins.push(win);
                    return Some(Ok(win));
                }
                Err(Refutation { cells, walls }) => {
                    untried = untried & cells;
                    refutation = Refutation {
                        cells: refutation.cells | cells,
                        walls: refutation.walls.min(walls.saturating_add(1)),
                    };
                }
            }
        }
        self.known(field).refutations.push(refutation);
        Some(Err(refutation))
    }

    /// The cat's turn: whether every step loses within `walls` more walls. If so, it gives the walls that this needs,
    /// and the most that are still to build.
    fn and_node(&mut self, field: &Field, walls: u8) -> Option<Result<(Cells, u8), Refutation>> {
        if !field.exits().is_empty() {
            return Some(Err(Refutation { cells: field.exits().first(), walls: FOREVER }));
        }
        let Some(way) = field.ways().next() else { return Some(Ok((self.pen(field), 0))) };
        if walls == 0 {
            return Some(Err(Refutation { cells: way, walls }));
        }
        let mut steps: Vec<Cell> = field.steps().iter().collect();
        steps.sort_by_cached_key(|&step| field.with_cat(step).effort());
        let mut needs = Cells::of(field.cat).around() & self.built(field);
        let mut longest = 0;
        for step in steps {
            match self.or_node(&field.with_cat(step), walls)? {
                Ok(win) => {
                    needs = needs | win.lemma.needs;
                    longest = longest.max(win.walls);
                }
                Err(refutation) => {
                    return Some(Err(Refutation { cells: refutation.cells | Cells::of(step), ..refutation }));
                }
            }
        }
        Some(Ok((needs, longest)))
    }

    /// The walls that the player has added to the board.
    fn built(&self, field: &Field) -> Cells {
        self.board.open - field.open
    }

    /// The player's walls that keep a trapped cat in, with none to spare.
    fn pen(&self, field: &Field) -> Cells {
        let mut pen = self.built(field);
        for wall in self.built(field).iter() {
            let without = pen - Cells::of(wall);
            let opened = Field { open: self.board.open - without, ..*field };
            if opened.is_trapped() {
                pen = without;
            }
        }
        pen
    }

    /// The wins that `root` rests on, with as many shared as a greedy choice finds.
    fn gather(&self, root: Win) -> Option<Vec<Win>> {
        let mut kept = vec![root];
        let mut next = 0;
        while let Some(&Win { lemma, walls }) = kept.get(next) {
            next += 1;
            let open = self.board.open - lemma.needs;
            let cat = lemma.cats.iter().next()?;
            let field = Field { open, cat, ..self.board }.with_wall(lemma.wall);
            if field.is_trapped() {
                continue;
            }
            for stepped in field.steps().iter().map(|step| field.with_cat(step)) {
                if !kept.iter().any(|win| win.walls < walls && win.lemma.covers(&stepped)) {
                    kept.push(self.recall(&stepped, walls - 1)?);
                }
            }
        }
        Some(kept)
    }
}
