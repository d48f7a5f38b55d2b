//! Lists of items with amounts: `2 books, paper x3; 2 stacks of glass`.

use std::collections::HashMap;
use std::ops::Range;

use tablewright_text::i18n::msg;
use tablewright_text::list::parts_thousands;
use tablewright_text::{Limits, fold_char};

use super::entry::{List, Reader, bare};
use super::mistake::{check_misheard_number, check_shared_amount, why_unreadable};
use super::question::{Question, question};
use super::split::splits;
use crate::amount::Word;
use crate::item::Amounts;
use crate::note::Note;
use crate::{Item, ReadError};

/// The bytes of each entry. A comma between thousands separates nothing.
pub fn entry_spans(text: &str) -> Vec<Range<usize>> {
    let characters: Vec<(usize, char)> = text
        .char_indices()
        .filter_map(|(at, c)| Some((at, fold_char(c)?)))
        .collect();
    let is_digit = |index: usize| {
        characters
            .get(index)
            .is_some_and(|(_, c)| c.is_ascii_digit())
    };
    let mut spans = Vec::new();
    let mut start = 0;
    for (index, &(at, c)) in characters.iter().enumerate() {
        // A number alone is no entry, so `1,5 stacks` has a decimal comma.
        let is_decimal = || {
            is_digit(index + 1)
                && is_digit(index.wrapping_sub(1))
                && text[start..at].trim().chars().all(char::is_numeric)
        };
        if matches!(c, ';' | '\n' | '\r')
            || (c == ',' && !parts_thousands(text, at) && !is_decimal())
        {
            spans.push(start..at);
            start = characters
                .get(index + 1)
                .map_or(text.len(), |&(next, _)| next);
        }
    }
    spans.push(start..text.len());
    spans
        .into_iter()
        .map(|span| span.end - text[span.clone()].trim_start().len()..span.end)
        .collect()
}

impl Reader<'_> {
    /// Reads a whole list, in the order typed.
    pub fn read_list(self, text: &str, limits: &Limits) -> Result<List, ReadError> {
        let in_its_language = self.pack.for_list([text].into_iter());
        Reader {
            pack: in_its_language.as_ref().unwrap_or(self.pack),
            ..self
        }
        .read_entries(text, limits)
    }

    fn read_entries(self, text: &str, limits: &Limits) -> Result<List, ReadError> {
        let mut list = List::default();
        for span in entry_spans(text) {
            let entry = bare(self.pack, &text[span.clone()]);
            if entry.is_empty() {
                continue;
            }
            let found = self.sentence(&entry).map_err(|error| error.at(&span))?;
            for wanted in &found.wanted {
                match wanted.amount {
                    Some(0) if !self.allows_zero => {
                        return Err(ReadError::amount(msg!("craft-amount-zero")).at(&span));
                    }
                    Some(amount) if amount > limits.plan_amount => {
                        return Err(too_many(limits).at(&span));
                    }
                    _ => {}
                }
            }
            list.append(found);
        }
        if list.wanted.is_empty() {
            return Err(ReadError::item(msg!("craft-list-empty")));
        }
        list.share_materials(self.pack);
        Ok(list)
    }

    /// Reads what stands between two commas: an entry or several, alone or in a question.
    fn sentence(self, entry: &str) -> Result<List, ReadError> {
        if let Some(list) = self.entry(entry)? {
            return Ok(list);
        }
        check_misheard_number(self, entry)?;
        let (subject, items) = match question(entry) {
            Some(Question::Yield) => return Err(ReadError::item(msg!("craft-yield-question"))),
            Some(Question::Cost { subject, items }) => (subject, items),
            None => (None, entry),
        };
        if items.is_empty() {
            return Ok(List::default());
        }
        let mut list = match self.entry(items)? {
            Some(list) => list,
            None => match &splits(self, items)[..] {
                [only, others @ ..]
                    if only.guesses == 0 && others.iter().all(|other| other.guesses > 0) =>
                {
                    check_shared_amount(self.pack, entry, items, only)?;
                    only.list.clone()
                }
                splits => return Err(why_unreadable(self, entry, items, splits)),
            },
        };
        let asked = match subject {
            // `how many stacks` asks about the items themselves.
            Some(unit) if matches!(Word::of(unit), Some(Word::Stack | Word::Shulker)) => {
                list.wanted.iter().map(|wanted| wanted.item).collect()
            }
            subject => Vec::from_iter(subject.and_then(|subject| self.subject(subject))),
        };
        list.notes.extend(asked.into_iter().map(Note::Asked));
        Ok(list)
    }

    /// The item that a question is about: `iron`, or `stacks of iron`.
    fn subject(self, words: &str) -> Option<Item> {
        let list = self.entry(words).ok()??;
        Some(list.wanted.first()?.item)
    }
}

fn too_many(limits: &Limits) -> ReadError {
    ReadError::amount(
        msg!("craft-amount-too-large", most = limits.plan_amount).naming_limit("plan_amount"),
    )
}

/// Adds up repeated items, keeping the order of first mention, and checks the limits.
pub fn totals(
    amounts: impl IntoIterator<Item = (Item, u64)>,
    limits: &Limits,
) -> Result<Amounts, ReadError> {
    let mut totals = Amounts::new();
    let mut places = HashMap::new();
    for (item, amount) in amounts {
        let place = *places.entry(item).or_insert(totals.len());
        if place == totals.len() {
            totals.push((item, 0));
        }
        let (_, total) = &mut totals[place];
        *total = total.saturating_add(amount);
        if *total > limits.plan_amount {
            return Err(too_many(limits));
        }
    }
    if totals.len() > limits.plan_items {
        return Err(ReadError::amount(
            msg!("craft-too-many-items", most = limits.plan_items).naming_limit("plan_items"),
        ));
    }
    Ok(totals)
}
