//! What the runs of a solution add up to.

use super::diagnose::{Diagnosis, diagnose};
use super::{Answer, Case};
use crate::blocks::{BlocksSolver, Board};
use serde::{Deserialize, Serialize};

/// How one call of a solution ends.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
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

/// The result of a check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Verdict {
    /// Its kind.
    pub state: State,
    /// How many different cases were answered rightly.
    pub passed: usize,
    /// The simplest case that failed.
    pub failure: Option<Failure>,
}

/// A counterexample, and all that there is to show about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    /// The input.
    pub case: Case,
    /// The right answer.
    pub expected: Answer,
    /// The solution's answer, if it gave one.
    pub actual: Option<Answer>,
    /// For a plan: whether the answer is right after all commands but the last.
    pub last_command_differs: bool,
    /// Pieces of the right answer that the solution's lacks.
    pub missing: Vec<[i32; 3]>,
    /// Pieces of the solution's answer that the right one lacks, or has fewer times.
    pub extra: Vec<[i32; 3]>,
    /// For a board: the board as given, and after each round.
    pub rounds: Vec<crate::blocks::State>,
    /// The likely mistake.
    pub diagnosis: Option<Diagnosis>,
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

fn rounds(board: &Board) -> Vec<crate::blocks::State> {
    let mut solver = BlocksSolver::new(board.clone());
    let after = |position| {
        solver.seek(position);
        solver.snapshot().state
    };
    (0..=BlocksSolver::new(board.clone()).length()).step_by(3).map(after).collect()
}

/// What is left of `pieces` when each of `others` cancels one.
fn without(pieces: &[[i32; 3]], others: &[[i32; 3]]) -> Vec<[i32; 3]> {
    let mut left = pieces.to_vec();
    for other in others {
        if let Some(index) = left.iter().position(|piece| piece == other) {
            left.remove(index);
        }
    }
    left
}

impl Failure {
    fn new(shown: &Trial, trials: &[Trial]) -> Self {
        let (case, expected) = (shown.case.clone(), shown.case.answer());
        let actual = if let Outcome::Returned(answer) = &shown.outcome { Some(answer.clone()) } else { None };
        let (missing, extra) = match (&expected, &actual) {
            (Answer::Pieces(right), Some(Answer::Pieces(theirs))) => (without(right, theirs), without(theirs, right)),
            _ => Default::default(),
        };
        let before = case.prefix(case.length() - 1);
        Self {
            last_command_differs: case.length() == 1 || trials.iter().any(|t| t.case == before && t.is_right()),
            rounds: case.board().map(rounds).unwrap_or_default(),
            diagnosis: actual.as_ref().and_then(|_| diagnose(shown, trials)),
            case,
            expected,
            actual,
            missing,
            extra,
        }
    }
}

impl Verdict {
    /// `trials` are all different. `is_complete` tells whether they include every case that was to run.
    pub(super) fn new(trials: &[Trial], is_complete: bool) -> Self {
        let shown = trials.iter().filter(|trial| !trial.is_right()).min_by_key(|t| (t.state, t.case.weight()));
        Self {
            state: shown.map_or(if is_complete { State::Pass } else { State::Partial }, |trial| trial.state),
            passed: trials.iter().filter(|trial| trial.is_right()).count(),
            failure: shown.map(|trial| Failure::new(trial, trials)),
        }
    }
}
