//! The sizes of cases.

/// The three parts of a suite, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Size {
    /// Up to 8 × 7 cells, or 40 commands.
    Small,
    /// Up to 180 cells, or 110 commands.
    Medium,
    /// Up to the judge's limits.
    Large,
}
