//! The text as one byte for each visible character, and the way back to lines and columns.

use super::names::{self, Vocabulary};
use crate::message::{Error, Place, Sentence};

/// Any character that means nothing to the reader.
const FOREIGN: u8 = 0xff;
/// Places are counted from the nearest landmark, so that a thousand notes do not each walk the whole text.
const LANDMARK_EVERY: usize = 1024;
const LONGEST_QUOTE: usize = 24;

/// A range of [`Source::bytes`]. The default is [`Span::NOWHERE`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub const NOWHERE: Self = Self { start: 0, end: 0 };

    pub fn one(start: usize) -> Self {
        Self { start, end: start + 1 }
    }

    pub fn exists(self) -> bool {
        self.end > 0
    }

    /// Becomes `other`, unless it is somewhere already.
    pub fn keep_first(&mut self, other: Self) {
        if !self.exists() {
            *self = other;
        }
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

/// The plain form of a character that word processors, chat apps and Korean keyboards vary. `None` if it is invisible.
#[inline]
pub fn fold(character: char) -> Option<u8> {
    if matches!(character, ' '..='~') { Some(character as u8) } else { fold_rare(character) }
}

fn fold_rare(character: char) -> Option<u8> {
    Some(match character {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{b}' | '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => b' ',
        '\0'..='\u{7f}' => character as u8,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => {
            return None;
        }
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '‘' | '’' => b'\'',
        '“' | '”' | '„' => b'"',
        '−' | '–' => b'-',
        '\u{3009}' | '\u{232a}' | '→' | '⇒' => b'>',
        _ => names::syllable(character).unwrap_or(FOREIGN),
    })
}

/// A visible character as it was written, and where it is.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    character: char,
    rest: &'a str,
    /// Where it ends, in UTF-16 units.
    end: usize,
    line: usize,
    column: usize,
}

impl Cursor<'_> {
    /// Moves to the next visible character, and gives it folded.
    #[inline]
    fn advance(&mut self) -> Option<u8> {
        if fold(self.character) == Some(b'\n') {
            (self.line, self.column) = (self.line + 1, 0);
        }
        loop {
            let mut characters = self.rest.chars();
            self.character = characters.next()?;
            self.rest = characters.as_str();
            self.end += self.character.len_utf16();
            self.column += 1;
            let is_half_a_line_end = self.character == '\r' && self.rest.as_bytes().first() == Some(&b'\n');
            if let Some(byte) = fold(self.character).filter(|_| !is_half_a_line_end) {
                return Some(byte);
            }
        }
    }
}

pub struct Source<'a> {
    pub bytes: Vec<u8>,
    landmarks: Vec<Cursor<'a>>,
    pub vocabulary: Vocabulary,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut bytes = Vec::with_capacity(text.len());
        let mut landmarks = Vec::new();
        let mut cursor = Cursor { character: ' ', rest: text, end: 0, line: 1, column: 0 };
        while let Some(byte) = cursor.advance() {
            if bytes.len() % LANDMARK_EVERY == 0 {
                landmarks.push(cursor);
            }
            bytes.push(byte);
        }
        Self { bytes, landmarks, vocabulary: Vocabulary::new() }
    }

    /// The byte at a position. The text ends, and starts, with as many line feeds as are asked for.
    pub fn at(&self, position: usize) -> u8 {
        *self.bytes.get(position).unwrap_or(&b'\n')
    }

    pub fn slice(&self, span: Span) -> &[u8] {
        self.bytes.get(span.start..span.end).unwrap_or_default()
    }

    /// The text from a position up to the next separator or closing bracket.
    pub fn word_at(&self, start: usize) -> Span {
        let mut word = Span::one(start);
        while !b" \t\n,;|)]}".contains(&self.at(word.end)) {
            word.end += 1;
        }
        word
    }

    fn find(&self, position: usize) -> Option<Cursor<'a>> {
        let mut cursor = *self.landmarks.get(position / LANDMARK_EVERY)?;
        for _ in 0..position % LANDMARK_EVERY {
            cursor.advance();
        }
        Some(cursor)
    }

    /// Gives a message its place, if `span` is one.
    pub fn locate(&self, mut message: Error, span: Span) -> Error {
        if let (Some(first), Some(last)) = (self.find(span.start), self.find(span.end.wrapping_sub(1))) {
            let start = first.end - first.character.len_utf16();
            message.place = Some(Place { line: first.line, column: first.column, start, end: last.end });
        }
        message
    }

    pub fn say(&self, sentence: &Sentence, numbers: &[usize], span: Span) -> Error {
        self.locate(sentence.with(&numbers.iter().map(|number| number as _).collect::<Vec<_>>()), span)
    }

    /// A message whose last value is the text of `span`, or the start of it.
    pub fn quote(&self, sentence: &Sentence, numbers: &[usize], span: Span) -> Error {
        let mut quoted = String::new();
        for position in span.start..span.end {
            let is_cut = position == span.start + LONGEST_QUOTE || self.at(position) == b'\n';
            quoted.push(self.find(position).filter(|_| !is_cut).map_or('…', |found| found.character));
            if is_cut {
                break;
            }
        }
        let values: Vec<_> = numbers.iter().map(|number| number as _).chain([&quoted as _]).collect();
        self.locate(sentence.with(&values), span)
    }
}
