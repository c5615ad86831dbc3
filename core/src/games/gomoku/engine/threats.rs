//! What threats force: replies, results that need no search, and the main search's quick wins by fours.

use super::points::{Point, Points};
use super::position::Position;
use super::search::{Search, WIN};
use super::shapes::Threat;

/// What the threats on the board leave the side to move.
pub(super) enum Urgency {
    /// It wins, or if negative loses, after so many plies.
    Decided(i32),
    /// The rival has a four, and this point stops it.
    Block(Point),
    /// The rival has an open three, or its like.
    Defend,
    /// Nothing is forced.
    Free,
}

impl Position {
    /// Reads the forced result or reply off the threat counts, without a search.
    pub fn urgency(&self) -> Urgency {
        let own = self.side();
        let rival = self.side() ^ 1;
        if self.count(own, Threat::Five) > 0 {
            return Urgency::Decided(1);
        }
        if self.count(rival, Threat::Five) > 0 {
            let Some(block) = self.making(rival, Threat::Five).next() else { return Urgency::Decided(-2) };
            let can_block = self.is_legal(block) && self.count(rival, Threat::Five) == 1;
            return if can_block { Urgency::Block(block) } else { Urgency::Decided(-2) };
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

    /// The points where the side makes just this threat, which is a four or better.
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
            for block in sound {
                defences.toggle(block);
            }
        }
        defences.or(self.fours(self.side()))
    }

    /// The moves that are worth a search, though some may be forbidden.
    pub fn sensible_moves(&self) -> Points {
        let own = self.side();
        let rival = self.side() ^ 1;
        let urgent = [(own, Threat::Five), (rival, Threat::Five), (own, Threat::OpenFour)];
        match urgent.into_iter().find_map(|(side, threat)| self.making(side, threat).next()) {
            Some(point) => Points::of(point),
            None if self.count(rival, Threat::OpenFour) > 0 => self.defences(),
            None => self.candidates(),
        }
    }
}

/// The score of a win in so many plies, or if negative of a loss, at a node `ply` below the root.
/// A sooner win scores more.
pub(super) fn mate_score(plies: i32, ply: i32) -> i32 {
    plies.signum() * (WIN - ply - plies.abs())
}

impl Search<'_, '_> {
    /// The quiescence search: the score of a win by at most `left` fours, if one is found.
    ///
    /// It tries only fours that build something else, and only `within` reach of the last one.
    pub fn quick_vcf(&mut self, ply: i32, within: Option<&Points>, left: u8) -> Option<i32> {
        let urgency = self.position.urgency();
        if let Urgency::Decided(plies) = urgency {
            return (plies > 0).then(|| mate_score(plies, ply));
        }
        if left == 0 {
            return None;
        }
        if let Urgency::Block(block) = urgency {
            return self.try_four(block, ply, left);
        }
        let own = self.position.side();
        let fours = self.position.fours(own);
        let fours = within.map_or(*fours, |within| within.and(fours));
        for threat in [Threat::FourThree, Threat::Four] {
            for point in fours.iter() {
                if self.position.threat(own, point) != threat {
                    continue;
                }
                if let Some(score) = self.try_four(point, ply, left) {
                    return Some(score);
                }
            }
        }
        None
    }

    /// Plays a four and its forced block, and goes on with the quick VCF.
    fn try_four(&mut self, point: Point, ply: i32, left: u8) -> Option<i32> {
        let is_four = self.position.threat(self.position.side(), point) >= Threat::BareFour;
        if !is_four || !self.position.is_legal(point) {
            return None;
        }
        if self.meter.visit_or_stop() {
            return None;
        }
        self.position.play(point);
        let won = match self.position.urgency() {
            Urgency::Decided(plies) => (plies < 0).then(|| -mate_score(plies, ply + 1)),
            Urgency::Block(block) => {
                self.after(block, |search| search.quick_vcf(ply + 2, Some(point.in_reach()), left - 1))
            }
            Urgency::Defend | Urgency::Free => None,
        };
        self.position.undo();
        won
    }
}
