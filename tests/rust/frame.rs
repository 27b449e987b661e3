use crate::reference::{self, Pieces};
use crate::{assert_ways_agree, seeded};
use blockframe::frame::{Action, FrameSolver, Outcome, Piece, Plan, Promise, Rule, solve};
use proptest::collection::vec;
use proptest::prelude::*;

/// Small walls with many commands near the floor, so that structures grow; some commands are illegal.
pub fn plans(min_wall: usize, max_commands: usize) -> impl Strategy<Value = (usize, Vec<[i32; 4]>)> {
    (min_wall..=6).prop_flat_map(move |n| {
        let edge = n as i32;
        let x = prop_oneof![30 => 0..=edge, 1 => prop::sample::select(vec![-1, edge + 1, i32::MIN, i32::MAX])];
        let y = prop_oneof![20 => 0..=2, 10 => 0..=edge, 1 => prop::sample::select(vec![-1, i32::MAX])];
        let command = (x, y, 0..2, prop::bool::weighted(0.65)).prop_map(|(x, y, a, b)| [x, y, a, b.into()]);
        (Just(n), vec(command, 1..max_commands))
    })
}

fn digits<const N: usize>(text: &str) -> Vec<[i32; N]> {
    text.split(' ').map(|word| std::array::from_fn(|at| i32::from(word.as_bytes()[at] - b'0'))).collect()
}

fn numbers(pieces: &[Piece]) -> Vec<[i32; 3]> {
    pieces.iter().map(|piece| piece.numbers()).collect()
}

fn solver(n: usize, commands: &[[i32; 4]]) -> FrameSolver {
    FrameSolver::new(Plan::new(n, commands).unwrap())
}

#[test]
fn the_judges_examples() {
    let first = solver(5, &digits("1001 1111 2101 2211 5001 5101 4211 3211"));
    assert_eq!(numbers(&first.answer()), digits("100 111 210 221 321 421 500 510"));

    let mut second = solver(5, &digits("0001 2001 4001 0111 1111 2111 3111 2000 1110 2201"));
    assert_eq!(numbers(&second.answer()), digits("000 011 111 211 311 400"));
    second.seek(8);
    assert_eq!(numbers(&second.step().unwrap().unsupported), [[2, 1, 1]]);
    let lacks = second.step().unwrap().lacks.iter().map(|support| support.rule).collect::<Vec<_>>();
    assert_eq!(lacks, [Rule::OnPillar, Rule::OnBeamLeftEnd, Rule::OnBeamRightEnd]);
}

#[test]
fn illegal_commands_name_their_promise() {
    let mut solver = solver(5, &digits("0001 5111 0501 1011 0001 3000"));
    let promises: Vec<_> = std::iter::from_fn(|| solver.step()).filter_map(|event| event.promise).collect();
    use Promise::*;
    assert_eq!(promises, [OffWall, OffWall, BeamOnFloor, AlreadyBuilt, NotBuilt]);
}

#[test]
fn bad_plans_name_their_fault() {
    let code = |n, commands: &[[i32; 4]]| Plan::new(n, commands).unwrap_err().code;
    assert_eq!([code(0, &[]), code(1001, &[])], ["bad-wall"; 2]);
    assert_eq!([code(5, &[[0, 0, 2, 1]]), code(5, &[[0, 0, 0, -1]])], ["bad-kind", "bad-action"]);
    assert_eq!(code(5, &vec![[0; 4]; 100_001]), "too-many-commands");
    for action in [-1, -10, 20, i32::MIN, i32::MAX] {
        assert_eq!(Plan::new(5, &[[0, 0, 0, action]]).unwrap_err().values, ["1".into(), action.to_string()]);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_and_its_reasons_match_the_reference((n, commands) in plans(1, 250)) {
        let mut solver = solver(n, &commands);
        let mut built = Pieces::new();
        for &command in &commands {
            let event = solver.step().unwrap();
            let piece = event.piece.numbers();
            match reference::carry_out(n as i32, &mut built, command) {
                None => prop_assert_eq!((event.outcome, event.promise.is_some()), (Outcome::Illegal, true)),
                Some(unsupported) if unsupported.is_empty() => {
                    prop_assert_eq!(event.outcome, Outcome::Applied);
                    prop_assert_eq!(event.held_by.is_empty(), event.kind == Action::Remove);
                }
                Some(unsupported) => {
                    prop_assert_eq!(event.outcome, Outcome::Refused);
                    prop_assert_eq!(event.lacks.is_empty(), event.kind == Action::Remove);
                    if event.kind == Action::Remove {
                        prop_assert_eq!(numbers(&event.unsupported), unsupported);
                    }
                }
            }
            for support in &event.held_by {
                let alone = Pieces::from_iter(numbers(&support.pieces));
                prop_assert!(alone.is_subset(&built) && reference::stands(&alone, piece));
            }
            for support in &event.lacks {
                let missing = Pieces::from_iter(numbers(&support.pieces));
                prop_assert!(missing.is_disjoint(&built) && reference::stands(&(&built | &missing), piece));
            }
            prop_assert_eq!(numbers(&solver.snapshot().state.pieces), Vec::from_iter(built.clone()));
        }
        prop_assert_eq!(numbers(&solver.answer()), Vec::from_iter(built));
        prop_assert_eq!(solve(&Plan::new(n, &commands).unwrap()), solver.answer());
    }

    #[test]
    fn seek_step_and_back_agree((n, commands) in plans(1, 80), jumps in vec(any::<usize>(), 8)) {
        assert_ways_agree(solver(n, &commands), &jumps);
    }
}
