//! A case whose sizes and answer may still follow, and the notes that it gets once they cannot.

use super::facts::{Facts, Number};
use super::messages::{BOARD_BEYOND_JUDGE, FLOATING, MISSING_N, PLAN_BEYOND_JUDGE, SIZE_MISMATCH};
use super::source::{Source, Span};
use super::{Case, Puzzle};
use crate::blocks::Board;
use crate::frame::{Command, Kind, MAX_WALL, Plan};
use crate::message::{Error, Message, Sentence};
use std::mem::take;

const SMALLEST_JUDGE_WALL: usize = 5;

#[derive(Default)]
pub struct Draft {
    /// `None` for commands.
    pub board: Option<Board>,
    pub commands: Vec<Command>,
    pub facts: Facts,
    /// An earlier case's n, should it get none of its own.
    pub standing_n: Option<Number>,
    /// Where it was last written or named, and the scope of the list there.
    pub start: usize,
    pub scope: usize,
    /// The fingerprint of its variable, or 0.
    pub name: u32,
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
    pub fn note(&mut self, source: &Source, sentence: &Sentence, numbers: &[usize], place: Span) {
        self.notes.push(*source.say(sentence, numbers, place));
    }

    /// Moves its content into a case. `pieces` are those of every expected answer.
    pub fn finish(&mut self, source: &Source, pieces: &[[i32; 3]]) -> Result<Case, Error> {
        let place = |given: Option<Number>| given.map_or(Span::NOWHERE, |given| source.word_at(given.start()));
        let Facts { m, n, count, pieces: piece_count, first_piece, .. } = self.facts;
        let puzzle = if let Some(board) = self.board.take() {
            let sizes = [board.height(), board.width()];
            let wrong = m.filter(|m| m.value() != sizes[0]).or(n.filter(|n| n.value() != sizes[1]));
            if wrong.is_some() {
                self.note(source, &SIZE_MISMATCH, &sizes, place(wrong));
            }
            if board.floats() {
                self.note(source, &FLOATING, &[], Span::NOWHERE);
            }
            if !board.has_judge_size() {
                self.note(source, &BOARD_BEYOND_JUDGE, &[], Span::NOWHERE);
            }
            let expected = count.map(|count| count.value() as u32).filter(|&count| count as i32 >= 0);
            Puzzle::Blocks { board, expected }
        } else {
            let n = n.or(self.standing_n);
            let size = n.map_or_else(|| smallest_wall(&self.commands), Number::value);
            if n.is_none() {
                self.note(source, &MISSING_N, &[size], Span::NOWHERE);
            }
            let plan =
                Plan::of_commands(size, take(&mut self.commands)).map_err(|error| source.locate(error, place(n)))?;
            if !plan.has_judge_size() {
                self.note(source, &PLAN_BEYOND_JUDGE, &[], Span::NOWHERE);
            }
            let expected = piece_count.and_then(|count| pieces.get(first_piece..first_piece + count.value()));
            Puzzle::Frame { plan, expected: expected.map(<[_]>::to_vec) }
        };
        Ok(Case { puzzle, notes: take(&mut self.notes) })
    }
}
