//! Position, step, back and seek, written once for every solver.

use serde::Serialize;

/// A finished run that can be looked at after any number of its steps.
pub trait Run {
    /// What one step did, and why.
    type Event;
    /// The puzzle between two steps.
    type State;

    /// The number of steps.
    fn length(&self) -> usize;
    /// Tells a run that keeps a working copy of the state where it will be looked at next.
    fn travel(&mut self, _from: usize, _to: usize) {}
    /// The step that led to `position`, which is the last place travelled to and at least 1.
    fn event(&self, position: usize) -> Self::Event;
    /// The state at `position`, which is the last place travelled to.
    fn state(&self, position: usize) -> Self::State;
}

/// Everything about one position. It never depends on how the position was reached.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "wasm-engine",
    derive(tsify::Tsify),
    tsify(type = "{ position: number; done: boolean; event?: Event } & State")
)]
pub struct Snapshot<Event, State> {
    /// The number of steps taken.
    pub position: usize,
    /// Whether no step is left.
    pub done: bool,
    /// The step that led here; `None` at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub event: Option<Event>,
    /// The puzzle as it stands.
    #[serde(flatten)]
    pub state: State,
}

/// A position in a [`Run`]. Every solver is one of these.
#[derive(Clone, Debug)]
pub struct Timeline<R> {
    pub(crate) run: R,
    position: usize,
}

impl<R: Run> Timeline<R> {
    pub(crate) fn start(run: R) -> Self {
        Self { run, position: 0 }
    }

    /// The number of steps taken.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The number of steps in the whole run.
    pub fn length(&self) -> usize {
        self.run.length()
    }

    /// Whether no step is left.
    pub fn done(&self) -> bool {
        self.position == self.length()
    }

    /// Takes one step and tells what it did; `None` at the end.
    pub fn step(&mut self) -> Option<R::Event> {
        if self.done() {
            return None;
        }
        self.seek(self.position + 1);
        self.event()
    }

    /// Undoes one step; stays put at the start.
    pub fn back(&mut self) {
        self.seek(self.position.saturating_sub(1));
    }

    /// Goes to `position`, or to the end if that is nearer.
    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.length());
        if position != self.position {
            self.run.travel(self.position, position);
            self.position = position;
        }
    }

    /// The step that led here; `None` at the start.
    pub fn event(&self) -> Option<R::Event> {
        (self.position > 0).then(|| self.run.event(self.position))
    }

    /// The position, the step that led to it, and the state.
    pub fn snapshot(&self) -> Snapshot<R::Event, R::State> {
        let position = self.position;
        Snapshot { position, done: self.done(), event: self.event(), state: self.run.state(position) }
    }
}
