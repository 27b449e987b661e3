//! The places where a solution might keep its state, each followed through the calls that it is passed to.

use super::tape::{Binding, Slot, Tape};
use super::value::{Value, members, size};
use std::collections::{BTreeMap, HashSet};

/// More than a solution has. It bounds the search in a trace that was made to be slow.
const MOST_HOLDERS: usize = 60;

/// A variable, or a field of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holder {
    /// The variable, and then the parameters and captured variables that stand for it in other calls.
    pub slots: Vec<Slot>,
    pub path: Vec<String>,
}

/// What a holder has over time.
pub struct Track {
    /// Each lasts from its `since` to the next one's.
    pub bindings: Vec<Binding>,
    path: Vec<String>,
}

impl Holder {
    pub fn name(&self) -> String {
        full_name(&self.slots[0], &self.path)
    }

    /// The words that the source puts before a subscript of it.
    pub fn words(&self) -> Vec<&str> {
        self.path.last().map_or_else(|| self.slots.iter().map(|slot| &*slot.name).collect(), |field| vec![&**field])
    }

    /// Whether `other` is this holder, or no more than a helper's view of it.
    pub fn covers(&self, other: &Self) -> bool {
        self.path == other.path && self.slots.contains(&other.slots[0])
    }

    /// In a call that cannot see it, a holder keeps the value that it was last seen with.
    pub fn track(&self, tape: &Tape) -> Track {
        let is_mine: Vec<_> = tape.slots.iter().map(|slot| self.slots.contains(slot)).collect();
        let mut writes = tape.writes.iter().filter(|write| is_mine[write.slot as usize]).peekable();
        let mut of_call = vec![None; tape.calls.len()];
        let mut bindings: Vec<Binding> = Vec::new();
        for (since, step) in tape.steps.iter().enumerate() {
            let held = &mut of_call[if self.slots[0].function.is_some() { step.call } else { 0 }];
            while let Some(write) = writes.next_if(|write| write.step as usize == since) {
                *held = write.version.map(|version| (write.slot as usize, version));
            }
            if let Some((slot, version)) = *held
                && bindings
                    .last()
                    .is_none_or(|last| tape.texts.fingerprint(last.version) != tape.texts.fingerprint(version))
            {
                bindings.push(Binding { slot, version, since });
            }
        }
        Track { bindings, path: self.path.clone() }
    }
}

impl Track {
    pub fn index_at(&self, step: usize) -> Option<usize> {
        self.bindings.partition_point(|binding| binding.since <= step).checked_sub(1)
    }

    pub fn value(&self, tape: &Tape, index: usize) -> Value {
        let whole = tape.texts.value(self.bindings[index].version);
        if self.path.is_empty() {
            return whole;
        }
        let part = self.path.iter().try_fold(&whole, |value, field| {
            members(value).into_iter().find(|(name, _)| name == field).map(|(_, member)| member)
        });
        part.cloned().unwrap_or_default()
    }

    pub fn value_at(&self, tape: &Tape, step: usize) -> Option<Value> {
        Some(self.value(tape, self.index_at(step)?))
    }
}

fn full_name(slot: &Slot, path: &[String]) -> String {
    path.iter().fold(slot.name.clone(), |name, field| format!("{name}.{field}"))
}

/// Every collection in `tapes`, in the order in which they first appear.
pub fn holders(tapes: &[&Tape]) -> Vec<Holder> {
    let parents = parents(tapes);
    let mut holders: Vec<Holder> = Vec::new();
    for tape in tapes {
        let mut last = vec![None; tape.slots.len()];
        for write in &tape.writes {
            let compound = write.version.filter(|&version| tape.texts.is_compound(version));
            last[write.slot as usize] = compound.or(last[write.slot as usize]);
        }
        for (slot, version) in tape.slots.iter().zip(last) {
            for path in version.map_or(Vec::new(), |version| paths(&tape.texts.value(version), 3)) {
                let is_known = holders.iter().any(|holder| holder.slots[0] == *slot && holder.path == path);
                if !is_known && holders.len() < MOST_HOLDERS {
                    holders.push(Holder { slots: family(slot, &parents), path });
                }
            }
        }
    }
    holders
}

fn paths(value: &Value, depth: usize) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    if size(value).is_some() || value.as_str().is_some_and(|text| text.len() > 18) {
        found.push(Vec::new());
    }
    for (name, member) in members(value).into_iter().take(if depth > 0 { 12 } else { 0 }) {
        found.extend(paths(member, depth - 1).into_iter().map(|path| [vec![name.into()], path].concat()));
    }
    found
}

fn family(root: &Slot, parents: &BTreeMap<&Slot, &Slot>) -> Vec<Slot> {
    let mut family = vec![root.clone()];
    // Every call sees a global for itself.
    for index in (0..MOST_HOLDERS).take_while(|_| root.function.is_some()) {
        let Some(member) = family.get(index) else { break };
        let children = parents.iter().filter(|&(child, parent)| *parent == member && !family.contains(child));
        family.extend(children.map(|(&child, _)| child.clone()).collect::<Vec<_>>());
    }
    family
}

/// For each parameter or captured variable, the caller's variable that its calls begin with the value of.
fn parents<'a>(tapes: &[&'a Tape]) -> BTreeMap<&'a Slot, &'a Slot> {
    let mut starts: BTreeMap<&Slot, usize> = BTreeMap::new();
    let mut matches: BTreeMap<(&Slot, &Slot), usize> = BTreeMap::new();
    for tape in tapes {
        let mut held: Vec<Vec<(u32, u64)>> = vec![Vec::new(); tape.calls.len()];
        // A helper that is called a thousand times on one value says no more than if it were called once.
        let mut counted = HashSet::new();
        for write in &tape.writes {
            let (step, slot) = (write.step as usize, &tape.slots[write.slot as usize]);
            let Some(version) = write.version.filter(|&version| tape.texts.is_compound(version)) else { continue };
            let print = tape.texts.fingerprint(version);
            if slot.function.is_none() {
                continue;
            }
            if tape.call_at(step).first_step == step && counted.insert((write.slot, print)) {
                *starts.entry(slot).or_default() += 1;
                let outer = tape.stack(step).skip(1).take(4).flat_map(|site| &held[tape.steps[site].call]);
                let equal = outer.filter(|held| held.1 == print).map(|held| &tape.slots[held.0 as usize]);
                for parent in equal.filter(|parent| parent.function != slot.function).take(4) {
                    *matches.entry((slot, parent)).or_default() += 1;
                }
            }
            let own = &mut held[tape.steps[step].call];
            own.retain(|held| held.0 != write.slot);
            if own.len() < 16 {
                own.push((write.slot, print));
            }
        }
    }
    let mut pairs: Vec<_> = matches.into_iter().collect();
    pairs.retain(|((child, parent), count)| child.name == parent.name || count * 2 > starts[child]);
    pairs.sort_by_key(|((child, parent), count)| (*count, child.name == parent.name));
    let mut parents = BTreeMap::new();
    parents.extend(pairs.into_iter().map(|(pair, _)| pair));
    parents
}
