//! Pasted text as cases. The text is never evaluated, and no language has a rule of its own.
//!
//! The text passes through these stages, each of which decides once:
//!
//! 1. `source` folds it to one byte a character, `tokens` cuts it up, and `reader` groups the pieces into the tables,
//!    numbers, variables and calls that it `mentions`.
//! 2. `binding` follows the variables, and makes a case of each call of the solution.
//! 3. `likelihood` picks the cases among the other tables. What a case still lacks comes from `pairing`, by suffix and
//!    then by position in parallel lists, then from what stands `beside` it, and last from a copy of it that is
//!    `quoted` in a comment.

mod assignment;
mod beside;
mod binding;
mod brackets;
mod cases;
mod comments;
mod draft;
mod item;
mod likelihood;
mod lines;
mod markup;
mod mentions;
mod merge;
mod messages;
mod names;
mod pairing;
mod quoted;
mod reader;
mod runs;
mod shape;
mod slips;
mod source;
mod table;
mod tokens;
mod wholeness;

use crate::blocks::Board;
use crate::frame::Plan;
use crate::message::{Error, Message};
use reader::Reader;
use source::{Source, Span, UNDECODED};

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
    let outcome = read(&source);
    let Some(undecoded) = source.bytes.iter().position(|&byte| byte == UNDECODED) else { return outcome };
    let not_utf8 = source.say(&messages::NOT_UTF8, &[], Span::one(undecoded));
    match outcome {
        Ok(mut cases) => {
            cases.iter_mut().for_each(|case| case.notes.push((*not_utf8).clone()));
            Ok(cases)
        }
        Err(error) if error.code == messages::NOTHING_FOUND.code || error.message.contains('\u{fffd}') => Err(not_utf8),
        Err(error) => Err(error),
    }
}

/// The cases of the live text or, if it surely has none, those that are commented out.
fn read(source: &Source) -> Result<Vec<Case>, Error> {
    let ((live, is_sure), is_code, has_data_in_comments) = {
        let text = Reader::new(source, false).read()?;
        (cases::assemble(&text), text.is_code, text.has_data_in_comments)
    };
    let with_comments = || Reader::new(source, true).read().map(|text| cases::assemble(&text));
    if is_sure {
        let mut live = live?;
        if has_data_in_comments
            && live.iter().any(quoted::lacks_answer)
            && let Ok((Ok(all), true)) = with_comments()
        {
            quoted::take_answers(&mut live, &all);
        }
        return Ok(live);
    }
    match with_comments() {
        Ok((cases, true)) => cases,
        // The brackets in a program's comments need not match.
        Err(error) if !is_code => Err(error),
        _ if !live.as_ref().is_ok_and(Vec::is_empty) => live,
        _ if is_code => Err(messages::NOTHING_FOUND.with(&[&"code"])),
        _ => Err(slips::grid_in_hangul(source)
            .map_or(messages::NOTHING_FOUND.with(&[]), |row| source.say(&messages::HANGUL_ROW, &[1], row))),
    }
}
