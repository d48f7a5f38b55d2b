//! Words that a list says once for several items: `cyan concrete, 64 powder`, `64 each of red and blue wool`.

use itertools::Itertools;

use super::entry::{List, Reader};
use super::reading::{Reading, readings};
use super::split::is_joiner;
use crate::amount::{Amount, Word};
use crate::error::ReadError;
use crate::lexicon::Meaning;
use crate::names::Named;

/// No list shares an amount among more entries than a game has colours.
const MOST_SHARING: usize = 20;

impl Reader<'_> {
    /// An entry that names no item, read with the start of the last item's name before it.
    pub(super) fn carried_on(self, before: &List, entry: &str) -> Option<List> {
        let words = self
            .pack
            .id(before.wanted.last()?.item)
            .split('_')
            .collect_vec();
        let named = |name: &str| {
            let found = (1..=words.len()).rev().find_map(|kept| {
                self.pack
                    .named_exactly(&format!("{} {name}", words[..kept].join(" ")))
            })?;
            matches!(found.meaning, Meaning::Item(_)).then_some(Named {
                is_assumed: true,
                ..found
            })
        };
        let reader = Reader { wood: None, ..self };
        let measured = readings(self.pack, entry)
            .into_iter()
            .find_map(|reading| reader.measured(&reading, &named(&reading.name)?).ok());
        measured.or_else(|| reader.list(entry, &named(entry)?, |_| Ok(None)).ok())
    }

    /// The same for each name of `diamond axe and shovel`, where no amount can be in doubt.
    pub(super) fn carried_over_ands(self, before: &List, entry: &str) -> Option<List> {
        let words = entry.split(' ').collect_vec();
        let mut list = List::default();
        for name in words
            .split(|word| is_joiner(word))
            .take(MOST_SHARING + 1)
            .map(|words| words.join(" "))
        {
            let last = if list.wanted.is_empty() {
                before
            } else {
                &list
            };
            let found = self
                .entry(&name)
                .ok()?
                .or_else(|| self.carried_on(last, &name))?;
            list.append(found);
        }
        Some(list).filter(|list| {
            (2..=MOST_SHARING).contains(&list.wanted.len())
                && (list.wanted.iter().all(|wanted| wanted.amount <= Some(1))
                    || list.wanted.iter().all(|wanted| wanted.amount.is_some()))
        })
    }

    /// The items of `64 each of red, green and blue wool` or `red and blue wool 64 each`, if the entries
    /// start with such a phrase, and how many entries it takes.
    pub(super) fn sharing_an_amount<'e>(
        self,
        entries: impl Iterator<Item = &'e str>,
    ) -> Option<Result<(List, usize), ReadError>> {
        let mut entries = entries.take(MOST_SHARING);
        let first = entries.next()?;
        let has_amount =
            |entry: &str| entry.contains(char::is_numeric) || self.around_each(entry).is_some();
        let (amount, names, count) = match self.around_each(first) {
            Some((amount, names, true)) => {
                let names = [names]
                    .into_iter()
                    .chain(entries.take_while(|entry| !has_amount(entry)))
                    .collect_vec();
                (amount, names.join(" + "), names.len())
            }
            _ => {
                let mut names = [first]
                    .into_iter()
                    .chain(entries)
                    .take_while_inclusive(|entry| !has_amount(entry))
                    .collect_vec();
                let count = names.len();
                let (amount, last, _) = self
                    .around_each(names.pop()?)
                    .filter(|&(.., leads)| !leads)?;
                (amount, names.iter().chain([&last]).join(" + "), count)
            }
        };
        let words = names.split(' ').collect_vec();
        let names = words
            .split(|word| is_joiner(word))
            .filter(|name| !name.is_empty())
            .collect_vec();
        let last = names.last()?;
        let mut list = List::default();
        for name in names.iter().map(|name| name.join(" ")) {
            let with_tail = (1..last.len()).find_map(|from| {
                self.pack
                    .named_exactly(&format!("{name} {}", last[from..].join(" ")))
            });
            let named = with_tail.or_else(|| self.pack.named(&name))?;
            match self.measured(
                &Reading {
                    name,
                    amount,
                    typed: first.into(),
                    is_doubtful: false,
                },
                &named,
            ) {
                Ok(found) => list.append(found),
                Err(error) => return Some(Err(error)),
            }
        }
        Some(Ok((list, count)))
    }

    /// The amount beside an entry's `each`, the rest of the entry, and whether the amount leads.
    fn around_each(self, entry: &str) -> Option<(Amount, &str, bool)> {
        let starts = [0]
            .into_iter()
            .chain(entry.match_indices(' ').map(|(space, _)| space + 1))
            .collect_vec();
        let (at, length) = starts.iter().find_map(|&at| {
            Word::starting(&entry[at..])
                .filter(|&(word, _)| word == Word::Each)
                .map(|(_, length)| (at, length))
        })?;
        let (before, after) = (
            entry[..at].trim_end(),
            entry[at + length..].trim_start_matches([' ', ':']),
        );
        let amount = |text: &str| {
            Amount::whole(
                &text.chars().collect_vec(),
                &self.pack.game.units,
                self.pack.language,
            )
        };

        match (before, after) {
            // German says it first: `je 64 Glas und Sand`.
            ("", _) => after.rmatch_indices(' ').find_map(|(space, _)| {
                Some((
                    amount(&after[..space])?,
                    without_of(&after[space + 1..]),
                    true,
                ))
            }),
            (_, "") => starts
                .iter()
                .filter(|&&start| start < at)
                .find_map(|&start| {
                    Some((
                        amount(&before[start..])?,
                        before[..start].trim_end_matches([' ', ':', '-']),
                        false,
                    ))
                }),
            _ => Some((amount(before)?, without_of(after), true)),
        }
    }
}

fn without_of(names: &str) -> &str {
    match Word::starting(names) {
        Some((Word::Of, length)) => names[length..].trim_start(),
        _ => names,
    }
}
