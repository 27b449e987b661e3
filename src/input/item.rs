//! The values that wait in an open list.

use super::names::Role;
use super::shape::is_empty_mark;
use super::source::{Source, Span};

/// What is true of an item, as a set of the bits below.
pub type Traits = u16;

// An item is of one of these six kinds, or of none if it is no data.
/// Unquoted text, which its surroundings may yet make a row.
pub const WORD: Traits = 1;
pub const NUMBER: Traits = 1 << 1;
/// A row in one piece, as in `"AAB"`.
pub const ROW: Traits = 1 << 2;
/// A row of separate cells, as in `A A B`.
pub const CELLS: Traits = 1 << 3;
/// A command or a piece.
pub const TUPLE: Traits = 1 << 4;
/// A list of nothing.
pub const EMPTY: Traits = 1 << 5;

/// It has a small letter.
pub const SMALL: Traits = 1 << 6;
/// It has a capital letter.
pub const CAPITAL: Traits = 1 << 7;
pub const QUOTED: Traits = 1 << 8;
pub const BRACKETED: Traits = 1 << 9;
/// It has a number other than -1, 0 and 1, which are all that a table of directions has.
pub const LARGE: Traits = 1 << 10;
/// A word such as `AAB` or `..C`, which is more likely a row than a name.
pub const ROW_WORD: Traits = 1 << 11;
/// A tuple of zeros, which can be a row as well as a command.
pub const ZEROS: Traits = 1 << 12;
/// One character, or none.
pub const SINGLE: Traits = 1 << 13;
/// One letter or one mark of an empty cell.
pub const CELL: Traits = 1 << 14;
/// A whole number of 32 bits, even if it is a word such as `0.0`.
pub const WHOLE: Traits = 1 << 15;

pub const DATA: Traits = ROW | CELLS | TUPLE;
pub const ANY_ROW: Traits = ROW | CELLS | ZEROS;
/// What a row inherits from its text.
pub const SPELLING: Traits = SMALL | CAPITAL | QUOTED;

/// The sign before an item.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Link {
    #[default]
    None,
    /// `=`.
    Assigned,
    /// Such as `+=`.
    Changed,
    /// `==`, or a dot as in `.toBe(4)`.
    Compared,
    /// Such as `!=`.
    Denied,
    /// The mark of the comment that it is in.
    Remark,
    /// A line that is commented out, to which a remark below it belongs.
    SwitchedOff,
}

/// What stands between an item and the one before.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    /// The role of the name that the item is given.
    pub label: Role,
    pub link: Link,
    pub separators: u8,
    pub line_ends: u8,
    pub tabs: u8,
    /// That of its line.
    pub indent: u8,
}

impl Gap {
    /// Whether the item continues a phrase, as `x` does in `int x`.
    pub fn is_joined(self) -> bool {
        self.separators | self.line_ends == 0
    }
}

#[derive(Clone, Copy, Default)]
pub struct Item {
    pub traits: Traits,
    /// Separators after the last cell, each of which may stand for an empty cell.
    pub spare: u8,
    pub gap: Gap,
    /// The name that it is given.
    pub name: Span,
    pub span: Span,
    /// How many cells or numbers it has.
    pub len: usize,
    /// Where its cells start: in the source, or for `CELLS` in the reader's store.
    pub cells: usize,
    /// One past the position of the first thing in it that is no cell, or for a `TUPLE` no number; else 0.
    /// An `EMPTY` with a flaw is a call without arguments.
    pub flaw: usize,
    pub numbers: [i32; 4],
}

/// How many of the items have any of the traits.
pub fn count(items: &[Item], traits: Traits) -> usize {
    items.iter().filter(|item| item.is(traits)).count()
}

/// The value of `-12`, `1,000` or `3.0`. A fraction is too large for 32 bits.
pub fn number(text: &[u8]) -> Option<i64> {
    const TOO_LARGE: i64 = 1 << 32;
    let (sign, digits) = match text {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    if !digits.first()?.is_ascii_digit() || !digits.last()?.is_ascii_digit() {
        return None;
    }
    let (mut value, mut is_fraction) = (0, false);
    for &byte in digits {
        match byte {
            b'1'..=b'9' if is_fraction => value = TOO_LARGE,
            b'0'..=b'9' if !is_fraction => value = (value * 10 + i64::from(byte - b'0')).min(TOO_LARGE),
            b'.' if !is_fraction => is_fraction = true,
            b'0' | b',' | b'_' => {}
            _ => return None,
        }
    }
    Some(sign * value)
}

impl Item {
    pub fn atom(source: &Source, span: Span, is_quoted: bool) -> Self {
        let text = source.slice(span);
        let mut item = Self { span, len: text.len(), cells: span.start, ..Self::default() };
        for (index, &byte) in text.iter().enumerate() {
            if byte.is_ascii_alphabetic() {
                item.traits |= if byte.is_ascii_lowercase() { SMALL } else { CAPITAL };
            } else if item.flaw == 0 && !is_empty_mark(byte) && byte != b' ' {
                item.flaw = span.start + index + 1;
            }
        }
        let mut kind = if is_quoted { ROW } else { WORD };
        if let Some(value) = number(text) {
            // `000` and `0.0` are rows of empty cells first.
            let is_number = item.flaw > 0 || item.len == 1;
            item.numbers[0] = i32::try_from(value).unwrap_or(i32::MAX);
            item.mark(WHOLE, i64::from(item.numbers[0]) == value && (is_number || !is_quoted));
            item.mark(LARGE, value.abs() > 1);
            kind = if is_number { NUMBER } else { kind };
        }
        item.traits |= kind;
        if item.len <= 1 {
            item.traits |= if item.flaw == 0 { SINGLE | CELL } else { SINGLE };
        } else {
            item.mark(ROW_WORD, item.flaw == 0 && item.traits & (WORD | SMALL) == WORD);
        }
        if is_quoted {
            item.traits |= QUOTED;
            item.span = Span { start: span.start - 1, end: span.end + 1 };
        }
        item
    }

    /// Whether it has any of the traits.
    pub fn is(&self, traits: Traits) -> bool {
        self.traits & traits != 0
    }

    /// Whether it has all of the traits.
    pub fn is_all(&self, traits: Traits) -> bool {
        self.traits & traits == traits
    }

    pub fn mark(&mut self, traits: Traits, is_true: bool) {
        self.traits |= if is_true { traits } else { 0 };
    }

    pub fn make_row(&mut self) {
        self.traits = self.traits & SPELLING | ROW;
    }

    /// The text of a word, or of a row without its quotes.
    pub fn text<'a>(&self, source: &'a Source) -> &'a [u8] {
        source.slice(Span { start: self.cells, end: self.cells + self.len })
    }

    /// Whether it starts with a quote that is not closed on its line.
    pub fn is_unclosed(&self, source: &Source) -> bool {
        self.is(WORD | ROW) && self.cells == self.span.start && matches!(source.at(self.cells), b'"' | b'\'')
    }

    pub fn role(&self, source: &Source) -> Role {
        if self.is(WORD | ROW) { source.vocabulary.role(self.text(source)) } else { Role::Unknown }
    }
}
