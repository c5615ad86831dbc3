//! Forced play: what threats decide at a glance, what answers them, and wins by fours (VCF) or by fours and threes (VCT).

use super::points::{Point, Points};
use super::position::Position;
use super::search::{Search, WIN};
use super::shapes::Threat;

/// What the threats on the board leave the side to move.
pub(super) enum Urgency {
    /// It wins, or if negative loses, after so many moves of both sides.
    Decided(i32),
    Block(Point),
    /// The rival has an open three, or its like.
    Defend,
    Free,
}

impl Position<'_> {
    pub fn urgency(&self) -> Urgency {
        let (own, rival) = (self.side(), self.side() ^ 1);
        if self.count(own, Threat::Five) > 0 {
            return Urgency::Decided(1);
        }
        if self.count(rival, Threat::Five) > 0 {
            let block = self.making(rival, Threat::Five).next().filter(|&block| self.is_legal(block));
            return block.filter(|_| self.count(rival, Threat::Five) == 1).map_or(Urgency::Decided(-2), Urgency::Block);
        }
        if self.count(own, Threat::OpenFour) > 0 {
            return Urgency::Decided(3);
        }
        let forks = self.count(own, Threat::FourThree) + self.count(own, Threat::DoubleThree) > 0;
        if forks && !self.has_fouls(own) && *self.fours(rival) == Points::default() {
            return Urgency::Decided(5);
        }
        if self.count(rival, Threat::OpenFour) > 0 { Urgency::Defend } else { Urgency::Free }
    }

    pub fn making(&self, side: usize, threat: Threat) -> impl Iterator<Item = Point> {
        self.fours(side).iter().filter(move |&point| self.threat(side, point) == threat)
    }

    /// On [`Urgency::Defend`], the moves that do not lose at once: fours, and what stops every open four.
    pub fn defences(&self) -> Points {
        let rival = self.side() ^ 1;
        let mut defences = Points::default();
        if let Some(first) = self.making(rival, Threat::OpenFour).next() {
            let stops = |point: Point, block: Point| self.threat_despite(rival, point, block) < Threat::OpenFour;
            let blocks = first.in_reach().and(self.free()).iter().filter(|&block| stops(first, block));
            let sound =
                blocks.filter(|&block| self.making(rival, Threat::OpenFour).skip(1).all(|point| stops(point, block)));
            sound.for_each(|block| defences.toggle(block));
        }
        defences.or(self.fours(self.side()))
    }

    /// The moves that are worth a search, though some may be forbidden.
    pub fn sensible_moves(&self) -> Points {
        let only = |point: Point| {
            let mut points = Points::default();
            points.toggle(point);
            points
        };
        let (own, rival) = (self.side(), self.side() ^ 1);
        let urgent = [(own, Threat::Five), (rival, Threat::Five), (own, Threat::OpenFour)];
        match urgent.into_iter().find_map(|(side, threat)| self.making(side, threat).next()) {
            Some(point) => only(point),
            None if self.count(rival, Threat::OpenFour) > 0 => self.defences(),
            None => self.candidates(),
        }
    }
}

pub(super) fn score(moves: i32, ply: i32) -> i32 {
    moves.signum() * (WIN - ply - moves.abs())
}

impl Search<'_, '_> {
    /// The quick VCF at the leaves: only fours that build something, each in reach of the last.
    pub fn quick_fours(&mut self, ply: i32, within: Option<&Points>, left: u8) -> Option<i32> {
        let own = self.position.side();
        let fours = match self.position.urgency() {
            Urgency::Decided(moves) => return (moves > 0).then(|| score(moves, ply)),
            _ if left == 0 => return None,
            Urgency::Block(block) => return self.four(block, ply, left),
            Urgency::Defend | Urgency::Free => self.position.fours(own),
        };
        let fours = within.map_or(*fours, |within| within.and(fours));
        [Threat::FourThree, Threat::Four].into_iter().find_map(|threat| {
            fours
                .iter()
                .find_map(|point| (self.position.threat(own, point) == threat).then(|| self.four(point, ply, left))?)
        })
    }

    fn four(&mut self, point: Point, ply: i32, left: u8) -> Option<i32> {
        if self.position.threat(self.position.side(), point) < Threat::BareFour
            || !self.position.is_legal(point)
            || self.is_out()
        {
            return None;
        }
        self.position.play(point);
        let won = match self.position.urgency() {
            Urgency::Decided(moves) => (moves < 0).then(|| -score(moves, ply + 1)),
            Urgency::Block(block) => {
                self.position.play(block);
                let won = self.quick_fours(ply + 2, Some(point.in_reach()), left - 1);
                self.position.undo();
                won
            }
            Urgency::Defend | Urgency::Free => None,
        };
        self.position.undo();
        won
    }

    /// The first move of a win by threats alone, of which at most `threes` are less than a four.
    pub fn forced_win(&mut self, threes: u8, chained: bool) -> Option<Point> {
        let (own, hash) = (self.position.side(), self.position.hash());
        if self.is_out() || self.fruitless.get(&hash).is_some_and(|&tried| tried >= threes) {
            return None;
        }
        let (moves, least) = match self.position.urgency() {
            Urgency::Decided(..0) => return None,
            Urgency::Free if threes == 0 => (*self.position.fours(own), Threat::BareFour),
            // A forced block keeps the attack going if it threatens, or an earlier three still stands.
            Urgency::Block(_) => (self.position.sensible_moves(), Threat::None),
            _ => (self.position.sensible_moves(), Threat::Three),
        };
        let last = self.position.last(own);
        let follows = |point: Point| {
            !chained
                || least == Threat::None
                || self.position.threat(own, point) > Threat::Three
                || last.in_reach().has(point)
        };
        let mut moves: Vec<Point> =
            moves.iter().filter(|&point| self.position.threat(own, point) >= least && follows(point)).collect();
        moves.sort_by_cached_key(|&point| -self.position.appeal(point));
        let winning = moves.into_iter().find(|&point| {
            self.position.threat(own, point) == Threat::Five
                || (self.position.is_legal(point) && self.after(point, |search| search.is_helpless(threes)))
        });
        if winning.is_none() {
            self.fruitless.insert(hash, threes);
        }
        winning
    }

    fn is_helpless(&mut self, threes: u8) -> bool {
        let (replies, threes) = match self.position.urgency() {
            Urgency::Decided(moves) => return moves < 0,
            Urgency::Block(_) => (self.position.sensible_moves(), threes),
            Urgency::Defend if threes > 0 => (self.position.defences(), threes - 1),
            Urgency::Defend | Urgency::Free => return false,
        };
        let side = self.position.side();
        replies.iter().all(|reply| {
            // A four of the defender's only puts the same three off.
            let threes = threes
                + u8::from(
                    self.position.threat(side, reply) >= Threat::BareFour
                        && self.position.count(side ^ 1, Threat::Five) == 0,
                );
            !self.position.is_legal(reply) || self.after(reply, |search| search.forced_win(threes, true).is_some())
        })
    }
}
