//! Variables and calls. A name means its latest value, and each call of the solution is a case.

use super::cases::Cases;
use super::draft::{Ground, Offer, Slot};
use super::item::{Link, QUOTED};
use super::likelihood::may_be_argument;
use super::mentions::{Value, WHOLE_TEXT};
use super::names::{Role, variable};
use crate::message::Error;
use std::collections::HashMap;
use std::iter::successors;

/// More than any call of the solution has, with an answer and a title.
const MAX_ARGUMENTS: usize = 8;
/// How many lists and variables deep an argument is looked for.
const MAX_NESTING: usize = 3;

#[derive(Clone, Copy)]
enum Meaning {
    /// That of the mention with this index.
    Value(usize),
    /// What the solution returns for the draft with this index.
    Result(usize),
}

struct Binder<'a, 'b> {
    cases: &'b mut Cases<'a>,
    /// Whether a function of any name counts as the solution, if its arguments are just right.
    is_any_name: bool,
    /// For each name, the mentions that it was given: the latest, and those that this one may only hide.
    variables: HashMap<Vec<u8>, Vec<usize>>,
    meanings: Vec<Meaning>,
    /// The table and the n of each draft, as a repeated call is no new case.
    called: Vec<(usize, Option<i32>)>,
}

pub fn bind(cases: &mut Cases) -> Result<(), Error> {
    for is_any_name in [false, true] {
        if cases.drafts.is_empty() {
            let meanings = (0..cases.text.all.len()).map(Meaning::Value).collect();
            Binder { cases, is_any_name, variables: HashMap::new(), meanings, called: Vec::new() }
                .evaluate(WHOLE_TEXT)?;
        }
    }
    Ok(())
}

impl Binder<'_, '_> {
    fn evaluate(&mut self, at: usize) -> Result<(), Error> {
        let text = self.cases.text;
        match text[at].value {
            Value::Variable => self.look_up(at),
            Value::List { callee, .. } => self.list(at, callee)?,
            Value::Text => self.note_slice(at),
            _ => {}
        }
        if text[at].name.exists() && text[at].gap.link != Link::Remark {
            self.assign(at);
        }
        Ok(())
    }

    /// A change to a list that is already written out is not made.
    fn assign(&mut self, at: usize) {
        let text = self.cases.text;
        let values = self.variables.entry(variable(text.source.slice(text[at].name)).to_vec()).or_default();
        let written =
            values.last().filter(|&&old| !text[old].is_blank() && text.reaches(old, at) && !text.is_local(at, old));
        if let Some(&old) = written.filter(|&&old| text.changes(at, old)) {
            self.meanings[at] = self.meanings[old];
            self.cases.is_taken[at..text.end(at)].fill(true);
            return self.cases.unmade_changes.push((old, text[at].name.to(text[at].span)));
        }
        while values.pop_if(|&mut old| !text.reaches(old, at) || text.reaches(at, old)).is_some() {}
        values.push(at);
    }

    /// Nor is a part of one taken, as in `plan[:3]`.
    fn note_slice(&mut self, at: usize) {
        let text = self.cases.text;
        let (span, words) = (text[at].span, text.source.slice(text[at].span));
        if let Some(bracket) = words.iter().position(|&byte| byte == b'[')
            && let Some(&[.., whole]) = self.variables.get(&words[..bracket]).map(Vec::as_slice)
            && text[whole].table().is_some()
            && !text.is_local(at, whole)
            && text.operation_at(span.start + bracket).is_some()
        {
            self.cases.unmade_changes.push((whole, span));
        }
    }

    fn look_up(&mut self, at: usize) {
        let text = self.cases.text;
        let latest = match self.variables.get(variable(text.source.slice(text[at].span))).map(Vec::as_slice) {
            Some(&[.., outer, inner]) if !text.reaches(inner, at) && !text[outer].is_blank() => outer,
            Some(&[.., latest]) => latest,
            _ => return,
        };
        self.meanings[at] = self.meanings[latest];
        if let Meaning::Result(draft) = self.meanings[at] {
            self.cases.drafts[draft].places.push(at);
        }
    }

    fn list(&mut self, list: usize, callee: Role) -> Result<(), Error> {
        let text = self.cases.text;
        let mut before = None;
        for child in text.children(list) {
            self.evaluate(child)?;
            let gap = text[child].gap;
            if callee == Role::Denial || gap.link == Link::Denied || text[child].callee() == Some(Role::Denial) {
                for side in before.filter(|_| gap.link == Link::Denied).into_iter().chain([child]) {
                    if let Meaning::Value(value) = self.meanings[side] {
                        self.cases.is_taken[value] = true;
                    }
                }
            } else if let Some(before) = before {
                let is_asserted = callee == Role::Assertion || text[before].gap.label == Role::Assertion;
                let is_argument = gap.separators > 0 && gap.link == Link::None;
                // `print(solution(…), answer)` shows them side by side.
                let is_shown = callee != Role::None
                    && matches!(self.meanings[child], Meaning::Value(value) if value != child && text[value].gap.label.is_answer());
                if gap.link == Link::Compared || is_argument && (is_asserted || is_shown) {
                    self.compare(before, child);
                }
            }
            before = Some(child);
        }
        let may_be_solution = self.is_any_name && matches!(callee, Role::Unknown | Role::Title | Role::Table);
        if (callee == Role::Solution || may_be_solution)
            && let Some(draft) = self.call(list, callee)?
        {
            self.meanings[list] = Meaning::Result(draft);
        } else if before == Some(list + 1) && callee != Role::Denial {
            // As in `sorted(solution(…))` and `.toBe(4)`, a call around one thing stands for it.
            self.meanings[list] = self.meanings[list + 1];
        }
        Ok(())
    }

    fn compare(&mut self, left: usize, right: usize) {
        if let [Meaning::Result(draft), Meaning::Value(value)] | [Meaning::Value(value), Meaning::Result(draft)] =
            [self.meanings[left], self.meanings[right]]
        {
            let is_unclear = match &self.cases.text[value].value {
                Value::Text | Value::Variable => true,
                // Quoted text is the assertion's message.
                Value::Table(table) => !table.survey.has(QUOTED),
                _ => false,
            };
            if self.cases.is_answer_for(draft, value) {
                self.cases.give(draft, Slot::Answer, Ground::Call, value);
            } else if is_unclear {
                self.cases.doubt(draft, Slot::Answer, value);
            }
        }
    }

    /// Collects the values in a list, with the labels that they have there.
    fn arguments(&self, list: usize, depth: usize, found: &mut Vec<(Role, usize)>) {
        let text = self.cases.text;
        for child in text.children(list).take(MAX_ARGUMENTS) {
            let value = if let Meaning::Value(value) = self.meanings[child] { value } else { child };
            let is_spread = matches!(text.source.slice(text[child].span), [b'*' | b'.', ..]);
            if text[value].callee().is_some() && depth < MAX_NESTING {
                self.arguments(value, depth + 1, found);
            } else if is_spread && value != child {
                // Python's `case = 4, 5, […]` needs no brackets.
                let rest = |&at: &usize| text.next(at).filter(|&at| !text[at].starts_line() && !text[at].name.exists());
                found.extend(successors(Some(value), rest).take(MAX_ARGUMENTS).map(|at| (Role::None, at)));
            } else {
                found.push((text[child].gap.label, value));
            }
            if found.len() >= MAX_ARGUMENTS {
                return;
            }
        }
    }

    /// The draft for a call, if it is given a table.
    fn call(&mut self, call: usize, callee: Role) -> Result<Option<usize>, Error> {
        let text = self.cases.text;
        let mut arguments = Vec::new();
        self.arguments(call, 0, &mut arguments);
        let Some((at, table)) = arguments.iter().find_map(|&(_, at)| Some((at, text[at].table()?))) else {
            if let (Role::Solution, &[(_, n), _]) = (callee, &arguments[..]) {
                self.cases.n_of_other_calls.get_or_insert(n);
            }
            return Ok(None);
        };
        // The last, as `len(board)` stands for the board too.
        let position = arguments.iter().rposition(|&(_, other)| other == at).unwrap_or(0);
        let are_in_order =
            !table.survey.is_board || arguments[..position].iter().all(|&(_, at)| text[at].number().is_some());
        let [m, n] = [(Role::M, 2), (Role::N, 1)].map(|(role, back)| {
            let by_position = position.checked_sub(back).map(|index| &arguments[index]).filter(|_| are_in_order);
            arguments.iter().find(|(label, _)| *label == role).or(by_position).map(|&(_, at)| at)
        });
        let sizes = [m, n].map(|size| size.and_then(|at| text[at].number()));
        if !may_be_argument(text, at, table, sizes, callee) {
            return Ok(None);
        }
        let key = (at, sizes[1].filter(|_| !table.survey.is_board));
        let draft = match self.called.iter().rposition(|called| *called == key) {
            Some(draft) => draft,
            None => {
                self.called.push(key);
                self.cases.add(at, table)?
            }
        };
        self.cases.drafts[draft].places.push(call);
        for (slot, size) in [(Slot::M, m), (Slot::N, n)] {
            match size {
                Some(size) if text[size].number().is_some() => self.cases.give(draft, slot, Ground::Call, size),
                Some(size) => self.cases.drafts[draft].offer(slot, Ground::Call, Offer::Unknown, text[size].span),
                None => {}
            }
        }
        if let Some(&(_, answer)) = arguments[position + 1..].iter().find(|(label, _)| !label.is_size())
            && self.cases.is_answer_for(draft, answer)
        {
            // In `(board, 4, 5, 14)` the first is a size.
            let is_last = text.next(answer).is_none_or(|next| {
                text[next].name.exists() || text[answer].name.exists() || !self.cases.is_answer_for(draft, next)
            });
            self.cases.give(draft, Slot::Answer, if is_last { Ground::Beside } else { Ground::Doubt }, answer);
        }
        Ok(Some(draft))
    }
}
