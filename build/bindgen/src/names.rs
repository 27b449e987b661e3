//! Shortens the names that a module and its bindings call each other by, which no minifier may touch.

use std::cmp::Reverse;
use walrus::Module;

/// Renames imports and exports, and returns what to replace in the bindings, in order.
pub fn shorten(module: &mut Module) -> Vec<(String, String)> {
    let mut edits = Vec::new();
    let mut rename = |name: &mut String, before: &str, after: &str| {
        let short = format!("_{}", edits.len());
        edits.push((format!("{before}{name}{after}"), format!("{before}{short}{after}")));
        *name = short;
    };
    module.imports.iter_mut().for_each(|import| rename(&mut import.name, " ", ":"));
    // Tests and debuggers look the memory up by its name.
    for export in module.exports.iter_mut().filter(|export| export.name != "memory") {
        rename(&mut export.name, "wasm.", "");
    }
    // One name may start with another.
    edits.sort_by_key(|(long, _)| Reverse(long.len()));
    edits
}
