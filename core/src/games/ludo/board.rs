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
        let missed_capture = |square: Square| !square.is_safe() && self.has_rivals_on(square);
        let is_possible = rules.pairs || !Square::all().any(missed_capture);
        Impossible::unless(is_possible, "two colours share a square that is not safe")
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
        let from = self.step(seat, token);
        let to = self.destination(seat, token, die, rules)?;
        let captured = self.captives(seat, to, rules);
        for (owner, captive) in &captured {
            self.0[owner.index()][captive.index()] = Step::BASE;
        }
        self.0[seat.index()][token.index()] = to;
        let again = die == Die::SIX || to == Step::HOME || !captured.is_empty();
        Ok(Advance { seat, token, from, to, captured, again })
    }

    /// The step that this roll takes a token to.
    pub(super) fn destination(&self, seat: Seat, token: Token, die: Die, rules: HouseRules) -> Result<Step, Refusal> {
        match self.step(seat, token) {
            Step::BASE if die == Die::SIX || (rules.ones && die == Die(1)) => Ok(Step::START),
            Step::BASE => Err(Refusal::InBase),
            step => Step::try_from(step.0 + die.0).map_err(|_| Refusal::Overshoots),
        }
    }

    /// Every token, with its owner and its step.
    pub(super) fn tokens(&self) -> impl Iterator<Item = (Seat, Token, Step)> {
        Seat::all().flat_map(move |seat| Token::all().map(move |token| (seat, token, self.step(seat, token))))
    }

    /// How many of the seat's tokens are home.
    pub(super) fn home(&self, seat: Seat) -> usize {
        self.0[seat.index()].iter().filter(|&&step| step == Step::HOME).count()
    }

    /// The tokens that the seat would capture by landing on this step.
    fn captives(&self, seat: Seat, to: Step, rules: HouseRules) -> Vec<(Seat, Token)> {
        let Some(square) = to.square(seat).filter(|square| !square.is_safe()) else { return Vec::new() };
        let is_paired = |owner: Seat| rules.pairs && self.on(square).filter(|&(other, _)| other == owner).count() > 1;
        self.on(square).filter(|&(owner, _)| owner != seat && !is_paired(owner)).collect()
    }

    /// Whether tokens of two or more seats stand on the square.
    fn has_rivals_on(&self, square: Square) -> bool {
        let Some((first, _)) = self.on(square).next() else { return false };
        self.on(square).any(|(seat, _)| seat != first)
    }

    /// The tokens on a square.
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
