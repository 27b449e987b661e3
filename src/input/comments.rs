//! What a comment may hold: an answer, or a row or command that someone switched off.

use super::item::{DATA, TUPLE, WORD};
use super::names::Role;
use super::reader::Reader;
use super::shape::shape;
use super::source::{Source, Span};

impl Reader<'_> {
    pub fn comment(&mut self, inside: Span) {
        let is_in_table = self.list.bracket != 0 && self.children().last().is_some_and(|item| item.is(DATA));
        // After a word, as in `Output #1`, a number is a serial number.
        let is_beside_case = self.gap.line_ends == 0
            && self.items.last().is_none_or(|item| !item.is(TUPLE))
            && self.last_joined(WORD).is_none();
        if !is_in_table
            && let Some((start, label)) = answer_in(self.source, inside)
            && (label.is_answer() || label == Role::None && is_beside_case)
        {
            // An answer such as `# 14` or `// expected: [[1,0,0]]` is read as if it were live.
            self.tokens.position = start;
            self.gap.label = if label == Role::None { Role::Expected } else { label };
            self.gap.separators = 1;
        } else {
            if holds_data(self.source, inside) {
                self.cases.commented_out = inside;
            }
            // A line of comment is no blank line.
            self.gap.line_ends = self.gap.line_ends.saturating_sub(1);
        }
    }
}

/// Where a comment's closing numbers and brackets start, and the role of the words before them.
fn answer_in(source: &Source, comment: Span) -> Option<(usize, Role)> {
    let mut words = Span { start: comment.start, end: comment.start };
    let mut answer = None;
    for position in comment.start..comment.end {
        match (source.at(position), answer) {
            (b' ' | b'\t', _) | (b'=' | b'-' | b'>' | b':', None) => {}
            (b'0'..=b'9' | b'[' | b'{', None) => answer = Some(position),
            (_, None) => words.end = position + 1,
            (b'0'..=b'9' | b'[' | b']' | b'{' | b'}' | b'(' | b')' | b',', _) => {}
            _ => return None,
        }
    }
    Some((answer?, if words.end == words.start { Role::None } else { source.vocabulary.role(source.slice(words)) }))
}

/// Whether a comment could be a row or a command.
fn holds_data(source: &Source, comment: Span) -> bool {
    let (mut numbers, mut quotes) = (0, 0);
    for position in comment.start..comment.end {
        let byte = source.at(position);
        numbers += usize::from(byte.is_ascii_digit() && !source.at(position + 1).is_ascii_digit());
        quotes += usize::from(byte == b'"' || byte == b'\'');
    }
    // A spreadsheet's `#N/A,0,0,1` is a command too.
    let is_tight = source.at(comment.start) != b' ';
    numbers + usize::from(is_tight) >= 4 || quotes >= 2 || shape(source, comment).cells > 1
}
