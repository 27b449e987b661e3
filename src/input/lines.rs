//! Data without brackets: a line is a list too.

use super::item::*;
use super::merge::merge;
use super::names::{Role, variable};
use super::reader::Reader;
use super::shape::{fits_neighbour, neighbours};
use super::source::{Source, Span};

impl Reader<'_> {
    pub fn end_line(&mut self) {
        let is_outermost = self.list.bracket == 0;
        let base = self.line_base.max(self.list.base);
        let line = self.items.get(base..).unwrap_or_default();
        // Within brackets only the lines of a multi-line string count, and those have no commas or quotes.
        let is_plain = |item: &Item| item.gap.separators == 0 && !item.is(QUOTED);
        let is_own_list = is_outermost || (line.len() > 1 && self.gap.separators == 0 && line.iter().all(is_plain));
        if line.first().is_some_and(|first| first.gap.line_ends > 0) && is_own_list {
            self.drop_bullet(base);
            self.drop_remark(base);
            self.merge_line(base);
        }
        if is_outermost {
            self.gap.separators = 0;
            if self.items.last().is_some_and(|item| !item.is(DATA | NUMBER)) {
                self.flush();
            }
        }
        self.gap.tabs = 0;
        self.gap.line_ends = self.gap.line_ends.saturating_add(1);
        self.line_base = self.items.len();
        self.list.later_names.clear();
        // A colon that ends a line opens a block or follows a title. It names no variable.
        if self.gap.link != Link::Assigned && is_outermost {
            self.name = Span::NOWHERE;
        }
    }

    fn drop_bullet(&mut self, base: usize) {
        if let Some([bullet, next, ..]) = self.items.get_mut(base..)
            && matches!(self.source.slice(bullet.span), b"-" | b"*")
            && !next.is(CELL)
        {
            next.gap = bullet.gap;
            self.items.remove(base);
        }
    }

    /// Drops the words after a command, and the serial number of a heading such as `Sample output 2`.
    fn drop_remark(&mut self, base: usize) {
        let source = self.source;
        let line = self.items.get(base..).unwrap_or_default();
        let len = match line {
            [title, label, serial]
                if serial.is(NUMBER)
                    && serial.gap.is_joined()
                    && title.role(source) == Role::Title
                    && label.role(source) == Role::Answer =>
            {
                self.items.truncate(base + 1);
                self.unpush();
                self.gap.label = Role::Answer;
                return;
            }
            [first, ..] if first.is(TUPLE) => 1,
            _ => 4,
        };
        if let Some((command, remark @ [word, ..])) = line.split_at_checked(len)
            && count(command, WHOLE | TUPLE) == len
            && word.traits & (WORD | WHOLE) == WORD
            && count(line, CELL) < line.len()
            && source.at(word.cells) != b'*'
            && count(remark, NUMBER) < 4
            && count(remark, DATA) == 0
        {
            self.items.truncate(base + len);
        }
    }

    /// Makes one row or command of the items from `base` on, if they look like one.
    fn merge_line(&mut self, base: usize) {
        let source = self.source;
        // In `size = n` and `plan = plans[0]` the word is a variable.
        if let Some([only]) = self.items.get(base..)
            && only.gap.link == Link::Assigned
            && only.is(WORD)
            && self.variables.contains(variable(only.text(source)))
        {
            return;
        }
        let line = self.items.get_mut(base..).unwrap_or_default();
        if let [only] = line {
            if only.is(NUMBER) {
                if only.flaw == 0 && source.at(only.span.end) == b'\n' && fits_neighbour(source, only.span.start) {
                    only.make_row();
                }
                return;
            } else if only.is(WORD) && (only.len > 1 || only.gap.separators == 0) {
                return self.take_lone_word();
            }
        }
        if let Some(mut merged) = merge(source, line, &mut self.store) {
            merged.spare = self.gap.separators.max(self.gap.tabs);
            // Two numbers are sizes.
            if merged.is(TUPLE) && merged.len < 3 && !merged.is(ZEROS) {
                return;
            }
            line[0] = merged;
        } else if line.iter().all(|item| item.is(WORD) && item.flaw == 0 && item.len == line[0].len) {
            return line.iter_mut().for_each(Item::make_row);
        } else if is_slipped_row(source, line) {
            // It must not vanish from its board, so it stays a row, with a flaw.
            line[0].make_row();
            line[0].span.end = line[line.len() - 1].span.end;
            if line[0].flaw == 0 {
                line[0].flaw = line[1].span.start + 1;
            }
        } else {
            return;
        }
        self.items.truncate(base + 1);
    }

    /// A word alone on its line is a row, a title, or a label that passes to the next item.
    fn take_lone_word(&mut self) {
        let source = self.source;
        let Some(word) = self.items.last_mut() else { return };
        // Escaped line ends share one real line, which must not be searched again for each of them.
        let mut end = word.span.end;
        while !matches!(source.at(end), b'\n' | b'\\') {
            end += 1;
        }
        let is_serial = matches!(word.text(source), [b'1'..=b'9', b'.'] | [b'1'..=b'9', b'0'..=b'9', b'.']);
        if is_serial && source.at(end) == b'\n' && !neighbours(source, end)[0].exists() {
            return;
        }
        if (word.flaw == 0 && !word.is(SMALL)) || source.at(end) == b'\\' {
            return word.make_row();
        }
        let (mut is_among_small, mut may_be_row, mut is_beside_capitals) = (false, false, false);
        for row in &neighbours(source, end) {
            let has_small = row.letters & SMALL != 0;
            is_among_small |= has_small && row.cells == word.len;
            may_be_row |=
                row.cells == word.len || row.exists() && if word.is(SMALL) { has_small } else { word.is(CAPITAL) };
            is_beside_capitals |= row.letters & CAPITAL != 0;
        }
        let role = word.role(source);
        if role != Role::Unknown && !is_among_small && !word.text(source).contains(&b'.') {
            self.unpush();
            // Below the name of a table, that of an answer is one more column heading.
            self.gap.label = if self.gap.label == Role::Table && role.is_answer() { Role::None } else { role };
        } else if may_be_row || !is_beside_capitals && word.flaw == 0 {
            word.make_row();
        } else if word.flaw == 0 {
            // A title differs from the rows beside it in both width and alphabet.
            self.skipped.keep_first(word.span);
        }
    }
}

/// Whether a line that starts with a word in capitals is most likely a row with a slip in it.
fn is_slipped_row(source: &Source, line: &[Item]) -> bool {
    let [first, second, ..] = line else { return false };
    let is_row = |item: &Item| item.is(WORD) && item.is(ROW_WORD | CELL) && !item.is(SMALL) && item.len == first.len;
    first.traits & (WORD | CAPITAL | SMALL) == WORD | CAPITAL
        && !matches!(first.role(source), Role::M | Role::N | Role::Table | Role::Answer | Role::Expected | Role::Title)
        && !(first.len == 1 && second.is(SMALL))
        && count(line, DATA) == 0
        && !(is_row(first) && is_row(second))
}
