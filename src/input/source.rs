//! The text as one byte for each visible character, and the way back to lines and columns.

use super::names::{self, Vocabulary};
use crate::message::{Message, Place, Sentence};

/// Any character that means nothing to the reader.
const FOREIGN: u8 = 0xff;
/// Places are counted from the nearest landmark, so that a thousand notes do not each walk the whole text.
const LANDMARK_EVERY: usize = 1024;
const LONGEST_QUOTE: usize = 24;

/// A range of [`Source::bytes`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub fn one(start: usize) -> Self {
        Self { start, end: start + 1 }
    }

    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

/// The plain form of a character that word processors, chat apps and Korean keyboards vary. `None` if it is invisible.
#[inline(never)]
pub fn fold(character: char) -> Option<u8> {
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

#[derive(Clone, Copy)]
struct Cursor {
    byte: usize,
    unit: usize,
    line: usize,
    column: usize,
}

impl Cursor {
    /// Moves past the next visible character. Gives it, folded and not, and where it starts.
    #[inline]
    fn advance(&mut self, text: &str) -> Option<(u8, char, Cursor)> {
        loop {
            let character = text.get(self.byte..)?.chars().next()?;
            let before = *self;
            self.byte += character.len_utf8();
            self.unit += character.len_utf16();
            self.column += 1;
            if character == '\r' && text.as_bytes().get(self.byte) == Some(&b'\n') {
                continue;
            }
            let Some(byte) = fold(character) else { continue };
            if byte == b'\n' {
                (self.line, self.column) = (self.line + 1, 1);
            }
            return Some((byte, character, before));
        }
    }
}

pub struct Source<'a> {
    text: &'a str,
    pub bytes: Vec<u8>,
    pub vocabulary: Vocabulary,
    landmarks: Vec<Cursor>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut bytes = Vec::with_capacity(text.len());
        let mut landmarks = Vec::new();
        let mut cursor = Cursor { byte: 0, unit: 0, line: 1, column: 1 };
        while let Some((byte, _, before)) = cursor.advance(text) {
            if bytes.len() % LANDMARK_EVERY == 0 {
                landmarks.push(before);
            }
            bytes.push(byte);
            // Printable ASCII folds to itself, so it is copied whole, up to the next landmark.
            let rest = text.as_bytes().get(cursor.byte..).unwrap_or_default();
            let room = bytes.len().wrapping_neg() % LANDMARK_EVERY;
            let plain = rest.iter().take(room).take_while(|byte| matches!(byte, b' '..=b'~')).count();
            bytes.extend_from_slice(&rest[..plain]);
            cursor = Cursor {
                byte: cursor.byte + plain,
                unit: cursor.unit + plain,
                column: cursor.column + plain,
                ..cursor
            };
        }
        Self { text, bytes, vocabulary: Vocabulary::new(), landmarks }
    }

    /// The byte at a position. The text ends, and starts, with as many line feeds as are asked for.
    pub fn at(&self, position: usize) -> u8 {
        *self.bytes.get(position).unwrap_or(&b'\n')
    }

    pub fn slice(&self, span: Span) -> &[u8] {
        self.bytes.get(span.start..span.end).unwrap_or_default()
    }

    /// The character at a position as it was written, and where it is.
    #[inline(never)]
    fn find(&self, position: usize) -> Option<(char, Cursor)> {
        let mut cursor = *self.landmarks.get(position / LANDMARK_EVERY)?;
        let mut found = None;
        for _ in 0..=position % LANDMARK_EVERY {
            found = cursor.advance(self.text);
        }
        found.map(|(_, character, before)| (character, before))
    }

    /// Gives a message its place.
    #[inline(never)]
    pub fn locate(&self, mut message: Message, span: Span) -> Message {
        if let (Some((_, first)), Some((character, last))) = (self.find(span.start), self.find(span.end.max(1) - 1)) {
            let end = last.unit + character.len_utf16();
            message.place = Some(Place { line: first.line, column: first.column, start: first.unit, end });
        }
        message
    }

    #[inline(never)]
    pub fn say(&self, sentence: &Sentence, numbers: &[usize], span: Span) -> Message {
        self.locate(sentence.with_numbers(numbers), span)
    }

    /// A message whose last value is the text of `span`, or the start of it.
    #[inline(never)]
    pub fn quote(&self, sentence: &Sentence, numbers: &[usize], span: Span) -> Message {
        let mut quoted = String::new();
        for position in span.start..span.end {
            let is_cut = position == span.start + LONGEST_QUOTE || self.at(position) == b'\n';
            quoted.push(self.find(position).filter(|_| !is_cut).map_or('…', |found| found.0));
            if is_cut {
                break;
            }
        }
        let mut values = sentence.with_numbers(numbers).values;
        values.push(quoted);
        self.locate(sentence.with(values), span)
    }
}
