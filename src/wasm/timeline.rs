//! What every exported solver has in common.

use super::convert::{merge, plain};
use crate::timeline::Snapshot;
use serde::Serialize;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[derive(Serialize)]
struct Head {
    position: usize,
    done: bool,
    #[serde(with = "serde_wasm_bindgen::preserve", skip_serializing_if = "JsValue::is_undefined")]
    event: JsValue,
}

/// A snapshot as one flat object.
pub fn flat_snapshot<E: Serialize, S: Serialize>(snapshot: &Snapshot<E, S>) -> JsValue {
    let head = Head { position: snapshot.position, done: snapshot.done, event: plain(&snapshot.event) };
    merge(plain(&head), &snapshot.state)
}

/// A view of `pixels`, which is good until the next call into the module.
pub fn image(pixels: &[u32], width: usize) -> Result<ImageData, JsValue> {
    ImageData::new_with_u8_clamped_array(Clamped(wide::bytemuck::cast_slice(pixels)), width as u32)
}

/// Exports the timeline of a struct that has one in its field `solver`.
macro_rules! export_timeline {
    ($name:ident) => {
        #[wasm_bindgen]
        impl $name {
            #[wasm_bindgen(getter)]
            pub fn position(&self) -> usize {
                self.solver.position()
            }

            #[wasm_bindgen(getter)]
            pub fn length(&self) -> usize {
                self.solver.length()
            }

            pub fn step(&mut self) -> JsValue {
                plain(&self.solver.step())
            }

            pub fn back(&mut self) {
                self.solver.back();
            }

            pub fn seek(&mut self, position: usize) {
                self.solver.seek(position);
            }

            pub fn event(&self) -> JsValue {
                plain(&self.solver.event())
            }

            pub fn snapshot(&self) -> JsValue {
                super::timeline::flat_snapshot(&self.solver.snapshot())
            }
        }
    };
}
pub(super) use export_timeline;
