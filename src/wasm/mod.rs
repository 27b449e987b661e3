//! The bindings. www/engine checks the types of arguments before they cross; values are checked here.

#[cfg(feature = "wasm-engine")]
mod blocks;
#[cfg(feature = "wasm-check")]
mod check;
mod convert;
#[cfg(feature = "wasm-engine")]
mod frame;
#[cfg(feature = "wasm-engine")]
mod input;
#[cfg(feature = "wasm-engine")]
mod timeline;
#[cfg(feature = "wasm-engine")]
mod walk;
