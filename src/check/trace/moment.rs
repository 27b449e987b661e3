//! What a read trace tells the page.

use super::Subject;
use super::Trace;
use super::facts::{AxisVariable, CallUnderWay, Drawing, Moment, Summary, Variable};
use super::holder::Track;
use super::tape::Binding;
use super::value::{integer, size};

const SHOWN_CALLS: usize = 50;
const SHOWN_VARIABLES: usize = 60;

impl Trace {
    pub fn summary(&self) -> Summary {
        let course = &self.course;
        let own = self.subject.iter().map(|_| course.name.clone());
        let choices: Vec<_> = own.chain(self.grids.iter().map(|(name, _)| name.clone())).collect();
        let changes = |(_, track): &(_, Track)| track.bindings.iter().map(|binding| binding.since).collect();
        Summary {
            steps: self.tape.steps.len(),
            ending: self.ending,
            is_found: self.subject.is_some(),
            agrees: course.agrees,
            chosen: (self.chosen < choices.len()).then_some(self.chosen),
            choices,
            axes: self.possible_axes(),
            overlays: course.overlays.clone(),
            changes: self.chosen_grid().map_or_else(|| course.changes.clone(), changes),
            milestones: course.milestones.clone(),
            difference: course.difference.clone(),
            lines: course.lines.clone(),
            opening: self.opening,
        }
    }

    /// Draws another of the summary's choices from now on.
    pub fn choose(&mut self, index: usize) {
        if index < self.grids.len() + usize::from(self.subject.is_some()) {
            self.chosen = index;
        }
    }

    /// The next step after `step` on `line`, going round at the end.
    pub fn next_run(&self, line: u32, step: usize) -> Option<usize> {
        let count = self.tape.steps.len();
        let next = step.min(count - 1) + 1;
        (next..count).chain(0..next).find(|&step| self.tape.steps[step].lines().contains(&line))
    }

    /// A step past the end is the last.
    pub fn at(&self, step: usize) -> Moment {
        let tape = &self.tape;
        let step = step.min(tape.steps.len() - 1);
        let call = |step| CallUnderWay { name: tape.call_at(step).function.clone(), line: tape.steps[step].line };
        let mut calls: Vec<_> = tape.stack(step).take(SHOWN_CALLS).map(call).collect();
        calls.reverse();
        let scope = tape.scope(step);
        let drawn = self.subject.as_deref().filter(|_| self.chosen == 0);
        let grid = |(name, track): &(String, Track)| {
            Some(Drawing::Grid { name: name.clone(), texts: self.spelling.grid(&track.value_at(tape, step)?)? })
        };
        let own = drawn.map_or_else(|| self.chosen_grid().and_then(grid), |subject| subject.drawing(tape, step));
        let upright = drawn.filter(|_| !matches!(own, None | Some(Drawing::Grid { .. })));
        Moment {
            line: tape.steps[step].line,
            calls,
            depth: tape.call_at(step).depth,
            variables: self.variables(step, &scope),
            printed: tape.printed[..tape.steps[step].printed].into(),
            own,
            right: self.subject.as_ref().map(|subject| subject.right(step)),
            axes: upright.map_or(Vec::new(), |subject| self.axes(subject, step, &scope)),
            overlays: upright.map_or(Vec::new(), |subject| subject.overlays(tape, step)),
        }
    }

    fn chosen_grid(&self) -> Option<&(String, Track)> {
        self.grids.get(self.chosen.checked_sub(self.subject.is_some().into())?)
    }

    fn variables(&self, step: usize, scope: &[Binding]) -> Vec<Variable> {
        let variable = |binding: &Binding| {
            let (slot, value) = (&self.tape.slots[binding.slot], self.tape.texts.value(binding.version));
            Variable {
                name: slot.name.clone(),
                text: self.spelling.text(&value),
                size: size(&value),
                is_changed: binding.since == step,
                is_global: slot.function.is_none(),
            }
        };
        scope.iter().take(SHOWN_VARIABLES).map(variable).collect()
    }

    /// A variable that the function uses on both axes goes by its use nearest to the line.
    fn axes(&self, subject: &dyn Subject, step: usize, scope: &[Binding]) -> Vec<AxisVariable> {
        let (tape, line) = (&self.tape, self.tape.steps[step].line);
        let on_axis = |binding: &Binding| {
            let name = &tape.slots[binding.slot].name;
            let uses = self
                .subscripts
                .iter()
                .filter(|(_, function, used)| used.variable == *name && *function == tape.call_at(step).function);
            let (part, _, used) = uses.min_by_key(|(_, _, used)| (used.line.abs_diff(line), used.line < line))?;
            let (axis, at) = subject.place(*part, used.position, integer(&tape.texts.value(binding.version))?)?;
            Some(AxisVariable { name: name.clone(), axis, at })
        };
        scope.iter().take(SHOWN_VARIABLES).filter_map(on_axis).collect()
    }

    fn possible_axes(&self) -> Vec<AxisVariable> {
        let mut axes = Vec::new();
        for (part, _, used) in self.subscripts.iter().take(1000) {
            let place = self
                .subject
                .as_ref()
                .and_then(|subject| (0..3).find_map(|index| subject.place(*part, used.position, index)));
            let variable = place.map(|(axis, _)| AxisVariable { name: used.variable.clone(), axis, at: 0 });
            axes.extend(variable.filter(|variable| !axes.contains(variable)));
        }
        axes
    }
}
