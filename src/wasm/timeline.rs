//! What every exported solver has in common.

use super::convert::{plain, set};
use crate::timeline::Snapshot;
use serde::Serialize;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// Becomes one JavaScript object, with no nesting of what Rust keeps in parts.
pub trait Flat {
    fn flat(&self) -> JsValue;
}

impl<T: Serialize> Flat for T {
    fn flat(&self) -> JsValue {
        plain(self)
    }
}

pub fn flat_event(event: Option<impl Flat>) -> JsValue {
    event.map_or(JsValue::UNDEFINED, |event| event.flat())
}

impl<Event: Flat, State: Flat> Flat for Snapshot<Event, State> {
    fn flat(&self) -> JsValue {
        let snapshot = set(set(self.state.flat(), "position", self.position.into()), "done", self.done.into());
        match &self.event {
            Some(event) => set(snapshot, "event", event.flat()),
            None => snapshot,
        }
    }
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
                super::timeline::flat_event(self.solver.step())
            }

            pub fn back(&mut self) {
                self.solver.back();
            }

            pub fn seek(&mut self, position: usize) {
                self.solver.seek(position);
            }

            pub fn event(&self) -> JsValue {
                super::timeline::flat_event(self.solver.event())
            }

            pub fn snapshot(&self) -> JsValue {
                super::timeline::Flat::flat(&self.solver.snapshot())
            }
        }
    };
}
pub(super) use export_timeline;
