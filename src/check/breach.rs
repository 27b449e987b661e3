//! The ways in which somebody's own input can be one that the judge never sends.

use super::Case;
use crate::frame::{Promise, Wall};
use serde::Serialize;

/// A solution owes no right answer to such an input.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "lowercase")]
pub(crate) enum Breach {
    /// It is smaller or larger than the judge's.
    Size,
    /// The board has empty cells.
    Holes,
    /// The first command, from 1, that breaks a promise.
    Illegal {
        command: usize,
        #[cfg_attr(feature = "wasm", tsify(type = "BrokenPromise"))]
        promise: Promise,
    },
}

pub(super) fn breaches(case: &Case) -> Vec<Breach> {
    let (has_judge_size, content) = match case {
        Case::Blocks(board) => (board.has_judge_size(), board.cells().contains(&b'.').then_some(Breach::Holes)),
        Case::Frame(plan) => {
            let mut wall = Wall::new(plan.n());
            let illegal = plan.commands().iter().zip(1..).find_map(|(&next, command)| {
                let promise = wall.broken_promise(next);
                wall.carry_out(next);
                Some(Breach::Illegal { command, promise: promise? })
            });
            (plan.has_judge_size(), illegal)
        }
    };
    (!has_judge_size).then_some(Breach::Size).into_iter().chain(content).collect()
}
