//! The hunt for a counterexample: small cases, then larger ones, then shrinking whatever failed.

use super::shrink::Shrinker;
use super::trial::{Outcome, State, Trial};
use super::verdict::Verdict;
use super::{Case, Puzzle, Size};
use serde::Serialize;
use std::collections::BTreeMap;

/// How many failing plans are cut back to the command where they go wrong, as evidence of the mistake.
const BISECTED: usize = 24;
/// With fewer failures than this among the small cases, the medium ones run too, to tell similar mistakes apart.
const ENOUGH_FAILURES: usize = 10;
/// How many failures are shrunk. One alone often gets stuck well above the smallest.
const SHRUNK: usize = 8;

/// Why cases are being run. Each stage has a time budget of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Stage {
    /// The suite's [`Size::Small`] cases.
    Small,
    /// Its [`Size::Medium`] cases.
    Medium,
    /// Its [`Size::Large`] cases.
    Large,
    /// Simpler versions of a case that failed.
    Shrink,
}

/// The code under test.
pub trait Solution {
    /// Calls it on each case in turn. Returns fewer outcomes than cases once the stage's time is up.
    fn run(&mut self, stage: Stage, cases: &[Case]) -> impl Future<Output = Vec<Outcome>>;
}

/// Every run so far, so that no case runs twice.
struct Search<'a, S> {
    solution: &'a mut S,
    trials: Vec<Trial>,
    states: BTreeMap<Vec<usize>, State>,
}

impl<S: Solution> Search<'_, S> {
    /// Tells whether all of them ran.
    async fn run(&mut self, stage: Stage, mut cases: Vec<Case>) -> bool {
        let mut seen = std::collections::BTreeSet::new();
        cases.retain(|case| !self.states.contains_key(&case.weight()) && seen.insert(case.weight()));
        let mut outcomes = if cases.is_empty() { Vec::new() } else { self.solution.run(stage, &cases).await };
        // A right solution may be slow on a large case, so that is no failure.
        if stage == Stage::Large {
            outcomes.truncate(outcomes.iter().take_while(|outcome| **outcome != Outcome::Unfinished).count());
        }
        let is_complete = outcomes.len() >= cases.len();
        for (case, outcome) in cases.into_iter().zip(outcomes) {
            let trial = Trial::new(case, outcome);
            self.states.insert(trial.case.weight(), trial.state);
            self.trials.push(trial);
        }
        is_complete
    }

    /// `None` when time is up.
    async fn state_of(&mut self, case: &Case) -> Option<State> {
        self.run(Stage::Shrink, vec![case.clone()]).await;
        self.states.get(&case.weight()).copied()
    }

    /// The cases that gave a wrong answer or crashed, in the order in which a verdict prefers them.
    fn failures(&self) -> Vec<(State, Case)> {
        let failed = self.trials.iter().filter(|trial| trial.state <= State::Error);
        let mut failures: Vec<_> = failed.map(|trial| (trial.state, trial.case.clone())).collect();
        failures.sort_by_key(|(state, case)| (*state, case.length()));
        failures
    }

    /// Bisects a failing plan down to a command before which the answer is right, and after which it is not.
    async fn bisect(&mut self, case: &Case) -> Option<()> {
        let (mut right, mut failing) = (0, case.length());
        while failing - right > 1 {
            let middle = right.midpoint(failing);
            *(if self.state_of(&case.prefix(middle)).await? == State::Pass { &mut right } else { &mut failing }) =
                middle;
        }
        Some(())
    }

    async fn shrink(&mut self, mut state: State, case: Case) -> Option<()> {
        let mut shrinker = Shrinker::new(case);
        while let Some(simpler) = shrinker.propose() {
            let found = self.state_of(&simpler).await?;
            if found <= state {
                state = found;
                shrinker.accept(simpler);
            }
        }
        Some(())
    }

    /// The simplest failure goes first, in case time runs out.
    async fn narrow_down(&mut self) -> Option<()> {
        let found = self.failures();
        let (state, first) = found.first()?.clone();
        self.shrink(state, first).await?;
        let plans = found.iter().filter(|(_, case)| case.plan().is_some());
        for (_, case) in plans.step_by(found.len().div_ceil(BISECTED)) {
            self.bisect(case).await?;
        }
        for (state, case) in found.into_iter().take(SHRUNK).skip(1) {
            self.shrink(state, case).await?;
        }
        // Bisecting may have met a failure that is simpler still.
        let best = self.trials.iter().min_by_key(|trial| (trial.state, trial.case.weight()))?;
        self.shrink(best.state, best.case.clone()).await
    }
}

/// Checks `solution` on the suite that `seed` makes.
pub async fn search(puzzle: Puzzle, seed: u32, solution: &mut impl Solution) -> Verdict {
    let mut search = Search { solution, trials: Vec::new(), states: BTreeMap::new() };
    let mut is_complete = true;
    for (size, stage) in [(Size::Small, Stage::Small), (Size::Medium, Stage::Medium), (Size::Large, Stage::Large)] {
        is_complete &= search.run(stage, puzzle.suite(seed, size)).await;
        let failures = search.trials.iter().filter(|trial| !trial.is_right()).count();
        let hung = search.trials.iter().any(|trial| trial.state == State::Slow);
        if hung || failures >= if size == Size::Small { ENOUGH_FAILURES } else { 1 } {
            break;
        }
    }
    search.narrow_down().await;
    Verdict::new(&search.trials, is_complete)
}
