//! Sizes and answers that belong to a case because they stand beside it. Sizes go first, so that a number between
//! two cases is an answer only if it does not start the second.

use super::cases::Cases;
use super::draft::{Ground, Slot};
use super::item::Link;
use super::mentions::{Mentions, Value, WHOLE_TEXT};
use super::messages::WRONG_COUNT;
use super::names::Role;
use crate::message::Error;

/// The most mentions between two things that are beside each other.
const NEAR: usize = 16;

pub fn sizes(cases: &mut Cases) -> Result<(), Error> {
    for draft in 0..cases.drafts.len() {
        leading_sizes(cases, draft)?;
    }
    named_sizes(cases, Slot::M);
    named_sizes(cases, Slot::N);
    Ok(())
}

/// The numbers just before a table are its m and n, or its n and perhaps the count of its commands.
fn leading_sizes(cases: &mut Cases, draft: usize) -> Result<(), Error> {
    let (text, at, table) = (cases.text, cases.drafts[draft].at, cases.drafts[draft].table);
    let [first, last] = text.numbers_before(at);
    let is_free = |&size: &usize| !cases.is_taken[size] && Slot::of(text, size).is_none();
    match (first, last.filter(is_free)) {
        (Some(m), Some(n)) if table.survey.is_board && is_free(&m) => {
            cases.give(draft, Slot::M, Ground::Beside, m);
            cases.give(draft, Slot::N, Ground::Beside, n);
        }
        _ if table.survey.is_board => {}
        (Some(n), Some(count)) if table.is_lines() && text[count].number() == Some(table.items.len() as i32) => {
            cases.give(draft, Slot::N, Ground::Beside, n);
            cases.is_taken[count] = true;
        }
        // The first of the two may be the answer of a board above.
        (Some(n), Some(count)) if table.is_lines() && !text[n - 1].table().is_some_and(|it| it.survey.is_board) => {
            let error = WRONG_COUNT.with(&[&text[count].number().unwrap_or(0), &table.items.len()]);
            return Err(text.source.locate(error, text[count].span));
        }
        (_, Some(n)) if text[n].name.exists() && text[n].gap.label != Role::Table => cases.doubt(draft, Slot::N, n),
        (_, Some(n)) => cases.give(draft, Slot::N, Ground::Beside, n),
        _ => {}
    }
    Ok(())
}

/// `n = 5` goes with the next table, or with one above that lacks it, and serves later commands too.
fn named_sizes(cases: &mut Cases, slot: Slot) {
    let text = cases.text;
    let (mut standing, mut do_sizes_follow) = (None, false);
    for draft in 0..cases.drafts.len() {
        let (at, is_board) = (cases.drafts[draft].at, cases.drafts[draft].is_board());
        let previous = draft.checked_sub(1).map(|previous| &cases.drafts[previous]);
        let above = previous.map_or(0, |previous| previous.at)..at;
        let below = at..cases.drafts.get(draft + 1).map_or(text.all.len(), |next| next.at);
        // Solutions are full of `n = 0`.
        let is_size = |&size: &usize| {
            let is_meant = text[size].number().is_some_and(|number| number != 0 || size.abs_diff(at) == 1);
            is_meant && Slot::of(text, size) == Some(slot) && text.reaches(size, at)
        };
        let is_free = |size: &usize| !cases.is_taken[*size] && is_size(size);
        standing = above.clone().rfind(is_size).or(standing.filter(is_size));
        standing = standing.filter(|_| !is_board && !previous.is_some_and(|previous| previous.is_board()));
        let may_follow =
            (text[at].name.exists() || text[at].scope != WHOLE_TEXT) && (standing.is_none() || do_sizes_follow);
        let own = above.clone().rfind(is_free).or(below.clone().find(is_free).filter(|_| may_follow));
        if cases.drafts[draft].has(slot) || slot == Slot::M && !is_board {
            continue;
        }
        do_sizes_follow = own.is_some_and(|size| size > at);
        let is_anothers = |size: usize| !text.source.vocabulary.suffix(text.source.slice(text[size].name)).is_empty();
        match (own, standing, cases.n_of_other_calls) {
            (Some(size), ..) => cases.give(draft, slot, Ground::Beside, size),
            (_, Some(size), _) if !is_anothers(size) => cases.give(draft, slot, Ground::Beside, size),
            (_, Some(size), _) | (.., Some(size)) if !is_board => cases.doubt(draft, slot, size),
            _ => {}
        }
        standing = own.or(standing);
    }
}

/// Somewhere that a case is written, called or named by its result.
#[derive(Clone, Copy)]
struct Place {
    at: usize,
    draft: usize,
}

/// An answer goes with the case before it, unless that one's came first.
pub fn answers(cases: &mut Cases) {
    let text = cases.text;
    let drafts = cases.drafts.iter().enumerate();
    let mut places: Vec<_> =
        drafts.flat_map(|(draft, it)| it.places.iter().map(move |&at| Place { at, draft })).collect();
    places.sort_by_key(|place| place.at);
    let is_announced = |at: usize| text[at].gap.label.is_answer() || text[at].gap.link == Link::Remark;
    let ends_with_answer = places.last().is_some_and(|last| (last.at..text.all.len()).any(is_announced));
    let mut did_answer_lead = vec![false; cases.drafts.len()];
    for at in 0..text.all.len() {
        let (above, below) = places.split_at(places.partition_point(|place| place.at < at));
        let fits = |place: &Place| cases.is_answer_for(place.draft, at) && text.reaches(at, place.at);
        let before = above.last().copied().filter(|place| fits(place) && !did_answer_lead[place.draft]);
        let after = below.first().copied().filter(fits);
        if cases.is_taken[at] || text[at].gap.label == Role::Ignored {
            continue;
        }
        // Without one at the end, what opens the next case's lines may well be that case's.
        let opens_next = !ends_with_answer
            && match text[at].gap.link {
                Link::Assigned => text[at].gap.line_ends > 1,
                Link::Remark => text[at].starts_line(),
                _ => false,
            }
            && after.is_some_and(|next| none_between(at, next.at + 1, |at| text[at].gap.line_ends > 1));
        let owner = if opens_next && text[at].gap.label.is_answer() { after } else { before.or(after) };
        match owner.and_then(|place| Some((place, ground(cases, at, place, opens_next)?))) {
            Some((place, ground)) => {
                // One too many may be that of the case before.
                if place.draft > 0 && text[at].gap.link == Link::Assigned && cases.drafts[place.draft].has(Slot::Answer)
                {
                    cases.doubt(place.draft - 1, Slot::Answer, at);
                }
                did_answer_lead[place.draft] |= at < place.at;
                cases.give(place.draft, Slot::Answer, ground, at);
            }
            None if may_be_lost_answer(text, at, !above.is_empty()) => {
                if let Some(place) = above.last().or(below.first()) {
                    cases.doubt(place.draft, Slot::Answer, at);
                }
            }
            None => {}
        }
    }
}

/// Whether two mentions are near each other, and none between them passes a test.
fn none_between(one: usize, other: usize, test: impl Fn(usize) -> bool) -> bool {
    one.abs_diff(other) <= NEAR && !(one.min(other) + 1..one.max(other)).any(test)
}

/// Why a value would be the answer of the case at a place.
fn ground(cases: &Cases, at: usize, place: Place, opens_next: bool) -> Option<Ground> {
    let (text, table) = (cases.text, cases.drafts[place.draft].at);
    let (value, last) = (&text[at], text.end(place.at) - 1);
    let is_next = at == last + 1;
    match (value.gap.label, value.gap.link) {
        (Role::Expected, _) => Some(Ground::Expected),
        // `answer = 0` is how solutions start, too.
        (Role::Answer, Link::Assigned) if value.is_blank() => {
            let is_among_data = none_between(at, table, |at| text[at].number().is_none());
            let is_plain = !text.is_code
                && !matches!(text[at - 1].value, Value::Text)
                && text[text[table].scope].callee() != Some(Role::Solution);
            is_among_data
                .then_some(if is_plain { Ground::Named } else { Ground::Doubt })
                .filter(|_| is_plain || at > table)
        }
        (Role::Answer, _) => Some(Ground::Named),
        (Role::None, Link::Remark) if at < place.at => {
            none_between(at, place.at, |at| text[at].callee().is_none()).then_some(Ground::Doubt)
        }
        (Role::None, Link::Remark) if value.starts_line() => {
            let is_sure = value.gap.line_ends == 1 && (value.number().is_none() || !opens_next);
            let is_below = none_between(last, at, |at| text[at].starts_line());
            is_below.then_some(if is_sure { Ground::Beside } else { Ground::Doubt })
        }
        (Role::None, Link::Remark) => {
            let is_on_its_line = none_between(last, at, |at| text[at].starts_line());
            (is_on_its_line || value.number().is_none()).then_some(Ground::Beside)
        }
        (Role::None, _) if text[value.scope].callee() == Some(Role::Assertion) => Some(Ground::Beside),
        (Role::None, _) => {
            let starts_pair =
                text.next(at).is_some_and(|next| text[next].is_bare_number() && !text[next].starts_line());
            let is_compared_with_next = text.next(at).is_some_and(|next| text[next].gap.link == Link::Compared);
            (is_next && !(value.starts_line() && (starts_pair || is_compared_with_next))).then_some(Ground::Beside)
        }
        _ => None,
    }
}

/// Whether a mention that went to no case is so like an answer that the reader should hear of it.
fn may_be_lost_answer(text: &Mentions, at: usize, follows_case: bool) -> bool {
    let (value, label) = (&text[at], text[at].gap.label);
    let is_said = label == Role::Expected || label == Role::Answer && !text.is_code;
    match &value.value {
        Value::Table(table) => table.lists_pieces() || is_said && !table.survey.is_board && !value.is_blank(),
        Value::Number(_) => {
            label == Role::Expected || follows_case && text[value.scope].callee() == Some(Role::Assertion)
        }
        Value::Text => is_said && text.source.at(value.span.start).is_ascii_digit(),
        _ => false,
    }
}
