//! Hands waiting items to `cases`. Rows or commands that follow each other go as one table.

use super::facts::Context;
use super::item::*;
use super::names::{Role, fingerprint};
use super::reader::Reader;
use super::table::Table;
use crate::message::Error;

/// A row of names, and one of units.
const MAX_HEADER_LINES: usize = 2;

impl Reader<'_> {
    pub fn flush_all(&mut self) -> Result<(), Error> {
        self.flush(self.items.len())
    }

    /// Hands the first `count` waiting items over, each with the list that it is in.
    pub fn flush(&mut self, count: usize) -> Result<(), Error> {
        let mut start = 0;
        for depth in 0..self.outer.len() + 1 {
            let next = self.outer.get(depth + 1).unwrap_or(&self.list).base;
            let end = if depth == self.outer.len() { count } else { next.min(count) };
            let list = self.outer.get_mut(depth).unwrap_or(&mut self.list);
            (list.base, list.holds_table) = (0, true);
            let context = list.context;
            self.hand_over(start, end, context)?;
            start = end;
        }
        self.items.drain(..count);
        self.line_base = 0;
        if self.items.is_empty() {
            self.store.clear();
        }
        Ok(())
    }

    /// Gives `cases` the items in `start..end`, which are all in one list.
    fn hand_over(&mut self, start: usize, end: usize, context: Context) -> Result<(), Error> {
        let (source, is_call) = (self.source, context.callee == Role::Solution);
        let items = self.items.get_mut(start..end).unwrap_or_default();
        let mut label = Role::None;
        for item in &mut *items {
            if item.is_all(ROW_WORD | CAPITAL) && !is_call {
                item.make_row();
            }
        }
        self.cases.context = context;
        let mut header: &[u8] = &[];
        let mut index = 0;
        while let Some(item) = items.get_mut(index) {
            // A word names what follows it even without a colon: `answer 14`, `Test 2`.
            if item.gap.is_joined() && item.gap.label == Role::None {
                item.gap.label = label;
                if item.is(NUMBER) && label == Role::Title {
                    item.traits = 0;
                }
            }
            let rest = &items[index..];
            let item = &rest[0];
            let is_named = item.is(WORD) && rest.get(1).is_some_and(|next| next.gap.is_joined());
            label = if is_named { item.role(source) } else { Role::None };
            let mut len = 1;
            self.cases.named(item.gap.label);
            if item.is(DATA) || (item.is(EMPTY) && item.flaw == 0) {
                len = run_length(rest, self.cases.announced_rows());
                let is_header = item.is(CELLS)
                    && len <= MAX_HEADER_LINES
                    && rest.get(len).is_some_and(|next| {
                        next.is(TUPLE) && next.len == item.len && (len == 1 || next.gap.line_ends == 1)
                    });
                if is_header {
                    header = self.store.get(item.cells..).unwrap_or_default();
                } else {
                    let (span, gap, name) = (item.span.to(rest[len - 1].span), item.gap, item.name);
                    let items = &rest[..if item.is(EMPTY) { 0 } else { len }];
                    self.cases.table(&Table { items, store: &self.store, span, gap, name, bracket: 0, header })?;
                    header = &[];
                }
            } else if item.is(NUMBER) {
                self.cases.number(item);
            } else if (item.gap.label == Role::Assertion || matches!(context.callee, Role::Assertion | Role::Expected))
                && item.is_variable(source, self.result)
            {
                self.cases.result(item.span.start);
            } else if is_call && item.is(WORD) && item.is(SMALL | CAPITAL) {
                self.cases.variable(fingerprint(item.text(source)), item.span.start);
            } else {
                self.cases.other(item)?;
            }
            index += len;
        }
        Ok(())
    }
}

/// How many of the items, from the first on, make one table. At least one does.
fn run_length(items: &[Item], announced_rows: usize) -> usize {
    let mut shared = ANY_ROW | TUPLE;
    let (mut width, mut is_spaced_out) = (0, true);
    for (index, item) in items.iter().enumerate() {
        shared &= if item.is(ANY_ROW) { ANY_ROW } else { 0 } | item.traits & TUPLE;
        // A name starts another table, unless one is being filled in, as in `board[1] = "AAC"`.
        let is_same_variable = item.name != 0 && item.name == items[0].name && !item.is_all(BRACKETED | QUOTED);
        if shared == 0 || (index > 0 && item.gap.label != Role::None && !is_same_variable) {
            return index.max(1);
        }
        if index > 0 && item.gap.line_ends > 1 {
            // A blank line ends a board, unless that would leave it short of its m or make a board of one row.
            let are_tuples = shared & TUPLE != 0;
            let is_alone = items.get(index + 1).is_none_or(|next| !next.is(ANY_ROW) || next.gap.line_ends > 1);
            let goes_on = are_tuples || index < announced_rows || is_spaced_out || is_alone;
            if !goes_on || (item.len != width && !(are_tuples && item.len != 3)) {
                return index;
            }
        } else if index > 0 {
            is_spaced_out = false;
        }
        width = item.len;
    }
    items.len()
}
