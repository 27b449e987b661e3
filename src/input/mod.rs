//! Pasted text as cases. The text is never evaluated, and no language has a rule of its own.
//!
//! The text passes through three stages:
//!
//! 1. `source` folds it to one byte a character, and `tokens` cuts it up.
//! 2. `reader` keeps the tokens as `item`s, which `brackets`, `lines` and `runs` group into rows and tables.
//! 3. `cases` takes the tables with a good `likelihood`, and `surroundings` gives each its sizes and its answer.

mod brackets;
mod cases;
mod comments;
mod draft;
mod facts;
mod item;
mod likelihood;
mod lines;
mod merge;
mod messages;
mod names;
mod numbered;
mod reader;
mod runs;
mod shape;
mod source;
mod surroundings;
mod table;
mod tokens;

use crate::blocks::Board;
use crate::frame::Plan;
use crate::message::{Error, Message};
use reader::Reader;
use source::Source;

/// The longest text, in bytes of UTF-8.
pub const MAX_TEXT: usize = 8 << 20;
/// The most cases in one text.
pub const MAX_CASES: usize = 1000;

/// One test case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// What there is to solve.
    pub puzzle: Puzzle,
    /// What was assumed, overridden or skipped.
    pub notes: Vec<Message>,
}

/// A puzzle's input, and the answer that the text claims for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// Friends 4 Block.
    Blocks {
        /// The judge's `board`.
        board: Board,
        /// A number of blocks.
        expected: Option<u32>,
    },
    /// Pillars and Beams.
    Frame {
        /// The judge's `n` and `build_frame`.
        plan: Plan,
        /// Pieces as `[x, y, a]`, in the order of the text.
        expected: Option<Vec<[i32; 3]>>,
    },
}

pub(crate) fn check_length(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_TEXT { Err(messages::TEXT_TOO_LONG.with(&[])) } else { Ok(()) }
}

/// Reads every case in a text: a grid, a line of someone's test, a row of the problem's table, and so on.
///
/// ```
/// use blockframe::Puzzle;
///
/// let cases = blockframe::parse(r#"assert solution(2, 2, ["AA", "AA"]) == 4"#)?;
/// assert!(matches!(cases[0].puzzle, Puzzle::Blocks { expected: Some(4), .. }));
/// # Ok::<(), blockframe::Error>(())
/// ```
pub fn parse(text: &str) -> Result<Vec<Case>, Error> {
    check_length(text.len())?;
    let source = Source::new(text);
    let (live, is_settled) = read(&source, false);
    if !is_settled && let (commented_out, true) = read(&source, true) {
        return commented_out;
    }
    live
}

/// One pass over the text, and whether its outcome is more than a guess.
fn read(source: &Source, uncomment: bool) -> (Result<Vec<Case>, Error>, bool) {
    let mut reader = Reader::new(source, uncomment);
    match reader.read() {
        Ok(()) => {
            let is_settled = reader.cases.is_settled();
            (reader.cases.finish(), is_settled)
        }
        Err(error) => (Err(error), true),
    }
}
