//! Tables as cases.

use super::draft::Draft;
use super::facts::{Context, Facts, Number};
use super::item::{CAPITAL, SMALL};
use super::messages::*;
use super::names::Role;
use super::numbered::Numbered;
use super::source::{Source, Span};
use super::surroundings::{Nearby, Sizes};
use super::table::{Survey, Table};
use super::{Case, MAX_CASES};
use crate::message::{Error, Sentence};
use std::mem::take;

/// The best table so far, while none is surely a case.
#[derive(Default)]
pub struct Guess {
    pub rank: usize,
    /// Its place, if it deserves a note should it lose.
    pub notable: Span,
    /// Whether it counts only if the text has nothing else.
    pub counts_only_alone: bool,
    /// Why it cannot be read.
    error: Option<Error>,
}

pub struct Cases<'a> {
    pub source: &'a Source<'a>,
    /// The list that the next item or table is in.
    pub context: Context,
    pub drafts: Vec<Draft>,
    /// The index of the draft that sizes and answers go to.
    pub current: usize,
    /// Whether `drafts` are surely cases. Until then it holds at most the best guess.
    pub is_sure: bool,
    pub guess: Guess,
    pub has_other_text: bool,
    /// Named values that wait for their table.
    pub waiting: Facts,
    pub numbered: Numbered,
    /// The last n that was assigned, which serves later commands too.
    pub standing_n: Option<Number>,
    /// Whether an answer was followed by an output, as in the judge's panel. That is what a solution printed.
    pub is_in_output: bool,
    /// Whether a list was passed to `solution` by name, so that others like it are cases too.
    pub are_lists_named: bool,
    pub nearby: Nearby,
    /// The numbers that lead up to the table at hand.
    pub sizes: Sizes,
    /// The pieces of every expected answer.
    pub pieces: Vec<[i32; 3]>,
    /// Numbers after the last line of commands, which are a broken command unless they start a case.
    pub leftover: Span,
    /// Whether a blank line, or a count that has been met, shows that those commands are complete.
    pub is_leftover_apart: bool,
    pub commented_out: Span,
    pub skipped: Span,
}

impl<'a> Cases<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            context: Context::default(),
            drafts: Vec::new(),
            current: 0,
            is_sure: false,
            guess: Guess::default(),
            has_other_text: false,
            waiting: Facts::default(),
            numbered: Numbered::default(),
            standing_n: None,
            is_in_output: false,
            are_lists_named: false,
            nearby: Nearby::default(),
            sizes: Sizes::default(),
            pieces: Vec::new(),
            leftover: Span::default(),
            is_leftover_apart: false,
            commented_out: Span::default(),
            skipped: Span::default(),
        }
    }

    /// Whether there is no need to look in the comments.
    pub fn is_settled(&self) -> bool {
        self.is_sure || (!self.drafts.is_empty() && !self.has_other_text && !self.guess.counts_only_alone)
    }

    /// The current draft, if it is in the open list with this scope.
    pub fn draft_in(&mut self, scope: usize) -> Option<&mut Draft> {
        self.drafts.get_mut(self.current).filter(|draft| draft.start >= scope)
    }

    pub fn table(&mut self, table: &Table) -> Result<(), Error> {
        self.named(table.gap.label);
        let survey = &table.survey();
        let may_be_answer = (survey.is_result() || table.items.is_empty()) && table.gap.label != Role::Ignored;
        if may_be_answer && self.take_answer(table)? {
            return Ok(());
        }
        self.find_sizes(table.gap.line_ends > 0);
        let is_sure = self.is_surely_a_case(table, survey);
        if !is_sure && !self.is_best_guess(table, survey) {
            self.interrupt();
            return Ok(());
        }
        if !self.is_sure {
            self.drafts.clear();
            self.guess.error = None;
        }
        if is_sure {
            (self.is_sure, self.guess.counts_only_alone, self.is_in_output) = (true, false, false);
            self.skipped.keep_first(take(&mut self.guess.notable));
        }
        let index = self.drafts.len();
        if index == MAX_CASES {
            return Err(self.source.say(&TOO_MANY_CASES, &[], table.span));
        }
        self.drafts.push(Draft { name: table.name, ..Draft::default() });
        if let Err(error) = self.fill_draft(table, survey) {
            if is_sure {
                return Err(error);
            }
            self.drafts.clear();
            (self.guess.error, self.nearby) = (Some(error), Nearby::default());
            return Ok(());
        }
        let is_lines = survey.is_bare && !survey.is_board();
        if is_lines {
            self.check_numbers_above(table.items.len())?;
        }
        self.add_notes(table, survey);
        let (m, n) = (self.waiting.m, self.waiting.n);
        self.claim(index, table.span.start);
        // A guess leaves the sizes for a sure case too.
        if !is_sure {
            (self.waiting.m, self.waiting.n) = (m, n);
        }
        self.nearby.follows_lines = is_lines;
        Ok(())
    }

    /// Reads a table into the last draft.
    fn fill_draft(&mut self, table: &Table, survey: &Survey) -> Result<(), Error> {
        let (source, m) = (self.source, self.sizes.m);
        let Some(draft) = self.drafts.last_mut() else { return Ok(()) };
        if survey.is_board() || table.items.is_empty() && m.is_some() && self.context.scope > 0 {
            draft.board = Some(table.board(source, survey.usual, m.is_some_and(|m| m.value() == 1))?);
            self.standing_n = None;
            Ok(())
        } else if survey.is_result() {
            Err(source.say(&ONLY_RESULT, &[], table.span))
        } else {
            draft.standing_n = self.standing_n;
            table.commands(source, &mut draft.commands)
        }
    }

    /// Above bare lines of commands stands n, and perhaps their count. A broken command must not pass for those.
    fn check_numbers_above(&mut self, commands: usize) -> Result<(), Error> {
        if !take(&mut self.is_leftover_apart) && self.leftover.exists() {
            return Err(self.source.quote(&SHORT_LINE, &[], self.leftover));
        }
        let Sizes { m: n @ Some(_), n: Some(count) } = self.sizes else { return Ok(()) };
        if count.value() == commands {
            self.sizes = Sizes { m: None, n };
            self.is_leftover_apart = true;
        } else if !self.draft_in(0).is_some_and(|before| before.board.is_some() && before.facts.count == n) {
            let place = self.source.word_at(count.start());
            return Err(self.source.say(&WRONG_COUNT, &[count.value(), commands], place));
        }
        Ok(())
    }

    fn add_notes(&mut self, table: &Table, survey: &Survey) {
        let comment = take(&mut self.commented_out);
        if survey.is_bare || comment.start > table.span.start {
            self.note(&COMMENTED_OUT, comment);
        }
        self.note(&JOINED, survey.after_blank);
        if survey.has(SMALL) && survey.has(CAPITAL) {
            self.note(&MIXED_CASE, table.span);
        }
        if self.is_lone_line(survey) {
            self.note(&SINGLE_LINE, table.span);
        }
    }

    /// Gives the last draft a note about a place, if there is one.
    fn note(&mut self, sentence: &Sentence, place: Span) {
        if let Some(draft) = self.drafts.last_mut().filter(|_| place.exists()) {
            draft.note(self.source, sentence, &[], place);
        }
    }

    pub fn finish(&mut self) -> Result<Vec<Case>, Error> {
        self.numbered.pair(&mut self.drafts);
        if let Some(answer) = self.numbered.stray_answer(&mut self.drafts) {
            self.skipped.keep_first(self.source.word_at(answer.start()));
        }
        let is_crowded_out = self.guess.counts_only_alone && self.has_other_text;
        let Some(first) = self.drafts.first_mut().filter(|_| !is_crowded_out) else {
            let error = self.guess.error.take().filter(|_| !is_crowded_out);
            return Err(error.unwrap_or_else(|| NOTHING_FOUND.with(&[])));
        };
        if self.leftover.exists() {
            return Err(self.source.quote(&NOT_DATA, &[], self.leftover));
        }
        if self.skipped.exists() {
            first.notes.push(*self.source.quote(&SKIPPED, &[], self.skipped));
        }
        let mut cases = Vec::new();
        for draft in &mut self.drafts {
            cases.push(draft.finish(self.source, &self.pieces)?);
        }
        Ok(cases)
    }
}
