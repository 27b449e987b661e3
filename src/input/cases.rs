//! Tables as cases: which ones are meant as cases, and which sizes and answers belong to each.

use super::draft::{Draft, Facts, Given};
use super::item::{Item, Kind};
use super::messages::*;
use super::names::Role;
use super::source::{Source, Span};
use super::table::{Survey, Table};
use super::{Case, MAX_CASES};
use crate::message::Error;

/// How many cases back a variable is looked for.
const VARIABLE_REACH: usize = 64;

/// The list that something is in.
#[derive(Clone, Copy, Default)]
pub struct Context {
    /// One past where the list starts, or 0 outside all lists. An open list holds everything from there on.
    pub scope: usize,
    pub callee: Role,
}

#[derive(Default)]
struct Nearby {
    /// The last numbers, latest first, if nothing else has come since.
    numbers: [Option<Given>; 2],
    /// A number that is compared with what follows, as in `assertEquals(14, …)`.
    compared: Option<Given>,
    /// Whether nothing but numbers has come since the current case.
    follows_case: bool,
    /// Whether the current case's answer is only the first number on a later line.
    is_answer_loose: bool,
    /// Whether the last numbers follow a word on their line, as in a title.
    is_in_prose: bool,
    /// Whether the case was only named, perhaps as a parameter, so that what follows may be a solution's own code.
    follows_variable: bool,
}

pub struct Cases<'a> {
    source: &'a Source<'a>,
    drafts: Vec<Draft>,
    /// The index of the draft that sizes and answers go to.
    current: usize,
    /// Whether `drafts` are surely cases. Until then it holds at most the best guess, unless that is `failed_guess`.
    is_sure: bool,
    failed_guess: Option<Error>,
    guess_rank: usize,
    /// The best guess, if it deserves a note should it lose.
    notable_guess: Option<Span>,
    needs_solitude: bool,
    has_other_text: bool,
    /// Named values that wait for their table.
    waiting: Facts,
    nearby: Nearby,
    /// Numbers after the last line of commands, which are a broken command unless a table follows.
    leftover: Option<Span>,
    is_after_lines: bool,
    pub commented_out: Option<Span>,
    pub skipped: Option<Span>,
}

impl<'a> Cases<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            drafts: Vec::new(),
            current: 0,
            is_sure: false,
            failed_guess: None,
            guess_rank: 0,
            notable_guess: None,
            needs_solitude: false,
            has_other_text: false,
            waiting: Facts::default(),
            nearby: Nearby::default(),
            leftover: None,
            is_after_lines: false,
            commented_out: None,
            skipped: None,
        }
    }

    /// Whether there is no need to look in the comments.
    pub fn is_settled(&self) -> bool {
        self.is_sure || (!self.drafts.is_empty() && !self.has_other_text && !self.needs_solitude)
    }

    pub fn wants_answer(&self) -> bool {
        self.drafts.get(self.current).is_none_or(|draft| draft.facts.count.is_none() && draft.facts.pieces.is_none())
    }

    pub fn announced_rows(&self) -> usize {
        self.nearby.numbers[1].or(self.waiting.m).map_or(0, |m| m.value as usize)
    }

    /// Forgets what was waiting in a list that has closed.
    pub fn leave(&mut self, scope: usize) {
        let Facts { m, n, count, pieces } = &mut self.waiting;
        let [last, second_last] = &mut self.nearby.numbers;
        for given in [m, n, count, last, second_last, &mut self.nearby.compared] {
            given.take_if(|given| given.scope == scope);
        }
        pieces.take_if(|pieces| pieces.1 == scope);
    }

    /// Takes note of something that is no data.
    pub fn other(&mut self, item: &Item, context: Context) -> Result<(), Error> {
        let is_beside_table = self.nearby.follows_case && item.lead.is_joined();
        if is_beside_table
            && self.is_sure
            && self.drafts.get(self.current).is_some_and(|draft| draft.scope == context.scope)
            && matches!(self.source.slice(item.span), [b'*' | b'+'] | [b'*', b'0'..=b'9', ..] | [b'[', ..])
        {
            return Err(self.source.quote(&NOT_DATA, &[], item.span));
        }
        self.interrupt();
        Ok(())
    }

    #[inline(never)]
    fn interrupt(&mut self) {
        self.has_other_text = true;
        self.is_after_lines = false;
        // With code after it, `answer = 0` or `answer = []` was the start of a solution.
        self.waiting.count.take_if(|count| count.value == 0);
        self.waiting.pieces.take_if(|pieces| pieces.0.is_empty());
        self.skipped = self.skipped.or(self.leftover.take());
        self.nearby = Nearby { is_in_prose: true, ..Nearby::default() };
    }

    pub fn number(&mut self, item: &Item, context: Context) {
        let given = Given { value: item.numbers[0], span: item.span, scope: context.scope };
        let (label, nearby) = (item.lead.label, &mut self.nearby);
        let is_first = nearby.follows_case && nearby.numbers[0].is_none();
        let starts_line = item.lead.line_ends > 0;
        let mut draft = self.drafts.get_mut(self.current).filter(|draft| context.scope <= draft.span.start);
        // Solutions are full of `n = 0` and `answer = 0`.
        let is_plausible = given.value != 0
            || !(nearby.follows_variable && starts_line)
                && (nearby.follows_case || label == Role::Answer && !nearby.is_in_prose);
        match label {
            Role::M | Role::N if is_plausible => {
                let has = |facts: &Facts| if label == Role::M { facts.m } else { facts.n }.is_some();
                let draft = draft.filter(|draft| !has(&draft.facts) && (draft.name != 0 || draft.scope > 0));
                let facts = draft.map_or(&mut self.waiting, |draft| &mut draft.facts);
                *if label == Role::M { &mut facts.m } else { &mut facts.n } = Some(given);
            }
            Role::Answer if is_plausible => {
                match draft.filter(|draft| !draft.follows_answer) {
                    Some(draft) => draft.facts.count = draft.facts.count.or(Some(given)),
                    None => self.waiting.count = Some(given),
                }
                nearby.numbers = [None; 2];
                return;
            }
            Role::Ignored | Role::Answer => return self.interrupt(),
            _ => {
                if let Some(draft) = &mut draft {
                    if is_first && label == Role::None && draft.facts.count.is_none() {
                        draft.facts.count = Some(given);
                        nearby.is_answer_loose = starts_line;
                    } else if std::mem::take(&mut nearby.is_answer_loose) && !starts_line {
                        draft.facts.count = None;
                    }
                }
                if self.is_after_lines && label == Role::None {
                    self.leftover = Some(self.leftover.unwrap_or(given.span).to(given.span));
                }
            }
        }
        if label == Role::Assertion || context.callee == Role::Assertion {
            nearby.compared = nearby.compared.or(Some(given));
        }
        if starts_line && nearby.is_in_prose {
            (nearby.numbers, nearby.is_in_prose) = ([None; 2], false);
        }
        nearby.is_in_prose &= label == Role::None;
        nearby.numbers = [Some(given), nearby.numbers[0]];
    }

    /// A word among the arguments of `solution`, which may name an earlier table.
    pub fn variable(&mut self, name: u16, item: &Item, context: Context) {
        let back = self.drafts.iter().rev().take(VARIABLE_REACH).position(|draft| draft.name == name);
        let Some(back) = back.filter(|_| item.kind == Kind::Word) else { return };
        self.current = self.drafts.len() - 1 - back;
        let mut draft = std::mem::take(&mut self.drafts[self.current]);
        draft.span = item.span;
        self.claim(&mut draft, self.sizes(context, false), context);
        self.drafts[self.current] = draft;
        self.nearby.follows_variable = true;
    }

    /// The numbers that lead up to a table in its own list, latest first.
    #[inline(never)]
    fn sizes(&self, context: Context, starts_line: bool) -> [Option<Given>; 2] {
        let is_title = self.nearby.is_in_prose && starts_line && context.scope == 0;
        let own = |given: Option<Given>| given.filter(|given| given.scope == context.scope && !is_title);
        [own(self.nearby.numbers[0]), own(self.nearby.numbers[1])]
    }

    /// Gives a draft the sizes and the answer that came before it.
    #[inline(never)]
    fn claim(&mut self, draft: &mut Draft, [n, m]: [Option<Given>; 2], context: Context) {
        let waiting = std::mem::take(&mut self.waiting);
        let is_named = |given: Option<Given>| [waiting.m, waiting.n].iter().flatten().any(|it| is_same(given, it));
        let (m, n) = match draft.board {
            Some(_) if m.is_none() || is_named(m) || is_named(n) => (None, None),
            Some(_) => (m, n),
            None if is_named(m) => (None, None),
            None => (None, n),
        };
        if let Some(before) = self.drafts.get_mut(self.current) {
            before.facts.count.take_if(|count| is_same(m, count) || is_same(n, count));
        }
        let facts = &mut draft.facts;
        let compared = self.nearby.compared.filter(|compared| compared.scope != context.scope);
        let count = compared.or(waiting.count);
        draft.follows_answer = count.is_some() || waiting.pieces.is_some();
        (facts.m, facts.n) = (m.or(facts.m).or(waiting.m), n.or(facts.n).or(waiting.n));
        facts.count = count.or(facts.count);
        facts.pieces = waiting.pieces.or(facts.pieces.take());
        draft.scope = context.scope;
        self.nearby = Nearby { follows_case: true, ..Nearby::default() };
        self.leftover = None;
    }

    /// Takes a list of `[x, y, a]`, or an empty one, as an answer if it stands where one would.
    fn answer(&mut self, table: &Table, context: Context) -> Result<bool, Error> {
        let label = table.lead.label;
        let is_beside = self.nearby.follows_case && self.nearby.numbers[0].is_none() && label != Role::Table;
        let is_in_code = self.nearby.is_in_prose || self.nearby.follows_variable && table.lead.line_ends > 0;
        let is_named = label == Role::Answer && !(table.items.is_empty() && is_in_code);
        let draft = self.drafts.get_mut(self.current);
        match draft.filter(|draft| context.scope <= draft.span.start && !draft.follows_answer) {
            Some(draft) if is_named || (is_beside && label == Role::None) => {
                if draft.facts.pieces.is_none() {
                    draft.facts.pieces = Some((table.pieces(self.source)?, 0));
                }
            }
            _ if is_named || context.callee == Role::Assertion => {
                self.waiting.pieces = table.pieces(self.source).ok().map(|pieces| (pieces, context.scope));
                return Ok(self.is_sure || (table.items.is_empty() && self.nearby.numbers[0].is_none()));
            }
            _ => return Ok(false),
        }
        self.is_after_lines = false;
        Ok(true)
    }

    pub fn table(&mut self, table: &Table, context: Context) -> Result<(), Error> {
        let (source, label, count) = (self.source, table.lead.label, table.items.len());
        let survey = table.survey();
        let Survey { is_board, usual, sound, .. } = survey;
        let mut sizes = self.sizes(context, table.lead.line_ends > 0);
        let is_result = !is_board && usual == 3 && table.items.iter().all(|item| item.len != 4);
        if (is_result || count == 0) && label != Role::Ignored && self.answer(table, context)? {
            return Ok(());
        }

        let is_sized = sizes[usize::from(is_board)].is_some();
        let is_bare = table.bracket == 0 && table.items.first().is_some_and(|item| !item.is_bracketed);
        let is_unnamed = matches!(label, Role::None | Role::Table | Role::Title);
        let is_tidy = sound == count && table.odd.is_none();
        let is_called = context.callee == Role::Solution && (is_sized || !is_bare);
        let is_lone_line = is_board && is_bare && !survey.is_quoted && survey.is_one_line && !is_sized;
        let is_sure = if count == 0 {
            let has_n = sizes[0].or(self.waiting.n).is_some_and(|n| n.value > 0);
            is_called && is_sized || has_n && (label == Role::Table || is_sized && label == Role::None)
        } else if is_board {
            let has_letters = survey.has_capital || survey.has_small;
            let is_written_out = survey.is_quoted && is_tidy && !is_bare;
            let is_grid = sound > 1 && usual > 1 && (survey.is_quoted || has_letters && table.bracket != b'{');
            let is_likely = !survey.has_small || (is_unnamed && (is_written_out || !survey.is_one_line));
            is_called
                || is_sized && is_unnamed && (sound > 0 || !is_bare) && (!survey.has_small || count > 1 || !is_bare)
                || is_grid && is_likely && !is_lone_line && (survey.is_quoted || table.bracket != b'(')
                || is_written_out && label == Role::Table
        } else {
            let is_list = usual == 4 && (sound > 1 || is_tidy && table.bracket != 0);
            let has_command = table.items.iter().any(|item| item.len == 4 && item.kind == Kind::Tuple);
            is_called
                || has_command && (is_sized && is_unnamed || label == Role::Table && sound > 0)
                || is_list && (is_unnamed && (context.callee != Role::Unknown || is_sized) || survey.has_large)
                || is_list && (is_sized || self.waiting.n.is_some())
        };

        if !is_sure {
            // The best guess is kept in case nothing better comes. Prose and variables are no guess at all.
            let is_prose = is_board && !survey.is_quoted && (survey.has_small || !survey.has_capital);
            let is_guess = count > 0 && label != Role::Ignored && !(is_prose && (!is_tidy && survey.is_one_line));
            let is_notable = if is_board { survey.has_capital && !survey.has_small && usual > 1 } else { usual == 4 };
            let is_notable =
                is_notable && (count > 1 || label == Role::None && context.scope == 0 || self.nearby.follows_case);
            let notable = is_notable.then_some(table.span);
            let rank = count * 2 + usize::from(!is_lone_line) * 3 + usize::from(is_tidy);
            if !is_guess || self.is_sure || rank <= self.guess_rank {
                self.skipped = self.skipped.or(notable);
                self.interrupt();
                return Ok(());
            }
            self.has_other_text |= self.guess_rank > 0;
            self.skipped = self.skipped.or(std::mem::replace(&mut self.notable_guess, notable));
            (self.guess_rank, self.needs_solitude) =
                (rank, is_lone_line || is_prose && table.bracket == 0 && count == 1);
        }
        if !self.is_sure {
            self.drafts.clear();
            self.failed_guess = None;
        }
        if is_sure {
            (self.is_sure, self.needs_solitude) = (true, false);
            self.skipped = self.skipped.or(self.notable_guess.take());
        }
        if self.drafts.len() == MAX_CASES {
            return Err(source.say(&TOO_MANY_CASES, &[], table.span));
        }

        let mut draft = Draft { span: table.span, name: table.lead.name, ..Draft::default() };
        let read = if is_board || count == 0 && sizes[1].is_some() && context.scope > 0 {
            let is_one_row = sizes[1].is_some_and(|m| m.value == 1);
            table.board(source, usual, is_one_row).map(|board| draft.board = Some(board))
        } else if is_result {
            Err(source.say(&ONLY_RESULT, &[], table.span))
        } else {
            table.commands(source).map(|commands| draft.commands = commands)
        };
        if let Err(error) = read {
            if is_sure {
                return Err(error);
            }
            self.failed_guess = Some(error);
            self.nearby = Nearby::default();
            return Ok(());
        }
        // Standard input may give the number of commands after n.
        if let ([Some(announced), Some(n)], true) = (sizes, is_bare && !is_board) {
            let is_answer = self.drafts.last().is_some_and(|it| it.board.is_some() && is_same(it.facts.count, &n));
            if announced.value as usize == count {
                sizes = [Some(n), None];
            } else if !is_answer {
                return Err(source.say(&WRONG_COUNT, &[announced.value as usize, count], announced.span));
            }
        }

        let comment =
            self.commented_out.take().filter(|it| table.bracket == 0 && is_bare || it.start > table.span.start);
        let noted = [
            (&COMMENTED_OUT, comment),
            (&JOINED, survey.after_blank),
            (&MIXED_CASE, (is_board && survey.has_small && survey.has_capital).then_some(table.span)),
            (&SINGLE_LINE, is_lone_line.then_some(table.span)),
        ];
        for (sentence, span) in noted {
            if let Some(span) = span {
                draft.notes.push(source.say(sentence, &[], span));
            }
        }
        // A guess leaves the sizes for a sure case too.
        let (m, n) = (self.waiting.m, self.waiting.n);
        self.claim(&mut draft, sizes, context);
        if !is_sure {
            (self.waiting.m, self.waiting.n) = (m, n);
        }
        self.is_after_lines = is_bare && !is_board;
        self.current = self.drafts.len();
        self.drafts.push(draft);
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Case>, Error> {
        if self.needs_solitude && self.has_other_text {
            (self.drafts, self.failed_guess) = (Vec::new(), None);
        }
        let Some(first) = self.drafts.first_mut() else {
            return Err(self.failed_guess.unwrap_or_else(|| NOTHING_FOUND.with_numbers(&[])));
        };
        if let Some(leftover) = self.leftover {
            return Err(self.source.quote(&NOT_DATA, &[], leftover));
        }
        if let Some(skipped) = self.skipped {
            first.notes.push(self.source.quote(&SKIPPED, &[], skipped));
        }
        let mut cases = Vec::with_capacity(self.drafts.len());
        for draft in self.drafts {
            cases.push(draft.finish(self.source)?);
        }
        Ok(cases)
    }
}

fn is_same(given: Option<Given>, other: &Given) -> bool {
    given.is_some_and(|given| given.span == other.span)
}
