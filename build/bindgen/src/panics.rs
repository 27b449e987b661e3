//! Takes out what only words a panic's message. A browser never shows it: a panic ends in a trap either way.

use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// Parts of the names of functions that never return.
const PANICS: [&str; 7] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::len_mismatch_fail",
    "::raw_vec::handle_error",
];

pub fn trap_at_once(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let panics = function.name.as_ref().is_some_and(|name| PANICS.iter().any(|part| name.contains(part)));
        if let (true, FunctionKind::Local(local)) = (panics, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Blanks each `Location` (a file name's address and length, a line and a column), and the names themselves.
/// That also keeps the builder's folders out of the module.
pub fn forget_locations(module: &mut Module) {
    let ids: Vec<_> = module.data.iter().map(|segment| segment.id()).collect();
    for id in ids {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind else { continue };
        let bytes = segment.value.clone();
        let (words, _) = bytes.as_chunks();
        for (index, location) in words.windows(4).enumerate() {
            let [address, length] = [location[0], location[1]].map(|word| u32::from_le_bytes(word) as usize);
            let Some(start) = address.checked_sub(base as usize) else { continue };
            let is_path = |name: &[u8]| name.ends_with(b".rs\0") && name[..length].iter().all(u8::is_ascii_graphic);
            if bytes.get(start..=start + length).is_some_and(is_path) {
                segment.value[start..start + length].fill(0);
                segment.value[4 * index..][..16].fill(0);
            }
        }
    }
}
