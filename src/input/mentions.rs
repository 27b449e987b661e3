//! What the text mentions, in its order: tables, numbers, variables, and the calls and lists around them.

use super::item::{Gap, Link};
use super::names::Role;
use super::source::{Source, Span};
use super::table::Table;
use std::iter::successors;
use std::ops::Index;

/// The index of the list that is the text as a whole.
pub const WHOLE_TEXT: usize = 0;

pub enum Value {
    Number(i32),
    Table(Box<Table>),
    /// A name that has been given a value somewhere above.
    Variable,
    /// A call, a block or a list of several things. Those are the mentions after it, up to `end`.
    List {
        callee: Role,
        end: usize,
    },
    /// Prose, or code that is none of the above.
    Text,
}

pub struct Mention {
    pub value: Value,
    pub span: Span,
    pub gap: Gap,
    /// The variable or the key that it is given to.
    pub name: Span,
    /// The index of the list that it is in.
    pub scope: usize,
}

impl Mention {
    pub fn number(&self) -> Option<i32> {
        if let Value::Number(number) = self.value { Some(number) } else { None }
    }

    pub fn table(&self) -> Option<&Table> {
        if let Value::Table(table) = &self.value { Some(table) } else { None }
    }

    pub fn callee(&self) -> Option<Role> {
        if let Value::List { callee, .. } = self.value { Some(callee) } else { None }
    }

    /// Whether it is 0 or an empty list, as a variable is before it is filled.
    pub fn is_blank(&self) -> bool {
        self.number() == Some(0) || self.table().is_some_and(|table| table.items.is_empty())
    }

    pub fn starts_line(&self) -> bool {
        self.gap.line_ends > 0
    }

    /// Whether it is a number with no name, outside comments.
    pub fn is_bare_number(&self) -> bool {
        self.number().is_some() && self.gap.label == Role::None && self.gap.link != Link::Remark
    }
}

/// A bracket without a partner.
pub struct Unmatched {
    /// From the bracket to where its list was taken to end.
    pub extent: Span,
    /// Whether it breaks off rows or commands, and whether those are a case's even in a program.
    pub cuts_table: bool,
    pub cuts_case: bool,
}

pub struct Mentions<'a> {
    pub source: &'a Source<'a>,
    pub all: Vec<Mention>,
    /// The cells of rows that are written cell by cell.
    pub store: Vec<u8>,
    /// Whether the text is a program, whose own lists and variables must not pass for cases.
    pub is_code: bool,
    pub has_data_in_comments: bool,
    /// The first line that was taken for a title, though it could be a row.
    pub skipped: Span,
    /// Comments at the end of a line that speak of an answer, but do not plainly give one.
    pub unclear_remarks: Vec<Span>,
    pub unmatched: Vec<Unmatched>,
}

impl Index<usize> for Mentions<'_> {
    type Output = Mention;

    fn index(&self, at: usize) -> &Mention {
        &self.all[at]
    }
}

impl Mentions<'_> {
    /// The index after a mention and all that it holds.
    pub fn end(&self, at: usize) -> usize {
        if let Value::List { end, .. } = self[at].value { end } else { at + 1 }
    }

    pub fn holds(&self, outer: usize, at: usize) -> bool {
        (outer..self.end(outer)).contains(&at)
    }

    /// The next mention in the same list.
    pub fn next(&self, at: usize) -> Option<usize> {
        Some(self.end(at)).filter(|&next| next < self.end(self[at].scope))
    }

    pub fn previous(&self, at: usize) -> Option<usize> {
        let outwards = successors(Some(at - 1), |&inner| Some(self[inner].scope));
        outwards.take_while(|&other| other > self[at].scope).last()
    }

    pub fn children(&self, list: usize) -> impl Iterator<Item = usize> {
        successors(Some(list + 1).filter(|&first| first < self.end(list)), |&child| self.next(child))
    }

    /// In a program, a mention that is indented further than another is some function's own.
    pub fn is_local(&self, at: usize, other: usize) -> bool {
        self.is_code && self[at].gap.indent > self[other].gap.indent && at != self.end(other)
    }

    /// Whether a value holds at another place.
    pub fn reaches(&self, value: usize, place: usize) -> bool {
        self.holds(self[value].scope, place) && !self.is_local(value, place)
    }

    /// Whether a mention leaves its variable with some of an `old` table, as `+=`, `.append(…)` and `[0] =` do.
    pub fn changes(&self, at: usize, old: usize) -> bool {
        let (mention, table) = (&self[at], self[at].table());
        let Some(old_table) = self[old].table() else { return false };
        // A whole table is one of several cases, as in `boards[1] = […]` and a second `boards.append([…])`.
        let is_part = mention.callee().is_none() && table.is_none_or(|table| table.bracket == 0);
        match self.source.bytes.get(mention.name.end..).unwrap_or_default() {
            after if after.starts_with(b".clear") => false,
            [b'.', ..] => is_part || self[old].gap.link == Link::Assigned,
            [b'[', ..] => is_part && table.map_or(0, |table| table.items.len()) < old_table.items.len(),
            _ => mention.gap.link == Link::Changed,
        }
    }

    /// A slice such as `[1:]` or a change such as `.reverse`, if one starts at this position in the source.
    pub fn operation_at(&self, start: usize) -> Option<Span> {
        let (&sign, rest) = self.source.bytes.get(start..)?.split_first()?;
        let run = |is_part: fn(&u8) -> bool| &rest[..rest.iter().take_while(|byte| is_part(byte)).count()];
        let (bounds, method) = (run(|byte| b"0123456789:- ".contains(byte)), run(u8::is_ascii_alphabetic));
        let len = match sign {
            // `[:]` only copies.
            b'[' if bounds.contains(&b':') && bounds.iter().any(u8::is_ascii_digit) => bounds.len() + 1,
            b'.' if self.source.vocabulary.role(method) == Role::Change => method.len(),
            _ => return None,
        };
        Some(Span { start, end: (start + 1 + len).min(self.source.bytes.len()) })
    }

    /// The last two of the numbers that lead up to a table: its m and n, or its n and the count of its commands.
    pub fn numbers_before(&self, table: usize) -> [Option<usize>; 2] {
        let scope = self[table].scope;
        let may_be_size = |&at: &usize| {
            let Mention { gap, .. } = &self[at];
            let is_answer = gap.label.is_answer() || gap.label == Role::Ignored || gap.link == Link::Remark;
            self[at].number().is_some() && self[at].scope == scope && !is_answer
        };
        let first = (0..table).rev().take(3).take_while(may_be_size).last().unwrap_or(table);
        // Numbers at the end of an earlier line belong to what begins it, such as a title or another case.
        let is_start = |&at: &usize| self[at].starts_line() || at < table && self[at].gap.label != Role::None;
        let start = (first..=table).find(is_start).filter(|_| scope == WHOLE_TEXT).unwrap_or(first);
        [2, 1].map(|back| table.checked_sub(back).filter(|&at| at >= start))
    }
}
