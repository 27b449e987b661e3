//! Finds the smallest input on which a solution fails, and names the likely mistake.
//!
//! [`search`] drives a [`Solution`] that can be called at will. For one that runs elsewhere, [`Kit`] supplies the
//! cases beforehand and judges the report afterwards.

mod blocks;
mod case;
mod diagnose;
mod dice;
mod frame;
mod kit;
mod search;
mod shrink;
mod verdict;

pub use case::{Answer, Case, Puzzle, Size};
pub use diagnose::Diagnosis;
pub use kit::{Kit, Report, Sample};
pub use search::{Solution, Stage, search};
pub use verdict::{Failure, Outcome, State, Verdict};
