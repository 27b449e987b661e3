//! What to try leaving out of a sequence.

use std::ops::Range;

/// Stretches of `0..length` to leave out: halves, quarters and so on, then every pair and every one, last first.
pub(super) fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halvings = std::iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 2);
    halvings.chain([2, 1]).flat_map(move |size| {
        (size..=length).rev().step_by(if size > 2 { size } else { 1 }).map(move |end| end - size..end)
    })
}
