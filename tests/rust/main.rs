//! The crate's tests, as one program so that it links once.

mod blocks;
#[cfg(feature = "check")]
mod check;
mod frame;
mod input;
mod reference;
mod walk;

use blockframe::{Run, Timeline};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::fmt::Debug;

/// Seeded, so that a failure repeats.
fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() }
}

/// Checks that `step`, `back` and `seek` all reach the same snapshots.
fn assert_ways_agree<R: Run>(mut solver: Timeline<R>, jumps: &[usize])
where
    R::Event: Debug + PartialEq,
    R::State: Debug + PartialEq,
{
    let mut snapshots = vec![solver.snapshot()];
    while let Some(event) = solver.step() {
        snapshots.push(solver.snapshot());
        assert_eq!(solver.snapshot().event, Some(event));
    }
    assert_eq!(snapshots.len(), solver.length() + 1);
    for (position, snapshot) in snapshots.iter().enumerate().rev() {
        assert_eq!((snapshot.position, snapshot.done), (position, position == solver.length()));
        assert_eq!(&solver.snapshot(), snapshot);
        solver.back();
    }
    assert_eq!(solver.snapshot(), snapshots[0]);
    for jump in jumps {
        let target = jump % (snapshots.len() + 2);
        solver.seek(target);
        assert_eq!(solver.snapshot(), snapshots[target.min(solver.length())]);
    }
}
