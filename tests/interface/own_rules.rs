//! An outside implementation of the one released trait, which fails if that gains anything with no default.

use fivefold::{Rules, Seed, Standing};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Counter(u64);

impl Rules for Counter {
    type Options = ();
    type Move = ();
    type Events = ();
    type Refusal = std::fmt::Error;

    fn deal((): &(), _: Seed) -> Self {
        Self(0)
    }

    fn moves(&self) -> Vec<()> {
        vec![()]
    }

    fn check(&self, (): ()) -> Result<(), Self::Refusal> {
        Ok(())
    }

    fn play(&mut self, (): ()) -> Result<(), Self::Refusal> {
        self.0 += 1;
        Ok(())
    }

    fn standing(&self) -> Standing {
        Standing { verdict: None, score: self.0, reached: None }
    }
}
