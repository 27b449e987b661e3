//! The signs that give a value a name, or compare it with another.

use super::item::*;
use super::names::{Role, variable};
use super::reader::Reader;
use super::source::Span;

/// Before one `=`.
const MAX_NAMES: usize = 64;

impl Reader<'_> {
    /// Takes in `==`, `!=` or an arrow.
    pub fn compare(&mut self, sign: Span) {
        self.gap.separators = 1;
        self.gap.link = match self.source.slice(sign) {
            [b'=', b'=', ..] if self.source.bytes[self.first_word.start..].starts_with(b"assert not ") => Link::Denied,
            [b'=', b'=', ..] => Link::Compared,
            // `if (result != 14) fail()` expects 14, and `assert result != 14` does not.
            [b'!', ..] if self.source.slice(self.first_word) == b"if" => Link::Compared,
            [b'!', ..] => Link::Denied,
            _ => Link::None,
        };
    }

    /// Takes in `=`, `:` or `>`, which makes the last item the name of the next.
    pub fn assign(&mut self, sign: Span) {
        let (source, bracket) = (self.source, self.list.bracket);
        let byte = source.at(sign.end - 1);
        if byte == b'>' && source.vocabulary.role(source.slice(self.first_word)) == Role::Assertion {
            (self.gap.separators, self.gap.link) = (1, Link::Denied);
            return;
        }
        let is_joined = self.gap.is_joined();
        let is_name = |item: &Item| {
            let is_text = item.is(WORD | NUMBER | ROW | CELLS) || item.gap.label != Role::None;
            is_joined
                && is_text
                && item.gap.link != Link::Compared
                && !item.is(TUPLE)
                && !item.is_all(BRACKETED | QUOTED)
        };
        let Some(mut name) = self.children().last().copied().filter(is_name) else {
            return;
        };
        let role = name.role(source);
        let is_row =
            name.is(ROW | ROW_WORD) && name.len > 1 && role == Role::Unknown && (bracket == b'[' || !name.is(SMALL));
        if is_row && (bracket == b'[' || name.is(QUOTED)) {
            // It must not vanish from its board, so the sign is left there to be refused.
            return self.push(Item { span: sign, ..Item::default() });
        }
        self.unpush();
        let is_change = byte == b'=' && b"+-*/%".contains(&source.at(sign.start.wrapping_sub(1))) && name.is(WORD);
        if is_change && let Some(&mut word) = self.last_joined(WORD).filter(|_| name.len == 1) {
            name = word;
            self.unpush();
        }
        let is_several = byte == b'=' && self.take_names(&name);
        // In `n: Int = 5` the first name counts. Neither `1: AAB` nor `if n > 0` has a name.
        let is_type = matches!(role, Role::Unknown | Role::Container) && self.name.exists();
        let is_condition = byte == b'>' && role.is_size() && name.gap.line_ends == 0;
        if !is_several && !is_type && !is_condition && !name.is(NUMBER) {
            let label = self.gap.label;
            self.give_name(&name);
            if role == Role::Unknown && label != Role::None {
                self.gap.label = label;
            } else if role == Role::Answer && matches!(source.slice(self.first_word), b"static" | b"private") {
                // A field is the solution's own.
                self.gap.label = Role::Unknown;
            }
            if byte == b'>' {
                self.name = Span::NOWHERE;
            }
        }
        self.drop_phrase();
        if byte == b'=' {
            self.gap.link = if is_change { Link::Changed } else { Link::Assigned };
        }
    }

    pub fn give_name(&mut self, name: &Item) {
        self.gap.label = name.role(self.source);
        self.name_variable(Span { start: name.cells, end: name.cells + name.len });
    }

    pub fn name_variable(&mut self, name: Span) {
        self.name = if name.len() > 0 { name } else { Span::NOWHERE };
        self.variables.insert(variable(self.source.slice(name)));
    }

    /// Takes back the other names of `m, n = 4, 5`, each of which then waits for its value. Tells if there were any.
    fn take_names(&mut self, last: &Item) -> bool {
        let (source, mut next) = (self.source, *last);
        let follows_comma =
            |item: &Item| item.gap.line_ends == 0 && source.bytes[..item.span.start].trim_ascii_end().ends_with(b",");
        let mut names = Vec::new();
        while follows_comma(&next) {
            let Some(&before) = self.children().iter().rev().nth(names.len()) else { return false };
            if !before.is(WORD) || before.name.exists() || self.list.bracket == b'(' || names.len() == MAX_NAMES {
                return false;
            }
            names.push(std::mem::replace(&mut next, before));
        }
        // `int m, n = 5` gives only n a value.
        if names.is_empty() || next.gap.is_joined() {
            return false;
        }
        self.items.truncate(self.items.len() + 1 - names.len());
        self.unpush();
        self.give_name(&next);
        self.list.later_names = names;
        true
    }
}
