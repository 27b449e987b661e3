//! What a line looks like before it is cut into tokens. This settles whether `#` starts a comment or a row.

use super::source::{Source, Span};

pub fn is_empty_mark(byte: u8) -> bool {
    matches!(byte, b'.' | b'#' | b'-' | b'_' | b'*' | b'0')
}

/// A line of nothing but cells.
#[derive(Clone, Copy)]
pub struct Shape {
    pub cells: usize,
    pub has_small: bool,
    pub has_capital: bool,
}

/// The line around a position, without its line feed.
#[inline(never)]
pub fn line_at(source: &Source, position: usize) -> Span {
    let mut line = Span { start: position, end: position };
    while source.at(line.start.wrapping_sub(1)) != b'\n' {
        line.start -= 1;
    }
    while source.at(line.end) != b'\n' {
        line.end += 1;
    }
    line
}

/// The shape of text that is groups of cells, all of one length.
#[inline(never)]
pub fn shape(source: &Source, span: Span) -> Option<Shape> {
    let mut shape = Shape { cells: 0, has_small: false, has_capital: false };
    let (mut group, mut usual) = (0, 0);
    for position in span.start..=span.end {
        let byte = if position == span.end { b' ' } else { source.at(position) };
        if byte.is_ascii_alphabetic() || is_empty_mark(byte) {
            shape.has_small |= byte.is_ascii_lowercase();
            shape.has_capital |= byte.is_ascii_uppercase();
            shape.cells += 1;
            group += 1;
        } else if !b" \t,;|[]`\"".contains(&byte) || (group > 0 && usual > 0 && group != usual) {
            return None;
        } else if group > 0 {
            (usual, group) = (group, 0);
        }
    }
    (shape.cells > 0).then_some(shape)
}

/// The shapes of the lines above and below.
pub fn neighbours(source: &Source, line: Span) -> [Option<Shape>; 2] {
    let beside = |position| shape(source, line_at(source, position));
    [line.start.checked_sub(1).and_then(beside), beside(line.end + 1)]
}

/// Whether a line has the width and the alphabet of the line above or below.
#[inline(never)]
pub fn fits_neighbour(source: &Source, line: Span) -> bool {
    let Some(own) = shape(source, line) else { return false };
    let fits = |other: &Option<Shape>| {
        other.is_some_and(|other| other.cells == own.cells && (!own.has_small || other.has_small || !other.has_capital))
    };
    neighbours(source, line).iter().any(fits)
}

/// Whether a comment could be a row or a command that someone switched off.
pub fn holds_data(source: &Source, comment: Span) -> bool {
    let (mut numbers, mut quotes) = (0, 0);
    for position in comment.start..comment.end {
        let byte = source.at(position);
        numbers += usize::from(byte.is_ascii_digit() && !source.at(position + 1).is_ascii_digit());
        quotes += usize::from(byte == b'"' || byte == b'\'');
    }
    // A spreadsheet's `#N/A,0,0,1` is a command too.
    let is_tight = source.at(comment.start) != b' ';
    numbers + usize::from(is_tight) >= 4 || quotes >= 2 || shape(source, comment).is_some()
}
