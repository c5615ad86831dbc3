//! How a game looks back on what was played, to teach from it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Budget, Rules, Voice};
use crate::graphics::Colour;
use crate::ui::Figure;

/// The moves of one game, from its start to wherever it stopped. It need not have a result.
pub(crate) trait Played<G: Rules> {
    fn moves(&self) -> &[G::Move];

    /// The position after so many of the moves, which is the one that the move with this index was played in.
    fn position(&self, index: usize) -> G;
}

/// What a review says of one move, or of the whole game.
pub(crate) struct Comment {
    /// A few words, such as "Move 12: you missed a win".
    pub title: String,
    /// Plain sentences that say why, and how sure that is.
    pub text: String,
    /// Up to four numbers to show above the board in place of the game's own; usually none.
    pub figures: Vec<Figure>,
}

/// One curve of a review's graph.
pub(crate) struct Curve {
    /// Its colour, if it is not the game's own.
    pub colour: Option<Colour>,
    /// Its height from 0 to 1 in each position, of which there is one more than there are moves; `None` until known.
    pub heights: Vec<Option<f32>>,
}

/// What a review draws on a position.
#[derive(Clone, Copy)]
pub(crate) struct ReviewMarks<'a, M> {
    /// The move that was played from here, if the position is one of the game's.
    pub played: Option<M>,
    /// The best line from here, if it is known.
    pub best_line: &'a [M],
}

/// A game's review. It is made a slice at a time, so that findings show early and it can stop between any two.
///
/// Only [`study`](Self::study) may search, since the rest runs on the main thread. Notes come back from the disk too,
/// so no method may panic on notes that do not fit the game. An `index` is always that of one of the moves.
pub(crate) trait Review: Rules {
    /// What has been found so far. It is saved with the game, so it should be small.
    type Notes: Clone + Default + Serialize + DeserializeOwned + Send + Sync;

    /// Adds to the notes for about a quarter of a second, the most telling moves first. It runs off the main thread.
    ///
    /// Each call makes progress. The budget has no deadline; once it is cancelled, the notes are thrown away.
    fn study(game: &dyn Played<Self>, notes: &mut Self::Notes, budget: &Budget);

    /// How much of the review is done, from 0 to exactly 1.
    fn progress(game: &dyn Played<Self>, notes: &Self::Notes) -> f32;

    fn graph(game: &dyn Played<Self>, notes: &Self::Notes) -> Vec<Curve>;

    /// The indices of the few moves that cost most, the costliest first.
    fn key_moves(game: &dyn Played<Self>, notes: &Self::Notes) -> Vec<usize>;

    /// The best known line from the position in which this move was played; empty if none is known yet.
    fn best_line(game: &dyn Played<Self>, notes: &Self::Notes, index: usize) -> Vec<Self::Move>;

    /// Whose move this was, what it cost, why, and how sure that is.
    fn comment(game: &dyn Played<Self>, notes: &Self::Notes, index: usize, voice: &Voice<Self>) -> Comment;

    /// The game as a whole, with what the graph shows.
    fn overview(game: &dyn Played<Self>, notes: &Self::Notes, voice: &Voice<Self>) -> Comment;

    /// One sentence for the result card, in a game that offers [`Feature::Analysis`](super::Feature::Analysis).
    ///
    /// It is `None` until the notes are far enough, which should take no more than three slices.
    fn findings(_game: &dyn Played<Self>, _notes: &Self::Notes, _voice: &Voice<Self>) -> Option<String> {
        None
    }
}

/// A game that is only a start and a list of moves, for the tests of reviews.
#[cfg(test)]
pub(crate) struct Scripted<G: Rules> {
    pub start: G,
    pub moves: Vec<G::Move>,
}

#[cfg(test)]
impl<G: Review> Scripted<G> {
    /// The notes of a whole review.
    pub fn reviewed(&self) -> G::Notes {
        let mut notes = G::Notes::default();
        while G::progress(self, &notes) < 1.0 {
            G::study(self, &mut notes, &Budget::default());
        }
        notes
    }
}

#[cfg(test)]
impl<G: Rules> Played<G> for Scripted<G> {
    fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    fn position(&self, index: usize) -> G {
        let mut position = self.start.clone();
        for &chosen in &self.moves[..index] {
            assert!(position.play(chosen).is_ok(), "{chosen:?} is illegal");
        }
        position
    }
}
