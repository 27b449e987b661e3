//! A case whose sizes and answer may still follow, and the notes that it gets once they cannot.

use super::messages::{BOARD_BEYOND_JUDGE, FLOATING, MISSING_N, PLAN_BEYOND_JUDGE, SIZE_MISMATCH};
use super::source::{Source, Span};
use super::{Case, Puzzle};
use crate::blocks::Board;
use crate::frame::{Command, Kind, MAX_WALL, Plan};
use crate::message::{Error, Message};

const SMALLEST_JUDGE_WALL: usize = 5;

/// A number in the text.
#[derive(Clone, Copy, Default)]
pub struct Given {
    pub value: i32,
    pub span: Span,
    /// The list that it is in; see `Context::scope`.
    pub scope: usize,
}

/// What can stand around a table.
#[derive(Default)]
pub struct Facts {
    pub m: Option<Given>,
    pub n: Option<Given>,
    /// The answer, for a board.
    pub count: Option<Given>,
    /// The answer, for commands, and the list that it is in.
    pub pieces: Option<(Vec<[i32; 3]>, usize)>,
}

#[derive(Default)]
pub struct Draft {
    /// `None` for commands.
    pub board: Option<Board>,
    pub commands: Vec<Command>,
    pub facts: Facts,
    pub span: Span,
    pub scope: usize,
    /// The fingerprint of its variable.
    pub name: u16,
    /// Whether its answer came first, so that the next answer is the next case's.
    pub follows_answer: bool,
    pub notes: Vec<Message>,
}

/// The smallest wall, among the judge's or larger, that holds every piece that some wall can hold.
fn smallest_wall(commands: &[Command]) -> usize {
    let mut n = SMALLEST_JUDGE_WALL;
    for Command { piece, .. } in commands {
        let is_beam = piece.kind == Kind::Beam;
        let (right, top) = (piece.x as usize, piece.y as usize);
        let reach = right.saturating_add(is_beam.into()).max(top.saturating_add((!is_beam).into()));
        if reach <= MAX_WALL {
            n = n.max(reach);
        }
    }
    n
}

impl Draft {
    pub fn finish(self, source: &Source) -> Result<Case, Error> {
        let Self { facts, mut notes, .. } = self;
        let mut note = |message| notes.push(message);
        let puzzle = if let Some(board) = self.board {
            let sizes = [board.height(), board.width()];
            let differs = |given: Option<Given>, size| given.filter(|given| given.value as usize != size);
            if let Some(wrong) = differs(facts.m, sizes[0]).or(differs(facts.n, sizes[1])) {
                note(source.say(&SIZE_MISMATCH, &sizes, wrong.span));
            }
            if board.floats() {
                note(FLOATING.with_numbers(&[]));
            }
            if !board.has_judge_size() {
                note(BOARD_BEYOND_JUDGE.with_numbers(&[]));
            }
            Puzzle::Blocks { board, expected: facts.count.and_then(|count| count.value.try_into().ok()) }
        } else {
            let n = facts.n.map_or_else(|| smallest_wall(&self.commands), |n| n.value as usize);
            if facts.n.is_none() {
                note(MISSING_N.with_numbers(&[n]));
            }
            let place = facts.n.unwrap_or_default().span;
            let plan = Plan::of_commands(n, self.commands).map_err(|error| source.locate(error, place))?;
            if !plan.has_judge_size() {
                note(PLAN_BEYOND_JUDGE.with_numbers(&[]));
            }
            Puzzle::Frame { plan, expected: facts.pieces.map(|pieces| pieces.0) }
        };
        Ok(Case { puzzle, notes })
    }
}
