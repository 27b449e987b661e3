//! A list of rows, commands or pieces: how much it looks like one, and its checked content.

use super::item::{Item, Kind, Lead};
use super::messages::{BAD_COMMAND, BAD_NUMBER, BAD_RESULT, NOT_DATA};
use super::source::{Source, Span};
use crate::blocks::{self, BAD_CELL, Board, RAGGED_ROW};
use crate::frame::{self, Command};
use crate::message::Error;

pub struct Table<'a> {
    pub items: &'a [Item],
    pub store: &'a [u8],
    pub span: Span,
    pub lead: Lead,
    /// Its opening bracket, or 0 if it has none.
    pub bracket: u8,
    /// The first thing in it that is no row or command.
    pub odd: Option<Span>,
    /// Where the four cells of a line such as `x,y,a,b` above it are in the store.
    pub header: Option<usize>,
}

/// What the items of a table have in common.
#[derive(Default)]
pub struct Survey {
    pub is_board: bool,
    /// The length that most items have.
    pub usual: usize,
    /// How many items have that length and no flaw.
    pub sound: usize,
    pub has_small: bool,
    pub has_capital: bool,
    pub is_quoted: bool,
    /// Whether it takes up one line.
    pub is_one_line: bool,
    /// Whether some number is other than -1, 0 and 1, which are all that a table of directions has.
    pub has_large: bool,
    /// The first item after a blank line.
    pub after_blank: Option<Span>,
}

impl Table<'_> {
    pub fn survey(&self) -> Survey {
        let mut survey = Survey { is_one_line: true, ..Survey::default() };
        let mut majority = 0;
        for (index, item) in self.items.iter().enumerate().filter(|(_, item)| item.is_data()) {
            // Boyer and Moore's vote, in which a tie goes to the earlier length.
            if majority == 0 && (index + 1 < self.items.len() || index != 1) {
                survey.usual = item.len;
            }
            majority += if item.len == survey.usual { 1 } else { -1 };
            survey.is_board |= item.kind != Kind::Tuple;
            survey.has_small |= item.has_small;
            survey.has_capital |= item.has_capital;
            survey.is_quoted |= item.is_quoted;
            survey.has_large |= item.numbers.iter().any(|number| !(-1..=1).contains(number));
            survey.is_one_line &= index == 0 || item.lead.line_ends == 0;
            if index > 0 && item.lead.line_ends > 1 && self.bracket == 0 {
                survey.after_blank.get_or_insert(item.span);
            }
        }
        let is_sound = |item: &&Item| item.is_data() && item.len == survey.usual && item.flaw == 0;
        survey.sound = self.items.iter().filter(is_sound).count();
        survey
    }

    fn check_items(&self, source: &Source) -> Result<(), Error> {
        self.odd.map_or(Ok(()), |odd| Err(source.quote(&NOT_DATA, &[], odd)))
    }

    /// `is_one_row` tells whether a lone `["A", "B"]` is one row; otherwise it is a list of rows, like any other.
    pub fn board(&self, source: &Source, usual: usize, is_one_row: bool) -> Result<Board, Error> {
        self.check_items(source)?;
        // Separators that start every line are an indent. Those that end a line fill it up to the longest.
        let (mut indent, mut longest) = (usize::MAX, 0);
        for row in self.items {
            let is_indented = row.kind == Kind::Cells && !row.is_bracketed;
            indent = indent.min(if is_indented { row.lead.separators.into() } else { 0 });
            longest = longest.max(row.len);
        }
        let can_fill = self.items.iter().all(|row| row.len + usize::from(row.spare) >= longest);
        for (index, row) in self.items.iter().enumerate() {
            if !row.is_row() {
                return Err(source.quote(&NOT_DATA, &[], row.span));
            } else if row.flaw > 0 {
                return Err(source.quote(&BAD_CELL, &[index + 1], Span::one(row.flaw - 1)));
            } else if row.len != usual && !can_fill {
                return Err(source.say(&RAGGED_ROW, &[index + 1, row.len, usual], row.span));
            }
        }
        let width = longest - indent;
        let is_column = matches!(self.items, [row] if row.kind == Kind::Cells && row.is_quoted && row.is_bracketed);
        let is_column = is_column && self.bracket == 0 && !is_one_row;
        let (height, columns) = if is_column { (width, 1) } else { (self.items.len(), width) };
        blocks::check_size(height, columns).map_err(|error| source.locate(error, self.span))?;
        let mut board = Board::empty(height, columns);
        for (index, row) in self.items.iter().enumerate().filter(|(_, row)| row.kind != Kind::Tuple) {
            let cells = if row.kind == Kind::Cells { self.store } else { &source.bytes };
            for (col, cell) in cells.iter().take(row.cells + row.len).skip(row.cells + indent).enumerate() {
                if cell.is_ascii_alphabetic() {
                    let (row, col) = if is_column { (col, 0) } else { (index, col) };
                    board.set(row, col, cell.to_ascii_uppercase());
                }
            }
        }
        Ok(board)
    }

    /// For x, y, a and b, the column that holds it.
    fn columns(&self) -> [usize; 4] {
        let mut columns = [4; 4];
        for (column, letter) in self.store.iter().skip(self.header.unwrap_or(usize::MAX)).take(4).enumerate() {
            if let Some(field) = b"xyab".iter().position(|&name| name == letter.to_ascii_lowercase()) {
                columns[field] = column;
            }
        }
        if columns.contains(&4) { [0, 1, 2, 3] } else { columns }
    }

    pub fn commands(&self, source: &Source) -> Result<Vec<Command>, Error> {
        self.check_items(source)?;
        frame::check_size(1, self.items.len()).map_err(|error| source.locate(error, self.span))?;
        let [x, y, a, b] = self.columns();
        let mut commands = Vec::with_capacity(self.items.len());
        for (index, item) in self.items.iter().enumerate() {
            if item.flaw > 0 {
                let mut word = Span::one(item.flaw - 1);
                while word.end < item.span.end && !b" \t,;|)]}".contains(&source.at(word.end)) {
                    word.end += 1;
                }
                return Err(source.quote(&BAD_NUMBER, &[index + 1], word));
            } else if item.len != 4 {
                return Err(source.say(&BAD_COMMAND, &[index + 1, item.len], item.span));
            }
            let field = |column: usize| item.numbers[column % 4];
            let command = Command::read(index, [field(x), field(y), field(a), field(b)]);
            commands.push(command.map_err(|error| source.locate(error, item.span))?);
        }
        Ok(commands)
    }

    pub fn pieces(&self, source: &Source) -> Result<Vec<[i32; 3]>, Error> {
        self.check_items(source)?;
        let mut pieces = Vec::with_capacity(self.items.len());
        for (index, item) in self.items.iter().enumerate() {
            let [x, y, a, _] = item.numbers;
            if item.len != 3 || item.flaw > 0 {
                return Err(source.say(&BAD_RESULT, &[index + 1], item.span));
            }
            pieces.push([x, y, a]);
        }
        Ok(pieces)
    }
}
