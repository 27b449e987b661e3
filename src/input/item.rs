//! The values that wait in an open list, and how single ones merge into a row or a command.

use super::names::Role;
use super::shape::is_empty_mark;
use super::source::{Source, Span};
use crate::blocks::MAX_SIDE;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// Anything that is no data.
    #[default]
    Other,
    /// Unquoted text, which its surroundings may yet make a row.
    Word,
    Number,
    /// A row in one piece, as in `"AAB"`.
    Row,
    /// A row of separate cells, as in `A A B`.
    Cells,
    /// A command or a piece.
    Tuple,
    /// A list of nothing.
    Empty,
}

/// What stands between an item and the one before.
#[derive(Clone, Copy, Default)]
pub struct Lead {
    /// The role of the name that the item is given.
    pub label: Role,
    /// That name's fingerprint, or 0.
    pub name: u16,
    pub separators: u8,
    pub line_ends: u8,
}

impl Lead {
    /// Whether the item continues a phrase, as `x` does in `int x`.
    pub fn is_joined(self) -> bool {
        self.separators == 0 && self.line_ends == 0
    }
}

#[derive(Clone, Copy, Default)]
pub struct Item {
    pub kind: Kind,
    pub lead: Lead,
    pub span: Span,
    /// How many cells or numbers it has.
    pub len: usize,
    /// Where its cells start: in the source, or for `Cells` in the reader's store.
    pub cells: usize,
    pub numbers: [i32; 4],
    /// One past the position of the first thing in it that is no cell, or for a `Tuple` no number; else 0.
    pub flaw: usize,
    /// Separators after the last cell, each of which may stand for an empty cell.
    pub spare: u8,
    pub has_small: bool,
    pub has_capital: bool,
    pub is_quoted: bool,
    pub is_bracketed: bool,
    /// A `Number` that is a fraction or too large.
    pub is_inexact: bool,
}

/// The value of `-12`, `1,000` or `3.0`, and whether 32 bits hold it exactly.
fn number(text: &[u8]) -> Option<(i32, bool)> {
    let (sign, digits) = match text {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    if !digits.first()?.is_ascii_digit() || !digits.last()?.is_ascii_digit() {
        return None;
    }
    let (mut value, mut is_exact, mut is_fraction) = (0_i64, true, false);
    for &byte in digits {
        match byte {
            b'0'..=b'9' if is_fraction => is_exact &= byte == b'0',
            b'0'..=b'9' => value = (value * 10 + i64::from(byte - b'0')).min(1 << 32),
            b'.' if !is_fraction => is_fraction = true,
            b',' | b'_' => {}
            _ => return None,
        }
    }
    Some(i32::try_from(sign * value).ok().filter(|_| is_exact).map_or((i32::MAX, false), |value| (value, true)))
}

impl Item {
    pub fn atom(source: &Source, span: Span, is_quoted: bool) -> Self {
        let text = source.slice(span);
        let kind = if is_quoted { Kind::Row } else { Kind::Word };
        let mut item = Self { kind, span, len: text.len(), cells: span.start, is_quoted, ..Self::default() };
        for (index, &byte) in text.iter().enumerate() {
            item.has_small |= byte.is_ascii_lowercase();
            item.has_capital |= byte.is_ascii_uppercase();
            if item.flaw == 0 && !(byte.is_ascii_alphabetic() || is_empty_mark(byte) || byte == b' ') {
                item.flaw = span.start + index + 1;
            }
        }
        // `000` and `0.0` are rows of empty cells first; see `is_zero`.
        if let Some((value, is_exact)) = number(text).filter(|_| item.flaw > 0 || item.len == 1) {
            (item.kind, item.numbers[0], item.is_inexact) = (Kind::Number, value, !is_exact);
        }
        if is_quoted {
            item.span = Span { start: span.start - 1, end: span.end + 1 };
        }
        item
    }

    fn is_number(&self, source: &Source) -> bool {
        let text = source.slice(self.span);
        self.kind == Kind::Number || (self.kind == Kind::Word && matches!(text, b"0.0" | b"0.00" | b"-0"))
    }

    fn is_atom(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Number | Kind::Row) && !self.is_bracketed
    }

    pub fn is_cell(&self) -> bool {
        self.is_atom() && self.len <= 1 && self.flaw == 0
    }

    /// Whether it can be a row. Zeros can be a row as well as a command.
    pub fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Cells) || (self.kind == Kind::Tuple && self.cells > 0)
    }

    pub fn is_data(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Cells | Kind::Tuple)
    }

    /// A word such as `AAB` or `..C`, which is more likely a row than a name.
    pub fn is_capital_word(&self) -> bool {
        self.kind == Kind::Word && !self.has_small && self.flaw == 0
    }
}

/// Merges the items of one list or line into a `Tuple` or into `Cells`, which go to `store`, if most of them fit.
#[inline(never)]
pub fn merge(source: &Source, items: &[Item], store: &mut Vec<u8>) -> Option<Item> {
    let (first, last) = (items.first()?, items.last()?);
    let (mut numbers, mut cells, mut singles, mut letters) = (0, 0, 0, 0);
    for item in items {
        if matches!(item.lead.label, Role::M | Role::N) || !(item.is_atom() || item.kind == Kind::Other) {
            return None;
        }
        numbers += usize::from(item.is_number(source));
        cells += usize::from(item.is_cell());
        singles += usize::from(item.is_atom() && item.len <= 1);
        letters += usize::from(item.is_cell() && item.kind != Kind::Number);
    }
    let count = items.len();
    let mut merged = Item { lead: first.lead, span: first.span.to(last.span), ..Item::default() };
    if numbers == count || (cells < count && numbers >= 3 && numbers * 2 >= count && letters <= 1) {
        (merged.kind, merged.len, merged.cells) = (Kind::Tuple, count, usize::from(cells == count));
        for (index, item) in items.iter().enumerate() {
            if merged.flaw == 0 && (item.is_inexact || !item.is_number(source)) {
                merged.flaw = item.span.start + 1;
            }
            let field = (item.lead.label as usize).wrapping_sub(Role::X as usize);
            if let Some(number) = merged.numbers.get_mut(if field < 4 { field } else { index }) {
                *number = item.numbers[0];
            }
        }
    } else if letters > 0 && singles * 2 > count {
        (merged.kind, merged.cells) = (Kind::Cells, store.len());
        for (index, item) in items.iter().enumerate() {
            // As in a spreadsheet, nothing between two separators is an empty cell.
            let gaps = usize::from(item.lead.separators).saturating_sub(usize::from(index > 0));
            for gap in (0..=gaps).rev() {
                if merged.len <= MAX_SIDE {
                    store.push(if gap > 0 || item.len == 0 { b'.' } else { source.at(item.cells) });
                }
                merged.len += 1;
            }
            if merged.flaw == 0 && !item.is_cell() {
                merged.flaw = item.flaw.max(item.span.start + 1);
            }
            merged.has_small |= item.has_small;
            merged.has_capital |= item.has_capital;
            merged.is_quoted |= item.is_quoted;
        }
    } else {
        return None;
    }
    Some(merged)
}
