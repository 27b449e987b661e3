//! The sizes and answers that stand around a table.

use super::names::Role;

/// The list that something is in.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// One past where the list starts, or 0 outside all lists. An open list holds everything from there on.
    pub scope: usize,
    pub callee: Role,
}

/// A number and where it starts in the text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Number {
    value: i32,
    start: usize,
}

impl Number {
    pub fn new(value: i32, start: usize) -> Option<Self> {
        Some(Self { value, start })
    }

    /// A negative number comes out too large to be any size.
    pub fn value(self) -> usize {
        self.value as u32 as usize
    }

    pub fn start(self) -> usize {
        self.start
    }
}

/// `given`, if it is in the open list with this scope.
pub fn within(given: Option<Number>, scope: usize) -> Option<Number> {
    given.filter(|given| given.start() >= scope)
}

/// Forgets `given` if it is in the list with this scope.
pub fn forget_within(given: &mut Option<Number>, scope: usize) {
    given.take_if(|given| given.start() >= scope);
}

#[derive(Clone, Copy, Default)]
pub struct Facts {
    pub m: Option<Number>,
    pub n: Option<Number>,
    /// The answer, for a board.
    pub count: Option<Number>,
    /// The answer, for commands: how many pieces it has.
    pub pieces: Option<Number>,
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
