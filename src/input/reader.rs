//! Tokens as items, each with the name and the separators that lead up to it.

use super::brackets::List;
use super::item::*;
use super::mentions::{Mention, Mentions, Unmatched, Value, WHOLE_TEXT};
use super::messages::{LIST_TOO_LONG, UNMATCHED};
use super::names::{Role, weight_as_code, without_ending};
use super::slips::{Slip, slip_at};
use super::source::{Source, Span};
use super::tokens::{Token, Tokens};
use crate::message::Error;
use std::collections::HashSet;

/// Enough over the most commands that a list a little too long is refused with its count.
const MAX_WAITING: usize = 1 << 17;

pub struct Reader<'a> {
    pub source: &'a Source<'a>,
    /// What has passed since the last item.
    pub gap: Gap,
    /// The name that the next item is given.
    pub name: Span,
    pub items: Vec<Item>,
    /// The index of the first item on this line.
    pub line_base: usize,
    pub list: List,
    pub outer: Vec<List>,
    /// The cells of `CELLS` items.
    pub store: Vec<u8>,
    pub tokens: Tokens<'a>,
    pub mentions: Vec<Mention>,
    /// Every name that has been given a value.
    pub variables: HashSet<&'a [u8]>,
    /// That of this line.
    pub first_word: Span,
    /// The last comment with data in it, until a table takes it.
    pub commented_out: Span,
    pub has_data_in_comments: bool,
    pub skipped: Span,
    pub unclear_remarks: Vec<Span>,
    pub unmatched: Vec<Unmatched>,
    code_weight: usize,
    pub has_call: bool,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source, uncomment: bool) -> Self {
        Self {
            source,
            gap: Gap { line_ends: 1, ..Gap::default() },
            name: Span::NOWHERE,
            items: Vec::new(),
            line_base: 0,
            list: List::default(),
            outer: Vec::new(),
            store: Vec::new(),
            tokens: Tokens::new(source, uncomment),
            mentions: Vec::new(),
            variables: HashSet::new(),
            first_word: Span::NOWHERE,
            commented_out: Span::NOWHERE,
            has_data_in_comments: false,
            skipped: Span::NOWHERE,
            unclear_remarks: Vec::new(),
            unmatched: Vec::new(),
            code_weight: 0,
            has_call: false,
        }
    }

    pub fn read(mut self) -> Result<Mentions<'a>, Error> {
        self.start_line(0);
        while let Some((token, span)) = self.tokens.next() {
            self.take(token, span)?;
            if self.items.len() >= MAX_WAITING {
                if count(&self.items, NUMBER | DATA | EMPTY) > 1000 {
                    return Err(self.source.say(&LIST_TOO_LONG, &[], span));
                }
                self.flush();
            }
        }
        self.end_line();
        while !self.outer.is_empty() {
            self.close(self.source.bytes.len());
        }
        self.flush();
        self.mentions[WHOLE_TEXT].value = Value::List { callee: Role::None, end: self.mentions.len() };
        let (source, is_code) = (self.source, self.is_code());
        // A program's brackets can seem not to match, as after Python's `//`.
        if let Some(cut) =
            self.unmatched.iter().find(|bracket| if is_code { bracket.cuts_case } else { bracket.cuts_table })
        {
            return Err(source.quote(&UNMATCHED, &[], Span::one(cut.extent.start)));
        }
        Ok(Mentions {
            source,
            all: self.mentions,
            store: self.store,
            is_code,
            has_data_in_comments: self.has_data_in_comments,
            skipped: self.skipped,
            unclear_remarks: self.unclear_remarks,
            unmatched: self.unmatched,
        })
    }

    /// Whether the text so far is a program.
    pub fn is_code(&self) -> bool {
        self.has_call && self.code_weight >= 2
    }

    fn take(&mut self, token: Token, span: Span) -> Result<(), Error> {
        match token {
            Token::Atom => self.word(span),
            Token::Quoted => self.push(Item::atom(self.source, span, true)),
            Token::Open => self.open(span.start)?,
            Token::Close => self.close(span.start),
            Token::Separator => self.separate(self.source.at(span.start)),
            Token::Tab => self.gap.tabs = self.gap.tabs.saturating_add(u8::from(self.outer.is_empty())),
            Token::LineEnd => {
                self.end_line();
                if self.source.at(span.start) == b'\n' {
                    self.start_line(span.end);
                }
            }
            Token::Assign => self.assign(span),
            Token::Compare => self.compare(span),
            Token::Comment => self.comment(span),
        }
        Ok(())
    }

    fn start_line(&mut self, start: usize) {
        let blanks = self.source.bytes.iter().skip(start).take_while(|byte| b" \t".contains(byte));
        self.gap.indent = blanks.fold(0, |indent: u8, &byte| indent.saturating_add(if byte == b' ' { 1 } else { 4 }));
        self.first_word = Span::NOWHERE;
        match slip_at(self.source, start) {
            Some(Slip::Broken(item)) => {
                self.tokens.skip_to(item.span.end);
                self.push(item);
            }
            Some(Slip::Doubtful(line)) => self.skipped.keep_first(line),
            None => {}
        }
    }

    fn word(&mut self, mut span: Span) {
        let source = self.source;
        // An answer may end a sentence, as in `정답: 14개`.
        if self.gap.label.is_answer() || self.gap.link == Link::Remark {
            let digits = without_ending(source.slice(span));
            if number(digits).is_some() {
                span.end = span.start + digits.len();
            }
        }
        let mut item = Item::atom(source, span, false);
        if item.is(SMALL) {
            let before = source.bytes[..span.start].trim_ascii_end().last();
            let is_first =
                self.gap.line_ends > 0 && !self.first_word.exists() || before.is_some_and(|byte| b";{:".contains(byte));
            if is_first || self.last_joined(WORD).is_some_and(|word| weight_as_code(source.slice(word.span)) > 0) {
                self.code_weight += weight_as_code(source.slice(span));
            }
        }
        self.first_word.keep_first(span);
        // `for n in …` gives n values that are not worked out.
        if source.slice(self.first_word) == b"for"
            && matches!(source.slice(span), b"in" | b"of")
            && let Some(name) = self.last_joined(WORD)
        {
            (name.name, name.gap.link) = (name.span, Link::Changed);
        }
        // A row whose quote is not closed stays in its board, to be refused there.
        let is_quoted_row = |item: &Item| item.is_all(ROW | QUOTED);
        if item.is_unclosed(source)
            && (item.is(CAPITAL) && !item.is(SMALL) || self.children().iter().rev().take(3).any(is_quoted_row))
        {
            item.traits = item.traits & !WORD | ROW | QUOTED;
        }
        self.push(item);
    }

    fn separate(&mut self, byte: u8) {
        self.list.has_statements |= byte == b';';
        // The bar that starts a row of a Markdown table separates nothing.
        let is_border = byte == b'|' && self.gap.line_ends > 0;
        self.gap.separators = self.gap.separators.saturating_add(u8::from(!is_border));
        if byte != b',' {
            self.list.later_names.clear();
        } else if let Some(name) = self.list.later_names.pop() {
            self.give_name(&name);
            self.gap.link = Link::Assigned;
        }
    }

    /// The items of the open list.
    pub fn children(&mut self) -> &mut [Item] {
        self.items.get_mut(self.list.base..).unwrap_or_default()
    }

    /// The last item of this list, if it has any of the traits and nothing but space has followed it.
    pub fn last_joined(&mut self, traits: Traits) -> Option<&mut Item> {
        let is_joined = self.gap.is_joined();
        self.children().last_mut().filter(|item| is_joined && item.is(traits))
    }

    /// Takes the last item back, so that the next one has its gap.
    pub fn unpush(&mut self) {
        if let Some(item) = self.items.pop() {
            (self.gap, self.name) = (item.gap, item.name);
        }
    }

    /// Takes back the words before a name or a bracket, such as `final int` or `new`.
    pub fn drop_phrase(&mut self) {
        let source = self.source;
        while let Some(word) = self.last_joined(WORD) {
            if word.is_all(ROW_WORD | CAPITAL) || matches!(word.text(source), b"+" | b"in") {
                break;
            }
            let role = word.role(source);
            let (label, name) = (self.gap.label, self.name);
            self.unpush();
            if label != Role::None {
                (self.gap.label, self.name) = (label, name);
            } else if role.is_answer() || role == Role::Ignored {
                self.gap.label = role;
            }
        }
    }

    /// What has passed since the last item. Tabs separate where nothing else does.
    pub fn take_gap(&mut self) -> Gap {
        let gap = self.gap;
        self.gap = Gap { indent: gap.indent, ..Gap::default() };
        Gap { separators: if gap.separators == 0 { gap.tabs } else { gap.separators }, tabs: 0, ..gap }
    }

    pub fn push(&mut self, item: Item) {
        let item = Item { gap: self.take_gap(), name: std::mem::take(&mut self.name), ..item };
        self.items.push(item);
    }
}
