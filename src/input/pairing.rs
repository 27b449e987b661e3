//! Sizes and answers that belong to a table by their names or their order, wherever they stand.

use super::cases::Cases;
use super::draft::{Ground, Offer, Slot};
use super::names::Role;
use std::collections::HashMap;
use std::ops::Range;

/// `n2` and `result2` go with `build_frame2`, if each is the only one of its kind with that suffix.
pub fn by_suffix(cases: &mut Cases) {
    let text = cases.text;
    let suffix = |at: usize| text.source.vocabulary.suffix(text.source.slice(text[at].name));
    let mut groups: HashMap<Vec<u8>, Vec<usize>> = HashMap::new();
    for draft in cases.drafts.iter().filter(|draft| text[draft.at].name.exists()) {
        groups.insert(suffix(draft.at), Vec::new());
    }
    if groups.keys().all(Vec::is_empty) {
        return;
    }
    let draft_at = |cases: &Cases, at| cases.drafts.binary_search_by_key(&at, |draft| draft.at).ok();
    for at in (0..text.all.len()).filter(|&at| text[at].name.exists()) {
        let is_value = Slot::of(text, at).is_some() && Offer::of(&text[at]) != Offer::Unknown;
        if is_value || draft_at(cases, at).is_some() {
            let suffix = suffix(at);
            // A plain `answer = 0` is the solution's own.
            if !(suffix.is_empty() && text[at].is_blank() && text[at].gap.label != Role::Expected) {
                groups.entry(suffix).and_modify(|group| group.push(at));
            }
        }
    }
    for group in groups.values() {
        let (tables, values): (Vec<_>, Vec<_>) = group.iter().partition(|&&at| draft_at(cases, at).is_some());
        let &[table] = &tables[..] else { continue };
        let draft = cases.drafts.partition_point(|draft| draft.at < table);
        for slot in [Slot::M, Slot::N, Slot::Answer] {
            let mut values = values.iter().filter(|&&at| Slot::of(text, at) == Some(slot) && text.reaches(at, table));
            if let (Some(&value), None) = (values.next(), values.next())
                && !cases.is_taken[value]
                && if slot == Slot::Answer { cases.is_answer_for(draft, value) } else { text[value].number().is_some() }
            {
                cases.give(draft, slot, Ground::Suffix, value);
            }
        }
    }
}

/// The entries of `ns = [5, 7]` and `answers = […]` go with those of a list of as many cases beside them.
pub fn by_position(cases: &mut Cases) {
    let text = cases.text;
    let drafts_in = |at: usize| {
        let [start, end] = [at, text.end(at)].map(|bound| cases.drafts.partition_point(|draft| draft.at < bound));
        start..end
    };
    let is_list = |&at: &usize| matches!(text[at].callee(), Some(Role::None | Role::Container | Role::Title));
    // The lists of cases, with those of one scope together.
    let mut lists: Vec<(usize, Range<usize>)> = Vec::new();
    for at in
        (1..text.all.len()).filter(|at| is_list(at) && text.children(*at).all(|child| drafts_in(child).len() == 1))
    {
        lists.insert(lists.partition_point(|(list, _)| text[*list].scope <= text[at].scope), (at, drafts_in(at)));
    }
    for at in 0..text.all.len() {
        let Some(slot) = Slot::of(text, at).filter(|_| !cases.is_taken[at] && !lists.is_empty()) else { continue };
        let entries: Vec<_> = match text[at].table() {
            Some(table) => table.numbers(text.source).map(|(number, span)| (Offer::Number(number), span)).collect(),
            None => text.children(at).map(|child| (Offer::of(&text[child]), text[child].span)).collect(),
        };
        let (above, below) =
            lists.split_at(lists.partition_point(|(list, _)| (text[*list].scope, *list) < (text[at].scope, at)));
        let is_sibling = |(list, _): &&(usize, _)| text[*list].scope == text[at].scope;
        let [above, below] = [above.last(), below.first()].map(|list| list.filter(is_sibling));
        let nearest = if slot == Slot::Answer { above.or(below) } else { below.or(above) };
        let Some((_, drafts)) = nearest else { continue };
        let fits = |&(offer, _): &(Offer, _)| match slot {
            Slot::Answer => cases.drafts[drafts.start].fits(offer),
            _ => matches!(offer, Offer::Number(_)),
        };
        if entries.is_empty() || !entries.iter().all(fits) {
            continue;
        }
        cases.is_taken[at..text.end(at)].fill(true);
        for (index, draft) in cases.drafts[drafts.clone()].iter_mut().enumerate() {
            if entries.len() == drafts.len() {
                draft.offer(slot, Ground::Position, entries[index].0, entries[index].1);
            } else {
                draft.offer(slot, Ground::Doubt, Offer::Unknown, text[at].span);
            }
        }
    }
}
