//! Checking a solution that runs elsewhere: the cases go out together, and a short report comes back.

use super::diagnose::witnesses;
use super::trial::{Outcome, Trial};
use super::verdict::Verdict;
use super::{Case, Puzzle, Size};
use crate::frame::{self, Wall};
use serde::Deserialize;

/// A few hundred cases, smallest first. Nothing can be shrunk afterwards, so some are shrunk beforehand.
pub struct Kit {
    cases: Vec<Case>,
    /// The length of the first large case.
    large: usize,
}

/// What a solution made of a [`Kit`].
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Report {
    /// For each case that ran, in order, whether its answer was right.
    pub right: Vec<bool>,
    /// Some of the failures.
    pub samples: Vec<Sample>,
}

/// One failure in a [`Report`].
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Sample {
    /// Its case's place in the kit.
    pub index: usize,
    /// For a plan: the fewest of its commands that fail.
    pub commands: usize,
    /// How it failed.
    #[cfg_attr(feature = "wasm", tsify(type = "CallOutcome"))]
    pub outcome: Outcome,
}

impl Case {
    /// For a plan, whether each command is carried out. That fixes the right answer after any number of them.
    pub fn applied(&self) -> Vec<bool> {
        let Some(plan) = self.plan() else { return Vec::new() };
        let mut wall = Wall::new(plan.n());
        plan.commands().iter().map(|&command| wall.carry_out(command) == frame::Outcome::Applied).collect()
    }
}

impl Kit {
    /// The same seed gives the same kit.
    pub fn new(puzzle: Puzzle, seed: u32) -> Self {
        let [small, medium, large] = [Size::Small, Size::Medium, Size::Large].map(|size| puzzle.suite(seed, size));
        let first_large = large.first().map_or(usize::MAX, Case::length);
        let mut cases = witnesses(&small);
        cases.extend(small.into_iter().enumerate().filter(|(index, _)| index % 4 != 3 || *index < 64).map(|c| c.1));
        cases.extend(medium.into_iter().rev().step_by(2).chain(large.into_iter().rev().step_by(2)));
        cases.sort_by_cached_key(Case::weight);
        cases.dedup();
        Self { cases, large: first_large }
    }

    /// The cases, in the order in which to run them.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The verdict on `report`; `None` if it cannot have come from this kit.
    pub fn judge(&self, report: Report) -> Option<Verdict> {
        let passed = |case: Case| Trial::new(case.clone(), Outcome::Returned(case.answer()));
        let ran = self.cases.get(..report.right.len())?.iter().zip(&report.right);
        let mut trials: Vec<_> = ran.filter(|(_, right)| **right).map(|(case, _)| passed(case.clone())).collect();
        let is_complete = trials.len() == self.cases.len();
        if report.samples.is_empty() != (trials.len() == report.right.len()) {
            return None;
        }
        for Sample { index, commands, outcome } in report.samples {
            let whole = self.cases.get(index).filter(|_| report.right.get(index) == Some(&false))?;
            if outcome == Outcome::Unfinished && whole.length() >= self.large {
                continue;
            }
            let failed = Trial::new(whole.prefix(commands), outcome);
            if failed.is_right() {
                return None;
            }
            // A case that hangs is not cut short, so nothing is known about its prefixes.
            if whole.plan().is_some() && commands > 1 && failed.outcome != Outcome::Unfinished {
                trials.push(passed(whole.prefix(failed.case.length() - 1)));
            }
            trials.push(failed);
        }
        trials.sort_by_cached_key(|trial| (trial.case.weight(), trial.state));
        trials.dedup_by(|one, other| one.case == other.case);
        Some(Verdict::new(&trials, is_complete))
    }
}
