//! The boards that a variable passes through in one run, and the rounds and phases that they fall into.

use super::layout::{EMPTY, Layout};
use super::right::Rounds;
use crate::check::trace::Run;
use crate::check::trace::holder::{Holder, Track};
use crate::check::trace::source::Source;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

/// One board. Only what it is like is kept, as a run may have tens of thousands.
pub struct Shot {
    pub step: usize,
    /// Into the track.
    pub index: usize,
    /// The round after which the right run has this board.
    pub fallen: Option<usize>,
    pub cleared: Option<usize>,
    /// Whether a block has moved since the last shot. If not, blocks have only gone.
    pub moves: bool,
    pub has_gaps: bool,
}

/// A stretch of steps that shares no line with the rest of its round: a whole loop, or a lone statement.
pub struct Phase {
    pub steps: Range<usize>,
    pub changes: bool,
    pub moves: bool,
}

pub struct Film<'a> {
    pub run: &'a Run,
    pub right: &'a Rounds<'a>,
    pub layout: Layout,
    pub track: Track,
    /// From the first that is the input.
    pub shots: Vec<Shot>,
}

/// A moment between two rounds.
#[derive(Clone, Copy)]
pub struct Rest {
    pub step: usize,
    pub shot: usize,
}

/// How far a run agrees with the right one.
pub struct Progress {
    /// The start, and the end of each round that is right.
    pub reached: Vec<Rest>,
    /// The next rest after those, if the board has changed by then.
    pub stray: Option<Rest>,
}

/// A cell may be replaced by `remove` and then `add`, and in between the rest of its row only seems to move.
fn is_half_replaced(track: &Track, index: usize, layout: Layout, run: &Run, right: &Rounds) -> bool {
    let size = |index| layout.storage.entries(&track.value(&run.tape, index), right.board).len();
    !layout.orientation.is_transposed
        && index > 0
        && track.bindings.get(index + 1).is_some_and(|next| next.since == track.bindings[index].since + 1)
        && [size(index - 1), size(index + 1)] == [size(index) + 1; 2]
}

impl<'a> Film<'a> {
    /// Values written by the `foreign` lines are stored some other way, and are passed over.
    pub fn new(run: &'a Run, right: &'a Rounds, holder: &Holder, layout: Layout, foreign: &BTreeSet<u32>) -> Self {
        let track = holder.track(&run.tape);
        let mut shots = Vec::new();
        let mut last: Option<Vec<u8>> = None;
        for (index, binding) in track.bindings.iter().enumerate() {
            let sight = layout.see(&track.value(&run.tape, index), right.board);
            let is_news = last.as_ref().map_or(sight.cells == right.fallen[0], |last| *last != sight.cells);
            let is_foreign = || foreign.contains(&run.tape.cause(binding.since));
            if is_news && sight.fits && !is_foreign() && !is_half_replaced(&track, index, layout, run, right) {
                let round = |boards: &[Vec<u8>]| boards.iter().position(|board| *board == sight.cells);
                let (fallen, cleared) = (round(&right.fallen), round(&right.cleared));
                let appears = last.iter().flatten().zip(&sight.cells).any(|(old, new)| old != new && *new != EMPTY);
                // A block that lands where one of its letter was does not seem to move.
                let moves = appears || (fallen.is_some() && cleared.is_none());
                let has_gaps = sight.cells.contains(&EMPTY);
                shots.push(Shot { step: binding.since, index, fallen, cleared, moves, has_gaps });
                last = Some(sight.cells);
            }
        }
        Self { run, right, layout, track, shots }
    }

    pub fn cells(&self, shot: usize) -> Vec<u8> {
        self.layout.see(&self.track.value(&self.run.tape, self.shots[shot].index), self.right.board).cells
    }

    pub fn shot_at(&self, step: usize) -> usize {
        self.shots.partition_point(|shot| shot.step <= step).saturating_sub(1)
    }

    /// For each line, its first run with each new board.
    pub fn rests_by_line(&self) -> BTreeMap<u32, Vec<Rest>> {
        let mut rests: BTreeMap<_, Vec<Rest>> = BTreeMap::new();
        let steps = &self.run.tape.steps;
        for step in self.shots.first().map_or(0..0, |first| first.step..steps.len()) {
            let (seen, shot) = (rests.entry(steps[step].line).or_default(), self.shot_at(step));
            let is_same = |last: &Rest| {
                last.shot == shot
                    || self.shots[shot].fallen.is_some_and(|round| self.shots[last.shot].fallen == Some(round))
            };
            if !seen.last().is_some_and(is_same) {
                seen.push(Rest { step, shot });
            }
        }
        rests
    }

    /// A board that is wrong at one rest is excused if a later one is right, as a round may take several turns.
    pub fn progress(&self, rest_line: Option<u32>, source: &Source) -> Option<Progress> {
        let first = Rest { step: self.shots.first()?.step, shot: 0 };
        let rests = rest_line.and_then(|line| self.rests_by_line().remove(&line)).unwrap_or_default();
        let start = rests.first().filter(|rest| self.shots[rest.shot].fallen == Some(0));
        let mut progress = Progress { reached: vec![*start.unwrap_or(&first)], stray: None };
        let end = self.run.is_whole().then(|| Rest { step: self.run.tape.steps.len() - 1, shot: self.shots.len() - 1 });
        let is_in_loop = |shot: usize| {
            let tape = &self.run.tape;
            let lines = tape.stack(self.shots[shot].step.saturating_sub(1)).map(|step| tape.steps[step].line);
            lines.flat_map(|line| source.heads(line)).any(|head| Some(head) == rest_line)
        };
        for (rest, is_end) in rests.into_iter().map(|rest| (rest, false)).chain(end.map(|rest| (rest, true))) {
            let done = progress.reached.len() - 1;
            let since = &self.shots[progress.reached[done].shot..=rest.shot];
            let was_seen = |round| since.iter().any(|shot| shot.fallen == Some(round));
            match self.shots[rest.shot].fallen {
                // Blocks that are lost in one round can leave the very board of a later one.
                Some(round) if !(done + 1..round).all(was_seen) => progress.stray = progress.stray.or(Some(rest)),
                Some(round) if round > done => {
                    progress.reached.resize(round + 1, rest);
                    progress.stray = None;
                }
                // A recursion comes back out through its earlier boards.
                Some(_) => {}
                // A finished board may be taken apart to be counted, once the main loop is over.
                None if is_end && done == self.right.count() && !is_in_loop(rest.shot) => {}
                None => progress.stray = progress.stray.or(Some(rest)),
            }
        }
        Some(progress)
    }

    /// The phases of the round from `start` up to `end`.
    pub fn phases(&self, start: Rest, end: Rest) -> Vec<Phase> {
        let tape = &self.run.tape;
        // A helper's line counts apart for each line that calls it.
        let key = |step: usize| {
            let mut lines = tape.stack(step).map(|step| tape.steps[step].line);
            [lines.next(), lines.next(), lines.next()]
        };
        let last_run: HashMap<_, _> = (start.step..end.step).map(|step| (key(step), step)).collect();
        // A copy that is being filled with the round's first board has not begun to change.
        let is_start = |&shot: &usize| self.shots[shot].fallen == self.shots[start.shot].fallen;
        let settled = (start.shot..=end.shot).rfind(is_start).unwrap_or(start.shot);
        let mut phases = Vec::new();
        let (mut first, mut last) = (start.step, start.step);
        for step in start.step..end.step {
            last = last.max(last_run[&key(step)]);
            if step == last {
                let shots =
                    self.shots.get(self.shot_at(first).max(settled) + 1..=self.shot_at(step + 1)).unwrap_or_default();
                phases.push(Phase {
                    steps: first..step + 1,
                    changes: !shots.is_empty(),
                    moves: shots.iter().any(|shot| shot.moves),
                });
                first = step + 1;
            }
        }
        phases
    }
}

/// The line that runs between rounds: the one that sees most of the right boards in turn, and no other first.
pub fn rest_line(films: &[Film], source: &Source) -> Option<u32> {
    // For each line: the right boards that it sees, whether it sees a change at all, and its earliest step.
    let mut lines: BTreeMap<u32, (usize, bool, usize)> = BTreeMap::new();
    for film in films {
        for (line, rests) in film.rests_by_line() {
            let in_turn =
                rests.iter().zip(0..).take_while(|(rest, round)| film.shots[rest.shot].fallen == Some(*round)).count();
            let seen = lines.entry(line).or_insert((0, false, rests[0].step));
            *seen = (seen.0 + in_turn, seen.1 || (in_turn > 0 && rests.len() > 1), seen.2);
        }
    }
    // Faulty code may leave its main loop before that line sees a change. A line inside the loop shows which it is.
    let seeing = lines.iter().filter(|(_, (_, recurs, _))| *recurs).map(|(&line, _)| line);
    let changing = films.iter().flat_map(|film| film.shots.iter().skip(1).map(|shot| film.run.tape.cause(shot.step)));
    let loops = |line| source.heads(line).filter(|&head| source.has_any(head, &["while", "for"]));
    let candidates: BTreeSet<_> = seeing.clone().chain(changing).flat_map(loops).chain(seeing).collect();
    let recurring = lines.into_iter().filter(|(line, _)| candidates.contains(line));
    recurring.max_by_key(|&(_, (in_turn, _, first))| (in_turn, std::cmp::Reverse(first))).map(|(line, _)| line)
}
