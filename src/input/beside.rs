//! Sizes and answers that belong to a case because they stand beside it. Sizes go first, so that a number between
//! two cases is an answer only if it does not start the second.

use super::cases::Cases;
use super::draft::{Ground, Offer, Slot};
use super::item::Link;
use super::mentions::{Mention, Mentions, Value, WHOLE_TEXT};
use super::messages::WRONG_COUNT;
use super::names::Role;
use super::source::Span;
use crate::message::Error;
use std::iter::successors;

/// The most mentions between two things that are beside each other.
const NEAR: usize = 16;
/// The most characters between a case and the comment on it.
const REST_OF_LINE: usize = 80;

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

/// All places, in the order of the text.
fn places(cases: &Cases) -> Vec<Place> {
    let mut owners = vec![None; cases.text.all.len()];
    for (index, draft) in cases.drafts.iter().enumerate() {
        for &at in &draft.places {
            owners[at].get_or_insert(index);
        }
    }
    owners.into_iter().enumerate().filter_map(|(at, draft)| Some(Place { at, draft: draft? })).collect()
}

/// An answer goes with the case before it, unless that one's came first.
pub fn answers(cases: &mut Cases) {
    let text = cases.text;
    let places = places(cases);
    let around = |at: usize| {
        let (above, below) = places.split_at(places.partition_point(|place| place.at < at));
        [above.last().copied(), below.first().copied()]
    };
    let is_own_name = |&at: &usize| {
        let is_assigned = text[at].gap.label == Role::Answer && text[at].gap.link == Link::Assigned;
        is_assigned
            && around(at)
                .iter()
                .flatten()
                .any(|place| cases.is_answer_for(place.draft, at) && text.reaches(at, place.at))
    };
    let is_one_each = cases.drafts.len() > 1 && (0..text.all.len()).filter(is_own_name).count() == cases.drafts.len();
    let after_last = &text.all[places.last().map_or(0, |last| last.at)..];
    let ends_with_answer =
        after_last.iter().any(|it| it.gap.label.is_answer() || it.gap.link == Link::Remark && it.starts_line());
    let mut serial = 1;
    for (at, value) in text.all.iter().enumerate() {
        let (label, link) = (value.gap.label, value.gap.link);
        if link == Link::Remark && label == Role::None && value.starts_line() && value.number() == Some(serial) {
            serial += 1;
            continue;
        } else if cases.is_taken[at] || label == Role::Ignored {
            continue;
        }
        let [above, below] = around(at);
        let fits = |place: &Place| cases.is_answer_for(place.draft, at) && text.reaches(at, place.at);
        let before = above.filter(|place| fits(place) && !cases.drafts[place.draft].follows_its_answer());
        let after = below.filter(fits);
        // Without one at the end, what opens the next case's lines may well be that case's.
        let opens_next = !ends_with_answer
            && (link == Link::Assigned && value.gap.line_ends > 1 || link == Link::Remark && value.starts_line())
            && after.is_some_and(|next| none_between(at, next.at + 1, |at| text[at].gap.line_ends > 1));
        let do_answers_lead = before.is_some_and(|place| cases.drafts[place.draft].may_follow_its_answer());
        let owner = if opens_next && (label.is_answer() || do_answers_lead) { after } else { before.or(after) };
        let ground = |place: Place| match label {
            Role::Expected => Some(Ground::Expected),
            Role::Answer if link != Link::Assigned || !value.is_blank() || is_one_each => Some(Ground::Named),
            Role::Answer => ground_of_blank(text, at, cases.drafts[place.draft].at),
            Role::None => ground_of_unnamed(text, at, place.at, opens_next),
            _ => None,
        };
        if let Some((Place { draft, .. }, ground)) = owner.zip(owner.and_then(ground)) {
            // One too many may be that of the case before.
            if draft > 0 && link == Link::Assigned && cases.drafts[draft].has(Slot::Answer) {
                cases.doubt(draft - 1, Slot::Answer, at);
            }
            let is_unclear = has_rival(cases, draft, at, serial) || label != Role::Expected && is_writers_own(text, at);
            cases.give(draft, Slot::Answer, if is_unclear { Ground::Doubt } else { ground }, at);
        } else if let Some(place) = above.or(below).filter(|_| may_be_lost_answer(text, at, above.is_some())) {
            cases.doubt(place.draft, Slot::Answer, at);
        }
    }
}

/// A case whose line ends in `# got 9, want 14` gets a note, unless it has its answer from elsewhere.
pub fn unclear_answers(cases: &mut Cases) {
    let text = cases.text;
    for Place { at, draft } in places(cases) {
        let end = text[at].span.end;
        let is_on_line = |remark: &&Span| {
            remark.start - end <= REST_OF_LINE && !text.source.bytes[end..remark.start].contains(&b'\n')
        };
        let next = text.unclear_remarks.get(text.unclear_remarks.partition_point(|remark| remark.start < end));
        if let Some(&remark) = next.filter(is_on_line) {
            cases.drafts[draft].offer(Slot::Answer, Ground::Doubt, Offer::Unknown, remark);
        }
    }
}

/// Whether two mentions are near each other, and none between them passes a test.
fn none_between(one: usize, other: usize, test: impl Fn(usize) -> bool) -> bool {
    one.abs_diff(other) <= NEAR && !(one.min(other) + 1..one.max(other)).any(test)
}

/// Whether another answer follows at once, so that this one may be something else: the answer of a case before that
/// lacks one, a size or a wrong result in a column of its own, or the serial number in `output 1`.
fn has_rival(cases: &Cases, draft: usize, at: usize, serial: i32) -> bool {
    let (text, value) = (cases.text, &cases.text[at]);
    let may_be_serial = value.gap.label.is_answer() && value.number() == Some(draft as i32 + 1);
    let is_one_lacking = draft > 0 && !cases.drafts[draft - 1].has(Slot::Answer);
    let is_rest_of_heading =
        |&next: &usize| may_be_serial && !text[next].starts_line() && text[next].number().is_none();
    let later = successors(text.next(at), |&next| text.next(next));
    later.take(NEAR).find(|next| !is_rest_of_heading(next)).is_some_and(|next| {
        let gap = text[next].gap;
        let is_column = gap.line_ends == 0 && gap.link != Link::Remark && value.gap.label == Role::None;
        let is_free = gap.label == Role::None && !cases.is_taken[next] && text[next].number() != Some(serial);
        (is_one_lacking || is_column || may_be_serial)
            && is_free
            && gap.line_ends < 2
            && cases.is_answer_for(draft, next)
    })
}

/// Whether it is followed on its line by a call, as a line number is that was copied with its code.
fn numbers_a_line(text: &Mentions, at: usize) -> bool {
    let is_call = |next: usize| text[next].callee().is_some() && !text[next].starts_line();
    text[at].starts_line() && text[at].is_bare_number() && text.next(at).is_some_and(is_call)
}

/// Whether the words that lead up to it are such as `my output` or `제 코드는`.
fn is_writers_own(text: &Mentions, at: usize) -> bool {
    let start = text[at].span.start;
    let is_data = |other: &&Mention| !matches!(other.value, Value::Text | Value::List { .. });
    let data_end = text.all[..at].iter().rev().take(NEAR).find(is_data).map_or(0, |data| data.span.end);
    let before = &text.source.bytes[data_end.clamp(start.saturating_sub(REST_OF_LINE), start)..start];
    let words = before.rsplit(|byte| b"\n#/.?".contains(byte)).next().unwrap_or_default();
    text.source.vocabulary.speaks_of_own_result(words)
}

/// `answer = 0` is how solutions start, too.
fn ground_of_blank(text: &Mentions, at: usize, table: usize) -> Option<Ground> {
    let is_argument = text[text[table].scope].callee() == Some(Role::Solution);
    let is_plain = !text.is_code && !is_argument && !matches!(text[at - 1].value, Value::Text);
    let is_among_data = none_between(at, table, |at| text[at].number().is_none());
    (is_among_data && (is_plain || at > table)).then_some(if is_plain { Ground::Named } else { Ground::Doubt })
}

fn ground_of_unnamed(text: &Mentions, at: usize, place: usize, opens_next: bool) -> Option<Ground> {
    let (value, last) = (&text[at], text.end(place) - 1);
    if value.gap.link != Link::Remark {
        let goes_on = |next: usize| {
            text[next].is_bare_number() && !text[next].starts_line() || text[next].gap.link == Link::Compared
        };
        let starts_another = value.starts_line() && text.next(at).is_some_and(goes_on) || numbers_a_line(text, at);
        let is_asserted = text[value.scope].callee() == Some(Role::Assertion);
        return (is_asserted || at == last + 1 && !starts_another).then_some(Ground::Beside);
    }
    let is_close = none_between(last, at, |at| text[at].starts_line());
    if at < place {
        none_between(at, place, |at| text[at].callee().is_none()).then_some(Ground::Doubt)
    } else if value.starts_line() {
        let is_sure = value.gap.line_ends == 1 && (value.number().is_none() || !opens_next);
        is_close.then_some(if is_sure { Ground::Beside } else { Ground::Doubt })
    } else {
        (is_close || value.number().is_none()).then_some(Ground::Beside)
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
