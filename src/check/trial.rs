//! One call of a solution, judged.

use super::{Answer, Case};
use serde::{Deserialize, Serialize};

/// How one call of a solution ends.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "CallOutcome"))]
pub enum Outcome {
    /// With a value.
    Returned(Answer),
    /// With an exception or a crash.
    Failed,
    /// Not within its time.
    Unfinished,
}

/// The kind of verdict. Where several kinds of failure are seen, the earliest here is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "VerdictState"))]
pub enum State {
    /// An answer is wrong. That is often also why a later command crashes or hangs.
    Wrong,
    /// The solution crashes.
    Error,
    /// A case that is not large does not finish.
    Slow,
    /// Every case that ran was right, but time ran out.
    Partial,
    /// Every case was right.
    Pass,
}

pub(super) struct Trial {
    pub case: Case,
    pub outcome: Outcome,
    pub state: State,
}

impl Trial {
    pub fn new(case: Case, outcome: Outcome) -> Self {
        let state = match &outcome {
            Outcome::Returned(answer) if *answer == case.answer() => State::Pass,
            Outcome::Returned(_) => State::Wrong,
            Outcome::Failed => State::Error,
            Outcome::Unfinished => State::Slow,
        };
        Self { case, outcome, state }
    }

    pub fn is_right(&self) -> bool {
        self.state == State::Pass
    }
}
