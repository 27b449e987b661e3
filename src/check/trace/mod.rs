//! Reads recorded calls of a solution: finds its board or wall by what it does on the probes, follows that beside the
//! right run to the first difference, and marks the lines at fault. docs/trace.md has the method.

mod blocks;
mod breakdown;
mod facts;
mod frame;
mod holder;
mod moment;
mod probes;
mod source;
mod suspects;
mod tape;
mod texts;
mod value;
mod wire;

pub use facts::{Moment, Summary, TraceProblem};
pub use probes::probes;
pub use wire::LONGEST_TRACE;

use super::{Answer, Case, Outcome, Puzzle};
use facts::{Axis, Difference, Drawing, Ending, Overlay, RightState};
use holder::{Holder, Track, holders};
use serde::Deserialize;
use source::{Source, Subscript};
use std::collections::{BTreeMap, BTreeSet};
use tape::Tape;
use value::Spelling;

/// One traced call.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Recording {
    pub text: String,
    #[cfg_attr(feature = "wasm", tsify(type = "CallOutcome"))]
    pub outcome: Outcome,
}

/// All that a trace is made from.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TraceRequest {
    pub code: String,
    pub is_python: bool,
    pub case: Case,
    /// How the untouched code's call on the case ended.
    #[cfg_attr(feature = "wasm", tsify(type = "CallOutcome"))]
    pub outcome: Outcome,
    pub crash_line: Option<u32>,
    /// Those of the probes, and then that of the case.
    pub recordings: Vec<Recording>,
}

/// A traced call, read.
struct Run {
    case: Case,
    tape: Tape,
    outcome: Outcome,
}

impl Run {
    fn is_right(&self) -> bool {
        self.outcome == Outcome::Returned(self.case.answer())
    }

    /// Whether the tape goes all the way to a return.
    fn is_whole(&self) -> bool {
        !self.tape.is_cut && matches!(self.outcome, Outcome::Returned(_))
    }
}

struct Evidence<'a> {
    source: &'a Source,
    spelling: Spelling,
    probes: &'a [Run],
    shown: &'a Run,
    holders: Vec<Holder>,
    /// The function of each line that ran in any of the runs.
    functions: BTreeMap<u32, &'a str>,
    /// For each variable's name, the lines that were seen to change it in any of the runs.
    authors: BTreeMap<&'a str, BTreeSet<u32>>,
}

/// The code's own board or wall, once found.
trait Subject {
    fn drawing(&self, tape: &Tape, step: usize) -> Option<Drawing>;
    fn right(&self, step: usize) -> RightState;
    /// Where the picture has `index`, as the `position`th subscript of the `part`th holder; `None` if it is outside.
    fn place(&self, part: usize, position: usize, index: i32) -> Option<(Axis, i32)>;
    fn overlays(&self, _tape: &Tape, _step: usize) -> Vec<Overlay> {
        Vec::new()
    }
}

/// What following the code's own state has shown.
#[derive(Default)]
struct Course {
    name: String,
    holders: Vec<Holder>,
    agrees: bool,
    overlays: Vec<String>,
    changes: Vec<usize>,
    milestones: Vec<usize>,
    difference: Option<Difference>,
    lines: Vec<u32>,
}

fn contradicts(traced: &Outcome, untouched: &Outcome) -> bool {
    match (traced, untouched) {
        (Outcome::Unfinished, _) => false,
        // An object is printed with its address, which is another each time.
        (Outcome::Returned(Answer::Other(one)), Outcome::Returned(Answer::Other(other))) => {
            one.split("0x").next() != other.split("0x").next()
        }
        _ => traced != untouched,
    }
}

/// Those of `steps` at which the picture of `subject` differs from the one before.
fn changes(subject: &dyn Subject, tape: &Tape, steps: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut last = None;
    let differs = |&step: &usize| {
        let drawing = subject.drawing(tape, step);
        std::mem::replace(&mut last, drawing) != last
    };
    steps.into_iter().filter(differs).collect()
}

/// A traced call that can be looked at after any number of its steps.
pub struct Trace {
    tape: Tape,
    spelling: Spelling,
    subject: Option<Box<dyn Subject>>,
    course: Course,
    /// The variables that subscript the subject, each with its holder's index and the function that it is used in.
    subscripts: Vec<(usize, String, Subscript)>,
    /// The other variables that can be drawn.
    grids: Vec<(String, Track)>,
    chosen: usize,
    ending: Ending,
    opening: usize,
}

impl Trace {
    pub fn new(request: TraceRequest) -> Result<Self, TraceProblem> {
        let TraceRequest { code, is_python, case, outcome, crash_line, mut recordings } = request;
        let (source, spelling) = (Source::new(&code, is_python), Spelling { is_python });
        let traced = recordings.pop().ok_or(TraceProblem::Unrecorded)?;
        let mut tape = wire::read(&traced.text, source.line_count())?;
        tape.is_cut |= traced.outcome == Outcome::Unfinished;
        if contradicts(&traced.outcome, &outcome) {
            return Err(TraceProblem::Discarded);
        }
        drop(traced);

        let puzzle = if matches!(case, Case::Blocks(_)) { Puzzle::Blocks } else { Puzzle::Frame };
        let read = |(case, Recording { text, outcome })| {
            Some(Run { case, tape: wire::read(&text, source.line_count()).ok()?, outcome })
        };
        let probes: Vec<_> = probes(puzzle).into_iter().zip(recordings).filter_map(read).collect();
        let shown = Run { case, tape, outcome };
        let evidence = Evidence::new(&source, spelling, &probes, &shown);
        let found = if puzzle == Puzzle::Blocks { blocks::study(&evidence) } else { frame::study(&evidence) };
        let (subject, mut course) = found.map_or_else(Default::default, |(subject, course)| (Some(subject), course));

        let ending = match (&shown.outcome, shown.tape.is_cut) {
            (Outcome::Unfinished, _) => Ending::Endless,
            (_, true) => Ending::Cut,
            (Outcome::Failed, _) => Ending::Crashed,
            (Outcome::Returned(_), _) => Ending::Returned,
        };
        let (opening, lines) = match (ending, &course.difference) {
            (Ending::Crashed, _) => evidence.crash(crash_line, &course),
            (_, Some(difference)) => (difference.step, course.lines.clone()),
            (Ending::Endless, _) => evidence.endless_loop(),
            _ => (course.changes.first().copied().unwrap_or(0), Vec::new()),
        };
        course.lines = lines;
        let (subscripts, grids) = (evidence.subscripts(&course.holders), evidence.grids(&course.holders));
        Ok(Self { tape: shown.tape, spelling, subject, course, subscripts, grids, chosen: 0, ending, opening })
    }
}

impl<'a> Evidence<'a> {
    fn new(source: &'a Source, spelling: Spelling, probes: &'a [Run], shown: &'a Run) -> Self {
        let tapes: Vec<_> = probes.iter().chain([shown]).map(|run| &run.tape).collect();
        let (mut functions, mut authors) = (BTreeMap::new(), BTreeMap::<_, BTreeSet<_>>::new());
        for tape in &tapes {
            for step in &tape.steps {
                functions.extend(step.lines().map(|line| (line, &*tape.calls[step.call].function)));
            }
            for (slot, step) in tape.authors() {
                authors.entry(&*slot.name).or_default().extend(tape.steps[step].lines());
            }
        }
        Self { source, spelling, probes, shown, holders: holders(&tapes), functions, authors }
    }

    /// The probes, and then the case.
    fn runs(&self) -> impl Iterator<Item = &'a Run> + use<'a> {
        self.probes.iter().chain([self.shown])
    }

    fn subscripts(&self, holders: &[Holder]) -> Vec<(usize, String, Subscript)> {
        let uses = holders.iter().enumerate().flat_map(|(part, holder)| {
            self.source.subscripts_of(&holder.words()).into_iter().map(move |subscript| (part, subscript))
        });
        uses.filter_map(|(part, subscript)| Some((part, self.functions.get(&subscript.line)?.to_string(), subscript)))
            .collect()
    }

    /// The variables other than `drawn` that are grids, with the busiest first.
    fn grids(&self, drawn: &[Holder]) -> Vec<(String, Track)> {
        let tape = &self.shown.tape;
        let mut taken = drawn.to_vec();
        let mut grids = Vec::new();
        for holder in &self.holders {
            let is_alias =
                taken.iter().any(|other| other.path == holder.path && other.slots.contains(&holder.slots[0]));
            let track = holder.track(tape);
            let is_grid = |index| self.spelling.grid(&track.value(tape, index)).is_some_and(|rows| !rows.is_empty());
            let count = track.bindings.len();
            if !is_alias && count > 0 && (is_grid(count - 1) || is_grid(count / 2)) {
                taken.push(holder.clone());
                grids.push((holder.name(), track));
            }
        }
        grids.sort_by_key(|(_, track)| std::cmp::Reverse(track.bindings.len()));
        grids
    }
}
