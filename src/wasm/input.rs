//! The reader for JavaScript.

use super::convert::typed;
use crate::input::{self, Case, Puzzle};
use crate::message::Message;
use js_sys::Int32Array;
use serde::{Serialize, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Numbers that cross as one typed array, which is far quicker than an array for each command.
struct Flat(Vec<i32>);

impl Serialize for Flat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&Int32Array::from(&self.0[..]), serializer)
    }
}

/// A case, with four numbers a command and three a piece.
#[derive(Serialize, Tsify)]
#[serde(tag = "puzzle", rename_all = "lowercase")]
enum FlatCase {
    Blocks {
        board: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        expected: Option<u32>,
        notes: Vec<Message>,
    },
    Frame {
        n: usize,
        #[tsify(type = "Int32Array")]
        commands: Flat,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[tsify(type = "Int32Array")]
        expected: Option<Flat>,
        notes: Vec<Message>,
    },
}

/// The cases of a text.
#[derive(Serialize, Tsify)]
pub struct FlatCases(Vec<FlatCase>);

fn flatten(Case { puzzle, notes }: Case) -> FlatCase {
    match puzzle {
        Puzzle::Blocks { board, expected } => FlatCase::Blocks { board: board.rows(), expected, notes },
        Puzzle::Frame { plan, expected } => FlatCase::Frame {
            n: plan.n(),
            commands: Flat(
                plan.commands().iter().map(|command| command.numbers()).collect::<Vec<_>>().into_flattened(),
            ),
            expected: expected.map(|pieces| Flat(pieces.into_flattened())),
            notes,
        },
    }
}

/// Refuses a text before it is copied.
#[wasm_bindgen(js_name = checkTextLength)]
pub fn check_text_length(bytes: usize) -> Result<(), JsValue> {
    Ok(input::check_length(bytes)?)
}

/// The text comes as UTF-8, as the bindings would reserve three bytes for each character of a string.
#[wasm_bindgen]
pub fn parse(text: &[u8]) -> Result<Ts<FlatCases>, JsValue> {
    let cases = input::parse(str::from_utf8(text).unwrap_or_default())?;
    Ok(typed(&FlatCases(cases.into_iter().map(flatten).collect())))
}
