//! The checker for JavaScript.

use super::convert::plain;
use crate::check::Puzzle;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn showcase(puzzle: JsValue, seed: u32) -> Result<JsValue, JsValue> {
    Ok(plain(&from_value::<Puzzle>(puzzle)?.showcase(seed)))
}
