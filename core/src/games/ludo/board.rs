//! Sixteen tokens, and what moving one does.

use serde::{Deserialize, Serialize};

use super::{Die, Refusal, Seat, Square, Step, Token};
use crate::base::Impossible;

/// The house rules; all are off by default.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    /// Two or more tokens of one colour on a square cannot be captured.
    pub pairs: bool,
    /// A 1 also brings a token out of base.
    pub ones: bool,
    /// One token starts on the track, and two home win.
    pub quick: bool,
}

/// Each seat's tokens, by their steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board(pub(super) [[Step; 4]; 4]);

/// What moving a token did.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advance {
    /// Whose token it was.
    pub seat: Seat,
    /// Which of them.
    pub token: Token,
    /// Where it stood.
    pub from: Step,
    /// Where it stands.
    pub to: Step,
    /// The tokens that it sent to base.
    pub captured: Vec<(Seat, Token)>,
    /// Whether it earned another roll.
    pub again: bool,
}

impl Board {
    /// Where a token is.
    pub fn step(&self, seat: Seat, token: Token) -> Step {
        self.0[seat.index()][token.index()]
    }

    /// Checks that play could have led here.
    ///
    /// # Errors
    /// If rivals share a square where one would have captured the other.
    pub fn validate(&self, rules: HouseRules) -> Result<(), Impossible> {
        let contested = |square: Square| {
            let mut seats = self.on(square).map(|(seat, _)| seat);
            !square.is_safe() && seats.next().is_some_and(|first| seats.any(|seat| seat != first))
        };
        Impossible::unless(rules.pairs || !Square::all().any(contested), "two colours share a square that is not safe")
    }

    /// The tokens that can move by this roll.
    pub fn movable(&self, seat: Seat, die: Die, rules: HouseRules) -> Vec<Token> {
        Token::all().filter(|&token| self.destination(seat, token, die, rules).is_ok()).collect()
    }

    /// Moves a token, and sends what it lands on to base.
    ///
    /// # Errors
    /// If the token cannot move by this roll.
    pub fn advance(&mut self, seat: Seat, token: Token, die: Die, rules: HouseRules) -> Result<Advance, Refusal> {
        let (from, to) = (self.step(seat, token), self.destination(seat, token, die, rules)?);
        let mut captured = Vec::new();
        if let Some(square) = to.square(seat).filter(|square| !square.is_safe()) {
            let paired = |owner: Seat| rules.pairs && self.on(square).filter(|&(other, _)| other == owner).count() > 1;
            captured.extend(self.on(square).filter(|&(owner, _)| owner != seat && !paired(owner)));
        }
        captured.iter().for_each(|(owner, victim)| self.0[owner.index()][victim.index()] = Step::BASE);
        self.0[seat.index()][token.index()] = to;
        let again = die == Die::SIX || to == Step::HOME || !captured.is_empty();
        Ok(Advance { seat, token, from, to, captured, again })
    }

    pub(super) fn destination(&self, seat: Seat, token: Token, die: Die, rules: HouseRules) -> Result<Step, Refusal> {
        match self.step(seat, token) {
            Step::BASE if die == Die::SIX || (rules.ones && die == Die(1)) => Ok(Step::START),
            Step::BASE => Err(Refusal::InBase),
            step => Step::try_from(step.0 + die.0).map_err(|_| Refusal::Overshoots),
        }
    }

    pub(super) fn tokens(&self) -> impl Iterator<Item = (Seat, Token, Step)> {
        Seat::all().flat_map(move |seat| Token::all().map(move |token| (seat, token, self.step(seat, token))))
    }

    pub(super) fn home(&self, seat: Seat) -> usize {
        self.0[seat.index()].iter().filter(|&&step| step == Step::HOME).count()
    }

    fn on(&self, square: Square) -> impl Iterator<Item = (Seat, Token)> {
        self.tokens()
            .filter(move |&(seat, _, step)| step.square(seat) == Some(square))
            .map(|(seat, token, _)| (seat, token))
    }
}

impl HouseRules {
    /// How many tokens home win.
    pub(super) fn goal(self) -> usize {
        if self.quick { 2 } else { 4 }
    }
}
