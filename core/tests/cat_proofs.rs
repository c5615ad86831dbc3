//! Checks the proofs that boards are won against every cat. The checker shares no code with the game or its searches.

use std::collections::BTreeSet;

type Cell = (i32, i32);
type Cells = BTreeSet<Cell>;

/// With the cat on any of `cats`, the player to move, and walls on `needs`, building `wall` wins.
struct Lemma {
    cats: Cells,
    needs: Cells,
    wall: Cell,
}

struct Proof {
    size: i32,
    walls: Cells,
    cat: Cell,
    lemmas: Vec<Lemma>,
}

/// The six neighbours of a cell. Odd rows sit half a cell to the right.
fn around((row, column): Cell) -> [Cell; 6] {
    let right = column + row % 2;
    [
        (row, column - 1),
        (row, column + 1),
        (row - 1, right - 1),
        (row - 1, right),
        (row + 1, right - 1),
        (row + 1, right),
    ]
}

impl Proof {
    fn is_inner(&self, (row, column): Cell) -> bool {
        (1..self.size - 1).contains(&row) && (1..self.size - 1).contains(&column)
    }

    fn is_trapped(&self, cat: Cell, walls: &Cells) -> bool {
        let mut seen = walls.clone();
        let mut stack = vec![cat];
        while let Some(cell) = stack.pop() {
            if !self.is_inner(cell) {
                return false;
            }
            for next in around(cell) {
                let is_new = seen.insert(next);
                if is_new {
                    stack.push(next);
                }
            }
        }
        true
    }

    /// A lemma holds if its wall traps the cat, or every step leads into an earlier lemma.
    fn check(&self) -> Result<(), String> {
        let covers = |lemmas: &[Lemma], cat, walls: &Cells| {
            lemmas.iter().any(|lemma| lemma.cats.contains(&cat) && lemma.needs.is_subset(walls))
        };
        for (number, Lemma { cats, needs, wall }) in self.lemmas.iter().enumerate() {
            let walls: Cells = self.walls.iter().chain(needs).chain([wall]).copied().collect();
            if ![wall.0, wall.1].iter().all(|index| (0..self.size).contains(index)) {
                return Err(format!("lemma {number} builds off the board"));
            }
            for &cat in cats {
                if !self.is_inner(cat) || walls.contains(&cat) {
                    return Err(format!("lemma {number} has the cat on the edge or under a wall"));
                }
                if self.is_trapped(cat, &walls) {
                    continue;
                }
                let is_open = |step: &Cell| !walls.contains(step) && !covers(&self.lemmas[..number], *step, &walls);
                if let Some(step) = around(cat).into_iter().find(is_open) {
                    return Err(format!("lemma {number} has no answer to {cat:?} stepping to {step:?}"));
                }
            }
        }
        if covers(&self.lemmas, self.cat, &self.walls) { Ok(()) } else { Err("no lemma covers the start".into()) }
    }
}

#[cfg(test)]
mod shipped {
    use fivefold::games::chat_noir::{ChatNoir, campaign};
    use fivefold::{Rules, Seed};
    use serde_json::{Value, json};

    use super::*;

    fn lemma(text: &str) -> Lemma {
        let cells = |part: &str| -> Cells {
            let digits: Vec<i32> = part.chars().map(|digit| digit.to_digit(11).unwrap() as i32).collect();
            digits.chunks(2).map(|pair| (pair[0], pair[1])).collect()
        };
        let [cats, needs, wall] = text.split(':').map(cells).collect::<Vec<_>>().try_into().unwrap();
        Lemma { cats, needs, wall: *wall.first().unwrap() }
    }

    /// Each shipped proof, about the board that the game deals for its level.
    fn proofs() -> Vec<Proof> {
        let read = |(line, level): (&str, u16)| {
            let game = ChatNoir::deal(&serde_json::from_value(json!({ "level": level })).unwrap(), Seed(0));
            let rows: Vec<String> = (*game.field()).into();
            let marked = |wanted| -> Cells {
                let in_row = |(text, row): (&String, i32)| {
                    text.match_indices(wanted).map(|(column, _)| (row, column as i32)).collect::<Vec<_>>()
                };
                rows.iter().zip(0..).flat_map(in_row).collect()
            };
            let entry: Value = serde_json::from_str(line).unwrap();
            let lemmas = entry["proof"].as_array().unwrap().iter().map(|text| lemma(text.as_str().unwrap())).collect();
            Proof { size: rows.len() as i32, walls: marked('#'), cat: *marked('C').first().unwrap(), lemmas }
        };
        include_str!("../src/games/chat_noir/proved.jsonl").lines().zip(campaign::LEVELS + 1..).map(read).collect()
    }

    #[test]
    fn every_proof_holds() {
        let proofs = proofs();
        assert_eq!(proofs.len(), usize::from(campaign::PROVED));
        for proof in &proofs {
            assert_eq!(proof.check(), Ok(()));
        }
    }

    #[test]
    fn broken_proofs_are_rejected() {
        type Damage = fn(&mut Proof);
        let damages: [(Damage, &str); 6] = [
            (|proof| drop(proof.lemmas.pop()), "no lemma covers the start"),
            (|proof| proof.lemmas.reverse(), "lemma 0 has no answer"),
            (|proof| proof.lemmas[0].needs.clear(), "lemma 0 has no answer"),
            (|proof| proof.lemmas[0].wall = (0, 11), "lemma 0 builds off the board"),
            (|proof| proof.lemmas[0].cats = [(0, 5)].into(), "lemma 0 has the cat on the edge"),
            (|proof| proof.walls.clear(), "has no answer"),
        ];
        for (mut broken, (damage, cause)) in proofs().into_iter().zip(damages) {
            damage(&mut broken);
            let error = broken.check().unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
