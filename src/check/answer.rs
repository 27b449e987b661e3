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

impl Answer {
    /// Its pieces that are left when each of `other`'s cancels one. Empty unless both are lists.
    pub(super) fn pieces_beyond(&self, other: &Self) -> Vec<[i32; 3]> {
        let (Self::Pieces(own), Self::Pieces(others)) = (self, other) else { return Vec::new() };
        let mut left = own.clone();
        for other in others {
            if let Some(index) = left.iter().position(|piece| piece == other) {
                left.remove(index);
            }
        }
        left
    }

    /// Whether `other` lists the same pieces in another order.
    pub(super) fn is_reordered_in(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Pieces(own), Self::Pieces(others))
            if own != others && own.len() == others.len() && self.pieces_beyond(other).is_empty())
    }
}
