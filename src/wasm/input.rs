//! The reader for JavaScript.

use super::convert::plain;
use crate::input::{self, Case, Puzzle};
use js_sys::{Array, Int32Array};
use wasm_bindgen::prelude::*;

/// Refuses a text before it is copied.
#[wasm_bindgen(js_name = checkTextLength)]
pub fn check_text_length(bytes: usize) -> Result<(), JsValue> {
    Ok(input::check_length(bytes)?)
}

/// Four values a case: its notes, its expected answer, and its rows and nothing or its n and its commands.
///
/// The text comes as UTF-8, as the bindings would reserve three bytes for each character of a string.
#[wasm_bindgen]
pub fn parse(text: &[u8]) -> Result<Array, JsValue> {
    let values = Array::new();
    let numbers = |numbers: &[i32]| JsValue::from(Int32Array::from(numbers));
    for Case { puzzle, notes } in input::parse(str::from_utf8(text).unwrap_or_default())? {
        let fields = match puzzle {
            Puzzle::Blocks { board, expected } => [expected.into(), plain(&board.rows()), JsValue::UNDEFINED],
            Puzzle::Frame { plan, expected } => {
                let commands: Vec<_> = plan.commands().iter().map(|command| command.numbers()).collect();
                let expected = expected.map_or(JsValue::UNDEFINED, |pieces| numbers(pieces.as_flattened()));
                [expected, plan.n().into(), numbers(commands.as_flattened())]
            }
        };
        values.push(&plain(&notes));
        for field in &fields {
            values.push(field);
        }
    }
    Ok(values)
}
