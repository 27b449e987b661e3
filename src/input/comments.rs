//! What a comment may hold: an answer, or a row or command that someone switched off.

use super::item::{DATA, Link, TUPLE, WORD};
use super::names::{Role, without_ending};
use super::reader::Reader;
use super::shape::shape;
use super::source::{Source, Span, fold};

impl Reader<'_> {
    pub fn comment(&mut self, inside: Span) {
        let source = self.source;
        let is_in_table = self.list.bracket != 0 && self.children().last().is_some_and(|item| item.is(DATA));
        let is_own_line = self.gap.line_ends > 0;
        // After a word, as in `Output #1`, a number is a serial number.
        let may_be_beside_case = (!is_own_line || self.list.bracket == 0 || self.list.has_statements)
            && self.items.last().is_none_or(|item| !item.is(TUPLE))
            && (self.last_joined(WORD).is_none() || self.is_code());
        if !is_in_table
            && self.gap.link != Link::SwitchedOff
            && let Some((words, start)) = answer_in(source, inside)
            && let label = if words.exists() { source.vocabulary.role(source.slice(words)) } else { Role::None }
            && (label.is_answer() || label == Role::None && may_be_beside_case)
        {
            // An answer such as `# 14` or `// expected: [[1,0,0]]` is read as if it were live.
            self.tokens.skip_to(start);
            (self.gap.label, self.gap.link, self.gap.separators, self.name) = (label, Link::Remark, 1, words);
            return;
        }
        if !is_own_line && !is_in_table && speaks_of_answer(source, inside) {
            let blanks = inside.len() - source.slice(inside).trim_ascii_start().len();
            self.unclear_remarks.push(Span { start: inside.start + blanks, ..inside });
        }
        let holds_data = holds_data(source, inside);
        if holds_data {
            (self.commented_out, self.has_data_in_comments) = (inside, true);
        }
        let is_statement = holds_data || source.slice(inside).trim_ascii().ends_with(b")");
        if is_statement && is_own_line && self.gap.link == Link::None {
            self.gap.link = Link::SwitchedOff;
        }
        // A line of comment is no blank line.
        self.gap.line_ends = self.gap.line_ends.saturating_sub(1);
    }
}

/// If a comment ends in a number or a list of pieces: the words before that, and where it starts.
fn answer_in(source: &Source, comment: Span) -> Option<(Span, usize)> {
    let text = without_ending(source.slice(comment));
    let (end, ending) = (comment.start + text.len(), source.slice(comment)[text.len()..].trim_ascii());
    let value = text.rsplit(|byte| !b"0123456789[]{}(), \t".contains(byte)).next()?;
    let value = &value[value.iter().position(|byte| b"0123456789[{".contains(byte))?..];
    let words = &text[..text.len() - value.len()];
    let is_word = |byte: &u8| !b" \t=->:".contains(byte);
    let span = words.iter().position(is_word).zip(words.iter().rposition(is_word));
    let words = span.map(|(first, last)| Span { start: comment.start + first, end: comment.start + last + 1 });
    let numbers = |text: &[u8]| text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty()).count();
    let brackets = |kind: &[u8]| value.iter().filter(|byte| kind.contains(byte)).count();
    let is_answer = if value[0].is_ascii_digit() {
        numbers(value) == 1 && source.at(end - value.len() - 1) != b'-'
    } else {
        matches!(numbers(value.split(|byte| b"]})".contains(byte)).next()?), 0 | 3)
    };
    // The words may end in a serial number, as in `result 2 = 14`, and have no other.
    let name = source.slice(words.unwrap_or_default());
    let is_name = name.iter().skip_while(|byte| !byte.is_ascii_digit()).all(u8::is_ascii_digit);
    // `14개` and `정답은 14입니다` are answers, and `1번 예제` is a title.
    let is_ending =
        ending.is_empty() || ending == [fold('개')?] || source.vocabulary.role(name).is_answer() && ending.len() <= 4;
    (is_answer && is_name && is_ending && brackets(b"[{(") == brackets(b"]})"))
        .then(|| (words.unwrap_or_default(), end - value.len()))
}

/// Whether a comment has a number and either starts with it or names an answer, as `14 (O)` and `got 9, want 14` do.
fn speaks_of_answer(source: &Source, comment: Span) -> bool {
    let text = source.slice(comment).trim_ascii_start();
    let Some(first_digit) = text.iter().position(u8::is_ascii_digit) else { return false };
    let has_role = |test: fn(Role) -> bool| source.vocabulary.parts(text).any(|(_, role)| test(role));
    has_role(Role::is_answer) || first_digit == 0 && !has_role(|role| role == Role::Title)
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
    let is_numbers = source.slice(comment).iter().all(|byte| b"0123456789 \t,".contains(byte));
    numbers + usize::from(is_tight || is_numbers) >= 4 || quotes >= 2 || shape(source, comment).cells > 1
}
