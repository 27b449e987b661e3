//! Rust values as JavaScript values, and back.

use crate::message::Error;
#[cfg(feature = "wasm-engine")]
use crate::{blocks::Board, frame::Plan};
use js_sys::Object;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Plain data. Nothing here has a map key or an integer that JavaScript cannot hold, so this cannot fail.
pub fn plain(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

/// Plain data whose TypeScript type is generated from `T`.
pub fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T> {
    Ts::new_unchecked(plain(value))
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

/// All rows as one run of bytes, which crosses far quicker than many strings. `rows` is read only to name a fault.
#[cfg(feature = "wasm-engine")]
pub fn board(cells: Vec<u8>, width: usize, rows: &js_sys::Array) -> Result<Board, Error> {
    let text = |index| rows.get(index).as_string().unwrap_or_default();
    Board::of_cells(rows.length() as usize, width, cells)
        .map_or_else(|| Board::new(&(0..rows.length()).map(text).collect::<Vec<_>>()), Ok)
}

/// Four numbers a command.
#[cfg(feature = "wasm-engine")]
pub fn plan(n: usize, numbers: &[i32]) -> Result<Plan, Error> {
    Plan::new(n, numbers.as_chunks().0)
}
