//! A solution's own board.

mod blame;
mod film;
mod find;
mod layout;
mod marks;
mod right;

use super::facts::{Axis, Drawing, Overlay, RightState};
use super::holder::Track;
use super::suspects::lines_in;
use super::tape::Tape;
use super::value::Spelling;
use super::{Course, Evidence, Subject};
use crate::blocks::Board;
use blame::Blame;
use film::{Film, Progress, Rest};
use layout::{Layout, Storage};
use marks::Marks;
use right::Rounds;
use std::collections::BTreeSet;

/// Nearly three times the judge's largest board. Every right board of the run is kept.
const MOST_CELLS: usize = 2500;

struct OwnBoard {
    name: String,
    board: Board,
    layout: Layout,
    spelling: Spelling,
    track: Track,
    foreign: BTreeSet<u32>,
    marks: Vec<(Marks, Track)>,
    /// The right boards after each round, and before its fall.
    right: [Vec<Vec<u8>>; 2],
    /// From which step on each is shown: its round, and whether before the fall.
    schedule: Vec<(usize, (usize, bool))>,
}

/// The rounds of a run, the last of which may have gone wrong.
fn spans(progress: &Progress) -> impl Iterator<Item = (Rest, Rest)> {
    let rests = || progress.reached.iter().copied().chain(progress.stray);
    rests().zip(rests().skip(1))
}

/// The right board keeps pace with the code: its blocks go when the code's do, and fall when that phase is over.
fn schedule(film: &Film, progress: &Progress) -> Vec<(usize, (usize, bool))> {
    let mut schedule = Vec::new();
    for ((start, end), round) in spans(progress).zip(1..=film.right.count()) {
        match film.phases(start, end).into_iter().find(|phase| phase.changes) {
            Some(phase) => {
                schedule.push((film.shots[film.shot_at(phase.steps.start) + 1].step, (round, !phase.moves)));
                schedule.push((end.step.min(phase.steps.end + 1), (round, false)));
            }
            None => schedule.push((end.step, (round, false))),
        }
    }
    schedule
}

pub(super) fn study(evidence: &Evidence) -> Option<(Box<dyn Subject>, Course)> {
    let board = evidence.shown.case.board().filter(|board| board.cells().len() <= MOST_CELLS && !board.floats())?;
    let rights: Vec<_> = evidence.runs().filter_map(|run| run.case.board()).map(Rounds::new).collect();
    let find::Reading { holder, layout, foreign } = find::find(evidence, &rights)?;
    let mut films: Vec<_> =
        evidence.runs().zip(&rights).map(|(run, right)| Film::new(run, right, &holder, layout, &foreign)).collect();
    let rest_line = film::rest_line(&films, evidence.source);
    let progresses: Vec<_> = films.iter().map(|film| film.progress(rest_line, evidence.source)).collect();

    let mut falling = BTreeSet::new();
    for (film, progress) in films.iter().zip(&progresses) {
        let phases = progress.iter().flat_map(spans).flat_map(|(start, end)| film.phases(start, end));
        falling.extend(phases.filter(|phase| phase.moves).flat_map(|phase| lines_in(&film.run.tape, phase.steps)));
    }
    let (film, progress) = (films.pop()?, progresses.last()?);
    let marks = marks::find(evidence, &films);
    let blame = Blame { evidence, film: &film, rest_line, state: holder.words(), marks: &marks, falling };
    let verdict = (!film.run.is_right()).then(|| blame.verdict(progress.as_ref())).flatten();

    let mut schedule = progress.as_ref().map_or(Vec::new(), |progress| schedule(&film, progress));
    if let Some(verdict) = &verdict {
        schedule.retain(|&(step, right)| {
            step < verdict.difference.step && (right.0, !right.1) <= (verdict.right.0, !verdict.right.1)
        });
        schedule.push((verdict.difference.step, verdict.right));
    }
    let tape = &film.run.tape;
    let mut course = Course {
        name: holder.name(),
        agrees: progress
            .as_ref()
            .is_some_and(|progress| progress.stray.is_none() && progress.reached.len() > film.right.count()),
        overlays: marks.iter().map(|marks| marks.holder.name()).collect(),
        milestones: progress.iter().flat_map(|progress| &progress.reached[1..]).map(|rest| rest.step).collect(),
        lines: verdict.as_ref().map_or(Vec::new(), |verdict| verdict.lines.clone()),
        difference: verdict.map(|verdict| verdict.difference),
        holders: vec![holder],
        changes: Vec::new(),
    };
    let own = OwnBoard {
        name: course.name.clone(),
        board: board.clone(),
        layout,
        spelling: evidence.spelling,
        foreign,
        marks: marks
            .into_iter()
            .map(|marks| (marks.holder.track(tape), marks))
            .map(|(track, marks)| (marks, track))
            .collect(),
        right: [film.right.fallen.clone(), film.right.cleared.clone()],
        schedule,
        track: film.track,
    };
    course.changes = super::changes(&own, tape, own.track.bindings.iter().map(|binding| binding.since));
    Some((Box::new(own), course))
}

impl OwnBoard {
    fn rows(&self, cells: &[u8]) -> Vec<String> {
        cells.chunks(self.board.width()).map(|row| String::from_utf8_lossy(row).into()).collect()
    }
}

impl Subject for OwnBoard {
    fn drawing(&self, tape: &Tape, step: usize) -> Option<Drawing> {
        let index = self.track.index_at(step)?;
        let (name, value) = (self.name.clone(), self.track.value(tape, index));
        let sight = self.layout.see(&value, &self.board);
        if sight.fits && !self.foreign.contains(&tape.cause(self.track.bindings[index].since)) {
            let texts = self.layout.markers(&value, &self.board, self.spelling);
            Some(Drawing::Board { name, rows: self.rows(&sight.cells), texts })
        } else {
            Some(Drawing::Grid { name, texts: self.spelling.grid(&value)? })
        }
    }

    fn right(&self, step: usize) -> RightState {
        let (round, is_before_fall) =
            self.schedule.iter().rfind(|shown| shown.0 <= step).map_or((0, false), |shown| shown.1);
        RightState::Board { round, is_before_fall, rows: self.rows(&self.right[usize::from(is_before_fall)][round]) }
    }

    fn place(&self, _: usize, position: usize, index: i32) -> Option<(Axis, i32)> {
        let (is_row, at) = self.layout.orientation.along(position, index, &self.board)?;
        (self.layout.storage == Storage::Nested).then_some((if is_row { Axis::Row } else { Axis::Column }, at as i32))
    }

    fn overlays(&self, tape: &Tape, step: usize) -> Vec<Overlay> {
        let overlay = |(marks, track): &(Marks, Track)| {
            Some(Overlay { name: marks.holder.name(), cells: marks.cells(&track.value_at(tape, step)?, &self.board) })
        };
        self.marks.iter().filter_map(overlay).collect()
    }
}
