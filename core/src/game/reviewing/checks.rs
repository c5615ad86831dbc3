//! Checks that every game's review must pass.

use super::legal_prefix;
use crate::game::{Budget, Played, Review, Scripted, Voice};
use crate::i18n::{Language, Text};

/// The most characters that fit the review screen of a small phone.
const LONGEST_TITLE: usize = 40;
const LONGEST_TEXT: usize = 160;

/// The message catalogue of one language.
pub fn text(tag: &str) -> Text {
    Text::new(&Language::shipped(), &[tag.to_owned()])
}

/// Checks the game with no notes, the first slice's and `whole` ones, and as if it had no moves.
///
/// It also checks the game with the notes of `another`, and that study finishes from those.
pub fn check_review<G: Review>(game: &Scripted<G>, whole: &G::Notes, another: &Scripted<G>) {
    let mut notes = G::Notes::default();
    check_notes(game, &notes);
    G::study(game, &mut notes, &Budget::default());
    assert!(G::progress(game, &notes) > 0.0);
    check_notes(game, &notes);

    let saved = serde_json::to_string(whole).unwrap();
    let restored = serde_json::from_str(&saved).unwrap();
    assert_eq!(G::progress(game, &restored), 1.0);
    check_notes(game, &restored);

    let unplayed = Scripted { start: game.start.clone(), moves: Vec::new() };
    check_notes(&unplayed, &G::Notes::default());
    check_notes(&unplayed, &unplayed.reviewed());
    check_notes(&unplayed, whole);

    // Notes are least easily told from a game's own when both games are as long.
    let length = game.moves.len().min(another.moves.len()).min(4);
    let opening = |of: &Scripted<G>| Scripted { start: of.start.clone(), moves: of.moves[..length].to_vec() };
    check_notes(&opening(game), &opening(another).reviewed());
    check_notes(another, whole);
    let mut foreign = whole.clone();
    G::study(another, &mut foreign, &Budget::default());
    check_notes(another, &foreign);
}

/// Checks all that the screen can ask for. A missing message or argument panics as it is formatted.
fn check_notes<G: Review>(game: &Scripted<G>, notes: &G::Notes) {
    let length = game.moves.len();
    assert!((0.0..=1.0).contains(&G::progress(game, notes)));
    assert!(G::key_moves(game, notes).iter().all(|&index| index < length));
    for curve in G::graph(game, notes) {
        assert_eq!(curve.heights.len(), length + 1);
        assert!(curve.heights.iter().flatten().all(|height| (0.0..=1.0).contains(height)));
    }
    for index in 0..length {
        let line = G::best_line(game, notes, index);
        assert_eq!(legal_prefix(game.position(index), line.clone()), line);
    }
    for tag in ["en", "zh"] {
        let voice = Voice { text: &text(tag), options: &G::Options::default() };
        G::findings(game, notes, &voice);
        let mut comments = vec![G::overview(game, notes, &voice)];
        comments.extend((0..length).map(|index| G::comment(game, notes, index, &voice)));
        for comment in comments {
            assert!((1..=LONGEST_TITLE).contains(&comment.title.chars().count()), "{}", comment.title);
            assert!((1..=LONGEST_TEXT).contains(&comment.text.chars().count()), "{}", comment.text);
            assert!(comment.figures.len() <= 4);
        }
    }
}
