//! What the runs of a solution add up to.

use super::diagnose::{Diagnosis, diagnose};
use super::trial::{Outcome, State, Trial};
use super::{Answer, Case};
use crate::blocks::{BlocksSolver, Board};
use serde::Serialize;

/// The result of a check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Verdict {
    /// Its kind.
    #[cfg_attr(feature = "wasm", tsify(type = "VerdictState"))]
    pub state: State,
    /// How many different cases were answered rightly.
    pub passed: usize,
    /// The simplest case that failed.
    pub failure: Option<Failure>,
}

/// A counterexample, and all that there is to show about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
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
    #[cfg_attr(feature = "wasm", tsify(type = "Viewer.Piece[]"))]
    pub missing: Vec<[i32; 3]>,
    /// Pieces of the solution's answer that the right one lacks, or has fewer times.
    #[cfg_attr(feature = "wasm", tsify(type = "Viewer.Piece[]"))]
    pub extra: Vec<[i32; 3]>,
    /// For a board: the board as given, and after each round.
    #[cfg_attr(feature = "wasm", tsify(type = "Pick<Viewer.BlocksSnapshot, 'rows' | 'removed'>[]"))]
    pub rounds: Vec<crate::blocks::State>,
    /// The likely mistake.
    pub diagnosis: Option<Diagnosis>,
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
