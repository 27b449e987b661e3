//! How the single values of one list or line become a row or a command.

use super::item::*;
use super::names::Role;
use super::source::Source;
use crate::blocks::MAX_SIDE;

/// Merges items into a `TUPLE`, or into `CELLS` that go to `store`, if most of them fit.
pub fn merge(source: &Source, items: &[Item], store: &mut Vec<u8>) -> Option<Item> {
    let (first, last) = (items.first()?, items.last()?);
    let (mut traits, mut letters) = (0, 0);
    for item in items {
        if item.gap.label.is_size() || item.is(CELLS | TUPLE | EMPTY | BRACKETED) {
            return None;
        }
        traits |= item.traits;
        letters += usize::from(item.is(CELL) && !item.is(NUMBER));
    }
    let (numbers, are_cells) = (count(items, NUMBER | WHOLE), count(items, CELL) == items.len());
    let mut merged = Item { gap: first.gap, name: first.name, span: first.span.to(last.span), ..Item::default() };
    // Such as `[2, 0-0, 1]` and `[2, o, o, 1]`.
    let is_slip =
        |item: &Item| item.is(WORD) && (source.at(item.cells).is_ascii_digit() || item.is(CELL) && items.len() == 4);
    let is_broken = numbers >= 3 && numbers * 2 >= items.len() && letters <= 1
        || numbers == 2 && items.len() <= 4 && items.iter().all(|item| item.is(NUMBER) || is_slip(item));
    if numbers == items.len() || !are_cells && is_broken {
        merged.traits = TUPLE | traits & LARGE;
        merged.mark(ZEROS, are_cells);
        items.iter().for_each(|item| add_number(&mut merged, item));
    } else if letters > 0 && count(items, SINGLE) * 2 > items.len() {
        (merged.traits, merged.cells) = (CELLS | traits & SPELLING, store.len());
        items.iter().for_each(|item| add_cell(&mut merged, item, source, store));
    } else {
        return None;
    }
    Some(merged)
}

fn add_number(tuple: &mut Item, item: &Item) {
    if tuple.flaw == 0 && !item.is(WHOLE) {
        tuple.flaw = item.span.start + 1;
    }
    let field = [Role::X, Role::Y, Role::A, Role::B].iter().position(|&role| role == item.gap.label);
    if let Some(number) = tuple.numbers.get_mut(field.unwrap_or(tuple.len)) {
        *number = item.numbers[0];
    }
    tuple.len += 1;
}

fn add_cell(row: &mut Item, item: &Item, source: &Source, store: &mut Vec<u8>) {
    // As in a spreadsheet, nothing between two separators is an empty cell.
    let mut cells = (item.gap.separators as usize + usize::from(row.len == 0)).max(1);
    while cells > 0 {
        if row.len <= MAX_SIDE {
            store.push(if cells > 1 || item.len == 0 { b'.' } else { source.at(item.cells) });
        }
        row.len += 1;
        cells -= 1;
    }
    if row.flaw == 0 && !item.is(CELL) {
        row.flaw = item.flaw.max(item.span.start + 1);
    }
}
