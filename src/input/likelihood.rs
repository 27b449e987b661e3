//! Whether a table is meant as a case, or is a solution's own list or a piece of prose.

use super::cases::Cases;
use super::draft::{SMALLEST_JUDGE_WALL, Slot};
use super::item::{CAPITAL, CELLS, LARGE, QUOTED, SMALL, count};
use super::mentions::{Mentions, Value, WHOLE_TEXT};
use super::names::Role;
use super::table::{Survey, Table};
use crate::message::Error;

/// Whether the numbers before a table can be its m and n, or its n.
fn is_sized(text: &Mentions, at: usize, table: &Table) -> bool {
    text.numbers_before(at)[usize::from(!table.survey.is_board)].is_some()
}

/// Whether it is one line of unquoted letters, which may as well be a word.
pub fn is_lone_line(text: &Mentions, at: usize, table: &Table) -> bool {
    let survey = &table.survey;
    survey.is_board && survey.is_bare && !survey.has(QUOTED) && !survey.has_several_lines && !is_sized(text, at, table)
}

/// Whether a call with these sizes makes a case of a table.
pub fn may_be_argument(text: &Mentions, at: usize, table: &Table, [m, n]: [Option<i32>; 2], callee: Role) -> bool {
    let (survey, len) = (&table.survey, table.items.len());
    let is_sized = if survey.is_board { m } else { n }.is_some();
    let is_written_in_call = text[text[at].scope].callee() == Some(Role::Solution);
    if callee != Role::Solution {
        let is_board = survey.is_board && survey.has(QUOTED) && [m, n] == [len, survey.usual].map(|it| Some(it as i32));
        is_board || table.is_like_plan() && m.is_none() && n >= Some(SMALLEST_JUDGE_WALL as i32)
    } else if is_written_in_call && is_sized {
        true
    } else if text.is_code {
        let is_board = survey.has(QUOTED) && (len > 1 || !survey.is_bare) && (is_sized || survey.has(CAPITAL));
        if survey.is_board { is_board } else { survey.has_four }
    } else {
        is_sized || len > 0 && !(survey.is_bare && is_written_in_call)
    }
}

/// Adds the tables that no call claims but that are surely cases, or else the best guess. Tells if it is sure.
pub fn choose(cases: &mut Cases) -> Result<bool, Error> {
    let text = cases.text;
    let mut has_n = !cases.drafts.is_empty();
    // In the judge's panel, the output after the expected answer is what a solution printed.
    let (mut is_answered, mut is_in_output) = (false, false);
    let mut others = Vec::new();
    for (at, mention) in text.all.iter().enumerate() {
        let label = mention.gap.label;
        has_n |= label == Role::N && mention.number() > Some(0);
        is_in_output |= label == Role::Answer && is_answered;
        is_answered |= label == Role::Expected;
        let Some(table) = mention.table() else { continue };
        let is_printed = is_in_output && !is_sized(text, at, table) && matches!(label, Role::None | Role::Answer);
        if !cases.is_taken[at] && !is_printed && is_surely_a_case(text, at, table, has_n) {
            cases.add(at, table)?;
        }
        if !cases.is_taken[at] {
            others.push((at, table));
        } else if !table.may_be_answer() {
            (is_answered, is_in_output) = (false, false);
        }
    }
    let mut is_sure = !cases.drafts.is_empty();
    let ranked = others.iter().rev().filter_map(|&(at, table)| Some((rank(text, at, table)?, at, table)));
    if let Some((_, at, table)) = ranked.max_by_key(|(rank, ..)| *rank).filter(|_| !is_sure) {
        let is_alone = others.iter().all(|&(other, table)| other == at || table.may_be_answer())
            && !text.all.iter().any(|mention| matches!(mention.value, Value::Text | Value::Variable));
        let may_be_word =
            is_lone_line(text, at, table) || table.is_prose() && table.bracket == 0 && table.items.len() == 1;
        if is_alone || !may_be_word {
            cases.add(at, table)?;
            is_sure = is_alone && !may_be_word && table.is_tidy();
        }
    }
    let skipped = others.iter().find(|&&(at, table)| !cases.is_taken[at] && stands_out(cases, at, table));
    cases.skipped.keep_first(skipped.map(|(_, table)| table.span).unwrap_or_default());
    Ok(is_sure)
}

fn is_surely_a_case(text: &Mentions, at: usize, table: &Table, has_n: bool) -> bool {
    let survey @ &Survey { usual, sound, is_bare, .. } = &table.survey;
    let (label, len, is_sized) = (text[at].gap.label, table.items.len(), is_sized(text, at, table));
    let is_unnamed = matches!(label, Role::None | Role::Table | Role::Title);
    if text.is_code && !may_be_case_in_code(text, at, table) {
        false
    } else if len == 0 {
        let has_size = is_sized && text[at - 1].number() > Some(0);
        label == Role::Table && (has_size || has_n) || label == Role::None && has_size
    } else if survey.is_board {
        let (is_quoted, has_small) = (survey.has(QUOTED), survey.has(SMALL));
        let is_written_out = is_quoted && table.is_tidy() && !is_bare;
        let is_unquoted_grid = survey.has(SMALL | CAPITAL) && !matches!(table.bracket, b'{' | b'(');
        let is_grid = sound > 1 && usual > 1 && (is_quoted || is_unquoted_grid) && !is_lone_line(text, at, table);
        is_sized && is_unnamed && (!is_bare || sound > 0 && (!has_small || len > 1))
            || is_grid && (!has_small || is_unnamed && (is_written_out || survey.has_several_lines))
            || is_written_out && label == Role::Table
    } else {
        let is_list = usual == 4 && (sound > 1 || table.is_tidy() && table.bracket != 0);
        let is_argument = matches!(text[text[at].scope].callee(), Some(Role::Unknown | Role::Container));
        survey.has_four && (is_sized && is_unnamed || label == Role::Table && sound > 0)
            || is_list && (is_sized || has_n || table.is_like_plan() || survey.has(LARGE) || is_unnamed && !is_argument)
    }
}

/// A program is full of lists of variables, directions and words, so there a table must look the part.
fn may_be_case_in_code(text: &Mentions, at: usize, table: &Table) -> bool {
    let (survey, len, mention) = (&table.survey, table.items.len(), &text[at]);
    let is_announced = mention.gap.label == Role::Table || text.numbers_before(at)[0].is_some();
    if !survey.is_board {
        let is_set_apart = table.bracket != 0 || mention.name.exists() || is_sized(text, at, table);
        return table.is_like_plan() && is_set_apart || mention.gap.label == Role::Table && survey.has(LARGE);
    }
    let (is_quoted, is_in_capitals) =
        (count(&table.items, QUOTED) * 2 > len, survey.has(CAPITAL) && !survey.has(SMALL));
    let is_like_board = if is_quoted && is_announced {
        survey.sound > 0 && survey.has(SMALL | CAPITAL)
    } else if is_quoted && table.is_tidy() {
        is_in_capitals && (!survey.is_bare || mention.name.exists() || mention.scope == WHOLE_TEXT)
    } else {
        // Cells apart are how comments draw a square.
        let is_telling = !survey.has(CELLS) && table.repeats_a_letter(text.source);
        is_in_capitals && survey.sound * 2 > len && (is_announced || is_telling)
    };
    len > 1 && survey.usual > 1 && is_like_board
}

/// Whether it is such as `dx = [0, 1, 0, 1]` or `moves = [[0, 1], [1, 0]]`.
fn is_directions(text: &Mentions, at: usize, table: &Table) -> bool {
    let is_plain = table.survey.usual < 3 || table.bracket == 0 && !table.survey.has(LARGE);
    !table.survey.is_board && text[at].gap.label == Role::Unknown && is_plain
}

/// How good a guess a table is, if it is one.
fn rank(text: &Mentions, at: usize, table: &Table) -> Option<usize> {
    let (len, is_tidy) = (table.items.len(), table.is_tidy());
    let is_guess = len > 0
        && text[at].gap.label != Role::Ignored
        && !is_directions(text, at, table)
        && (!table.is_prose() || is_tidy || table.survey.has_several_lines)
        && (!text.is_code || may_be_case_in_code(text, at, table));
    is_guess.then(|| len * 2 + usize::from(!is_lone_line(text, at, table)) * 3 + usize::from(is_tidy))
}

/// Whether a table that is no case is so like one that it deserves a note.
fn stands_out(cases: &Cases, at: usize, table: &Table) -> bool {
    let (text, survey) = (cases.text, &table.survey);
    let is_like_data = if survey.is_board {
        survey.has(CAPITAL) && !survey.has(SMALL) && table.items.iter().any(|row| row.len > 1)
            || table.items.iter().any(|row| row.is(QUOTED) && row.is_unclosed(text.source))
    } else {
        survey.usual == 4
            && Slot::of(text, at).is_none()
            && !is_directions(text, at, table)
            && (!text.is_code || table.is_like_plan())
    };
    let is_on_its_own = !matches!(text[at].gap.label, Role::Answer | Role::Expected | Role::Ignored | Role::Title)
        && !text[at].name.exists()
        && text[at].scope == WHOLE_TEXT
        && !text.is_code;
    let follows_case = cases.is_taken[at - 1] && text[at - 1].table().is_some();
    let next = text.next(at).filter(|&next| cases.is_taken[next]).and_then(|next| text[next].table());
    let fits_next_case = next.is_some_and(|next| next.survey.usual == survey.usual);
    is_like_data
        && (table.items.len() > 1
            || is_on_its_own
            || follows_case
            || fits_next_case
            || text[at].gap.label == Role::Table)
}
