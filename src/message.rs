//! Errors and notes: a stable code, an English sentence, and the values a translation needs.

use serde::Serialize;

/// One kind of error or note. `{0}`, `{1}`… in `english` stand for its values; it has no other braces.
#[derive(Clone, Copy)]
pub(crate) struct Sentence {
    pub code: &'static str,
    pub english: &'static str,
}

impl Sentence {
    #[cold]
    #[inline(never)]
    pub fn with(&self, values: Vec<String>) -> Box<Message> {
        let mut message = String::new();
        let mut before = ' ';
        for character in self.english.chars() {
            if before == '{' {
                message += values.get(character as usize - '0' as usize).map_or("", String::as_str);
            } else if !matches!(character, '{' | '}') {
                message.push(character);
            }
            before = character;
        }
        Box::new(Message { code: self.code, message, values, place: None })
    }

    #[cold]
    #[inline(never)]
    pub fn with_numbers(&self, numbers: &[usize]) -> Box<Message> {
        let mut values = Vec::new();
        for number in numbers {
            values.push(decimal(*number as i64));
        }
        self.with(values)
    }
}

/// `to_string` would bring the whole of `core::fmt` into the one-file script.
pub(crate) fn decimal(number: i64) -> String {
    let mut text = match number / 10 {
        0 if number < 0 => "-".into(),
        0 => String::new(),
        tens => decimal(tens),
    };
    text.push(char::from(b'0' + (number % 10).unsigned_abs() as u8));
    text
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

/// Why input was refused. Boxed, so that passing it up costs one word.
pub type Error = Box<Message>;

impl std::fmt::Display for Message {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        if let Some(Place { line, column, .. }) = self.place {
            write!(formatter, "Line {line}, column {column}: ")?;
        }
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Message {}
