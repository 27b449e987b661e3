//! A list of rows, commands or pieces: what its items have in common, and its checked content.

use super::item::*;
use super::messages::*;
use super::source::{JAMO, Source, Span};
use super::tokens::{Token, Tokens};
use crate::blocks::{self, BAD_CELL, Board, RAGGED_ROW};
use crate::frame::{self, Command};
use crate::message::Error;

pub struct Table {
    pub items: Vec<Item>,
    pub survey: Survey,
    pub span: Span,
    /// Its opening bracket, or 0 if it has none.
    pub bracket: u8,
    /// For x, y, a and b, the column that holds it.
    columns: [u8; 4],
    /// A comment in it that holds data.
    pub comment: Span,
}

/// Answers are equal if they list the same pieces.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.items.iter().map(|item| item.numbers).eq(other.items.iter().map(|item| item.numbers))
    }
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
    /// Whether it has rows, and no more commands than rows.
    pub is_board: bool,
    is_like_plan: bool,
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

    fn of(items: &[Item], bracket: u8) -> Self {
        let mut survey = Self::default();
        let mut majority = 0;
        for (index, item) in items.iter().enumerate() {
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
                survey.is_bare = bracket == 0 && !item.is(BRACKETED);
            } else if item.gap.line_ends > 0 {
                survey.has_several_lines = true;
                if item.gap.line_ends > 1 && bracket == 0 {
                    survey.after_blank.keep_first(item.span);
                }
            }
        }
        survey.sound = items.iter().filter(|item| item.is(DATA) && item.len == survey.usual && item.flaw == 0).count();
        survey.is_like_plan = items.iter().any(|item| item.len == 4 && matches!(item.numbers, [_, 0, 0, 1]))
            && items.iter().all(|item| item.numbers.iter().all(|&number| number >= 0));
        survey.is_board = survey.has(ROW | CELLS) && count(items, ANY_ROW) * 2 >= count(items, DATA);
        survey
    }
}

impl Table {
    /// `header` starts with the cells of a line such as `x,y,a,b` above it.
    pub fn new(items: Vec<Item>, span: Span, bracket: u8, header: &[u8]) -> Self {
        let column = |field: &u8| header.iter().take(4).position(|name| name.eq_ignore_ascii_case(field));
        let columns = match b"xyab".each_ref().map(column) {
            [Some(x), Some(y), Some(a), Some(b)] => [x, y, a, b].map(|column| column as u8),
            _ => [0, 1, 2, 3],
        };
        Self { survey: Survey::of(&items, bracket), items, span, bracket, columns, comment: Span::NOWHERE }
    }

    pub fn is_tidy(&self) -> bool {
        self.survey.sound == self.items.len()
    }

    /// Whether it is unquoted words, not all in capitals.
    pub fn is_prose(&self) -> bool {
        self.survey.is_board && !self.survey.has(QUOTED) && (self.survey.has(SMALL) || !self.survey.has(CAPITAL))
    }

    /// Whether it is commands without brackets, one a line.
    pub fn is_lines(&self) -> bool {
        self.survey.is_bare && !self.survey.is_board
    }

    /// Whether it is a list of pieces, though perhaps an empty or a broken one.
    pub fn may_be_answer(&self) -> bool {
        self.items.is_empty() || !self.survey.is_board && self.survey.usual == 3
    }

    /// Whether it is a list of pieces that could be on a wall.
    pub fn lists_pieces(&self) -> bool {
        let is_piece = |item: &Item| matches!(item.numbers, [x, y, 0 | 1, _] if x >= 0 && y >= 0);
        self.may_be_answer() && self.is_tidy() && self.bracket != 0 && self.items.iter().all(is_piece)
    }

    /// Whether it puts a pillar on the floor and stays on the wall, which no list of directions does.
    pub fn is_like_plan(&self) -> bool {
        self.survey.is_like_plan && (self.bracket != 0 || self.items.len() > 1)
    }

    /// Whether a letter stands beside itself in some row, as it does on any board that is worth a test.
    pub fn repeats_a_letter(&self, source: &Source) -> bool {
        let mut pairs = self.items.iter().flat_map(|row| source.slice(row.span).windows(2));
        pairs.any(|pair| pair[0] == pair[1] && pair[0].is_ascii_alphabetic())
    }

    /// The numbers of a flat list such as `[14, 15]`, of which an item keeps only the first four.
    pub fn numbers<'a>(&self, source: &'a Source) -> impl Iterator<Item = (i32, Span)> + 'a {
        let is_flat =
            matches!(&self.items[..], [only] if only.is_all(TUPLE | BRACKETED) && only.flaw == 0) && self.bracket == 0;
        let (mut tokens, end) = (Tokens::new(source, false), if is_flat { self.span.end } else { 0 });
        tokens.skip_to(self.span.start);
        std::iter::from_fn(move || tokens.next())
            .take_while(move |(_, span)| span.start < end)
            .filter(|(token, _)| *token == Token::Atom)
            .map(|(_, span)| (Item::atom(source, span, false).numbers[0], span))
    }

    /// Names the first fault of a row that has a flaw.
    fn flaw(&self, source: &Source, index: usize) -> Error {
        let row = &self.items[index];
        let rest_of_line = self.items[index + 1..].iter().take_while(|next| next.gap.line_ends == 0);
        let cell = if row.is(CELLS) { source.word_at(row.flaw - 1) } else { Span::one(row.flaw - 1) };
        if [row].into_iter().chain(rest_of_line).any(|row| row.is_unclosed(source)) {
            source.say(&UNCLOSED_QUOTE, &[index + 1], row.span)
        } else if source.slice(row.span).contains(&JAMO) {
            source.say(&HANGUL_ROW, &[index + 1], row.span)
        } else if matches!(source.slice(cell), b" " | b"\t") {
            source.say(&SPLIT_ROW, &[index + 1], cell)
        } else {
            source.quote(&BAD_CELL, &[index + 1], cell)
        }
    }

    /// `is_one_row` tells whether a lone `["A", "B"]` is one row; otherwise it is a list of rows, like any other.
    pub fn board(&self, source: &Source, store: &[u8], is_one_row: bool) -> Result<Board, Error> {
        let usual = self.survey.usual;
        // Separators that start every line are an indent. Those that end a line fill it up to the longest.
        let (mut indent, mut longest, mut room) = (usize::MAX, 0, usize::MAX);
        for row in &self.items {
            let is_indented = row.is(CELLS) && !row.is(BRACKETED);
            indent = indent.min(if is_indented { row.gap.separators.into() } else { 0 });
            longest = longest.max(row.len);
            room = room.min(row.len + usize::from(row.spare));
        }
        for (index, row) in self.items.iter().enumerate() {
            if !row.is(ANY_ROW) {
                return Err(source.quote(&NOT_DATA, &[], row.span));
            } else if row.flaw > 0 {
                return Err(self.flaw(source, index));
            } else if row.len != usual && room < longest {
                return Err(source.say(&RAGGED_ROW, &[index + 1, row.len, usual], row.span));
            }
        }
        let width = longest.saturating_sub(indent);
        let is_column = matches!(&self.items[..], [row] if row.is_all(CELLS | QUOTED | BRACKETED));
        let is_column = is_column && self.bracket == 0 && !is_one_row;
        let (height, columns) = if is_column { (width, 1) } else { (self.items.len(), width) };
        blocks::check_size(height, columns).map_err(|error| source.locate(error, self.span))?;
        let mut board = Board::empty(height, columns);
        for (index, row) in self.items.iter().enumerate() {
            let cells = if row.is(CELLS) { store } else { &source.bytes };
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

    pub fn commands(&self, source: &Source) -> Result<Vec<Command>, Error> {
        if self.survey.usual == 3 && !self.survey.has_four {
            return Err(source.say(&ONLY_RESULT, &[], self.span));
        }
        frame::check_size(1, self.items.len()).map_err(|error| source.locate(error, self.span))?;
        let mut commands = Vec::with_capacity(self.items.len());
        for (index, item) in self.items.iter().enumerate() {
            if !item.is(TUPLE) {
                return Err(source.quote(&NOT_DATA, &[], item.span));
            } else if item.flaw > 0 {
                return Err(source.quote(&BAD_NUMBER, &[index + 1], source.word_at(item.flaw - 1)));
            } else if item.len != 4 {
                return Err(source.say(&BAD_COMMAND, &[index + 1, item.len], item.span));
            }
            let command = Command::read(index, self.columns.map(|column| item.numbers[usize::from(column)]));
            commands.push(command.map_err(|error| source.locate(error, item.span))?);
        }
        Ok(commands)
    }

    pub fn pieces(&self, source: &Source) -> Result<Vec<[i32; 3]>, Error> {
        let piece = |(index, item): (usize, &Item)| match item.numbers {
            [x, y, a, _] if item.is(TUPLE) && item.len == 3 && item.flaw == 0 => Ok([x, y, a]),
            _ => Err(source.say(&BAD_RESULT, &[index + 1], item.span)),
        };
        self.items.iter().enumerate().map(piece).collect()
    }
}
