//! The text as tokens. Separators and line ends are tokens too, as grids and tables depend on them.

use super::shape::{fits_neighbour, line_at, shape};
use super::source::{Source, Span};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    /// A word, a number or a bare row.
    Atom,
    /// The inside of quotes.
    Quoted,
    Open,
    Close,
    /// `,`, `;` or `|`.
    Separator,
    Tab,
    LineEnd,
    /// `=`, `:=`, `:` or the judge's `〉`: what came before is a name.
    Assign,
    /// `==`, `!=` or an arrow.
    Compare,
    /// The inside of a comment.
    Comment,
}

pub struct Tokens<'a> {
    source: &'a Source<'a>,
    position: usize,
    /// Whether to read what is commented out.
    uncomment: bool,
    /// Whether the line has had a token or a comment mark.
    is_line_begun: bool,
    /// The end of the last line with a `#`, and whether that line is a row. A line is judged once, to stay linear.
    judged_end: usize,
    is_row: bool,
    /// The closing quote of a string that is being read as text of its own.
    outer_quote: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(source: &'a Source, uncomment: bool) -> Self {
        Self {
            source,
            position: 0,
            uncomment,
            is_line_begun: false,
            judged_end: 0,
            is_row: false,
            outer_quote: usize::MAX,
        }
    }

    /// Goes on from later in the line.
    pub fn skip_to(&mut self, position: usize) {
        (self.position, self.is_line_begun) = (position, true);
    }

    fn peek(&self, ahead: usize) -> u8 {
        self.source.at(self.position + ahead)
    }

    fn skip_all(&mut self, bytes: &[u8]) {
        while bytes.contains(&self.peek(0)) {
            self.position += 1;
        }
    }

    fn skip_line(&mut self) {
        while self.peek(0) != b'\n' {
            self.position += 1;
        }
    }

    pub fn next(&mut self) -> Option<(Token, Span)> {
        loop {
            let start = self.position;
            let byte = *self.source.bytes.get(start)?;
            self.position += 1;
            if byte == b' ' || start == self.outer_quote {
                continue;
            }
            let second = self.peek(0);
            let token = match (byte, second) {
                (b'\n', _) => Token::LineEnd,
                (b'\\', b'n' | b'r') => {
                    self.position += if second == b'r' && self.peek(1) == b'\\' { 3 } else { 1 };
                    Token::LineEnd
                }
                (b'\\', _) => continue,
                (b'\t', _) => return Some((Token::Tab, Span::one(start))),
                (b'|', _) if !self.is_line_begun && self.skip_table_rule() => continue,
                (b',' | b';' | b'|', _) => Token::Separator,
                (b'(' | b'[' | b'{', _) => Token::Open,
                (b')' | b']' | b'}', _) => Token::Close,
                (b'=', b'=' | b'>') | (b'-', b'>') | (b'!', b'=') => {
                    self.skip_all(b"=>");
                    Token::Compare
                }
                (b':', b'=') => {
                    self.position += 1;
                    Token::Assign
                }
                (b'=' | b':' | b'>', _) => Token::Assign,
                (b'`', _) => {
                    self.skip_fence();
                    continue;
                }
                (b'*', b'/') => {
                    self.position += 1;
                    continue;
                }
                (b'/', b'/' | b'*') | (b'#', _) if byte == b'/' || !self.is_cell(start) => {
                    let Some(inside) = self.comment(byte == b'/' && second == b'*') else { continue };
                    return Some((Token::Comment, inside));
                }
                (b'"' | b'\'', _) if second == byte && self.peek(1) == byte => {
                    self.position += 2;
                    continue;
                }
                (b'"' | b'\'', _) => match self.closing_quote(byte) {
                    Some((end, true)) => {
                        self.outer_quote = end;
                        continue;
                    }
                    Some((end, false)) => {
                        self.position = end + 1 + usize::from(self.source.at(end) == b'\\');
                        self.is_line_begun = true;
                        return Some((Token::Quoted, Span { start: start + 1, end }));
                    }
                    None => self.atom(),
                },
                _ => self.atom(),
            };
            self.is_line_begun = token != Token::LineEnd;
            return Some((token, Span { start, end: self.position }));
        }
    }

    fn atom(&mut self) -> Token {
        loop {
            self.position += match [self.peek(0), self.peek(1)] {
                [b'A'..=b'Z' | b'a'..=b'z' | b'0'..=b'9', _] => 1,
                [b',', next] if next != b'0' => return Token::Atom,
                [b':', b':'] => 2,
                // An address starts no comment.
                [b':', b'/'] if self.peek(2) == b'/' => 3,
                // A time of day is no name with a number.
                [b':', b'0'..=b'5']
                    if self.source.at(self.position - 1).is_ascii_digit() && self.peek(2).is_ascii_digit() =>
                {
                    1
                }
                // The one number within the limits that people write with a comma.
                [b',', b'0'] if self.peek(2) == b'0' && self.peek(3) == b'0' && self.is_after(b'1') => 4,
                [b'\'', next] if next.is_ascii_lowercase() => 1,
                [b'>', _] if self.source.at(self.position - 1).is_ascii() => 1,
                [b'/', b'/' | b'*'] | [b'*', b'/'] | [b'-', b'>'] | [b'!', b'='] => return Token::Atom,
                [byte, _] if b" \t\n,;|()[]{}\"'`=:>\\".contains(&byte) => return Token::Atom,
                _ => 1,
            };
        }
    }

    fn is_after(&self, byte: u8) -> bool {
        self.source.at(self.position - 1) == byte
    }

    /// Whether this `#` is an empty cell.
    fn is_cell(&mut self, position: usize) -> bool {
        if position >= self.judged_end {
            let line = line_at(self.source, position);
            self.is_row = if self.is_line_begun {
                shape(self.source, line).exists()
            } else {
                fits_neighbour(self.source, position)
            };
            self.judged_end = line.end;
        }
        self.is_row
    }

    /// The inside of a comment; `None` if it is to be read as live text.
    fn comment(&mut self, is_block: bool) -> Option<Span> {
        self.skip_all(if is_block { b"*" } else { b"#/" });
        self.position -= usize::from(is_block && self.peek(0) == b'/');
        let is_first = !std::mem::replace(&mut self.is_line_begun, true);
        if self.uncomment && (is_first || is_block) {
            return None;
        }
        let start = self.position;
        if is_block {
            while self.position < self.source.bytes.len() && [self.peek(0), self.peek(1)] != *b"*/" {
                self.position += 1;
            }
        } else {
            self.skip_line();
        }
        Some(Span { start, end: self.position })
    }

    /// Where a string ends on this line, and whether it holds a list, a call or several lines rather than one row.
    fn closing_quote(&self, quote: u8) -> Option<(usize, bool)> {
        let is_escaped = self.source.at(self.position.wrapping_sub(2)) == b'\\';
        let mut is_text = matches!(self.peek(0), b'[' | b'{');
        let (mut ahead, mut has_content) = (0, false);
        loop {
            match self.peek(ahead) {
                b'\n' => return None,
                b'\\' if is_escaped && self.peek(ahead + 1) == quote => return Some((self.position + ahead, false)),
                b'\\' if self.peek(ahead + 1) != b'\n' => {
                    ahead += 1;
                    is_text |= self.peek(ahead) == b'n';
                }
                b'{' if self.source.bytes[self.position + ahead..].starts_with(b"{solution(") => {
                    (is_text, has_content) = (true, true)
                }
                byte if byte == quote => return Some((self.position + ahead, is_text && has_content && ahead > 1)),
                byte => has_content |= byte != b' ',
            }
            ahead += 1;
        }
    }

    /// Skips backticks, and the name of a language after a Markdown fence.
    fn skip_fence(&mut self) {
        let start = self.position;
        self.skip_all(b"`");
        let end = self.position;
        while end - start >= 2 && matches!(self.peek(0), b'a'..=b'z' | b'+' | b'#') {
            self.position += 1;
        }
        if self.peek(0) != b'\n' {
            self.position = end;
        }
    }

    /// Skips the `|---|:-:|` under the head of a Markdown table.
    fn skip_table_rule(&mut self) -> bool {
        let start = self.position;
        self.skip_all(b"|-: ");
        let is_dash = |at| matches!([self.source.at(at), self.source.at(at + 1)], [b'-' | b':', b'-']);
        let is_rule = self.peek(0) == b'\n' && (start..self.position).any(is_dash);
        self.position = if is_rule { self.position + 1 } else { start };
        is_rule
    }
}
