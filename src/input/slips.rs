//! Lines that touch a grid or a list of commands, and would be part of it but for a slip of the finger.
//!
//! They are found before they are cut into tokens, as a stray `=` or `"` would give them another meaning.

use super::item::*;
use super::names::Role;
use super::shape::{is_empty_mark, line_at, shape};
use super::source::{JAMO, Source, Span, is_hangul};

pub enum Slip {
    /// A row or a command with a flaw, which stays in its table and is refused there.
    Broken(Item),
    /// It may as well be a title.
    Doubtful(Span),
}

/// The parts of a line between separators.
fn fields<'a>(source: &'a Source, line: Span) -> impl Iterator<Item = Span> + 'a {
    let mut start = line.start;
    source.slice(line).split(|byte| is_separator(*byte)).filter_map(move |field| {
        let span = Span { start, end: start + field.len() };
        start = span.end + 1;
        (!field.is_empty()).then_some(span)
    })
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|')
}

fn is_cell(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || is_empty_mark(byte)
}

/// What the line that starts at a position is, if it is a slip.
pub fn slip_at(source: &Source, start: usize) -> Option<Slip> {
    let line = line_at(source, start);
    let text = source.slice(line);
    let is_numbers = text.iter().all(|byte| byte.is_ascii_digit() || is_separator(*byte));
    // These mean something at the edge of a line, and lose nothing there.
    let is_framed = matches!(
        text.trim_ascii(),
        [b'"' | b'\'' | b'`' | b'[' | b'{' | b'(' | b'>' | b'#', ..]
            | [b'/', b'/' | b'*', ..]
            | [b'-' | b'*', b' ', ..]
            | [.., b'"' | b'`' | b']' | b'}' | b')' | b'\\']
            | [.., b']' | b'}' | b')', b',' | b';']
            | [.., b'\\', b'n']
            | [.., b'*', b'/']
            | [.., b'\'', b'\'']
    );
    let is_cells_apart = text.len() > 3
        && text.chunks(2).all(|pair| is_cell(pair[0]) && pair[1..].iter().all(|&byte| is_separator(byte)));
    let is_row = text.iter().all(|&byte| is_cell(byte)) || is_cells_apart && !text.contains(&b'0');
    if is_numbers || is_framed || is_row {
        return None;
    }
    let above = if start == 0 { Span::NOWHERE } else { line_at(source, start - 1) };
    let below = line_at(source, line.end + 1);
    let is_command = |line: &Span| {
        fields(source, *line).take(5).map_while(|field| number(source.slice(field))).count() == 4
            && fields(source, *line).count() == 4
    };
    if [above, below].iter().any(is_command) {
        return broken_command(source, line).map(Slip::Broken);
    }
    let is_row = |line: &Span| {
        let shape = shape(source, *line);
        let is_statement =
            || shape.letters & SMALL != 0 && source.vocabulary.role(source.slice(*line).trim_ascii()) != Role::Unknown;
        shape.cells > 1
            && shape.letters != 0
            && !source.slice(*line).iter().any(|byte| b"[]`\"".contains(byte))
            && !is_statement()
    };
    let neighbour = [above, below].into_iter().find(is_row)?;
    let row = broken_row(source, line, neighbour)?;
    let is_korean_word = text.trim_ascii().iter().all(|&byte| is_hangul(byte) && byte != JAMO);
    if is_korean_word {
        return (is_row(&above) && is_row(&below)).then_some(Slip::Doubtful(row.span));
    }
    let is_heading = neighbour != above && source.at(row.flaw - 1) == b':' && row.flaw == row.span.end;
    Some(if is_heading { Slip::Doubtful(row.span) } else { Slip::Broken(row) })
}

/// The first line of a text that is nothing but several rows typed with the Korean keyboard on.
pub fn grid_in_hangul(source: &Source) -> Option<Span> {
    let text = source.bytes.trim_ascii();
    let is_row = |line: &[u8]| line.contains(&JAMO) && line.trim_ascii().iter().all(|&byte| is_hangul(byte));
    let is_grid = text.contains(&b'\n') && text.split(|&byte| byte == b'\n').all(is_row);
    source.bytes.iter().position(|&byte| is_hangul(byte)).filter(|_| is_grid).map(|start| line_at(source, start))
}

fn broken_command(source: &Source, line: Span) -> Option<Item> {
    let fields: Vec<_> = fields(source, line).take(6).collect();
    let is_number = |field: &&Span| number(source.slice(**field)).is_some();
    let (numbers, others): (Vec<&Span>, Vec<_>) = fields.iter().partition(is_number);
    let has_one_stray = |field: &&Span| source.slice(**field).iter().filter(|byte| !byte.is_ascii_digit()).count() == 1;
    // After four numbers comes a remark, and before a colon a name.
    let is_remark = fields.iter().take_while(is_number).count() >= 4;
    let is_named =
        matches!(source.slice(*fields.first()?), [b'n' | b'N', ..] | [.., b':' | b')' | b'.'] if fields.len() != 4);
    let is_near =
        matches!((fields.len(), numbers.len()), (3, 2) | (4, 1..) | (5, 4)) && others.iter().all(has_one_stray);
    let flaw = others.first().filter(|_| is_near && !is_remark && !is_named)?.start + 1;
    Some(Item { traits: TUPLE, span: fields[0].to(*fields.last()?), len: 4, flaw, ..Item::default() })
}

fn broken_row(source: &Source, line: Span, neighbour: Span) -> Option<Item> {
    let span = fields(source, line).next()?.to(fields(source, line).last()?);
    let (text, model) = (source.slice(span), shape(source, neighbour));
    let (width, is_in_one_piece) = (model.cells, fields(source, neighbour).count() == 1);
    let count = |test: &dyn Fn(u8) -> bool| text.iter().filter(|&&byte| test(byte)).count();
    let is_stray = |byte: u8| !is_cell(byte) && (is_in_one_piece || !is_separator(byte));
    let Some(flaw) = text.iter().position(|&byte| is_stray(byte)).map(|stray| span.start + stray + 1) else {
        // A letter in place of a separator.
        let mut long = fields(source, span).filter(|field| field.len() > 1);
        let flaw = long.next().filter(|field| field.len() == 3 && long.next().is_none())?.start + 1;
        let is_row =
            fields(source, neighbour).count() == width && fields(source, span).count() == width - 1 && width > 2;
        return is_row.then_some(Item { traits: CELLS | model.letters, span, len: width, flaw, ..Item::default() });
    };
    let (cells, strays, jamo) = (count(&is_cell), count(&is_stray), count(&|byte| byte == JAMO));
    let syllables = count(&is_hangul) - jamo;
    let is_row = if jamo > 0 || syllables == text.len() {
        // A syllable takes two or three keys. A remark has other spaces than a row, or another length.
        let keys = cells + jamo + 2 * syllables;
        let is_as_long = (keys..=keys + syllables + 1 + jamo / 4).contains(&width);
        strays == jamo + syllables && (is_as_long || syllables == 0 && (cells == 0 || cells.abs_diff(width) <= 1))
    } else {
        let letters = count(&|byte| byte.is_ascii_alphabetic() || byte == b'.' && cells > 1);
        let foreign_letters = if model.letters & SMALL == 0 { count(&|byte| byte.is_ascii_lowercase()) } else { 0 };
        let word = text.split(|byte| !byte.is_ascii_alphabetic()).next().filter(|word| word.len() > 1);
        let is_label = word.is_some_and(|word| source.vocabulary.role(word) != Role::Unknown);
        let is_near = strays == 1 || strays == 2 && letters > 2 && !source.at(span.end - 1).is_ascii_digit();
        is_near && (cells..=cells + strays).contains(&width) && letters > foreign_letters * 4 && !is_label
    };
    let traits = ROW | model.letters;
    is_row.then_some(Item { traits, span, len: width, cells: span.start, flaw, ..Item::default() })
}
