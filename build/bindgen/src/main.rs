//! `bindgen INPUT.wasm FOLDER NAME` writes a module's JavaScript bindings.

mod names;
mod panics;

use anyhow::{Result, bail};
use std::fs;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = &arguments[..] else { bail!("usage: bindgen INPUT.wasm FOLDER NAME") };
    let mut output = Bindgen::new().input_path(input).out_name(name).web(true)?.typescript(true).generate_output()?;
    panics::trap_at_once(output.wasm_mut());
    panics::forget_locations(output.wasm_mut());
    let edits = names::shorten(output.wasm_mut());
    output.emit(folder)?;
    let bindings = format!("{folder}/{name}.js");
    let text = edits.iter().fold(fs::read_to_string(&bindings)?, |text, (long, short)| text.replace(long, short));
    Ok(fs::write(bindings, text)?)
}
