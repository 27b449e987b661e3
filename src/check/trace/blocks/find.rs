//! Finds the variable that holds the board, and how, from the boards that it passes through on the probes.

use super::film::Film;
use super::layout::{Coding, Layout, Orientation, Storage};
use super::right::Rounds;
use crate::check::trace::holder::Holder;
use crate::check::trace::{Evidence, Run};
use crate::check::{Answer, Outcome};
use std::collections::BTreeSet;

/// The input is copied in early: a cell at a time, this is several times a probe.
const VALUES_TRIED: usize = 100;
const MOST_READINGS: usize = 40;
/// A case up to this long is filmed under every reading too, as faulty code may remove nothing on the probes.
const SHORT_RUN: usize = 2000;

pub struct Reading {
    pub holder: Holder,
    pub layout: Layout,
    /// The lines that leave the variable stored some other way, such as transposed for the fall.
    pub foreign: BTreeSet<u32>,
}

/// The layouts under which `holder` is at some time the input of `probe`.
fn layouts(holder: &Holder, probe: &Run, right: &Rounds) -> Vec<Layout> {
    let (track, input) = (holder.track(&probe.tape), &right.fallen[0]);
    let is_telling = |letter: &u8| *letter != b'A' && input.contains(letter);
    let mut layouts = Vec::new();
    for index in 0..track.bindings.len().min(VALUES_TRIED) {
        let value = track.value(&probe.tape, index);
        for storage in Storage::ALL {
            let entries = storage.entries(&value, right.board);
            let has_the_letters = |coding: &Coding| {
                let letters = entries.iter().filter_map(|entry| coding.letter(entry.leaf));
                letters.filter(is_telling).count() == input.iter().copied().filter(is_telling).count()
            };
            for coding in Coding::all().filter(|_| entries.len() >= input.len()).filter(has_the_letters) {
                let all = Orientation::all().map(|orientation| Layout { storage, orientation, coding });
                let new = all.filter(|layout| {
                    layout.arrange(&entries, right.board).cells == *input && !layouts.contains(layout)
                });
                layouts.extend(new.collect::<Vec<_>>());
            }
        }
    }
    layouts
}

/// How many of the right boards a variable has after rounds, and within them; and how many boards that have lost blocks.
fn merit(films: &[Film]) -> [usize; 3] {
    let distinct = |film: &Film, round: fn(&super::film::Shot) -> Option<usize>| {
        film.shots.iter().filter_map(round).filter(|&round| round > 0).collect::<BTreeSet<_>>().len()
    };
    [
        films.iter().map(|film| distinct(film, |shot| shot.fallen)).sum(),
        films.iter().map(|film| distinct(film, |shot| shot.cleared)).sum(),
        films.iter().map(|film| film.shots.iter().filter(|shot| shot.has_gaps).count()).sum(),
    ]
}

/// A variable that holds the input is the board if it later holds a right board or loses blocks. One that never
/// changes is a mere copy, unless the code removes nothing.
fn is_convincing(films: &[Film]) -> bool {
    let removes_some = |film: &Film| matches!(film.run.outcome, Outcome::Returned(Answer::Count(1..)));
    merit(films) != [0; 3] || !films.iter().any(removes_some)
}

fn foreign_lines(films: &[Film]) -> BTreeSet<u32> {
    let (mut fitting, mut foreign) = (BTreeSet::new(), BTreeSet::new());
    for Film { run, right, layout, track, .. } in films {
        for (index, binding) in track.bindings.iter().enumerate() {
            let fits = layout.see(&track.value(&run.tape, index), right.board).fits;
            if fits { &mut fitting } else { &mut foreign }.insert(run.tape.cause(binding.since));
        }
    }
    &foreign - &fitting
}

/// `rights` are those of the probes, and then that of the case.
pub fn find(evidence: &Evidence, rights: &[Rounds]) -> Option<Reading> {
    let probes = || evidence.probes.iter().zip(rights);
    let mut candidates: Vec<(&Holder, Layout)> = Vec::new();
    for holder in &evidence.holders {
        for layout in probes().flat_map(|(probe, right)| layouts(holder, probe, right)) {
            let is_known = candidates.iter().any(|(known, way)| *way == layout && known.covers(holder));
            if !is_known && candidates.len() < MOST_READINGS {
                candidates.push((holder, layout));
            }
        }
    }
    let films = |holder, layout| -> Vec<_> {
        let case = rights.last().map(|right| (evidence.shown, right));
        let runs = probes().chain(case.filter(|(run, _)| !run.is_right() && run.tape.steps.len() <= SHORT_RUN));
        runs.map(|(run, right)| Film::new(run, right, holder, layout, &BTreeSet::new())).collect()
    };
    let weigh = |&(holder, layout): &(_, _)| {
        let films = films(holder, layout);
        let made = films.first().and_then(|film| Some(film.shots.first()?.step));
        (holder, layout, merit(&films), made)
    };
    // Of equals the first wins, which is the outermost. If nothing changes, the working copy is the last one made.
    let weighed: Vec<_> = candidates.iter().rev().map(weigh).collect();
    let &(holder, ..) = weighed.iter().max_by_key(|(.., merit, made)| (*merit, made.filter(|_| merit[2] == 0)))?;
    // A variable may be turned more than once as it is set up. Unless a right board says otherwise, the last way stays.
    let &(_, layout, ..) = weighed.iter().filter(|weighed| weighed.0 == holder).max_by_key(|(.., merit, made)| {
        (merit[0], merit[1], merit[2] > 0, made.filter(|_| merit[..2] == [0, 0]), merit[2])
    })?;
    let films = films(holder, layout);
    is_convincing(&films).then(|| Reading { holder: holder.clone(), layout, foreign: foreign_lines(&films) })
}
