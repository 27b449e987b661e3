//! Lists in brackets. A list shrinks to one item when it closes, or is mentioned as a table or part by part.

use super::item::*;
use super::mentions::{Mention, Unmatched, Value, WHOLE_TEXT};
use super::merge::merge;
use super::messages::TOO_DEEP;
use super::names::{Role, starts_definition};
use super::reader::Reader;
use super::source::Span;
use super::table::Table;
use crate::blocks::MAX_SIDE;
use crate::message::Error;
use std::mem::{replace, take};

const MAX_DEPTH: usize = 64;

/// An open bracket, or the text as a whole.
#[derive(Default)]
pub struct List {
    pub bracket: u8,
    pub start: usize,
    /// Its first item's index.
    pub base: usize,
    pub gap: Gap,
    pub name: Span,
    pub callee: Role,
    /// Whether it follows a dot, as in `.toBe(14)`.
    is_method: bool,
    /// Whether it touches a word, as in `board[0]` or `int[]`.
    is_suffix: bool,
    pub has_statements: bool,
    /// Its index among the mentions, once something in it is mentioned. It is then no table itself.
    pub mention: Option<usize>,
    /// The names in `m, n = 4, 5` that still lack their values, the next one last.
    pub later_names: Vec<Item>,
}

/// What a closing list turns out to be.
enum Content {
    /// One value for the list around it.
    Value(Item),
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
        let mut receiver = Span::NOWHERE;
        let is_defined = |item: &Item| starts_definition(source.slice(item.span));
        let is_definition = self.gap.is_joined() && self.children().iter().rev().take(2).any(is_defined);
        if let Some(word) = self.last_joined(WORD) {
            if bracket == b'(' {
                callee = if is_definition { Role::Definition } else { source.vocabulary.callee(word.text(source)) };
            }
            if callee == Role::Change
                && let Some(dot) = word.text(source).iter().rposition(|&byte| byte == b'.')
            {
                receiver = Span { start: word.cells, end: word.cells + dot };
            }
            // A macro such as `EXPECT_EQ` is no row.
            if matches!(callee, Role::Assertion | Role::Denial | Role::Title) {
                word.traits &= !ROW_WORD;
            }
            is_suffix = bracket == b'[' && word.span.end == start && source.at(start - 1) != b'!';
            is_method = source.at(word.span.start) == b'.' && word.is(SMALL) && callee != Role::Solution;
        }
        // That of `boards[0].push_back(…)` is a word of its own.
        if let [.., indexed, _] = self.children()
            && receiver.exists()
            && indexed.is(WORD)
            && indexed.span.end == receiver.end
        {
            receiver = indexed.span;
        }
        if !is_suffix {
            self.drop_phrase();
            // The `[][]` of Go's `[][]int{…}`.
            while self.last_joined(EMPTY).is_some() {
                self.unpush();
            }
        }
        self.has_call |= callee != Role::None || bracket == b'(' && self.name.exists();
        if receiver.exists() && (!self.name.exists() || source.slice(self.name) == source.slice(receiver)) {
            self.name_variable(receiver);
        }
        if is_method && matches!(callee, Role::Assertion | Role::Expected) {
            self.gap.link = Link::Compared;
        }
        let (base, gap, name) = (self.items.len(), self.take_gap(), take(&mut self.name));
        let list = List { bracket, start, base, gap, name, callee, is_method, is_suffix, ..List::default() };
        self.outer.push(replace(&mut self.list, list));
        Ok(())
    }

    pub fn close(&mut self, end: usize) {
        let (bracket, closer) = (self.list.bracket, self.source.at(end));
        if !matches!([bracket, closer], [b'(', b')'] | [b'[', b']'] | [b'{', b'}']) {
            self.note_unmatched(end);
            if bracket == 0 {
                self.push(Item { span: Span::one(end), ..Item::default() });
                return;
            }
        }
        let span = Span { start: self.list.start, end: end + 1 };
        let content = self.reduce();
        if matches!(content, Content::Parts) {
            self.flush();
        }
        let list = replace(&mut self.list, self.outer.pop().unwrap_or_default());
        self.line_base = self.line_base.min(list.base);
        (self.gap, self.name) = (Gap { indent: list.gap.indent, ..Gap::default() }, Span::NOWHERE);
        match content {
            Content::Value(value) => self.take_value(Item { span, ..value }, &list),
            Content::Table => {
                let table = Table::new(self.items.split_off(list.base), span, list.bracket, &[]);
                self.flush();
                self.mention_table(table, list.gap, list.name, self.list.mention.unwrap_or(WHOLE_TEXT));
            }
            Content::Parts => self.end_mention(&list, span),
        }
    }

    fn end_mention(&mut self, list: &List, span: Span) {
        let (at, end) = (list.mention.unwrap_or(WHOLE_TEXT), self.mentions.len());
        // `np.array([…])` is its table.
        let is_only_table =
            |inner: &mut Mention| list.callee == Role::Container && end == at + 2 && inner.table().is_some();
        self.mentions[at].value =
            self.mentions.pop_if(is_only_table).map_or(Value::List { callee: list.callee, end }, |inner| inner.value);
        self.mentions[at].span = span;
    }

    fn take_value(&mut self, mut value: Item, list: &List) {
        let (&List { gap, name, is_method, is_suffix, .. }, span) = (list, value.span);
        // A variable is looked up by its own text.
        if value.is(WORD) {
            value.span = Span { start: value.cells, end: value.cells + value.len };
        }
        self.items.truncate(list.base);
        if let Some(before) = self.items.last_mut().filter(|_| gap.is_joined()) {
            if is_suffix && !value.is(TUPLE) && !value.is_all(CELLS | QUOTED) {
                before.span.end = span.end;
                return;
            }
            // `"AAB".toCharArray()` is still the row, but the spaces of `"AA BB".split()` are no empty cells.
            if is_method && before.is(ROW) {
                let space = before.text(self.source).iter().take(MAX_SIDE).position(|&byte| byte == b' ');
                before.flaw = space.map_or(before.flaw, |space| before.cells + space + 1);
                return;
            }
        }
        (self.gap, self.name) = (gap, name);
        self.push(value);
    }

    /// Keeps a bracket without a partner, unless it is a block's in a fragment of code, or that of `1)`.
    fn note_unmatched(&mut self, closer: usize) {
        let List { bracket, start, name, callee, .. } = self.list;
        let is_square = bracket == b'[' || self.source.at(closer) == b']';
        let follows_table = self.mentions.last().is_some_and(|last| last.table().is_some()) && self.items.is_empty();
        let is_in_table = self.items.last().is_some_and(|item| item.is(DATA | ROW_WORD)) || self.is_cut_table();
        let cuts_table = is_in_table && (bracket != 0 || (self.source.at(closer) != b')' && self.gap.line_ends == 0));
        if cuts_table
            || is_square
            || name.exists()
            || callee == Role::Container
            || bracket == 0 && (is_in_table || follows_table && self.gap.line_ends == 0)
        {
            let is_data = |item: &&Item| {
                item.flaw == 0
                    && (item.is_all(ROW | QUOTED | CAPITAL) && !item.is(SMALL) || item.is(TUPLE) && item.len == 4)
            };
            let is_argument = self.outer.iter().rev().take(2).any(|outer| outer.callee == Role::Solution);
            let cuts_case = cuts_table && (is_argument || self.items.iter().rev().take(6).filter(is_data).count() > 1);
            let extent = Span { start: if bracket == 0 { closer } else { start }, end: closer + 1 };
            self.unmatched.push(Unmatched { extent, cuts_table, cuts_case });
        }
    }

    /// Whether the open list is a command, or the start of a table, that the text breaks off in.
    fn is_cut_table(&self) -> bool {
        let is_in_table = self.items.get(self.list.base.wrapping_sub(1)).is_some_and(|item| item.is(DATA));
        let starts_table = self.outer.last().is_some_and(|outer| {
            outer.callee == Role::Solution || (outer.bracket == b'[' && self.list.bracket == b'[')
        });
        self.list.mention.is_none() && (is_in_table || starts_table)
    }

    /// Says what the closing list is.
    fn reduce(&mut self) -> Content {
        let List { bracket, callee, base, .. } = self.list;
        let (is_call, no_data) = (bracket == b'(', Content::Value(Item::default()));
        let children = self.items.get(base..).unwrap_or_default();
        let (len, empties) = (children.len(), count(children, EMPTY));
        let is_check = |callee| matches!(callee, Role::Solution | Role::Assertion | Role::Denial | Role::Expected);
        let is_in_check = self.outer.last().is_some_and(|outer| is_check(outer.callee));
        // A function of another name may be the solution, or print its result.
        let takes_variables = matches!(callee, Role::Unknown | Role::Title | Role::Table | Role::Ignored)
            && len <= 4
            && count(children, WORD | NUMBER | EMPTY) == len
            && children.iter().any(|item| self.is_variable(item));
        if self.list.mention.is_some() || len > 0 && is_check(callee) || takes_variables {
            return Content::Parts;
        }
        if len <= 1 && empties == len {
            let is_no_list = is_call && !matches!(callee, Role::None | Role::Container);
            let flaw = children.first().map_or(is_no_list.into(), |inner| inner.flaw);
            return Content::Value(Item { traits: EMPTY, flaw, ..Item::default() });
        }
        if matches!(callee, Role::Ignored | Role::Definition)
            || (self.list.is_suffix && len <= 2 && count(children, DATA) == 0)
        {
            return no_data;
        }
        if let &[mut only] = children {
            // `(1)` at the start of a line is a serial number.
            let is_serial = callee == Role::None && self.list.gap.line_ends > 0 && !self.list.name.exists();
            let is_unwrapped = is_call && (only.is(NUMBER) && !is_serial || is_in_check && self.is_variable(&only))
                || callee == Role::Change && only.is(DATA);
            if is_unwrapped || only.is(ROW) && !only.is(BRACKETED) {
                only.mark(BRACKETED, !is_call);
                return Content::Value(only);
            }
        }
        // Unquoted words in a call, or with an index, are variables.
        let are_words = count(children, WORD) == len;
        if is_call && are_words && !children.iter().any(|item| item.is(ROW_WORD))
            || children.iter().any(|item| item.is(WORD) && item.span.len() > item.len) && count(children, DATA) == 0
        {
            return no_data;
        }
        if !(is_call && are_words)
            && let Some(merged) = merge(self.source, children, &mut self.store)
        {
            return Content::Value(Item { traits: merged.traits | BRACKETED, spare: self.gap.separators, ..merged });
        }
        let children = &mut self.items[base..];
        for item in children.iter_mut().filter(|item| item.is(ROW_WORD) || (are_words && bracket == b'[' && len > 1)) {
            item.make_row();
        }
        let (data, numbers) = (count(children, DATA), count(children, NUMBER));
        let leading_numbers = children.iter().take_while(|item| item.is(NUMBER)).count();
        let has_sizes =
            matches!(leading_numbers, 1 | 2) && numbers <= leading_numbers + 1 && numbers + data + empties == len;
        let has_names = children.iter().any(|item| item.gap.label != Role::None || item.name.exists());
        let is_block = self.list.has_statements && bracket == b'{' && data * 2 <= len;
        if data == 0 && (empties == 0 || numbers == 0 || matches!(callee, Role::Unknown | Role::Container)) {
            no_data
        } else if data == 0 || has_sizes || has_names || is_block {
            Content::Parts
        } else {
            Content::Table
        }
    }
}
