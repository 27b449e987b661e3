//! Pieces, and commands about them.

use serde::{Serialize, Serializer};

/// The judge's `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// Runs up from its point.
    Pillar = 0,
    /// Runs right from its point.
    Beam = 1,
}

/// A pillar or a beam. Pieces sort in the order of the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "[x: number, y: number, a: 0 | 1]"))]
pub struct Piece {
    /// From the wall's left edge.
    pub x: i32,
    /// From the floor.
    pub y: i32,
    /// Which way it runs.
    pub kind: Kind,
}

/// The judge's `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Take the piece away.
    Remove = 0,
    /// Put the piece up.
    Install = 1,
}

/// The judge's `[x, y, a, b]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "[x: number, y: number, a: 0 | 1, b: 0 | 1]"))]
pub struct Command {
    /// What it is about.
    pub piece: Piece,
    /// What it asks for.
    pub action: Action,
}

impl Piece {
    /// The judge's `[x, y, a]`.
    pub fn numbers(self) -> [i32; 3] {
        [self.x, self.y, self.kind as i32]
    }

    /// Three numbers a piece.
    pub(crate) fn flatten(pieces: &[Self]) -> Vec<i32> {
        pieces.iter().map(|piece| piece.numbers()).collect::<Vec<_>>().into_flattened()
    }
}

impl Command {
    /// The judge's `[x, y, a, b]`.
    pub fn numbers(self) -> [i32; 4] {
        [self.piece.x, self.piece.y, self.piece.kind as i32, self.action as i32]
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers().serialize(serializer)
    }
}

impl Serialize for Command {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.numbers().serialize(serializer)
    }
}
