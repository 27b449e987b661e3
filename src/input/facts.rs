//! The sizes and answers that stand around a table.

use super::names::Role;
use std::num::NonZeroU64;

/// The list that something is in.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// One past where the list starts, or 0 outside all lists. An open list holds everything from there on.
    pub scope: usize,
    pub callee: Role,
}

/// A number and where it starts in the text, packed so that an optional one is a single word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Given(NonZeroU64);

impl Given {
    pub fn new(value: i32, start: usize) -> Option<Self> {
        NonZeroU64::new((start as u64 + 1) << 32 | u64::from(value as u32)).map(Self)
    }

    /// A negative number comes out too large to be any size.
    pub fn value(self) -> usize {
        self.0.get() as u32 as usize
    }

    pub fn start(self) -> usize {
        (self.0.get() >> 32) as usize - 1
    }
}

/// `given`, if it is in the open list with this scope.
pub fn within(given: Option<Given>, scope: usize) -> Option<Given> {
    given.filter(|given| given.start() >= scope)
}

/// Forgets `given` if it is in the list with this scope.
pub fn forget_within(given: &mut Option<Given>, scope: usize) {
    given.take_if(|given| given.start() >= scope);
}

#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub m: Option<Given>,
    pub n: Option<Given>,
    /// The answer, for a board.
    pub count: Option<Given>,
    /// The answer, for commands: how many pieces it has.
    pub pieces: Option<Given>,
    /// Where those start among all the pieces that have been read.
    pub first_piece: usize,
    /// The role of the answer's name.
    pub answer_label: Role,
}

impl Facts {
    /// Whether a new answer counts. The first stays, except that `expected` outranks `output`.
    pub fn admit(&mut self, is_first: bool, label: Role) -> bool {
        let counts = is_first || (self.answer_label == Role::Answer && label == Role::Expected);
        if counts {
            self.answer_label = label;
        }
        counts
    }
}
