//! The incremental position against the plain rules, and the searches against positions with known answers.

use super::shapes::Threat;
use super::*;
use crate::base::{Chance, Seed};
use crate::game::{Rules, Side};
use crate::games::gomoku::{Gomoku, Options};

/// A 15×15 board with these rows at its top left.
fn board(rows: &[&str]) -> Board {
    let padded = (0..15).map(|row| format!("{:.<15}", rows.get(row).unwrap_or(&"")));
    Board::try_from(padded.collect::<Vec<_>>()).unwrap()
}

fn think(board: &Board, rule: Rule, side: Stone) -> Thought {
    Engine::new(rule, Weights::learned(), 5000).think(board, side, &Budget::default()).unwrap()
}

#[test]
fn the_position_agrees_with_the_rules_through_moves_and_undos() {
    let mut forbidden = 0;
    for (seed, (rule, size)) in
        [(Rule::Freestyle, 19), (Rule::Standard, 19), (Rule::Renju, 15)].repeat(4).into_iter().enumerate()
    {
        let mut chance = Chance::new(Seed(seed as u32));
        let mut game = Gomoku::deal(&Options { rule, size: Side(size), ..Options::default() }, Seed(0));
        let mut position = Position::new(game.board(), rule, Stone::Black, Weights::learned());
        for _ in 0..70 {
            let mut quiet = Vec::new();
            for cell in game.board().free() {
                let mut tried = game.clone();
                let point = Point::of(cell);
                assert_eq!(position.is_legal(point), tried.play(cell).is_ok(), "{cell} in {game:?}");
                assert_eq!(position.threat(position.side(), point) == Threat::Five, tried.winner().is_some());
                forbidden += usize::from(tried == game);
                // A crowded corner brings overlines, double threes and the edge together.
                if tried != game && tried.winner().is_none() && cell.row.min(cell.column) >= size - 9 {
                    quiet.push(cell);
                }
            }
            let Some(cell) = chance.pick(&quiet) else { break };
            position.play(Point::of(quiet[0]));
            position.undo();
            position.play(Point::of(cell));
            game.play(cell).unwrap();
            let fresh = Position::new(game.board(), rule, game.to_move(), Weights::learned());
            assert_eq!((position.hash(), position.evaluate()), (fresh.hash(), fresh.evaluate()));
        }
    }
    assert!(forbidden > 20, "only {forbidden} forbidden points came up");
}

#[test]
fn five_comes_before_a_block_and_a_block_before_all_else() {
    let fours = board(&["XXXX", "", "OOOO"]);
    assert_eq!(think(&fours, Rule::Freestyle, Stone::White).best, Cell::new(2, 4));
    let threatened = board(&["XXXX", "", "..OOO"]);
    assert_eq!(think(&threatened, Rule::Freestyle, Stone::White).best, Cell::new(0, 4));
}

#[test]
fn six_in_a_row_wins_only_where_the_rule_says_so() {
    let six = |stone: &str| board(&[&"XXX.XX".replace('X', stone)]);
    let wins = |rule, side: Stone| {
        Engine::forced_win(&six(["X", "O"][side as usize]), rule, side, 0, Weights::learned(), &Budget::default())
    };
    let gap = Some(Cell::new(0, 3));
    assert_eq!([Rule::Freestyle, Rule::Standard, Rule::Renju].map(|rule| wins(rule, Stone::Black)), [gap, None, None]);
    assert_eq!([Rule::Freestyle, Rule::Standard, Rule::Renju].map(|rule| wins(rule, Stone::White)), [gap, None, gap]);
}

#[test]
fn a_double_three_is_a_win_by_threes_but_not_by_fours_nor_for_renjus_black() {
    let fork = board(&["", "", "", ".....X", ".....X", "...XX"]);
    let win =
        |rule, threes| Engine::forced_win(&fork, rule, Stone::Black, threes, Weights::learned(), &Budget::default());
    assert_eq!(win(Rule::Freestyle, 0), None);
    assert!(win(Rule::Freestyle, 1).is_some());
    assert!(fork.is_forbidden(Cell::new(5, 5)));
    assert_ne!(think(&fork, Rule::Renju, Stone::Black).best, Cell::new(5, 5));
}

#[test]
fn white_wins_renju_with_a_four_that_black_may_not_block() {
    let trap = board(&[".....X", "XOOO", ".....X", ".....X", ".....X", ".....X", ".....O"]);
    let win = Engine::forced_win(&trap, Rule::Renju, Stone::White, 0, Weights::learned(), &Budget::default());
    assert_eq!(win, Some(Cell::new(1, 4)));
}

#[test]
fn every_win_by_threats_survives_the_best_defence() {
    let mut wins = 0;
    for seed in 0..12 {
        let mut game = Gomoku::deal(&Options::default(), Seed(seed));
        let mut winner = None;
        let mut chance = Chance::new(Seed(seed));
        while game.standing().verdict.is_none() {
            let side = game.to_move();
            let budget = Budget::default();
            winner = winner.or_else(|| {
                Engine::forced_win(game.board(), Rule::Freestyle, side, 2, Weights::learned(), &budget).and(Some(side))
            });
            let chosen = match winner {
                Some(_) => think(game.board(), Rule::Freestyle, side).best,
                None => crate::games::gomoku::Level::Casual.choose(&game, &mut chance, &budget).unwrap(),
            };
            game.play(chosen).unwrap();
        }
        assert_eq!(game.winner(), winner, "{game:?}");
        wins += usize::from(winner.is_some());
    }
    assert!(wins >= 10);
}

#[test]
fn a_cancelled_search_stops_at_once_with_a_legal_move() {
    let board = board(&["", "", "", "", "", ".....X.O", "......X", "....O"]);
    let budget = Budget::default();
    budget.cancel();
    let thought =
        Engine::new(Rule::Freestyle, Weights::learned(), u64::MAX).think(&board, Stone::Black, &budget).unwrap();
    assert!(thought.nodes < 1000 && board.check_free(thought.best).is_ok(), "{thought:?}");
}
