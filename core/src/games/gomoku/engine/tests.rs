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
    Engine::with_network(rule, Network::learned(), 5000).think(board, side, &Budget::default()).unwrap()
}

#[test]
fn the_position_agrees_with_the_rules_through_moves_and_undos() {
    let mut forbidden = 0;
    for (seed, (rule, size)) in
        [(Rule::Freestyle, 19), (Rule::Standard, 19), (Rule::Renju, 15)].repeat(4).into_iter().enumerate()
    {
        let mut chance = Chance::new(Seed(seed as u32));
        let mut game = Gomoku::deal(&Options { rule, size: Side(size), ..Options::default() }, Seed(0));
        let mut position = Position::new(game.board(), rule, Stone::Black);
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
            let fresh = Position::new(game.board(), rule, game.to_move());
            assert_eq!(position.hash(), fresh.hash());
            assert_eq!(Weights::learned().evaluate(&position), Weights::learned().evaluate(&fresh));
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

/// A 15×15 board with each side's stones named as players name them, such as `h8`.
fn named(black: &str, white: &str) -> Board {
    let stones = |names: &str, stone: Stone| names.split(' ').map(|name| (crossing(name), stone)).collect::<Vec<_>>();
    Board::with_stones(Side(15), [stones(black, Stone::Black), stones(white, Stone::White)].concat()).unwrap()
}

fn crossing(name: &str) -> Cell {
    Cell::new(15 - name[1..].parse::<u8>().unwrap(), name.as_bytes()[0] - b'a')
}

fn threats(board: &Board, rule: Rule, side: Stone, threes: u8, nodes: u64) -> ForcedWin {
    Engine::with_network(rule, Network::learned(), nodes).search_threats(board, side, threes, &Budget::default())
}

/// The positions are from github.com/lfz084/renju.
#[test]
fn renju_is_won_by_quiet_moves_and_by_forbidden_points() {
    let cases = [
        ("h12 j11 g10 h10 i10 e9 j9 g8 h8 i8", "f11 h11 i11 j10 f9 g9 h9 i9 j8", Stone::White, "e11"),
        ("e9 i9 j9 f8 h8 g7 h7 i7 j6", "i10 k10 f9 g9 h9 k9 j7 f6 h6", Stone::Black, "e8"),
        ("h10 i10 e9 h9 g8 f7 g7 h7", "g11 j11 f9 g9 f8 h8 e7 e6", Stone::Black, "k10"),
    ];
    for (black, white, side, winning) in cases {
        let board = named(black, white);
        assert_eq!(threats(&board, Rule::Renju, side, 20, 100_000), ForcedWin::Found(crossing(winning)));
        assert_eq!(threats(&board, Rule::Renju, side, 0, 100_000), ForcedWin::None);
        assert_eq!(threats(&board, Rule::Renju, side, 20, 10), ForcedWin::Undecided);
    }
}

/// Checks by the plain rules that a win still stands after its first move, whatever the reply.
fn survives_every_reply(game: &Gomoku, first: Cell) {
    let mut attacked = game.clone();
    attacked.play(first).unwrap();
    for reply in attacked.board().free() {
        let mut defended = attacked.clone();
        if defended.play(reply).is_ok() {
            let verdict = threats(defended.board(), game.rule(), game.to_move(), 20, 300_000);
            assert!(defended.winner().is_none() && verdict.first_move().is_some(), "{verdict:?} in {defended:?}");
        }
    }
}

#[test]
fn a_win_by_threats_survives_every_reply_and_ends_in_five() {
    let mut quiet_wins = 0;
    for (seed, rule) in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Renju].repeat(6).into_iter().enumerate() {
        let mut game = Gomoku::deal(&Options { rule, ..Options::default() }, Seed(0));
        let mut chance = Chance::new(Seed(seed as u32));
        let mut winner = None;
        while game.standing().verdict.is_none() {
            let side = game.to_move();
            let nodes = if winner.is_some() { 300_000 } else { 1000 };
            let chosen = if winner == Some(side.rival()) {
                think(game.board(), rule, side).best
            } else if let ForcedWin::Found(attack) = threats(game.board(), rule, side, 20, nodes) {
                let is_quiet =
                    Position::new(game.board(), rule, side).threat(side as usize, Point::of(attack)) == Threat::None;
                if is_quiet {
                    quiet_wins += 1;
                    survives_every_reply(&game, attack);
                }
                winner = Some(side);
                attack
            } else {
                assert_eq!(winner, None, "the win was lost in {game:?}");
                crate::games::gomoku::Level::Casual.choose(&game, &mut chance, &Budget::default()).unwrap()
            };
            game.play(chosen).unwrap();
        }
        assert_eq!(game.winner(), winner, "{game:?}");
    }
    assert!(quiet_wins >= 3, "only {quiet_wins} wins had a quiet move");
}

#[test]
fn a_cancelled_search_stops_at_once_with_a_legal_move() {
    let board = board(&["", "", "", "", "", ".....X.O", "......X", "....O"]);
    let budget = Budget::default();
    budget.cancel();
    let thought = Engine::with_network(Rule::Freestyle, Network::learned(), u64::MAX)
        .think(&board, Stone::Black, &budget)
        .unwrap();
    assert!(thought.nodes < 1000 && board.check_free(thought.best).is_ok(), "{thought:?}");
}
