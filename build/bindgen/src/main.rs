//! `bindgen INPUT.wasm FOLDER NAME` writes a module's JavaScript bindings.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, folder, name] = &arguments[..] else { bail!("usage: bindgen INPUT.wasm FOLDER NAME") };
    Bindgen::new().input_path(input).out_name(name).web(true)?.typescript(true).generate(folder)
}
