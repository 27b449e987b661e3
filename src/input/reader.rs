//! Tokens as items, each with the name and the separators that lead up to it.

use super::brackets::List;
use super::cases::Cases;
use super::item::*;
use super::messages::LIST_TOO_LONG;
use super::names::{Role, fingerprint};
use super::source::{Source, Span};
use super::tokens::{Token, Tokens};
use crate::message::Error;

/// Enough over the most commands that a list a little too long is refused with its count.
const MAX_WAITING: usize = 1 << 17;

pub struct Reader<'a> {
    pub source: &'a Source<'a>,
    /// What has passed since the last item.
    pub gap: Gap,
    /// The fingerprint of the name that the next item is given, or 0.
    pub name: u32,
    /// That of the variable that the last call of `solution` went to, or 0.
    pub result: u32,
    pub items: Vec<Item>,
    /// The index of the first item on this line.
    pub line_base: usize,
    pub list: List,
    pub outer: Vec<List>,
    /// The cells of `CELLS` items.
    pub store: Vec<u8>,
    pub tokens: Tokens<'a>,
    pub cases: Cases<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source, uncomment: bool) -> Self {
        Self {
            source,
            gap: Gap { line_ends: 1, ..Gap::default() },
            name: 0,
            result: 0,
            items: Vec::new(),
            line_base: 0,
            list: List::default(),
            outer: Vec::new(),
            store: Vec::new(),
            tokens: Tokens::new(source, uncomment),
            cases: Cases::new(source),
        }
    }

    pub fn read(&mut self) -> Result<(), Error> {
        while let Some((token, span)) = self.tokens.next() {
            self.take(token, span)?;
        }
        self.end_line()?;
        while !self.outer.is_empty() {
            self.close(self.source.bytes.len())?;
        }
        self.flush_all()
    }

    fn take(&mut self, token: Token, span: Span) -> Result<(), Error> {
        match token {
            Token::Atom | Token::Quoted => self.push(&Item::atom(self.source, span, token == Token::Quoted))?,
            Token::Open => self.open(span.start)?,
            Token::Close => self.close(span.start)?,
            Token::Separator => {
                let byte = self.source.at(span.start);
                self.list.has_statements |= byte == b';';
                // The bar that starts a row of a Markdown table separates nothing.
                let is_border = byte == b'|' && self.gap.line_ends > 0;
                self.gap.separators = self.gap.separators.saturating_add(u8::from(!is_border));
            }
            Token::Tab => self.gap.tabs = self.gap.tabs.saturating_add(u8::from(self.outer.is_empty())),
            Token::LineEnd => self.end_line()?,
            Token::Assign => self.assign(),
            Token::Compare => {
                if let Some(number) = self.last_joined(NUMBER) {
                    number.gap.label = Role::Assertion;
                }
                self.gap.separators = 1;
            }
            Token::Comment => self.comment(span),
        }
        Ok(())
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
            if word.is_all(ROW_WORD | CAPITAL) || (word.len == 1 && source.at(word.cells) == b'+') {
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
        let gap = std::mem::take(&mut self.gap);
        Gap { separators: if gap.separators == 0 { gap.tabs } else { gap.separators }, tabs: 0, ..gap }
    }

    pub fn push(&mut self, item: &Item) -> Result<(), Error> {
        if self.items.len() == MAX_WAITING {
            if count(&self.items, NUMBER | DATA | EMPTY) > 1000 {
                return Err(self.source.say(&LIST_TOO_LONG, &[], item.span));
            }
            self.flush_all()?;
        }
        let item = Item { gap: self.take_gap(), name: std::mem::take(&mut self.name), ..*item };
        self.items.push(item);
        Ok(())
    }

    /// Makes the last item the name of the next.
    fn assign(&mut self) {
        let (source, is_joined) = (self.source, self.gap.is_joined());
        let is_name = |item: &&mut Item| is_joined && !item.is(TUPLE) && !item.is_all(BRACKETED | QUOTED);
        let Some(name) = self.children().last_mut().filter(is_name) else { return };
        let (role, traits, print) = (name.role(source), name.traits, fingerprint(name.text(source)));
        self.unpush();
        // In `n: Int = 5` the first name counts, and a serial number as in `1: AAB` is no name.
        if traits & NUMBER == 0 && (role != Role::Unknown || self.gap.label == Role::None) {
            let follows_name = self.children().last().is_some_and(|item| item.is(WORD));
            let is_one_of_several =
                follows_name && traits & QUOTED == 0 && self.gap.separators > 0 && self.gap.line_ends == 0;
            let is_size = matches!(role, Role::M | Role::N | Role::Answer | Role::Expected);
            self.gap.label = if is_one_of_several && is_size { Role::Unknown } else { role };
            self.name = print;
        }
        self.drop_phrase();
    }
}
