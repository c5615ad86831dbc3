use super::*;
use crate::base::{Chance, Seed};
use crate::game::Rules;
use crate::games::popstar::board::bonus;
use crate::games::popstar::{Level, Move, Options, PopStar};

fn random(seed: u32) -> Board {
    Board::random(&mut Chance::new(Seed(seed)))
}

/// A board whose lowest rows are these.
fn low(rows: &[&str]) -> Board {
    let rows = std::iter::repeat_n("", 10 - rows.len()).chain(rows.iter().copied());
    Board::try_from(rows.map(|row| format!("{row:.<10}")).collect::<Vec<_>>()).unwrap()
}

fn within(ms: u64) -> Budget {
    Budget::default().within(Duration::from_millis(ms))
}

/// Plays the line by the plain rules.
fn assert_sound(mut board: Board, line: &Line) {
    let gained: u32 = line.taps.iter().map(|&tap| board.pop(tap).unwrap().gained).sum();
    assert!(board.is_finished());
    assert_eq!(line.score, gained + bonus(board.left()));
}

#[test]
fn lines_end_the_level_and_score_what_they_claim() {
    let cancelled = Budget::default();
    cancelled.cancel();
    for board in (0..8).map(random).chain([low(&["3333333333"; 10])]) {
        assert_sound(board, &known_line(&board));
        for budget in [&within(5), &within(0), &cancelled] {
            assert_sound(board, &solve(&board, budget));
        }
    }
}

#[test]
fn a_finished_board_has_no_taps() {
    for (board, score) in [(low(&[]), 2000), (low(&["121"]), 1820)] {
        assert_eq!(solve(&board, &Budget::default()), Line { taps: Vec::new(), score });
        assert_eq!(known_line(&board), Line { taps: Vec::new(), score });
    }
}

#[test]
fn a_wide_beam_finds_the_best_line_of_a_small_board() {
    fn best(board: &Board) -> u32 {
        let firsts = board.stars().filter(|&(tap, _)| board.group(tap).is_ok_and(|group| group[0] == tap));
        let scores = firsts.map(|(tap, _)| {
            let mut after = *board;
            after.pop(tap).unwrap().gained + best(&after)
        });
        scores.max().unwrap_or(bonus(board.left()))
    }
    for seed in 0..20 {
        let mut chance = Chance::new(Seed(seed));
        let rows = [(); 4].map(|()| (0..4).map(|_| char::from(b'1' + chance.below(3) as u8)).collect::<String>());
        let board = low(&rows.each_ref().map(String::as_str));
        assert_eq!(beam::search(Stars::of(&board), 500, &Budget::default(), |_| 0).line().score, best(&board));
    }
}

#[test]
fn solving_is_no_worse_than_the_known_line() {
    for board in (0..4).map(random) {
        // The deadline is far, so that a stalled test cannot miss it; the narrow beam stands for a slow phone.
        let line = solve_with(&board, &within(600_000), 1);
        assert!(line.score >= known_line(&board).score);
    }
}

#[test]
fn the_learned_evaluation_beats_the_frozen_one() {
    let learned = |board| beam::search(Stars::of(&board), 24, &Budget::default(), |stars| LEARNED.evaluate(stars));
    let learned: u32 = (0..20).map(|seed| learned(random(seed)).line().score).sum();
    let frozen: u32 = (0..20).map(|seed| known_line(&random(seed)).score).sum();
    assert!(learned > frozen + 20 * 300, "{learned} against {frozen}");
}

/// The boards of a run's first levels.
fn deals(seed: u32) -> impl Iterator<Item = Board> {
    let first = *PopStar::deal(&Options::default(), Seed(seed)).board();
    let later = std::iter::successors(Some(Level::FIRST), |level| Some(level.next())).map(move |level| {
        let mut run = PopStar::from_board(low(&[]), level, level.target(), Seed(seed));
        run.play(Move::Onward).unwrap();
        *run.board()
    });
    std::iter::once(first).chain(later)
}

#[test]
fn every_deal_has_a_line_worth_its_rise_in_target() {
    let rises = [1000, 2000, 3000, 2000, 2000, 3000, 2000, 2000, 3000].into_iter().chain([4000; 15]);
    for (board, rise) in deals(7).zip(rises) {
        assert!(known_line(&board).score >= rise);
    }
}

/// If this fails, saved runs and shared codes would get other boards than they had.
#[test]
fn deals_and_their_known_lines_never_change() {
    let scores: Vec<u32> = deals(1).take(16).map(|board| known_line(&board).score).collect();
    let pinned = [6330, 5050, 3270, 2935, 5895, 4235, 5205, 4465, 5665, 4010, 4005, 5175, 6045, 4725, 4000, 5625];
    assert_eq!(scores, pinned);
}
