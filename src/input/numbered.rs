//! Variables that belong together by their numbers, as `n2`, `build_frame2` and `result2` do, wherever they stand.

use super::draft::Draft;
use super::facts::{Facts, Number};
use super::names::{Role, serial};

/// Pairing compares every value with every other, so only the first ones are kept.
const MAX_VALUES: usize = 1024;

/// A size or an answer that was assigned to a variable.
pub struct Value {
    /// The variable's fingerprint.
    pub name: u32,
    /// `M`, `N`, `Table` for a list of pieces, or that of a count.
    pub role: Role,
    pub given: Option<Number>,
    pub first_piece: usize,
}

impl Value {
    fn slot<'a>(&self, facts: &'a mut Facts) -> &'a mut Option<Number> {
        match self.role {
            Role::M => &mut facts.m,
            Role::N => &mut facts.n,
            Role::Table => &mut facts.pieces,
            _ => &mut facts.count,
        }
    }
}

#[derive(Default)]
pub struct Numbered {
    values: Vec<Value>,
    /// Whether any of their names has a number.
    is_in_use: bool,
}

impl Numbered {
    pub fn record(&mut self, value: Value) {
        if value.name != 0 && self.values.len() < MAX_VALUES {
            self.is_in_use |= serial(value.name) != 0;
            self.values.push(value);
        }
    }

    /// An answer that went to no case, though one of several has none. The others may then be misplaced.
    pub fn stray_answer(&self, drafts: &mut [Draft]) -> Option<Number> {
        for value in &self.values {
            let (mut is_placed, mut is_lacking) = (false, false);
            for draft in &mut *drafts {
                let slot = *value.slot(&mut draft.facts);
                is_placed |= slot == value.given;
                is_lacking |= slot.is_none() && draft.name != 0;
            }
            let is_answer = !matches!(value.role, Role::M | Role::N) && value.given?.value() > 0;
            if is_answer && is_lacking && !is_placed && drafts.len() > 1 {
                return value.given;
            }
        }
        None
    }

    /// Moves each value from the case that it stood beside to the one with its number, unless a call gave that another.
    pub fn pair(&self, drafts: &mut [Draft]) {
        if !self.is_in_use {
            return;
        }
        for is_giving in [false, true] {
            for value in &self.values {
                let owns = |draft: &Draft| draft.name != 0 && serial(draft.name) == serial(value.name);
                let owners = drafts.iter().filter(|draft| owns(draft)).count();
                let assignments = self.values.iter().filter(|other| other.name == value.name).count();
                if owners * assignments != 1 {
                    continue;
                }
                for draft in &mut *drafts {
                    let is_owner = owns(draft);
                    let slot = value.slot(&mut draft.facts);
                    if !is_owner && *slot == value.given {
                        *slot = None;
                    } else if is_owner && is_giving && slot.is_none() {
                        *slot = value.given;
                        if value.role == Role::Table {
                            draft.facts.first_piece = value.first_piece;
                        }
                    }
                }
            }
        }
    }
}
