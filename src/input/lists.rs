//! Tokens as lists. A list shrinks to one item when it closes, or goes to `cases` as a table, so little is kept.

use super::cases::{Cases, Context};
use super::item::{self, Item, Kind, Lead};
use super::messages::{LIST_TOO_LONG, TOO_DEEP, UNMATCHED};
use super::names::{Role, fingerprint};
use super::shape::holds_data;
use super::source::{Source, Span};
use super::table::Table;
use super::tokens::{Token, Tokens};
use crate::message::Error;

const MAX_DEPTH: usize = 64;
/// Enough over the most commands that a list a little too long is refused with its count.
const MAX_WAITING: usize = 1 << 17;

/// An open bracket, or the text as a whole.
#[derive(Clone, Copy, Default)]
pub struct List {
    pub bracket: u8,
    pub start: usize,
    /// Its first item's index.
    pub base: usize,
    pub lead: Lead,
    pub context: Context,
    /// Whether it follows a dot, as in `.toBe(14)`.
    is_method: bool,
    /// Whether it touches a word, as in `board[0]` or `int[]`.
    is_suffix: bool,
    has_statements: bool,
    /// Whether a table was found in it, so that it is no table itself.
    pub holds_table: bool,
}

pub struct Reader<'a> {
    pub source: &'a Source<'a>,
    tokens: Tokens<'a>,
    pub list: List,
    outer: Vec<List>,
    pub items: Vec<Item>,
    /// The cells of `Kind::Cells` items.
    pub store: Vec<u8>,
    /// What has passed since the last item.
    pub lead: Lead,
    pub tabs: u8,
    /// The index of the first item on this line.
    pub line_base: usize,
    pub cases: Cases<'a>,
}

pub fn read<'a>(source: &'a Source, uncomment: bool) -> Result<Cases<'a>, Error> {
    let mut reader = Reader {
        source,
        tokens: Tokens::new(source, uncomment),
        list: List::default(),
        outer: Vec::new(),
        items: Vec::new(),
        store: Vec::new(),
        lead: Lead { line_ends: 1, ..Lead::default() },
        tabs: 0,
        line_base: 0,
        cases: Cases::new(source),
    };
    while let Some((token, span)) = reader.tokens.next() {
        reader.take(token, span)?;
    }
    reader.end_line()?;
    while !reader.outer.is_empty() {
        reader.close(source.bytes.len())?;
    }
    reader.flush(reader.items.len())?;
    Ok(reader.cases)
}

impl Reader<'_> {
    fn take(&mut self, token: Token, span: Span) -> Result<(), Error> {
        match token {
            Token::Atom | Token::Quoted => self.push(Item::atom(self.source, span, token == Token::Quoted))?,
            Token::Open => self.open(span.start)?,
            Token::Close => self.close(span.start)?,
            Token::Separator => {
                let byte = self.source.at(span.start);
                self.list.has_statements |= byte == b';';
                // The bar that starts a row of a Markdown table separates nothing.
                let is_border = byte == b'|' && self.lead.line_ends > 0;
                self.lead.separators = self.lead.separators.saturating_add(u8::from(!is_border));
            }
            Token::Tab => self.tabs = self.tabs.saturating_add(u8::from(self.outer.is_empty())),
            Token::LineEnd => self.end_line()?,
            Token::Assign => self.assign(),
            Token::Compare => {
                if let Some(number) = self.last_joined().filter(|item| item.kind == Kind::Number) {
                    number.lead.label = Role::Assertion;
                }
                self.lead.separators = 1;
            }
            Token::Comment => self.comment(span),
        }
        Ok(())
    }

    pub fn children(&self) -> &[Item] {
        self.items.get(self.list.base..).unwrap_or_default()
    }

    #[inline(never)]
    pub fn role(&self, item: &Item) -> Role {
        let name = self.source.slice(Span { start: item.cells, end: item.cells + item.len });
        if matches!(item.kind, Kind::Word | Kind::Row) { self.source.vocabulary.role(name) } else { Role::Unknown }
    }

    /// The last item of this list, if nothing but space has followed it.
    #[inline(never)]
    fn last_joined(&mut self) -> Option<&mut Item> {
        self.items.get_mut(self.list.base..)?.last_mut().filter(|_| self.lead.is_joined())
    }

    /// Takes back the words before a name or a bracket, such as `final int` or `new`.
    #[inline(never)]
    fn drop_phrase(&mut self) {
        while let Some(&mut word) = self.last_joined().filter(|item| item.kind == Kind::Word) {
            if word.is_capital_word() && word.has_capital && word.len > 1 {
                break;
            }
            let role = self.role(&word);
            let label = if matches!(role, Role::Answer | Role::Ignored) { role } else { word.lead.label };
            self.lead = if self.lead.label == Role::None {
                Lead { label, ..word.lead }
            } else {
                Lead { label: self.lead.label, name: self.lead.name, ..word.lead }
            };
            self.items.pop();
        }
    }

    #[inline(never)]
    pub fn push(&mut self, mut item: Item) -> Result<(), Error> {
        if self.lead.separators == 0 {
            self.lead.separators = self.tabs;
        }
        item.lead = std::mem::take(&mut self.lead);
        self.tabs = 0;
        if self.items.len() == MAX_WAITING {
            if self.items.iter().filter(|item| item.kind != Kind::Word && item.kind != Kind::Other).count() > 1000 {
                return Err(self.source.say(&LIST_TOO_LONG, &[], item.span));
            }
            self.flush(MAX_WAITING)?;
        }
        self.items.push(item);
        Ok(())
    }

    fn assign(&mut self) {
        let is_name = |item: &&mut Item| item.kind != Kind::Tuple && !(item.is_bracketed && item.is_quoted);
        let Some(&mut name) = self.last_joined().filter(is_name) else { return };
        self.items.pop();
        self.tabs = 0;
        self.lead = name.lead;
        let role = self.role(&name);
        // In `n: Int = 5` the first name counts, and a serial number as in `1: AAB` is no name.
        if name.kind != Kind::Number && (role != Role::Unknown || self.lead.label == Role::None) {
            let is_one_of_several = !name.is_quoted && self.children().last().is_some_and(|it| it.kind == Kind::Word);
            let is_one_of_several = is_one_of_several && self.lead.separators > 0 && self.lead.line_ends == 0;
            let is_size = matches!(role, Role::M | Role::N | Role::Answer);
            self.lead.label = if is_one_of_several && is_size { Role::Unknown } else { role };
            self.lead.name = fingerprint(self.source.slice(Span { start: name.cells, end: name.cells + name.len }));
        }
        self.drop_phrase();
    }

    fn comment(&mut self, inside: Span) {
        // An answer such as `# 14` or `// expected: [[1,0,0]]` is read as if it were live.
        let is_labelled_or_beside = |label| label == Role::Answer || (label == Role::None && self.lead.line_ends == 0);
        if self.cases.wants_answer()
            && !self.children().last().is_some_and(|item| item.is_data() && self.list.bracket != 0)
            && let Some((start, label)) = self.answer_in(inside)
            && is_labelled_or_beside(label)
            && (label == Role::Answer || self.items.last().is_none_or(|item| item.kind != Kind::Tuple))
        {
            self.tokens.position = start;
            self.lead.label = Role::Answer;
            self.lead.separators = 1;
        } else {
            if holds_data(self.source, inside) {
                self.cases.commented_out = Some(inside);
            }
            // A line of comment is no blank line.
            self.lead.line_ends = self.lead.line_ends.saturating_sub(1);
        }
    }

    /// Where a comment's closing numbers and brackets start, and the role of the words before them.
    fn answer_in(&self, comment: Span) -> Option<(usize, Role)> {
        let text = self.source.slice(comment);
        let words = text.iter().position(|byte| b"0123456789[{".contains(byte))?;
        let (label, answer) = text.split_at_checked(words)?;
        let is_bare = label.iter().all(|byte| b" \t=->:".contains(byte));
        let end = label.iter().rposition(|byte| !b" \t=->:".contains(byte)).map_or(0, |last| last + 1);
        let role = if is_bare { Role::None } else { self.source.vocabulary.role(label.get(..end)?) };
        answer.iter().all(|byte| b"0123456789[]{}(), \t".contains(byte)).then_some((comment.start + words, role))
    }

    fn open(&mut self, start: usize) -> Result<(), Error> {
        if self.outer.len() == MAX_DEPTH {
            return Err(self.source.say(&TOO_DEEP, &[], Span::one(start)));
        }
        let bracket = self.source.at(start);
        let mut list = List { bracket, start, ..List::default() };
        list.context.scope = start + 1;
        if let Some(&mut word) = self.last_joined().filter(|item| item.kind == Kind::Word) {
            list.is_suffix = bracket == b'[' && word.span.end == start && self.source.at(start - 1) != b'!';
            list.is_method = self.source.at(word.span.start) == b'.' && word.has_small;
            if bracket == b'(' {
                list.context.callee = self.role(&word);
            }
        }
        list.is_method &= list.context.callee != Role::Solution;
        if list.is_method {
            list.context.scope = self.list.context.scope;
        }
        if !list.is_suffix {
            self.drop_phrase();
            // The `[][]` of Go's `[][]int{…}`.
            while let Some(&mut empty) = self.last_joined().filter(|item| item.kind == Kind::Empty) {
                self.lead = empty.lead;
                self.items.pop();
            }
        }
        self.lead.separators = self.lead.separators.max(std::mem::take(&mut self.tabs));
        list.lead = std::mem::take(&mut self.lead);
        list.base = self.items.len();
        self.outer.push(std::mem::replace(&mut self.list, list));
        Ok(())
    }

    #[inline(never)]
    fn close(&mut self, end: usize) -> Result<(), Error> {
        let (list, closer) = (self.list, self.source.at(end));
        let span = Span { start: list.start, end: end + 1 };
        if !matches!([list.bracket, closer], [b'(', b')'] | [b'[', b']'] | [b'{', b'}']) {
            let is_listed = |item: &Item| item.is_data() || (item.is_capital_word() && item.len > 1);
            let in_table = self.items.last().is_some_and(is_listed) || self.is_cut_table();
            if in_table && (list.bracket != 0 || (closer != b')' && self.lead.line_ends == 0)) {
                let bracket = if list.bracket == 0 { end } else { list.start };
                return Err(self.source.quote(&UNMATCHED, &[], Span::one(bracket)));
            }
            if list.bracket == 0 {
                return self.push(Item { span: Span::one(end), ..Item::default() });
            }
        }
        let merged = self.reduce(span)?;
        self.items.truncate(self.list.base);
        self.list = self.outer.pop().unwrap_or_default();
        self.line_base = self.line_base.min(self.items.len());
        self.lead = Lead::default();
        let Some(mut item) = merged else {
            if !list.is_method {
                self.cases.leave(list.context.scope);
            }
            return Ok(());
        };
        if let Some(before) = self.items.last_mut().filter(|_| list.lead.is_joined()) {
            if list.is_suffix && item.kind != Kind::Tuple {
                before.span.end = span.end;
                return Ok(());
            }
            // `"AAB".toCharArray()` is still the row, but the spaces of `"AA BB".split()` are no empty cells.
            if list.is_method && before.kind == Kind::Row {
                let space = self.source.slice(before.span).iter().position(|&byte| byte == b' ');
                before.flaw = space.map_or(before.flaw, |space| before.span.start + space + 1);
                return Ok(());
            }
        }
        (item.span, self.lead) = (span, list.lead);
        self.push(item)
    }

    /// Whether the open list is a command, or the start of a table, that the text breaks off in.
    fn is_cut_table(&self) -> bool {
        let is_in_table = self.items.get(self.list.base.wrapping_sub(1)).is_some_and(Item::is_data);
        let is_first = self.outer.last().is_some_and(|outer| outer.bracket == self.list.bracket);
        let is_argument = self.outer.last().is_some_and(|outer| outer.context.callee == Role::Solution);
        !self.list.holds_table && (is_in_table || is_argument || (is_first && self.list.bracket == b'['))
    }

    /// The one item that the closing list stands for; `None` if it went to `cases`.
    fn reduce(&mut self, span: Span) -> Result<Option<Item>, Error> {
        let List { bracket, base, lead, context, .. } = self.list;
        let is_call = bracket == b'(';
        if self.list.holds_table || (context.callee == Role::Solution && !self.children().is_empty()) {
            self.flush(self.items.len())?;
            return Ok(None);
        }
        let children = self.items.get_mut(base..).unwrap_or_default();
        match *children {
            [] | [Item { kind: Kind::Empty, .. }] => return Ok(Some(Item { kind: Kind::Empty, ..Item::default() })),
            [_, ..] if context.callee == Role::Ignored => return Ok(Some(Item::default())),
            [only] if only.kind == Kind::Number && is_call => return Ok(Some(only)),
            [only] if only.is_data() && context.callee == Role::Append => return Ok(Some(only)),
            [only] if only.kind == Kind::Row && !only.is_bracketed => {
                return Ok(Some(Item { is_bracketed: !is_call, ..only }));
            }
            _ => {}
        }
        // Small unquoted words in a call are variables.
        let has_variables = is_call && children.iter().all(|item| item.kind == Kind::Word);
        if let Some(merged) = item::merge(self.source, children, &mut self.store).filter(|_| !has_variables) {
            return Ok(Some(Item { is_bracketed: true, spare: self.lead.separators, ..merged }));
        }
        let (mut data, mut numbers, mut empties, mut labels) = (0, 0, 0, 0);
        let mut odd = None;
        let are_words = bracket == b'[' && children.len() > 1 && children.iter().all(|item| item.kind == Kind::Word);
        let leading = children.iter().take_while(|item| item.kind == Kind::Number).count();
        for item in children.iter_mut() {
            if item.kind == Kind::Word && (are_words || item.is_capital_word() && item.len > 1) {
                item.kind = Kind::Row;
            }
            data += usize::from(item.is_data());
            numbers += usize::from(item.kind == Kind::Number);
            empties += usize::from(item.kind == Kind::Empty);
            labels += usize::from(item.lead.label != Role::None);
            odd = odd.or((!item.is_data()).then_some(item.span));
        }
        if data == 0 && (empties == 0 || numbers == 0 || context.callee == Role::Unknown) {
            return Ok(Some(Item::default()));
        }
        let has_sizes =
            matches!(leading, 1 | 2) && numbers <= leading + 1 && numbers + data + empties == children.len();
        if data == 0 || has_sizes || labels > 0 || (self.list.has_statements && odd.is_some()) {
            self.flush(self.items.len())?;
            return Ok(None);
        }
        self.flush(base)?;
        let table = Table { items: &self.items, store: &self.store, span, lead, bracket, odd, header: None };
        self.cases.table(&table, self.outer.last().map_or(context, |outer| outer.context))?;
        Ok(None)
    }

    /// Hands the first `count` waiting items to `cases`, each with the list that it is in.
    #[inline(never)]
    pub fn flush(&mut self, count: usize) -> Result<(), Error> {
        let mut start = 0;
        for depth in 0..=self.outer.len() {
            let next = self.outer.get(depth + 1).unwrap_or(&self.list).base;
            let end = if depth == self.outer.len() { count } else { next.min(count) };
            let list = self.outer.get_mut(depth).unwrap_or(&mut self.list);
            (list.base, list.holds_table) = (0, true);
            let context = list.context;
            self.hand_over(start, end, context)?;
            start = end;
        }
        self.items.drain(..count);
        self.line_base = 0;
        if self.items.is_empty() {
            self.store.clear();
        }
        Ok(())
    }
}
