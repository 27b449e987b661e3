//! Whether what touches a table shows that it is only part of what was meant.

use super::cases::Cases;
use super::item::{BRACKETED, QUOTED, ROW};
use super::mentions::{Mention, Unmatched, Value, WHOLE_TEXT};
use super::messages::{NOT_DATA, SHORT_LINE};
use super::names::Role;
use super::source::Span;
use crate::message::Error;

/// In characters: about a command and a half.
const CLOSE: usize = 20;

/// One or two numbers under lines of commands are a broken command, unless they start a case.
pub fn check_numbers_below(cases: &mut Cases, draft: usize) -> Result<(), Error> {
    let (text, first) = (cases.text, cases.drafts[draft].at + 1);
    if !cases.drafts[draft].table.is_lines() || !text.all.get(first).is_some_and(Mention::is_bare_number) {
        return Ok(());
    }
    let end = (first..text.all.len()).find(|&at| !text[at].is_bare_number()).unwrap_or(text.all.len());
    let len = cases.drafts[draft].table.items.len() as i32;
    let is_counted =
        matches!(text.numbers_before(first - 1), [Some(_), Some(count)] if text[count].number() == Some(len));
    let numbers = text[first].span.to(text[end - 1].span);
    match cases.drafts.get(draft + 1).filter(|next| end < text.all.len() && text.holds(end, next.at)) {
        Some(next) if next.table.is_lines() && !is_counted && text[first].gap.line_ends < 2 => {
            return Err(text.source.quote(&SHORT_LINE, &[], numbers));
        }
        Some(_) => {}
        None if end == text.all.len() => return Err(text.source.quote(&NOT_DATA, &[], numbers)),
        None => cases.skipped.keep_first(numbers),
    }
    Ok(())
}

/// Refuses a list that is computed, as `["AA"] * 2` and `[…][::-1]` are, or that a stray bracket or sign has broken into parts.
pub fn check_neighbours(cases: &mut Cases, draft: usize) -> Result<(), Error> {
    let (text, at, table) = (cases.text, cases.drafts[draft].at, cases.drafts[draft].table);
    let (source, scope) = (text.source, text[at].scope);
    if let Some(next) = text.next(at).map(|next| &text[next])
        && matches!(next.value, Value::Text)
        && next.gap.is_joined()
        && matches!(source.slice(next.span), [b'*' | b'+'] | [b'*' | b'+', b' ' | b'0'..=b'9', ..] | [b'[', ..])
    {
        return Err(source.quote(&NOT_DATA, &[], next.span));
    }
    if let Some(operation) = text.operation_at(table.span.end) {
        return Err(source.quote(&NOT_DATA, &[], operation));
    }
    // Rows or commands that are written as a list's, with no list of their own.
    let is_loose = table.bracket == 0 && table.items.first().is_some_and(|item| item.is(BRACKETED | QUOTED));
    if !is_loose || matches!(&table.items[..], [only] if only.is_all(ROW | BRACKETED)) {
        return Ok(());
    }
    let is_in_list = scope != WHOLE_TEXT && matches!(text[scope].callee(), Some(Role::None | Role::Container));
    let is_alike = |other: usize| source.at(text[other].span.start) == source.at(table.span.start);
    let is_between_rows = |other: usize| {
        text.next(other).is_some_and(|next| is_alike(next) && !text[other].starts_line() && !text[next].starts_line())
    };
    for other in [text.previous(at), text.next(at)].into_iter().flatten() {
        let is_answer = cases.is_taken[other] && text[other].table().is_some_and(|table| table.may_be_answer());
        let is_touching =
            text[other.max(at)].gap.line_ends < 2 && !text[other].name.exists() && !text[at].name.exists();
        let is_one_number = text[other].number().is_some()
            && (other < at || text.next(other).is_none_or(|next| text[next].number().is_none()));
        if is_one_number || is_answer {
            continue;
        } else if is_in_list && !text[at].name.exists() && text[at].gap.label == Role::None {
            return Err(source.quote(&NOT_DATA, &[], text[other].span));
        } else if is_touching && !cases.is_taken[other] && (is_alike(other) || other > at && is_between_rows(other)) {
            cases.skipped.keep_first(text[other].span);
        }
    }
    Ok(())
}

/// The first bracket without a partner that is around a case or close to it, and the index of that case.
pub fn stray_bracket(cases: &Cases) -> Option<(usize, Span)> {
    cases.text.unmatched.iter().find_map(|&Unmatched { extent, .. }| {
        let draft = cases.drafts.partition_point(|draft| draft.table.span.end + CLOSE < extent.start);
        (cases.drafts.get(draft)?.table.span.start < extent.end + CLOSE).then_some((draft, Span::one(extent.start)))
    })
}
