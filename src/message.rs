//! Errors and notes: a stable code, an English sentence, and the values a translation needs.

use serde::Serialize;

/// One kind of error or note. `{0}`, `{1}`… in `english` stand for its values.
#[derive(Clone, Copy)]
pub(crate) struct Sentence {
    pub code: &'static str,
    pub english: &'static str,
}

impl Sentence {
    #[cold]
    #[inline(never)]
    pub fn with(self, values: Vec<String>) -> Message {
        let mut message = String::new();
        let mut characters = self.english.chars();
        while let Some(character) = characters.next() {
            match characters.as_str().as_bytes() {
                [digit @ b'0'..=b'9', b'}', ..] if character == '{' => {
                    message += values.get(usize::from(digit - b'0')).map_or("", String::as_str);
                    characters.nth(1);
                }
                _ => message.push(character),
            }
        }
        Message { code: self.code, message, values, place: None }
    }

    #[cold]
    #[inline(never)]
    pub fn with_numbers(self, numbers: &[usize]) -> Message {
        self.with(numbers.iter().map(usize::to_string).collect())
    }
}

/// A stretch of the input text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1.
    pub column: usize,
    /// Where the stretch starts, in UTF-16 units, as a text box counts.
    pub start: usize,
    /// Where it ends, exclusive.
    pub end: usize,
}

/// Something to tell the user: why input was refused, or what was assumed about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Message {
    /// A stable name for this kind of message, such as `ragged-row`.
    pub code: &'static str,
    /// The message in English.
    pub message: String,
    /// The values that the message mentions, for translations.
    pub values: Vec<String>,
    /// The part of the text that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
}

/// Why input was refused.
pub type Error = Message;

impl std::fmt::Display for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(Place { line, column, .. }) = self.place {
            write!(formatter, "Line {line}, column {column}: ")?;
        }
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Message {}
