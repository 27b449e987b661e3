//! Answers from the problem's table, which people often quote in a comment above their own calls.

use super::messages::UNSURE_ANSWER;
use super::{Case, Puzzle};
use std::collections::HashMap;

/// Equal for cases with equal input.
fn input_of(puzzle: &Puzzle) -> Vec<u8> {
    match puzzle {
        Puzzle::Blocks { board, .. } => [&board.width().to_le_bytes(), board.cells()].concat(),
        Puzzle::Frame { plan, .. } => {
            let numbers = plan.commands().iter().flat_map(|command| command.numbers());
            numbers.chain([plan.n() as i32]).flat_map(i32::to_le_bytes).collect()
        }
    }
}

fn has_answer(puzzle: &Puzzle) -> bool {
    matches!(puzzle, Puzzle::Blocks { expected: Some(_), .. } | Puzzle::Frame { expected: Some(_), .. })
}

pub fn lacks_answer(case: &Case) -> bool {
    !has_answer(&case.puzzle) && case.notes.iter().all(|note| note.code != UNSURE_ANSWER.code)
}

/// `all` are the cases of the same text with its comments read too, where a quoted case is there once more.
pub fn take_answers(live: &mut [Case], all: &[Case]) {
    let mut copies: HashMap<_, (usize, Vec<&Puzzle>)> = HashMap::new();
    for case in all {
        copies.entry(input_of(&case.puzzle)).or_default().1.push(&case.puzzle);
    }
    for case in live.iter() {
        copies.entry(input_of(&case.puzzle)).or_default().0 += 1;
    }
    for case in live.iter_mut().filter(|case| lacks_answer(case)) {
        let (count, copies) = &copies[&input_of(&case.puzzle)];
        if copies.len() > *count
            && let [answered] = copies.iter().filter(|copy| has_answer(copy)).collect::<Vec<_>>()[..]
        {
            case.puzzle = (*answered).clone();
        }
    }
}
