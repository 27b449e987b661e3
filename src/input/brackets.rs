//! Lists in brackets. A list shrinks to one item when it closes, or goes to `cases` as a table, so little is kept.

use super::facts::Context;
use super::item::*;
use super::merge::merge;
use super::messages::{TOO_DEEP, UNMATCHED};
use super::names::Role;
use super::reader::Reader;
use super::source::Span;
use super::table::Table;
use crate::message::Error;

const MAX_DEPTH: usize = 64;

/// An open bracket, or the text as a whole.
#[derive(Clone, Copy, Default)]
pub struct List {
    pub bracket: u8,
    start: usize,
    /// Its first item's index.
    pub base: usize,
    gap: Gap,
    name: u32,
    pub context: Context,
    /// Whether it follows a dot, as in `.toBe(14)`.
    is_method: bool,
    /// Whether it touches a word, as in `board[0]` or `int[]`.
    is_suffix: bool,
    pub has_statements: bool,
    /// Whether a table was found in it, so that it is no table itself.
    pub holds_table: bool,
}

/// What a closing list turns out to be.
enum Content {
    /// One value for the list around it.
    Value,
    /// Rows, commands or pieces.
    Table,
    /// Several things, such as the arguments of a call.
    Parts,
}

impl Reader<'_> {
    pub fn open(&mut self, start: usize) -> Result<(), Error> {
        let source = self.source;
        if self.outer.len() == MAX_DEPTH {
            return Err(source.say(&TOO_DEEP, &[], Span::one(start)));
        }
        let bracket = source.at(start);
        let (mut callee, mut is_suffix, mut is_method) = (Role::None, false, false);
        if let Some(word) = self.last_joined(WORD) {
            if bracket == b'(' {
                callee = word.role(source);
            }
            // A macro such as `EXPECT_EQ` is no row.
            if matches!(callee, Role::Assertion | Role::Title) {
                word.traits &= !ROW_WORD;
            }
            is_suffix = bracket == b'[' && word.span.end == start && source.at(start - 1) != b'!';
            is_method = source.at(word.span.start) == b'.' && word.is(SMALL) && callee != Role::Solution;
        }
        if !is_suffix {
            self.drop_phrase();
            // The `[][]` of Go's `[][]int{…}`.
            while self.last_joined(EMPTY).is_some() {
                self.unpush();
            }
        }
        if callee == Role::Solution {
            self.result = self.name;
        }
        self.outer.push(self.list);
        self.list = List {
            bracket,
            start,
            base: self.items.len(),
            gap: self.take_gap(),
            name: std::mem::take(&mut self.name),
            context: Context { scope: if is_method { self.list.context.scope } else { start + 1 }, callee },
            is_method,
            is_suffix,
            ..List::default()
        };
        Ok(())
    }

    pub fn close(&mut self, end: usize) -> Result<(), Error> {
        let (bracket, closer) = (self.list.bracket, self.source.at(end));
        if !matches!([bracket, closer], [b'(', b')'] | [b'[', b']'] | [b'{', b'}']) {
            let is_in_table = self.items.last().is_some_and(|item| item.is(DATA | ROW_WORD)) || self.is_cut_table();
            if is_in_table && (bracket != 0 || (closer != b')' && self.gap.line_ends == 0)) {
                let unmatched = if bracket == 0 { end } else { self.list.start };
                return Err(self.source.quote(&UNMATCHED, &[], Span::one(unmatched)));
            }
            if bracket == 0 {
                return self.push(&Item { span: Span::one(end), ..Item::default() });
            }
        }
        let span = Span { start: self.list.start, end: end + 1 };
        let mut value = Item::default();
        let content = self.reduce(&mut value);
        match content {
            Content::Value => {}
            Content::Table => self.hand_over_table(span)?,
            Content::Parts => self.flush_all()?,
        }
        let List { base, gap, name, context, is_method, is_suffix, .. } = self.list;
        self.items.truncate(base);
        self.list = self.outer.pop().unwrap_or_default();
        self.line_base = self.line_base.min(base);
        (self.gap, self.name) = (Gap::default(), 0);
        if !matches!(content, Content::Value) {
            if !is_method {
                self.cases.leave(context.scope);
            }
            return Ok(());
        }
        if let Some(before) = self.items.last_mut().filter(|_| gap.is_joined()) {
            if is_suffix && !value.is(TUPLE) {
                before.span.end = span.end;
                return Ok(());
            }
            // `"AAB".toCharArray()` is still the row, but the spaces of `"AA BB".split()` are no empty cells.
            if is_method && before.is(ROW) {
                let space = before.text(self.source).iter().position(|&byte| byte == b' ');
                before.flaw = space.map_or(before.flaw, |space| before.cells + space + 1);
                return Ok(());
            }
        }
        (value.span, self.gap, self.name) = (span, gap, name);
        self.push(&value)
    }

    /// Whether the open list is a command, or the start of a table, that the text breaks off in.
    fn is_cut_table(&self) -> bool {
        let is_in_table = self.items.get(self.list.base.wrapping_sub(1)).is_some_and(|item| item.is(DATA));
        let starts_table = self.outer.last().is_some_and(|outer| {
            outer.context.callee == Role::Solution || (outer.bracket == b'[' && self.list.bracket == b'[')
        });
        !self.list.holds_table && (is_in_table || starts_table)
    }

    /// Says what the closing list is. If it is one value, that goes to `value`, which starts as no data.
    fn reduce(&mut self, value: &mut Item) -> Content {
        let (bracket, callee) = (self.list.bracket, self.list.context.callee);
        let is_call = bracket == b'(';
        let children = self.items.get_mut(self.list.base..).unwrap_or_default();
        let (len, empties) = (children.len(), count(children, EMPTY));
        let checks_result = matches!(callee, Role::Assertion | Role::Expected)
            && children.iter().any(|item| item.is_variable(self.source, self.result));
        if self.list.holds_table || checks_result || (callee == Role::Solution && len > 0) {
            return Content::Parts;
        }
        if len <= 1 && empties == len {
            let is_no_list = is_call && !matches!(callee, Role::None | Role::Container);
            value.traits = EMPTY;
            value.flaw = children.first().map_or(is_no_list.into(), |inner| inner.flaw);
            return Content::Value;
        }
        if callee == Role::Ignored || (self.list.is_suffix && len <= 2 && count(children, DATA) == 0) {
            return Content::Value;
        }
        if let [only] = children {
            let is_unwrapped = is_call && only.is(NUMBER) || callee == Role::Append && only.is(DATA);
            if is_unwrapped || only.is(ROW) && !only.is(BRACKETED) {
                *value = *only;
                value.mark(BRACKETED, !is_call);
                return Content::Value;
            }
        }
        // Unquoted words in a call are variables.
        let are_words = count(children, WORD) == len;
        if !(is_call && are_words)
            && let Some(merged) = merge(self.source, children, &mut self.store)
        {
            *value = merged;
            value.traits |= BRACKETED;
            value.spare = self.gap.separators;
            return Content::Value;
        }
        let (mut leading_numbers, mut has_labels) = (0, false);
        for (index, item) in children.iter_mut().enumerate() {
            if item.is(ROW_WORD) || (are_words && bracket == b'[' && len > 1) {
                item.make_row();
            }
            leading_numbers += usize::from(item.is(NUMBER) && index == leading_numbers);
            has_labels |= item.gap.label != Role::None;
        }
        let (data, numbers) = (count(children, DATA), count(children, NUMBER));
        let has_sizes =
            matches!(leading_numbers, 1 | 2) && numbers <= leading_numbers + 1 && numbers + data + empties == len;
        if data == 0 && (empties == 0 || numbers == 0 || matches!(callee, Role::Unknown | Role::Container)) {
            Content::Value
        } else if data == 0 || has_sizes || has_labels || (self.list.has_statements && data < len) {
            Content::Parts
        } else {
            Content::Table
        }
    }

    fn hand_over_table(&mut self, span: Span) -> Result<(), Error> {
        self.flush(self.list.base)?;
        let List { gap, name, bracket, .. } = self.list;
        self.cases.context = self.outer.last().unwrap_or(&self.list).context;
        self.cases.table(&Table { items: &self.items, store: &self.store, span, gap, name, bracket, header: &[] })
    }
}
