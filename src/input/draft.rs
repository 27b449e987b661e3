//! A table that is a case, the values that are offered for its sizes and its answer, and the case that comes of them.

use super::item::{CAPITAL, SMALL};
use super::likelihood::is_lone_line;
use super::mentions::{Mention, Mentions, Value, WHOLE_TEXT};
use super::messages::*;
use super::names::Role;
use super::source::Span;
use super::table::Table;
use super::{Case, Puzzle};
use crate::frame::{Command, Kind, MAX_WALL, Plan};
use crate::message::{Error, Message};

pub const SMALLEST_JUDGE_WALL: usize = 5;
/// Enough offers for one slot to show whether they disagree.
const MAX_RIVALS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    M,
    N,
    Answer,
}

impl Slot {
    fn of_size(role: Role) -> Option<Self> {
        match role {
            Role::M => Some(Self::M),
            Role::N => Some(Self::N),
            _ => None,
        }
    }

    /// The slot that a mention's name speaks of, as `expected`, `n` and `input_n` do.
    pub fn of(text: &Mentions, at: usize) -> Option<Self> {
        let label = text[at].gap.label;
        let mut parts = text.source.vocabulary.parts(text.source.slice(text[at].name));
        let by_part = || parts.find_map(|(part, role)| Self::of_size(role).filter(|_| part.len() <= 2));
        if label.is_answer() { Some(Self::Answer) } else { Self::of_size(label).or_else(by_part) }
    }
}

/// Why a value is offered, from the weakest reason to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ground {
    /// It may or may not be meant, which only makes a note.
    Doubt,
    Beside,
    /// It is beside the case, with a name such as `output`.
    Named,
    /// It is beside the case, with a name such as `expected`.
    Expected,
    Position,
    Suffix,
    Call,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Offer<'a> {
    Number(i32),
    Pieces(&'a Table),
    Unknown,
}

impl<'a> Offer<'a> {
    pub fn of(mention: &'a Mention) -> Self {
        match &mention.value {
            &Value::Number(number) => Self::Number(number),
            Value::Table(table) if table.may_be_answer() => Self::Pieces(table),
            _ => Self::Unknown,
        }
    }
}

pub struct Draft<'a> {
    text: &'a Mentions<'a>,
    /// The index of its table's mention.
    pub at: usize,
    pub table: &'a Table,
    /// That, the calls that it is given to, and the uses of their result.
    pub places: Vec<usize>,
    /// For each slot, the offers with the strongest ground so far.
    offers: [Vec<(Ground, Offer<'a>, Span)>; 3],
}

/// The smallest wall, among the judge's or larger, that holds every piece that some wall can hold.
fn smallest_wall(commands: &[Command]) -> usize {
    let reach = |Command { piece, .. }: &Command| {
        let is_beam = piece.kind == Kind::Beam;
        (piece.x as usize).saturating_add(is_beam.into()).max((piece.y as usize).saturating_add((!is_beam).into()))
    };
    commands.iter().map(reach).filter(|&reach| reach <= MAX_WALL).fold(SMALLEST_JUDGE_WALL, usize::max)
}

impl<'a> Draft<'a> {
    pub fn new(text: &'a Mentions, at: usize, table: &'a Table) -> Self {
        Self { text, at, table, places: vec![at], offers: Default::default() }
    }

    /// An empty list is a board if it is given with two sizes.
    pub fn is_board(&self) -> bool {
        let has_two_sizes = || self.text[self.at].scope != WHOLE_TEXT && self.text.numbers_before(self.at)[0].is_some();
        self.table.survey.is_board || self.table.items.is_empty() && (self.has(Slot::M) || has_two_sizes())
    }

    /// Whether a value is the kind of answer that its puzzle has.
    pub fn fits(&self, answer: Offer) -> bool {
        match answer {
            Offer::Number(count) => self.is_board() && count >= 0,
            Offer::Pieces(_) => !self.is_board(),
            Offer::Unknown => false,
        }
    }

    pub fn has(&self, slot: Slot) -> bool {
        self.offers[slot as usize].first().is_some_and(|(ground, ..)| *ground > Ground::Doubt)
    }

    /// Whether it has an answer that stands above it.
    pub fn follows_its_answer(&self) -> bool {
        self.has(Slot::Answer) && self.may_follow_its_answer()
    }

    pub fn may_follow_its_answer(&self) -> bool {
        self.offers[Slot::Answer as usize].first().is_some_and(|(.., place)| place.start < self.table.span.start)
    }

    pub fn offer(&mut self, slot: Slot, ground: Ground, value: Offer<'a>, place: Span) {
        let offers = &mut self.offers[slot as usize];
        offers.retain(|(other, ..)| *other >= ground);
        if offers.len() < MAX_RIVALS && offers.iter().all(|&(other, _, at)| other == ground && at != place) {
            offers.push((ground, value, place));
        }
    }

    /// The first of a slot's best offers, where it is, and whether it is beyond doubt.
    fn best(&self, slot: Slot) -> Option<(Offer<'a>, Span, bool)> {
        let (&(ground, value, place), rivals) = self.offers[slot as usize].split_first()?;
        let is_agreed = rivals.iter().all(|(_, rival, _)| *rival == value);
        Some((value, place, ground > Ground::Doubt && value != Offer::Unknown && is_agreed))
    }

    /// How much of the text its table and its answers take up.
    pub fn written_length(&self) -> usize {
        let answers = self.offers[Slot::Answer as usize].iter().filter(|(ground, ..)| *ground > Ground::Doubt);
        answers.map(|(.., place)| place.len()).sum::<usize>() + self.table.span.len()
    }

    pub fn finish(&self) -> Result<Case, Error> {
        let (source, survey) = (self.text.source, &self.table.survey);
        let mut notes = Vec::new();
        let about_text = [
            (COMMENTED_OUT, self.table.comment, true),
            (JOINED, survey.after_blank, true),
            (MIXED_CASE, self.table.span, survey.has(SMALL) && survey.has(CAPITAL)),
            (SINGLE_LINE, self.table.span, is_lone_line(self.text, self.at, self.table)),
        ];
        for (sentence, place, _) in about_text.iter().filter(|(_, place, applies)| *applies && place.exists()) {
            notes.push(*source.say(sentence, &[], *place));
        }
        let answer = self.best(Slot::Answer);
        let expected = answer.and_then(|(value, _, is_sure)| is_sure.then_some(value));
        let puzzle =
            if self.is_board() { self.blocks(expected, &mut notes) } else { self.frame(expected, &mut notes) }?;

        if let Some((_, place, false)) = answer {
            notes.push(*source.quote(&UNSURE_ANSWER, &[], place));
        }
        Ok(Case { puzzle, notes })
    }

    fn blocks(&self, expected: Option<Offer>, notes: &mut Vec<Message>) -> Result<Puzzle, Error> {
        let source = self.text.source;
        let given = [Slot::M, Slot::N].map(|slot| match self.best(slot) {
            Some((Offer::Number(size), place, _)) => Some((size as usize, place)),
            _ => None,
        });
        let board = self.table.board(source, &self.text.store, matches!(given[0], Some((1, _))))?;
        let sizes = [board.height(), board.width()];
        if let Some((_, place)) = given.iter().zip(sizes).find_map(|(given, size)| given.filter(|it| it.0 != size)) {
            notes.push(*source.say(&SIZE_MISMATCH, &sizes, place));
        }
        if board.floats() {
            notes.push(*FLOATING.with(&[]));
        }
        if !board.has_judge_size() {
            notes.push(*BOARD_BEYOND_JUDGE.with(&[]));
        }
        let expected = if let Some(Offer::Number(count)) = expected { Some(count as u32) } else { None };
        Ok(Puzzle::Blocks { board, expected })
    }

    fn frame(&self, expected: Option<Offer>, notes: &mut Vec<Message>) -> Result<Puzzle, Error> {
        let source = self.text.source;
        let commands = self.table.commands(source)?;
        let (n, place) = match self.best(Slot::N) {
            Some((Offer::Number(n), place, true)) => (n as usize, place),
            Some((doubted, place, _)) => {
                let smallest = smallest_wall(&commands);
                let n = match doubted {
                    Offer::Number(n) if (smallest..=MAX_WALL).contains(&(n as usize)) => n as usize,
                    _ => smallest,
                };
                notes.push(*source.quote(&UNSURE_N, &[n], place));
                (n, place)
            }
            None => {
                let n = smallest_wall(&commands);
                notes.push(*MISSING_N.with(&[&n]));
                (n, Span::NOWHERE)
            }
        };
        let plan = Plan::of_commands(n, commands).map_err(|error| source.locate(error, place))?;
        if !plan.has_judge_size() {
            notes.push(*PLAN_BEYOND_JUDGE.with(&[]));
        }
        let expected = if let Some(Offer::Pieces(table)) = expected { Some(table.pieces(source)?) } else { None };
        Ok(Puzzle::Frame { plan, expected })
    }
}
