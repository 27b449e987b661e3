//! Steppable solvers for two coding-test puzzles: [`blocks`] (프렌즈4블록) and [`frame`] (기둥과 보 설치).
//!
//! ```
//! use blockframe::blocks::{BlocksSolver, Board};
//!
//! let mut solver = BlocksSolver::new(Board::new(&["CCBDE", "AAADE", "AAABF", "CCBBF"])?);
//! solver.seek(2);
//! assert_eq!(solver.snapshot().state.removed, 6);
//! assert_eq!(solver.answer(), 14);
//! # Ok::<(), blockframe::Error>(())
//! ```

// Some internals serve only the bindings. Dead code is still found, by the build that has every feature.
#![cfg_attr(not(feature = "wasm-engine"), allow(dead_code, unused_imports))]

pub mod blocks;
#[cfg(feature = "check")]
pub mod check;
pub mod frame;
mod input;
mod message;
mod timeline;
pub mod walk;
#[cfg(feature = "wasm")]
mod wasm;

pub use input::{Case, MAX_CASES, MAX_TEXT, Puzzle, parse};
pub use message::{Error, Message, Place};
pub use timeline::{Run, Snapshot, Timeline};
