//! The text as one byte for each visible character, and the way back to lines and columns.

use super::markup::markup;
use super::names::{self, Vocabulary};
use crate::message::{Error, Place, Sentence};

/// Any character that means nothing to the reader.
const FOREIGN: u8 = 0xff;
/// U+FFFD, which a decoder leaves for bytes that are not UTF-8.
pub const UNDECODED: u8 = 0xfe;
/// A Korean letter that is in no syllable, as a keyboard in Korean mode gives for most rows.
pub const JAMO: u8 = 0xfd;
/// A Korean syllable that is in no known word. The others have the bytes from 0x80 on.
const SYLLABLE: u8 = 0xfc;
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

    pub fn len(self) -> usize {
        self.end - self.start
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
        '\u{fffd}' => UNDECODED,
        'ㄱ'..='ㅣ' => JAMO,
        '가'..='힣' => names::syllable(character).unwrap_or(SYLLABLE),
        _ => FOREIGN,
    })
}

pub fn is_hangul(byte: u8) -> bool {
    (0x80..=JAMO).contains(&byte)
}

/// A position in the text as it was written.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    rest: &'a str,
    /// In UTF-16 units.
    offset: usize,
    line: usize,
    column: usize,
}

impl<'a> Cursor<'a> {
    /// Moves over some characters that need no folding, which most of a long text is.
    fn take_plain(&mut self) -> &'a str {
        let is_plain = |byte: &u8| matches!(byte, b' '..=b'~') && !matches!(byte, b'<' | b'&');
        let plain;
        (plain, self.rest) = self.rest.split_at(self.rest.bytes().take(LANDMARK_EVERY).take_while(is_plain).count());
        self.offset += plain.len();
        self.column += plain.len();
        plain
    }
    /// Moves over one character, and gives it unless it is the first half of a line end.
    #[inline]
    fn step(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let character = characters.next()?;
        self.rest = characters.as_str();
        self.offset += character.len_utf16();
        self.column += 1;
        if character == '\r' && self.rest.starts_with('\n') {
            return None;
        } else if fold(character) == Some(b'\n') {
            (self.line, self.column) = (self.line + 1, 1);
        }
        Some(character)
    }

    /// Moves past the next visible character. Gives it as it shows and folded, and the position before it.
    #[inline]
    fn advance(&mut self) -> Option<(char, u8, Self)> {
        loop {
            let before = *self;
            let shown = if matches!(self.rest.as_bytes().first()?, b'<' | b'&')
                && let Some((len, shown)) = markup(self.rest)
            {
                while before.rest.len() - self.rest.len() < len {
                    self.step();
                }
                shown
            } else {
                self.step()
            };
            if let Some((character, byte)) = shown.zip(shown.and_then(fold)) {
                return Some((character, byte, before));
            }
        }
    }
}

pub struct Source<'a> {
    pub bytes: Vec<u8>,
    /// The positions before the characters with these indexes.
    landmarks: Vec<(usize, Cursor<'a>)>,
    pub vocabulary: Vocabulary,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut bytes = Vec::with_capacity(text.len());
        let mut landmarks = Vec::new();
        let mut cursor = Cursor { rest: text, offset: 0, line: 1, column: 1 };
        let mut next_landmark = 0;
        while let Some((_, byte, before)) = cursor.advance() {
            if before.offset >= next_landmark {
                landmarks.push((bytes.len(), before));
                next_landmark = before.offset + LANDMARK_EVERY;
            }
            bytes.push(byte);
            bytes.extend_from_slice(cursor.take_plain().as_bytes());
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

    /// The position before the character with this index.
    fn find(&self, position: usize) -> Option<Cursor<'a>> {
        let passed = self.landmarks.partition_point(|&(index, _)| index <= position);
        let &(index, mut cursor) = self.landmarks[..passed].last().filter(|_| position <= self.bytes.len())?;
        for _ in index..position {
            cursor.advance();
        }
        Some(cursor)
    }

    /// Gives a message its place, if `span` is one.
    pub fn locate(&self, mut message: Error, span: Span) -> Error {
        if let Some((.., first)) = self.find(span.start).and_then(|mut cursor| cursor.advance())
            && let Some(mut last) = self.find(span.end.wrapping_sub(1))
        {
            last.advance();
            message.place =
                Some(Place { line: first.line, column: first.column, start: first.offset, end: last.offset });
        }
        message
    }

    pub fn say(&self, sentence: &Sentence, numbers: &[usize], span: Span) -> Error {
        self.locate(sentence.with(&numbers.iter().map(|number| number as _).collect::<Vec<_>>()), span)
    }

    /// A message whose last value is the text of `span`, or the start of it.
    pub fn quote(&self, sentence: &Sentence, numbers: &[usize], span: Span) -> Error {
        let (mut quoted, mut cursor) = (String::new(), self.find(span.start));
        for position in span.start..span.end {
            let is_cut = position == span.start + LONGEST_QUOTE || self.at(position) == b'\n';
            quoted.push(cursor.as_mut().and_then(Cursor::advance).filter(|_| !is_cut).map_or('…', |(shown, ..)| shown));
            if is_cut {
                break;
            }
        }
        let values: Vec<_> = numbers.iter().map(|number| number as _).chain([&quoted as _]).collect();
        self.locate(sentence.with(&values), span)
    }
}
