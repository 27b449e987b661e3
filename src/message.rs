//! Errors and notes: a stable code, an English sentence, and the values a translation needs.

use serde::Serialize;
use std::fmt::{self, Display};

/// One kind of error or note. `{0}`, `{1}`… in `english` stand for its values; it has no other braces.
#[derive(Clone, Copy)]
pub(crate) struct Sentence {
    pub code: &'static str,
    pub english: &'static str,
}

impl Sentence {
    pub fn with(&self, values: &[&dyn Display]) -> Box<Message> {
        let values: Vec<_> = values.iter().map(ToString::to_string).collect();
        // In one pass, as a value may be a user's text with braces of its own.
        let fill = |part: &str| match part.split_once('}') {
            Some((index, rest)) => {
                index.parse().ok().and_then(|index: usize| values.get(index)).cloned().unwrap_or_default() + rest
            }
            None => part.to_owned(),
        };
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
