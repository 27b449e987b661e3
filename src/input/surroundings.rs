//! What stands between the tables, and which case each size and each answer belongs to.

use super::cases::{Cases, Guess};
use super::draft::Draft;
use super::facts::{Facts, Number, forget_within, within};
use super::item::Item;
use super::messages::NOT_DATA;
use super::names::Role;
use super::numbered::Value;
use super::source::Span;
use super::table::Table;
use crate::message::Error;
use std::mem::take;

/// How many cases back a variable is looked for.
const VARIABLE_REACH: usize = 64;

/// Two numbers that follow each other.
#[derive(Clone, Copy, Default)]
pub struct Sizes {
    pub m: Option<Number>,
    pub n: Option<Number>,
}

#[derive(Default)]
pub struct Nearby {
    /// The last numbers, if nothing else has come since.
    numbers: Sizes,
    /// A number that is compared with what follows, as in `assertEquals(14, …)`.
    compared: Option<Number>,
    /// Whether nothing but numbers has come since the current case.
    pub follows_case: bool,
    /// Whether the current case's answer is only the first number on a later line.
    is_answer_loose: bool,
    /// Whether the last numbers follow a word on their line, as in a title.
    is_in_prose: bool,
    /// Whether the case was only named, perhaps as a parameter, so that what follows may be a solution's own code.
    follows_variable: bool,
    /// Whether the current case is bare lines of commands, so that more numbers may be a broken one.
    pub follows_lines: bool,
}

impl Cases<'_> {
    pub fn announced_rows(&self) -> usize {
        self.nearby.numbers.m.or(self.waiting.m).map_or(0, Number::value)
    }

    /// Forgets what was waiting in a list that has closed.
    pub fn leave(&mut self, scope: usize) {
        forget_within(&mut self.waiting.m, scope);
        forget_within(&mut self.waiting.n, scope);
        forget_within(&mut self.standing_n, scope);
        forget_within(&mut self.waiting.count, scope);
        forget_within(&mut self.waiting.pieces, scope);
        forget_within(&mut self.nearby.numbers.m, scope);
        forget_within(&mut self.nearby.numbers.n, scope);
        forget_within(&mut self.nearby.compared, scope);
    }

    /// Takes note of the name that the next item or table is given.
    pub fn named(&mut self, label: Role) {
        let is_answered = self.draft_in(0).is_some_and(|draft| draft.facts.answer_label == Role::Expected);
        self.is_in_output |= label == Role::Answer && is_answered;
    }

    /// Takes note of something that is no data.
    pub fn other(&mut self, item: &Item) -> Result<(), Error> {
        let scope = self.context.scope;
        if self.nearby.follows_case
            && item.gap.is_joined()
            && self.is_sure
            && self.draft_in(0).is_some_and(|draft| draft.scope == scope)
            && matches!(self.source.slice(item.span), [b'*' | b'+'] | [b'*', b'0'..=b'9', ..] | [b'[', ..])
        {
            return Err(self.source.quote(&NOT_DATA, &[], item.span));
        }
        self.interrupt();
        Ok(())
    }

    pub fn interrupt(&mut self) {
        self.has_other_text = true;
        self.forget_empty_answer();
        self.skipped.keep_first(take(&mut self.leftover));
        self.nearby = Nearby { is_in_prose: true, ..Nearby::default() };
    }

    /// With code after it, `answer = 0` or `answer = []` was the start of a solution.
    fn forget_empty_answer(&mut self) {
        self.waiting.count.take_if(|count| count.value() == 0);
        self.waiting.pieces.take_if(|count| count.value() == 0);
    }

    pub fn number(&mut self, item: &Item) {
        let given = Number::new(item.numbers[0], item.span.start);
        let (label, starts_line) = (item.gap.label, item.gap.line_ends > 0);
        let Nearby { follows_case, is_in_prose, follows_variable, .. } = self.nearby;
        // Solutions are full of `n = 0` and `answer = 0`.
        let is_plausible = item.numbers[0] != 0
            || !(follows_variable && starts_line) && (follows_case || label.is_answer() && !is_in_prose);
        if is_plausible && (label.is_answer() || matches!(label, Role::M | Role::N)) {
            self.numbered.record(Value { name: item.name, role: label, given, first_piece: 0 });
        }
        match label {
            Role::M | Role::N if is_plausible => {
                if label == Role::N {
                    self.standing_n = given;
                }
                if self.give_size_back(label, given) {
                    return;
                }
            }
            Role::Answer | Role::Expected if is_plausible => return self.named_count(label, given),
            Role::Ignored | Role::Answer | Role::Expected => return self.interrupt(),
            _ => self.loose_number(item, given),
        }
        let nearby = &mut self.nearby;
        if label == Role::Assertion || self.context.callee == Role::Assertion {
            nearby.compared = nearby.compared.or(given);
        }
        nearby.numbers = Sizes { m: nearby.numbers.n.filter(|_| !(starts_line && is_in_prose)), n: given };
        nearby.is_in_prose &= label == Role::None && !starts_line;
    }

    /// An m or an n goes to a named table before it that lacks one, or else waits for the next. Says if it went.
    fn give_size_back(&mut self, label: Role, given: Option<Number>) -> bool {
        fn size(facts: &mut Facts, label: Role) -> &mut Option<Number> {
            if label == Role::M { &mut facts.m } else { &mut facts.n }
        }
        if let Some(draft) = self.draft_in(self.context.scope)
            && (draft.name != 0 || draft.scope > 0)
            && let lacking @ None = size(&mut draft.facts, label)
        {
            *lacking = given;
            if draft.board.is_some() {
                self.standing_n = None;
            }
            true
        } else {
            *size(&mut self.waiting, label) = given;
            false
        }
    }

    fn named_count(&mut self, label: Role, given: Option<Number>) {
        if let Some(Draft { facts, follows_answer: false, .. }) = self.draft_in(self.context.scope) {
            if facts.admit(facts.count.is_none(), label) {
                facts.count = given;
            }
        } else {
            (self.waiting.count, self.waiting.answer_label) = (given, label);
        }
        self.nearby.numbers = Sizes::default();
    }

    /// The first number after a case is its answer, unless it turns out to start the next case.
    fn loose_number(&mut self, item: &Item, given: Option<Number>) {
        let (is_unnamed, starts_line) = (item.gap.label == Role::None, item.gap.line_ends > 0);
        let is_first = is_unnamed && self.nearby.follows_case && self.nearby.numbers.n.is_none();
        let was_loose = take(&mut self.nearby.is_answer_loose);
        if let Some(draft) = self.draft_in(self.context.scope) {
            if is_first && draft.facts.count.is_none() {
                draft.facts.count = given;
                self.nearby.is_answer_loose = starts_line;
            } else if was_loose && !starts_line {
                draft.facts.count = None;
            }
        }
        if self.nearby.follows_lines && is_unnamed {
            if !self.leftover.exists() {
                self.leftover = item.span;
                self.is_leftover_apart |= item.gap.line_ends > 1;
            }
            self.leftover.end = item.span.end;
        }
    }

    /// A word among the arguments of `solution`, which may name an earlier table.
    pub fn variable(&mut self, name: u32, start: usize) {
        let recent = self.drafts.len().saturating_sub(VARIABLE_REACH)..self.drafts.len();
        if let Some(index) = recent.rev().find(|&index| self.drafts[index].name == name) {
            // What was only a guess is now known to be a case.
            (self.is_sure, self.are_lists_named, self.guess) = (true, true, Guess::default());
            self.find_sizes(false);
            self.claim(index, start);
            self.nearby.follows_variable = true;
        }
    }

    /// The variable that holds the current case's result, in an assertion. What it is compared with is the answer.
    pub fn result(&mut self, start: usize) {
        if self.current < self.drafts.len() {
            (self.waiting.count, self.sizes) = (self.nearby.compared, Sizes::default());
            self.claim(self.current, start);
        }
    }

    /// Sets `sizes` to the numbers that lead up to a table in its own list.
    pub fn find_sizes(&mut self, starts_line: bool) {
        let is_title = self.nearby.is_in_prose && starts_line && self.context.scope == 0;
        let scope = if is_title { usize::MAX } else { self.context.scope };
        self.sizes = Sizes { m: within(self.nearby.numbers.m, scope), n: within(self.nearby.numbers.n, scope) };
    }

    /// Makes a draft the current one, and gives it the sizes and the answer that came before `start`.
    pub fn claim(&mut self, index: usize, start: usize) {
        if self.context.callee == Role::Solution && self.waiting.answer_label == Role::Answer {
            self.forget_empty_answer();
        }
        let (waiting, scope) = (take(&mut self.waiting), self.context.scope);
        let is_named = |given: Option<Number>| given.is_some() && (given == waiting.m || given == waiting.n);
        let Sizes { mut m, mut n } = self.sizes;
        let is_board = self.drafts[index].board.is_some();
        if is_named(m) || is_board && (m.is_none() || is_named(n)) {
            (m, n) = (None, None);
        } else if !is_board {
            m = None;
        }
        if let Some(before) = self.draft_in(0).filter(|before| before.facts.count == m || before.facts.count == n) {
            before.facts.count = None;
        }
        forget_within(&mut self.nearby.compared, scope);
        let count = self.nearby.compared.or(waiting.count);
        let draft = &mut self.drafts[index];
        (draft.start, draft.scope) = (start, scope);
        draft.follows_answer |= count.is_some() || waiting.pieces.is_some();
        let facts = &mut draft.facts;
        facts.m = m.or(facts.m).or(waiting.m);
        facts.n = n.or(facts.n).or(waiting.n);
        facts.count = count.or(facts.count);
        if waiting.pieces.is_some() {
            (facts.pieces, facts.first_piece) = (waiting.pieces, waiting.first_piece);
        }
        self.current = index;
        self.nearby = Nearby { follows_case: true, ..Nearby::default() };
        self.leftover = Span::NOWHERE;
    }

    /// Takes a list of `[x, y, a]`, or an empty one, as an answer if it stands where one would.
    pub fn take_answer(&mut self, table: &Table) -> Result<bool, Error> {
        let (label, is_empty, nearby) = (table.gap.label, table.items.is_empty(), &self.nearby);
        let follows_number = nearby.numbers.n.is_some();
        // In `[[1, 0, 0]] == solution(…)` it belongs to what follows.
        let is_compared = self.source.at(table.span.end + 1) == b'=';
        let is_beside = nearby.follows_case && !follows_number && !is_compared && label == Role::None;
        let is_in_code = nearby.is_in_prose || nearby.follows_variable && table.gap.line_ends > 0;
        let is_named = label.is_answer() && !(is_empty && is_in_code);
        let (pieces, first_piece) = (Number::new(table.items.len() as i32, table.span.start), self.pieces.len());
        let checked = table.pieces(self.source, &mut self.pieces);
        if is_named && checked.is_ok() {
            self.numbered.record(Value { name: table.name, role: Role::Table, given: pieces, first_piece });
        }
        if let Some(draft) = self.draft_in(self.context.scope).filter(|draft| !draft.follows_answer)
            && (is_named || is_beside && draft.board.is_none())
        {
            if draft.facts.admit(draft.facts.pieces.is_none(), label) {
                checked?;
                (draft.facts.pieces, draft.facts.first_piece) = (pieces, first_piece);
            }
            self.nearby.follows_lines = false;
            Ok(true)
        } else if is_named || is_compared || self.context.callee == Role::Assertion {
            self.waiting.answer_label = label;
            (self.waiting.pieces, self.waiting.first_piece) = (pieces.filter(|_| checked.is_ok()), first_piece);
            Ok(self.is_sure || is_empty && !follows_number)
        } else {
            Ok(false)
        }
    }
}
