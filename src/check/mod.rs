//! Finds the smallest input on which a solution fails, and names the likely mistake.

mod blocks;
mod case;
mod dice;
mod frame;

pub use case::{Case, Puzzle, Size};
