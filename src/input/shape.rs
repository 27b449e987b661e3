//! What a line looks like before it is cut into tokens. This tells a row from a comment or a title.

use super::item::{CAPITAL, SMALL, Traits};
use super::source::{Source, Span};

pub fn is_empty_mark(byte: u8) -> bool {
    matches!(byte, b'.' | b'#' | b'-' | b'_' | b'*' | b'0')
}

/// A line of nothing but cells. Any other line has no cells and no letters.
#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub cells: usize,
    /// `SMALL` and `CAPITAL`.
    pub letters: Traits,
}

impl Shape {
    pub fn exists(self) -> bool {
        self.cells > 0
    }
}

/// The line around a position, without its line feed.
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
pub fn shape(source: &Source, span: Span) -> Shape {
    let mut shape = Shape::default();
    let (mut group, mut usual) = (0, 0);
    for position in span.start..span.end + 1 {
        let byte = if position == span.end { b' ' } else { source.at(position) };
        if byte.is_ascii_alphabetic() {
            shape.letters |= if byte.is_ascii_lowercase() { SMALL } else { CAPITAL };
            group += 1;
        } else if is_empty_mark(byte) {
            group += 1;
        } else if !b" \t,;|[]`\"".contains(&byte) || (group > 0 && usual > 0 && group != usual) {
            return Shape::default();
        } else if group > 0 {
            shape.cells += group;
            (usual, group) = (group, 0);
        }
    }
    shape
}

/// The shapes of the lines above and below a position.
pub fn neighbours(source: &Source, position: usize) -> [Shape; 2] {
    let line = line_at(source, position);
    let above = if line.start == 0 { Span::default() } else { line_at(source, line.start - 1) };
    [shape(source, above), shape(source, line_at(source, line.end + 1))]
}

/// Whether the line at a position has the width and the alphabet of the line above or below.
pub fn fits_neighbour(source: &Source, position: usize) -> bool {
    let own = shape(source, line_at(source, position));
    let fits = |other: Shape| other.cells == own.cells && (own.letters & SMALL == 0 || other.letters != CAPITAL);
    let [above, below] = neighbours(source, position);
    own.exists() && (fits(above) || fits(below))
}
