//! The result of a solution of either puzzle.

use serde::{Deserialize, Serialize};

/// What a solution returns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Answer {
    /// A number of blocks.
    Count(i32),
    /// Pieces as `[x, y, a]`.
    Pieces(#[cfg_attr(feature = "wasm", tsify(type = "number[][]"))] Vec<[i32; 3]>),
    /// Anything else, as its language prints it. It is never right.
    Other(String),
}
