//! Errors and notes: a stable code, an English sentence, and the values a translation needs.

use serde::Serialize;
use std::fmt::{self, Display};

/// One kind of error or note. `{0}`, `{1}`… in `english` stand for its values, and `{0 cell}` for “1 cell” or “3 cells”.
#[derive(Clone, Copy)]
pub(crate) struct Sentence {
    pub code: &'static str,
    pub english: &'static str,
}

impl Sentence {
    pub fn with(&self, values: &[&dyn Display]) -> Box<Message> {
        let values: Vec<_> = values.iter().map(ToString::to_string).collect();
        let value =
            |index: &str| index.parse().ok().and_then(|index: usize| values.get(index)).map_or("", String::as_str);
        let field = |field: &str| match field.split_once(' ') {
            Some((index, noun)) if value(index) == "1" => format!("1 {noun}"),
            Some((index, noun)) => format!("{} {noun}s", value(index)),
            None => value(field).to_owned(),
        };
        // In one pass, as a value may be a user's text with braces of its own.
        let fill = |part: &str| part.split_once('}').map_or(part.to_owned(), |(name, rest)| field(name) + rest);
        let message = self.english.split('{').map(fill).collect();
        Box::new(Message { code: self.code, message, values, place: None })
    }
}

/// A stretch of the input text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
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
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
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

impl Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.place {
            write!(formatter, "Line {line}, column {column}: ")?;
        }
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Message {}
