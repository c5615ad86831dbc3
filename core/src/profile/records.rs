//! What is remembered of finished games: the top ten, the latest results and the furthest level.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::catalog::GameId;
use crate::game::{Choices, Days, Ranking, Standing, Stars, Verdict};
use crate::session::{Help, Session};

/// One game's records.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    /// By board size; a game of one size has its scoreboard under 0.
    #[serde(rename = "tables")]
    pub scoreboards: BTreeMap<u8, Scoreboard>,
    pub days: Days,
    pub stars: Stars,
}

/// The results on one size of board.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Scoreboard {
    /// The top ten, the best first.
    pub top: Vec<GameResult>,
    /// The latest results, the newest last.
    pub recent: Vec<GameResult>,
    /// The runs that have a result. With only their number, merging two phones' records would count a game twice.
    pub played: BTreeSet<u32>,
    /// The runs that were won.
    pub won: BTreeSet<u32>,
    /// The furthest level or largest tile of any game, finished or not.
    pub reached: Option<u64>,
}

/// How one game ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub run: u32,
    pub date: Date,
    pub standing: Standing,
    pub help: Help,
    pub options: Choices,
}

impl Records {
    /// How many games have been played to a result.
    pub fn results(&self) -> usize {
        self.scoreboards.values().map(|scoreboard| scoreboard.played.len()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.scoreboards.values().all(|scoreboard| *scoreboard == Scoreboard::default())
            && self.days.0.is_empty()
            && self.stars.total() == 0
    }

    /// Whether this run is among the latest results, and was played to its end.
    pub fn has_lately_ended(&self, run: u32) -> bool {
        let mut latest = self.scoreboards.values().flat_map(|scoreboard| &scoreboard.recent);
        latest.any(|result| result.run == run && result.standing.verdict.is_some())
    }

    /// Enters the level or tile that the game has reached, and says whether it is the furthest yet.
    pub fn enter_progress(&mut self, game: GameId, session: &dyn Session) -> bool {
        let reached = session.standing().reached;
        let scoreboard = self.scoreboard_for(game, session);
        let is_further = reached > scoreboard.reached;
        if is_further {
            scoreboard.reached = reached;
        }
        is_further
    }

    /// Enters the game's result, and says whether it is new. A campaign's level counts towards its stars instead.
    pub fn enter_result(&mut self, game: GameId, session: &dyn Session, date: Date) -> bool {
        if let Some(level) = session.level() {
            return self.stars.earn(level, session.rating());
        }
        let run = session.deal().run;
        let standing = session.standing();
        let scoreboard = self.scoreboard_for(game, session);
        if scoreboard.recent.iter().any(|result| result.run == run && result.standing == standing) {
            return false;
        }
        let result = GameResult { run, date, standing, help: session.help(), options: session.deal().options.clone() };
        scoreboard.enter(result, game.about().ranking);
        true
    }

    /// Enters the day of a daily game that has met its goal, and says whether that day is new.
    pub fn enter_daily(&mut self, game: GameId, session: &dyn Session) -> bool {
        let (Some(day), Some(deals)) = (session.deal().day, game.about().deals) else { return false };
        if !deals.meets_daily_goal(session.standing()) {
            return false;
        }
        self.days.0.insert(day)
    }

    /// Adds another phone's records. Adding them again changes nothing.
    pub fn merge(&mut self, other: Self, ranking: Ranking) {
        for (size, scoreboard) in other.scoreboards {
            self.scoreboards.entry(size).or_default().merge(scoreboard, ranking);
        }
        self.days.0.extend(other.days.0);
        self.stars.merge(other.stars);
    }

    fn scoreboard_for(&mut self, game: GameId, session: &dyn Session) -> &mut Scoreboard {
        self.scoreboards.entry(game.size_in(&session.deal().options)).or_default()
    }
}

impl GameResult {
    pub fn is_won(&self) -> bool {
        self.standing.verdict == Some(Verdict::Won)
    }
}

impl Scoreboard {
    const TOP: usize = 10;
    pub const RECENT: usize = 20;

    /// Adds a result. A run that ends again after an undo counts once: with its last, and its best in the top ten.
    fn enter(&mut self, result: GameResult, ranking: Ranking) {
        self.played.insert(result.run);
        if result.is_won() {
            self.won.insert(result.run);
        } else {
            self.won.remove(&result.run);
        }
        self.recent.retain(|earlier| earlier.run != result.run);
        self.recent.push(result.clone());
        if ranking == Ranking::MostPoints || result.is_won() {
            self.top.push(result);
        }
        self.trim(ranking);
    }

    fn merge(&mut self, mut other: Self, ranking: Ranking) {
        other.recent.retain(|result| !self.played.contains(&result.run) && other.played.contains(&result.run));
        self.recent.append(&mut other.recent);
        self.recent.sort_by_key(|result| result.date);
        self.top.append(&mut other.top);
        self.won.extend(other.won.intersection(&other.played));
        self.played.append(&mut other.played);
        self.reached = self.reached.max(other.reached);
        self.trim(ranking);
    }

    fn trim(&mut self, ranking: Ranking) {
        self.recent.drain(..self.recent.len().saturating_sub(Self::RECENT));
        match ranking {
            Ranking::MostPoints => self.top.sort_by_key(|result| Reverse(result.standing.score)),
            Ranking::QuickestWin => self.top.sort_by_key(|result| result.standing.score),
        }
        for result in std::mem::take(&mut self.top) {
            if self.top.len() < Self::TOP && self.top.iter().all(|better| better.run != result.run) {
                self.top.push(result);
            }
        }
    }

    /// The place in the top ten, from 1, that the run holds with this very standing.
    pub fn place(&self, run: u32, standing: Standing) -> Option<usize> {
        self.top.iter().position(|result| result.run == run && result.standing == standing).map(|index| index + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(run: u32, verdict: Verdict, score: u64) -> GameResult {
        let standing = Standing { verdict: Some(verdict), score, reached: None };
        GameResult { run, date: Date::ZERO, standing, help: Help::default(), options: Choices::default() }
    }

    fn scores(scoreboard: &Scoreboard) -> Vec<u64> {
        scoreboard.top.iter().map(|result| result.standing.score).collect()
    }

    #[test]
    fn the_ten_best_are_kept_in_order() {
        let mut scoreboard = Scoreboard::default();
        for run in 1..=25 {
            scoreboard.enter(result(run, Verdict::Ended, (run * 7 % 26).into()), Ranking::MostPoints);
        }
        assert_eq!(scores(&scoreboard), [25, 24, 23, 22, 21, 20, 19, 18, 17, 16]);
        assert_eq!((scoreboard.played.len(), scoreboard.recent.len()), (25, 20));
    }

    #[test]
    fn only_wins_rank_where_the_quickest_is_best() {
        let mut scoreboard = Scoreboard::default();
        for (run, verdict, score) in [(1, Verdict::Won, 12), (2, Verdict::Lost, 5), (3, Verdict::Won, 9)] {
            scoreboard.enter(result(run, verdict, score), Ranking::QuickestWin);
        }
        assert_eq!(scores(&scoreboard), [9, 12]);
        assert_eq!((scoreboard.played.len(), scoreboard.won.len()), (3, 2));
    }

    #[test]
    fn a_run_that_ends_twice_counts_once() {
        let mut scoreboard = Scoreboard::default();
        scoreboard.enter(result(1, Verdict::Won, 900), Ranking::MostPoints);
        scoreboard.enter(result(1, Verdict::Ended, 700), Ranking::MostPoints);
        assert_eq!(scores(&scoreboard), [900]);
        assert_eq!((scoreboard.played.len(), scoreboard.won.len()), (1, 0));
    }
}
