//! `bindgen INPUT.wasm FOLDER NAME` writes a module's JavaScript bindings.

use anyhow::{Result, bail};
use walrus::{FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

/// Parts of the names of functions that never return. They word a panic's message, which a browser never shows.
const PANICS: [&str; 8] = [
    "core::panicking::",
    "std::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "alloc::raw_vec::handle_error",
];

/// Makes a panic trap at once, as it would in the end anyway, so that the formatting code can be dropped.
fn trap_on_panic(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let panics = function.name.as_ref().is_some_and(|name| PANICS.iter().any(|part| name.contains(part)));
        if let (true, FunctionKind::Local(local)) = (panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = &arguments[..] else { bail!("usage: bindgen INPUT.wasm FOLDER NAME") };
    let mut output = Bindgen::new().input_path(input).out_name(name).web(true)?.typescript(true).generate_output()?;
    trap_on_panic(output.wasm_mut());
    output.emit(folder)
}
