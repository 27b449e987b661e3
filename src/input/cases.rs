//! The cases of a text, while rules give them their sizes and answers, from the surest rule to the least sure.

use super::draft::{Draft, Ground, Offer, Slot};
use super::mentions::Mentions;
use super::messages::{CASES_TOO_LARGE, SKIPPED, TOO_MANY_CASES, UNMATCHED};
use super::source::Span;
use super::table::Table;
use super::{Case, MAX_CASES, MAX_TEXT, beside, binding, likelihood, pairing, wholeness};
use crate::message::Error;

pub struct Cases<'a> {
    pub text: &'a Mentions<'a>,
    pub drafts: Vec<Draft<'a>>,
    /// For each mention, whether a rule has decided what it is.
    pub is_taken: Vec<bool>,
    /// The n of a call whose commands are not known, as in a loop.
    pub n_of_other_calls: Option<usize>,
    /// The first thing that looks like data and is in no case.
    pub skipped: Span,
    /// Each with the table that it would change. They matter only if that turns out to be part of a case.
    pub unmade_changes: Vec<(usize, Span)>,
}

/// The cases, of which there may be none, and whether they are more than a guess.
pub fn assemble(text: &Mentions) -> (Result<Vec<Case>, Error>, bool) {
    let is_taken = vec![false; text.all.len()];
    let mut cases = Cases {
        text,
        drafts: Vec::new(),
        is_taken,
        n_of_other_calls: None,
        skipped: text.skipped,
        unmade_changes: Vec::new(),
    };
    match binding::bind(&mut cases).and_then(|()| likelihood::choose(&mut cases)) {
        Ok(is_sure) => (cases.finish(), is_sure),
        Err(error) => (Err(error), true),
    }
}

impl<'a> Cases<'a> {
    /// Makes a table a case, and gives the index of its draft.
    pub fn add(&mut self, at: usize, table: &'a Table) -> Result<usize, Error> {
        if self.drafts.len() == MAX_CASES {
            return Err(self.text.source.say(&TOO_MANY_CASES, &[], self.text[at].span));
        }
        self.drafts.push(Draft::new(self.text, at, table));
        self.is_taken[at] = true;
        Ok(self.drafts.len() - 1)
    }

    /// Whether a mention is the kind of answer that a draft's puzzle has.
    pub fn is_answer_for(&self, draft: usize, at: usize) -> bool {
        self.drafts[draft].fits(Offer::of(&self.text[at]))
    }

    pub fn give(&mut self, draft: usize, slot: Slot, ground: Ground, at: usize) {
        self.drafts[draft].offer(slot, ground, Offer::of(&self.text[at]), self.text[at].span);
        self.is_taken[at] = true;
    }

    /// Has a note point at a mention, should the slot get nothing better.
    pub fn doubt(&mut self, draft: usize, slot: Slot, at: usize) {
        self.drafts[draft].offer(slot, Ground::Doubt, Offer::of(&self.text[at]), self.text[at].span);
    }

    fn finish(mut self) -> Result<Vec<Case>, Error> {
        // Calls came first, in their own order. From here on, drafts are in that of their tables.
        for draft in std::mem::take(&mut self.drafts) {
            self.drafts.insert(self.drafts.partition_point(|other| other.at <= draft.at), draft);
        }
        for draft in 0..self.drafts.len() {
            wholeness::check_numbers_below(&mut self, draft)?;
        }
        pairing::by_suffix(&mut self);
        pairing::by_position(&mut self);
        beside::sizes(&mut self)?;
        beside::answers(&mut self);
        beside::unclear_answers(&mut self);
        // Calls can repeat one long list.
        if self.drafts.iter().map(|draft| draft.written_length() as u64).sum::<u64>() > MAX_TEXT as u64 {
            return Err(CASES_TOO_LARGE.with(&[]));
        }
        let mut cases = self.drafts.iter().map(Draft::finish).collect::<Result<Vec<_>, _>>()?;
        for draft in 0..self.drafts.len() {
            wholeness::check_neighbours(&mut self, draft)?;
        }
        if let Some(&(_, change)) = self.unmade_changes.iter().find(|&&(table, _)| self.is_taken[table]) {
            self.skipped.keep_first(change);
        }
        if let Some(first) = cases.first_mut().filter(|_| self.skipped.exists()) {
            first.notes.push(*self.text.source.quote(&SKIPPED, &[], self.skipped));
        }
        if let Some((draft, bracket)) = wholeness::stray_bracket(&self) {
            cases[draft].notes.push(*self.text.source.quote(&UNMATCHED, &[], bracket));
        }
        Ok(cases)
    }
}
