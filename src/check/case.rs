//! A case of either puzzle, and what a solution makes of it.

use super::dice::Dice;
use super::{blocks, frame};
use crate::blocks::Board;
use crate::frame::{Piece, Plan};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};

/// Which puzzle a solution is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Puzzle {
    /// Friends 4 Block.
    Blocks,
    /// Pillars and Beams.
    Frame,
}

/// The three parts of a suite, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// Up to 8 × 7 cells, or 40 commands.
    Small,
    /// Up to 180 cells, or 110 commands.
    Medium,
    /// Up to the judge's limits.
    Large,
}

/// An input that the judge could send.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Case {
    /// The arguments of `solution(m, n, board)`.
    Blocks(Board),
    /// The arguments of `solution(n, build_frame)`.
    Frame(Plan),
}

/// What a solution returns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    /// A number of blocks.
    Count(i32),
    /// Pieces as `[x, y, a]`.
    Pieces(Vec<[i32; 3]>),
    /// Anything else, as its language prints it. It is never right.
    Other(String),
}

impl Puzzle {
    /// A small case in which a lot happens.
    pub fn showcase(self, seed: u32) -> Case {
        let dice = &mut Dice::new(seed);
        match self {
            Self::Blocks => Case::Blocks(blocks::generate::showcase(dice)),
            Self::Frame => Case::Frame(frame::generate::showcase(dice)),
        }
    }

    /// Cases of one size, smallest first.
    pub fn suite(self, seed: u32, size: Size) -> Vec<Case> {
        let dice = &mut Dice::new(seed);
        let mut cases: Vec<_> = match self {
            Self::Blocks => blocks::generate::suite(dice, size).into_iter().map(Case::Blocks).collect(),
            Self::Frame => frame::generate::suite(dice, size).into_iter().map(Case::Frame).collect(),
        };
        cases.sort_by_key(Case::length);
        cases
    }
}

impl Case {
    /// The number of cells, or of commands.
    pub fn length(&self) -> usize {
        match self {
            Self::Blocks(board) => board.cells().len(),
            Self::Frame(plan) => plan.commands().len(),
        }
    }

    /// The right answer.
    pub fn answer(&self) -> Answer {
        match self {
            Self::Blocks(board) => Answer::Count(crate::blocks::solve(board) as i32),
            Self::Frame(plan) => Answer::Pieces(crate::frame::solve(plan).into_iter().map(Piece::numbers).collect()),
        }
    }

    pub(super) fn board(&self) -> Option<&Board> {
        if let Self::Blocks(board) = self { Some(board) } else { None }
    }

    pub(super) fn plan(&self) -> Option<&Plan> {
        if let Self::Frame(plan) = self { Some(plan) } else { None }
    }

    /// The first `length` commands of a plan. A board cannot be cut short, and stays whole.
    pub(super) fn prefix(&self, length: usize) -> Self {
        match self {
            Self::Blocks(_) => self.clone(),
            Self::Frame(plan) => Self::Frame(frame::prefix(plan, length)),
        }
    }

    /// Orders cases from simple to complex. Two cases weigh the same only if they are the same.
    pub(super) fn weight(&self) -> Vec<usize> {
        match self {
            Self::Blocks(board) => blocks::shrink::weight(board),
            Self::Frame(plan) => frame::shrink::weight(plan),
        }
    }
}

/// In the shape that `parse` gives.
impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Case", 4)?;
        match self {
            Self::Blocks(board) => {
                fields.serialize_field("puzzle", &Puzzle::Blocks)?;
                fields.serialize_field("board", &board.rows())?;
            }
            Self::Frame(plan) => {
                fields.serialize_field("puzzle", &Puzzle::Frame)?;
                fields.serialize_field("n", &plan.n())?;
                fields.serialize_field("commands", plan.commands())?;
            }
        }
        fields.serialize_field("notes", &[(); 0][..])?;
        fields.end()
    }
}
