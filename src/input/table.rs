//! A list of rows, commands or pieces: what its items have in common, and its checked content.

use super::item::*;
use super::messages::{BAD_COMMAND, BAD_NUMBER, BAD_RESULT, NOT_DATA};
use super::source::{Source, Span};
use crate::blocks::{self, BAD_CELL, Board, RAGGED_ROW};
use crate::frame::{self, Command};
use crate::message::Error;

pub struct Table<'a> {
    pub items: &'a [Item],
    pub store: &'a [u8],
    pub span: Span,
    pub gap: Gap,
    /// The fingerprint of its variable, or 0.
    pub name: u32,
    /// Its opening bracket, or 0 if it has none.
    pub bracket: u8,
    /// Starts with the cells of a line such as `x,y,a,b` above it.
    pub header: &'a [u8],
}

/// What the rows or commands of a table have in common.
#[derive(Default)]
pub struct Survey {
    /// Those that any of them has.
    traits: Traits,
    /// The length that most of them have.
    pub usual: usize,
    /// How many have that length and no flaw.
    pub sound: usize,
    /// Whether one has the length of a command.
    pub has_four: bool,
    pub has_several_lines: bool,
    /// Whether neither the table nor its first item is in brackets.
    pub is_bare: bool,
    /// The first item after a blank line.
    pub after_blank: Span,
}

impl Survey {
    /// Whether some item has any of the traits.
    pub fn has(&self, traits: Traits) -> bool {
        self.traits & traits != 0
    }

    pub fn is_board(&self) -> bool {
        self.has(ROW | CELLS)
    }

    /// Whether it lists pieces as `[x, y, a]`.
    pub fn is_result(&self) -> bool {
        !self.is_board() && self.usual == 3 && !self.has_four
    }
}

impl Table<'_> {
    pub fn survey(&self) -> Survey {
        let mut survey = Survey::default();
        let mut majority = 0;
        for (index, item) in self.items.iter().enumerate() {
            if !item.is(DATA) {
                continue;
            }
            // Boyer and Moore's vote, in which a tie goes to the earlier length.
            if majority == 0 {
                survey.usual = item.len;
            }
            majority += if item.len == survey.usual { 1 } else { -1 };
            survey.traits |= item.traits;
            survey.has_four |= item.len == 4;
            if index == 0 {
                survey.is_bare = self.bracket == 0 && !item.is(BRACKETED);
            } else if item.gap.line_ends > 0 {
                survey.has_several_lines = true;
                if item.gap.line_ends > 1 && self.bracket == 0 {
                    survey.after_blank.keep_first(item.span);
                }
            }
        }
        survey.sound =
            self.items.iter().filter(|item| item.is(DATA) && item.len == survey.usual && item.flaw == 0).count();
        survey
    }

    /// `is_one_row` tells whether a lone `["A", "B"]` is one row; otherwise it is a list of rows, like any other.
    pub fn board(&self, source: &Source, usual: usize, is_one_row: bool) -> Result<Board, Error> {
        // Separators that start every line are an indent. Those that end a line fill it up to the longest.
        let (mut indent, mut longest, mut room) = (usize::MAX, 0, usize::MAX);
        for row in self.items {
            let is_indented = row.is(CELLS) && !row.is(BRACKETED);
            indent = indent.min(if is_indented { row.gap.separators.into() } else { 0 });
            longest = longest.max(row.len);
            room = room.min(row.len + usize::from(row.spare));
        }
        for (index, row) in self.items.iter().enumerate() {
            if !row.is(ANY_ROW) {
                return Err(source.quote(&NOT_DATA, &[], row.span));
            } else if row.flaw > 0 {
                let cell = if row.is(CELLS) { source.word_at(row.flaw - 1) } else { Span::one(row.flaw - 1) };
                return Err(source.quote(&BAD_CELL, &[index + 1], cell));
            } else if row.len != usual && room < longest {
                return Err(source.say(&RAGGED_ROW, &[index + 1, row.len, usual], row.span));
            }
        }
        let width = longest.saturating_sub(indent);
        let is_column = matches!(self.items, [row] if row.is_all(CELLS | QUOTED | BRACKETED));
        let is_column = is_column && self.bracket == 0 && !is_one_row;
        let (height, columns) = if is_column { (width, 1) } else { (self.items.len(), width) };
        blocks::check_size(height, columns).map_err(|error| source.locate(error, self.span))?;
        let mut board = Board::empty(height, columns);
        for (index, row) in self.items.iter().enumerate() {
            let cells = if row.is(CELLS) { self.store } else { &source.bytes };
            for col in 0..row.len.saturating_sub(indent) {
                if let Some(cell) = cells.get(row.cells + indent + col)
                    && cell.is_ascii_alphabetic()
                    && !row.is(ZEROS)
                {
                    let (row, col) = if is_column { (col, 0) } else { (index, col) };
                    board.set(row, col, cell.to_ascii_uppercase());
                }
            }
        }
        Ok(board)
    }

    /// For x, y, a and b, the column that holds it.
    fn columns(&self) -> [usize; 4] {
        let column = |field: &u8| self.header.iter().take(4).position(|name| name.eq_ignore_ascii_case(field));
        match b"xyab".each_ref().map(column) {
            [Some(x), Some(y), Some(a), Some(b)] => [x, y, a, b],
            _ => [0, 1, 2, 3],
        }
    }

    pub fn commands(&self, source: &Source, commands: &mut Vec<Command>) -> Result<(), Error> {
        frame::check_size(1, self.items.len()).map_err(|error| source.locate(error, self.span))?;
        let columns = self.columns();
        for (index, item) in self.items.iter().enumerate() {
            if !item.is(TUPLE) {
                return Err(source.quote(&NOT_DATA, &[], item.span));
            } else if item.flaw > 0 {
                return Err(source.quote(&BAD_NUMBER, &[index + 1], source.word_at(item.flaw - 1)));
            } else if item.len != 4 {
                return Err(source.say(&BAD_COMMAND, &[index + 1, item.len], item.span));
            }
            let command = Command::read(index, columns.map(|column| item.numbers[column]));
            commands.push(command.map_err(|error| source.locate(error, item.span))?);
        }
        Ok(())
    }

    pub fn pieces(&self, source: &Source, pieces: &mut Vec<[i32; 3]>) -> Result<(), Error> {
        for (index, item) in self.items.iter().enumerate() {
            let [x, y, a, _] = item.numbers;
            if !item.is(TUPLE) || item.len != 3 || item.flaw > 0 {
                return Err(source.say(&BAD_RESULT, &[index + 1], item.span));
            }
            pieces.push([x, y, a]);
        }
        Ok(())
    }
}
