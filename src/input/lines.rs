//! Data without brackets: a line is a list too, and rows or commands that follow each other are a table.

use super::cases::Context;
use super::item::{self, Item, Kind, Lead};
use super::lists::Reader;
use super::names::{Role, fingerprint};
use super::shape::{fits_neighbour, line_at, neighbours};
use super::source::Span;
use super::table::Table;
use crate::message::Error;

impl Reader<'_> {
    #[inline(never)]
    pub fn end_line(&mut self) -> Result<(), Error> {
        let is_outermost = self.list.bracket == 0;
        let base = self.line_base.max(self.list.base);
        let line = self.items.get(base..).unwrap_or_default();
        // Within brackets only the lines of a multi-line string count, and those have no commas or quotes.
        let is_plain = |item: &Item| item.lead.separators == 0 && !item.is_quoted;
        let is_own_list = is_outermost || (line.len() > 1 && self.lead.separators == 0 && line.iter().all(is_plain));
        if line.first().is_some_and(|first| first.lead.line_ends > 0) && is_own_list {
            self.merge_line(base);
        }
        if is_outermost {
            self.lead.separators = 0;
            if self.items.last().is_some_and(|item| !item.is_data() && item.kind != Kind::Number) {
                self.flush(self.items.len())?;
            }
        }
        self.tabs = 0;
        self.lead.line_ends = self.lead.line_ends.saturating_add(1);
        self.line_base = self.items.len();
        Ok(())
    }

    /// Makes one row or command of the items from `base` on, if they look like one.
    fn merge_line(&mut self, base: usize) {
        let source = self.source;
        if let Some(&[bullet, next, ..]) = self.items.get(base..)
            && matches!(source.slice(bullet.span), b"-" | b"*")
            && !next.is_cell()
        {
            self.items.remove(base);
            self.items[base].lead = bullet.lead;
        }
        let line = self.items.get(base..).unwrap_or_default();
        let (Some(&first), Some(last)) = (line.first(), line.last()) else { return };
        let span = first.span.to(last.span);
        let mut merged = Item { kind: Kind::Row, ..first };
        if line.len() == 1 && first.kind == Kind::Word && (first.len > 1 || first.lead.separators == 0) {
            if (first.has_small || first.flaw > 0) && self.take_heading(&first) {
                return;
            }
        } else if line.len() == 1 && first.kind == Kind::Number {
            let is_empty_row = first.flaw == 0 && source.at(span.end) == b'\n';
            if !(is_empty_row && fits_neighbour(source, line_at(source, span.start))) {
                return;
            }
        } else if let Some(list) = item::merge(source, line, &mut self.store) {
            merged = list;
            merged.spare = self.lead.separators.max(self.tabs);
            if list.kind == Kind::Tuple {
                // Two numbers are sizes, and words after four numbers are a remark.
                if list.len < 3 && list.cells == 0 {
                    return;
                }
                if line.get(4).is_some_and(|fifth| fifth.span.start + 1 == list.flaw && fifth.kind == Kind::Word) {
                    (merged.len, merged.flaw) = (4, 0);
                }
            }
        } else if line.iter().all(|item| item.kind == Kind::Word && item.flaw == 0 && item.len == first.len) {
            self.items.iter_mut().skip(base).for_each(|item| item.kind = Kind::Row);
            return;
        } else if let Some(second) = line.get(1)
            && first.kind == Kind::Word
            && first.has_capital
            && !first.has_small
            && !matches!(self.role(&first), Role::M | Role::N | Role::Table | Role::Answer | Role::Title)
            && line.iter().all(|item| !item.is_data())
            && line.iter().take(2).any(|item| !item.is_capital_word() || item.len != first.len)
        {
            // Most likely a row with a slip in it. It must not vanish from its board.
            merged.span = span;
            merged.flaw = if first.flaw > 0 { first.flaw } else { second.span.start + 1 };
        } else {
            return;
        }
        self.items.truncate(base);
        self.items.push(merged);
    }

    /// Whether a word alone on its line is a label or a title rather than a row. A label passes to the next item.
    fn take_heading(&mut self, word: &Item) -> bool {
        let source = self.source;
        // Escaped line ends share one real line, which must not be searched again for each of them.
        let rest = source.bytes.get(word.span.end..).unwrap_or_default();
        if rest.iter().find(|byte| matches!(byte, b'\n' | b'\\')) == Some(&b'\\') {
            return false;
        }
        let (mut is_among_small, mut may_be_row, mut is_beside_capitals) = (false, false, false);
        for row in neighbours(source, line_at(source, word.span.start)).iter().flatten() {
            is_among_small |= row.has_small && row.cells == word.len;
            may_be_row |= row.cells == word.len || if word.has_small { row.has_small } else { word.has_capital };
            is_beside_capitals |= row.has_capital;
        }
        let role = self.role(word);
        if role != Role::Unknown && !is_among_small && !source.slice(word.span).contains(&b'.') {
            self.items.pop();
            self.lead = Lead { label: role, ..word.lead };
            return true;
        }
        // A title differs from the rows beside it in both width and alphabet.
        if !may_be_row && is_beside_capitals && word.flaw == 0 {
            self.cases.skipped.get_or_insert(word.span);
        }
        !may_be_row && (is_beside_capitals || word.flaw > 0)
    }

    /// Gives `cases` the items in `start..end`, which are all in one list.
    pub fn hand_over(&mut self, start: usize, end: usize, context: Context) -> Result<(), Error> {
        let source = self.source;
        for item in self.items.get_mut(start..end).unwrap_or_default() {
            if item.is_capital_word() && item.has_capital && item.len > 1 && context.callee != Role::Solution {
                item.kind = Kind::Row;
            }
        }
        let mut rest = self.items.get(start..end).unwrap_or_default();
        let mut before = Item::default();
        while let [first, ..] = rest {
            let mut item = *first;
            let count = if item.is_data() { run_length(rest, self.cases.announced_rows()) } else { 1 };
            let (items, later) = rest.split_at_checked(count).unwrap_or((rest, &[]));
            // A word names what follows it even without a colon: `answer 14`, `Test 2`.
            if before.kind == Kind::Word && item.lead.is_joined() && item.lead.label == Role::None {
                item.lead.label = self.role(&before);
                if item.kind == Kind::Number && item.lead.label == Role::Title {
                    item.kind = Kind::Other;
                }
            }
            if item.is_data() || item.kind == Kind::Empty {
                let span = item.span.to(items.last().unwrap_or(first).span);
                let header = (before.kind == Kind::Cells && before.len == 4).then_some(before.cells);
                let is_header = item.kind == Kind::Cells && count == 1 && later.first().is_some_and(Item::is_data);
                let items = if item.kind == Kind::Empty { &[] } else { items };
                let table = Table { items, store: &self.store, span, lead: item.lead, bracket: 0, odd: None, header };
                if !(is_header && later.first().is_some_and(|next| next.kind == Kind::Tuple && next.len == item.len)) {
                    self.cases.table(&table, context)?;
                }
            } else if item.kind == Kind::Number {
                self.cases.number(&item, context);
            } else if item.kind == Kind::Word
                && (item.has_small || item.has_capital)
                && context.callee == Role::Solution
            {
                let name = source.slice(Span { start: item.cells, end: item.cells + item.len });
                self.cases.variable(fingerprint(name), &item, context);
            } else {
                self.cases.other(&item, context)?;
            }
            (before, rest) = (item, later);
        }
        Ok(())
    }
}

/// How many of the items, from the first on, make one table.
fn run_length(items: &[Item], announced_rows: usize) -> usize {
    let (mut may_be_rows, mut may_be_tuples, mut is_spaced_out) = (true, true, true);
    for (index, item) in items.iter().enumerate() {
        may_be_rows &= item.is_row();
        may_be_tuples &= item.kind == Kind::Tuple;
        let Some(before) = items.get(index.wrapping_sub(1)) else { continue };
        if !(may_be_rows || may_be_tuples) || item.lead.label != Role::None {
            return index;
        }
        if item.lead.line_ends > 1 {
            // A blank line ends a board, unless that would leave it short of its m or make a board of one row.
            let is_alone = items.get(index + 1).is_none_or(|next| !next.is_row() || next.lead.line_ends > 1);
            let goes_on = may_be_tuples || index < announced_rows || is_spaced_out || is_alone;
            if !goes_on || (item.len != before.len && !(may_be_tuples && item.len != 3)) {
                return index;
            }
        } else {
            is_spaced_out = false;
        }
    }
    items.len()
}
