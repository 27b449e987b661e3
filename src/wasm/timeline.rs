//! What every exported solver has in common.

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

/// A view of `pixels`, which is good until the next call into the module.
pub fn image(pixels: &[u32], width: usize) -> Result<ImageData, JsValue> {
    ImageData::new_with_u8_clamped_array(Clamped(wide::bytemuck::cast_slice(pixels)), width as u32)
}

/// Exports the timeline of a struct that has one in its field `solver`.
/// The TypeScript types are spelled out, as a binding's generated type leaves out its parameters.
macro_rules! export_timeline {
    ($name:ident, event: $event:tt, snapshot: $snapshot:tt) => {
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

            #[wasm_bindgen(unchecked_return_type = $event)]
            pub fn step(&mut self) -> JsValue {
                super::convert::plain(&self.solver.step())
            }

            pub fn back(&mut self) {
                self.solver.back();
            }

            pub fn seek(&mut self, position: usize) {
                self.solver.seek(position);
            }

            #[wasm_bindgen(unchecked_return_type = $event)]
            pub fn event(&self) -> JsValue {
                super::convert::plain(&self.solver.event())
            }

            #[wasm_bindgen(unchecked_return_type = $snapshot)]
            pub fn snapshot(&self) -> JsValue {
                super::convert::plain(&self.solver.snapshot())
            }
        }
    };
}
pub(super) use export_timeline;
