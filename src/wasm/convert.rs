//! Rust values as JavaScript values, and back.

use crate::blocks::Board;
use crate::frame::Plan;
use crate::message::Error;
use js_sys::Object;
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Plain data. Nothing here has a map key or an integer that JavaScript cannot hold, so this cannot fail.
pub fn plain(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// Copies the fields of `source` onto `target`.
pub fn merge(target: JsValue, source: &impl Serialize) -> JsValue {
    Object::assign(target.unchecked_ref::<Object>(), plain(source).unchecked_ref::<Object>());
    target
}

/// Gives `target`, a fresh plain object, one more field.
#[cfg(feature = "wasm-engine")]
pub fn set(target: JsValue, name: &str, value: JsValue) -> JsValue {
    let _ = js_sys::Reflect::set(&target, &name.into(), &value);
    target
}

impl From<Error> for JsValue {
    fn from(mut error: Error) -> Self {
        let place = error.place.take();
        merge(merge(js_sys::Error::new(&error.message).into(), &error), &place)
    }
}

/// `height` rows joined by line feeds: one string crosses far quicker than many.
pub fn board(lines: &str, height: usize) -> Result<Board, Error> {
    Board::new(&lines.splitn(height, '\n').collect::<Vec<_>>())
}

/// Four numbers a command.
pub fn plan(n: usize, numbers: &[i32]) -> Result<Plan, Error> {
    Plan::new(n, numbers.as_chunks().0)
}
