//! Turns waiting items into mentions. Rows or commands that follow each other become one table.

use super::item::*;
use super::mentions::{Mention, Value, WHOLE_TEXT};
use super::names::{Role, variable};
use super::reader::Reader;
use super::source::{Source, Span};
use super::table::Table;
use std::mem::take;

/// A row of names, and one of units.
const MAX_HEADER_LINES: usize = 2;

/// The most words of an expression that a note quotes.
const MAX_PHRASE: usize = 8;

impl Reader<'_> {
    /// Mentions every waiting item, and every open list that they are in.
    pub fn flush(&mut self) {
        let mut items = take(&mut self.items);
        let mut scope = WHOLE_TEXT;
        for depth in 0..=self.outer.len() {
            let end = if depth == self.outer.len() {
                items.len()
            } else {
                self.outer.get(depth + 1).unwrap_or(&self.list).base
            };
            let list = self.outer.get_mut(depth).unwrap_or(&mut self.list);
            scope = *list.mention.get_or_insert_with(|| {
                let value = Value::List { callee: list.callee, end: usize::MAX };
                self.mentions.push(Mention {
                    value,
                    span: Span::one(list.start),
                    gap: list.gap,
                    name: list.name,
                    scope,
                });
                self.mentions.len() - 1
            });
            let (start, callee) = (take(&mut list.base), list.callee);
            self.mention_items(&mut items[start..end], scope, callee);
        }
        items.clear();
        (self.items, self.line_base) = (items, 0);
    }

    pub fn mention_table(&mut self, mut table: Table, gap: Gap, name: Span, scope: usize) {
        let comment = take(&mut self.commented_out);
        let is_next_line = comment.exists()
            && table.bracket == 0
            && !name.exists()
            && self.source.slice(Span { start: comment.end, end: table.span.start }).trim_ascii().is_empty();
        if table.survey.is_bare || comment.start > table.span.start || is_next_line {
            table.comment = comment;
        }
        self.mentions.push(Mention { span: table.span, value: Value::Table(Box::new(table)), gap, name, scope });
    }

    /// Whether an item is a name that has been given a value, with no index after it.
    pub fn is_variable(&self, item: &Item) -> bool {
        item.is(WORD) && self.variables.contains(variable(self.source.slice(item.span)))
    }

    fn mention_items(&mut self, items: &mut [Item], scope: usize, callee: Role) {
        let (source, is_call) = (self.source, callee == Role::Solution);
        // Elsewhere a word in capitals is a constant.
        if !is_call && callee != Role::Assertion {
            let is_row = |item: &&mut Item| item.is_all(ROW_WORD | CAPITAL) && item.gap.link != Link::Compared;
            items.iter_mut().filter(is_row).for_each(Item::make_row);
        }
        let (mut label, mut header) = (Role::None, None);
        let mut index = 0;
        while let Some(item) = items.get_mut(index) {
            // A word names what follows it even without a colon: `answer 14`, `Test 2`.
            if item.gap.is_joined() && item.gap.label == Role::None {
                item.gap.label = label;
                if item.is(NUMBER) && label == Role::Title {
                    item.traits = 0;
                }
            }
            let (item, rest) = (&items[index], &items[index..]);
            let joined = rest.get(1).filter(|next| next.gap.is_joined());
            label = if item.is(WORD) && joined.is_some() {
                source.vocabulary.callee(item.text(source))
            } else {
                Role::None
            };
            let mut len = 1;
            if item.is(DATA) || (item.is(EMPTY) && item.flaw == 0) {
                len = run_length(source, rest, self.announced_rows());
                let is_header = item.is(CELLS)
                    && !source.slice(item.span).contains(&b'0')
                    && len <= MAX_HEADER_LINES
                    && rest.get(len).is_some_and(|next| {
                        next.is(TUPLE) && next.len == item.len && (len == 1 || next.gap.line_ends == 1)
                    });
                if is_header {
                    header = Some(item.cells);
                } else {
                    let rows = rest[..if item.is(EMPTY) { 0 } else { len }].to_vec();
                    let header = header.take().and_then(|cells| self.store.get(cells..)).unwrap_or_default();
                    let table = Table::new(rows, item.span.to(rest[len - 1].span), 0, header);
                    self.mention_table(table, item.gap, item.name, scope);
                }
            } else {
                // `n = 2 * 5` is not worked out, and the `int n` among a function's parameters is no variable.
                let is_operand = item.gap.link == Link::Changed
                    || is_call
                        && index > 0
                        && item.gap.is_joined()
                        && items[index - 1].is(WORD)
                        && !item.gap.label.is_size()
                    || (is_call || matches!(item.gap.link, Link::Assigned | Link::Compared))
                        && joined.is_some_and(|next| next.is(WORD) && b"+-*/%".contains(&source.at(next.span.start)));
                let value = match item {
                    _ if is_operand => Value::Text,
                    _ if item.is(NUMBER) => Value::Number(item.numbers[0]),
                    _ if self.is_variable(item) => Value::Variable,
                    _ => Value::Text,
                };
                let phrase = rest[1..].iter().take(MAX_PHRASE).take_while(|next| is_operand && next.gap.is_joined());
                let span = item.span.to(phrase.last().unwrap_or(item).span);
                self.mention(Mention { value, span, gap: item.gap, name: item.name, scope }, callee);
            }
            index += len;
        }
    }

    /// Words that follow each other are one mention, so that prose takes little room.
    fn mention(&mut self, new: Mention, callee: Role) {
        if let Some(last @ Mention { value: Value::Text, .. }) = self.mentions.last_mut()
            && matches!(new.value, Value::Text)
            && last.scope == new.scope
            && !new.name.exists()
            && !new.gap.label.is_answer()
            && new.gap.link == Link::None
        {
            if callee != Role::None && new.gap.is_joined() {
                return last.span.end = new.span.end;
            } else if callee == Role::None && (last.starts_line() || !new.starts_line()) {
                return last.gap.line_ends = last.gap.line_ends.max(new.gap.line_ends);
            }
        }
        self.mentions.push(new);
    }

    /// The m that stands just before the next table, or 0.
    fn announced_rows(&self) -> usize {
        let named = self.mentions.iter().rev().take(3).find(|mention| mention.gap.label == Role::M);
        let m = match &self.mentions[..] {
            [.., m, n] if n.number().is_some() => named.or(Some(m)),
            _ => named,
        };
        m.and_then(Mention::number).unwrap_or(0) as usize
    }
}

/// How many of the items, from the first on, make one table. At least one does.
fn run_length(source: &Source, items: &[Item], announced_rows: usize) -> usize {
    let mut shared = ANY_ROW | TUPLE;
    let (mut width, mut is_spaced_out) = (0, true);
    for (index, item) in items.iter().enumerate() {
        shared &= if item.is(ANY_ROW) { ANY_ROW } else { 0 } | item.traits & TUPLE;
        // A name starts another table, unless one is being filled in, as in `board[1] = "AAC"`.
        let is_named = item.gap.label != Role::None || item.name.exists();
        let is_same_variable = item.name.exists()
            && source.slice(item.name) == source.slice(items[0].name)
            && item.is(BRACKETED | QUOTED)
            && !item.is_all(BRACKETED | QUOTED);
        if shared == 0 || (index > 0 && (is_named && !is_same_variable || item.gap.link == Link::Compared)) {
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
