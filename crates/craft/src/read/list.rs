//! Lists of items with amounts: `2 books, paper x3; 2 stacks of glass`.

use std::collections::HashMap;

use itertools::Itertools;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::list::entry_spans;
use tablewright_text::read::number;
use tablewright_text::{Limits, fold, length};

use super::entry::{List, Reader, bare};
use super::mistake::{check_misheard_number, check_shared_amount, why_unreadable};
use super::question::{InWords, Question, at_except, in_words, is_loaded, question};
use super::split::{is_joiner, splits};
use crate::amount::Word;
use crate::item::Amounts;
use crate::note::Note;
use crate::{Item, ReadError};

/// The most words before an amount that are let pass.
const MOST_CHATTER: usize = 6;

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
        let entries = entry_spans(text)
            .into_iter()
            .map(|span| (bare(self.pack, &text[span.clone()]), span));
        let entries = entries.filter(|(entry, _)| !entry.is_empty()).collect_vec();
        let (mut list, mut stock) = (List::default(), List::default());
        let mut is_stock = false;
        let mut rest = &entries[..];
        while let [(entry, span), after @ ..] = rest {
            let shared = self
                .sharing_an_amount(rest.iter().map(|(entry, _)| entry.as_str()))
                .transpose()
                .map_err(|error| error.at(span))?;
            if let Some((found, count)) = shared {
                self.check_amounts(&found, limits)
                    .map_err(|error| error.at(span))?;
                if is_stock { &mut stock } else { &mut list }.append(found);
                rest = &rest[count..];
                continue;
            }
            let said = if self.takes_options && !self.is_entry(entry) {
                in_words(entry, !list.wanted.is_empty())
            } else {
                InWords::none(entry)
            };
            list.stonecutter |= said.stonecutter;
            is_stock &= question(said.items).is_none();
            for (words, starts_stock) in [(said.items, false), (said.stock, true)]
                .into_iter()
                .filter(|(words, _)| !words.is_empty())
            {
                is_stock |= starts_stock;
                let part = if is_stock { &mut stock } else { &mut list };
                let found = self.sentence(words).or_else(|error| {
                    self.carried_on(part, words)
                        .or_else(|| self.carried_over_ands(part, words))
                        .ok_or(error)
                });
                let found =
                    found.and_then(|found| self.check_amounts(&found, limits).map(|()| found));
                // After an item, unknown words may say that the rest is stock.
                let may_be_stock = self.takes_options && !is_stock && !part.wanted.is_empty();
                let found = found.and_then(|found| {
                    if may_be_stock
                        && found
                            .notes
                            .iter()
                            .any(|note| matches!(note, Note::Unread(words) if Keyword::For.strip(words).is_none()))
                    {
                        Err(ReadError::item(msg!(
                            "craft-option-in-words",
                            words = Text::quoted(words)
                        )))
                    } else {
                        Ok(found)
                    }
                });
                part.append(found.map_err(|error| error.within(entry, words).at(span))?);
            }
            rest = after;
        }
        if list.wanted.is_empty() {
            return Err(ReadError::item(msg!("craft-list-empty")));
        }
        list.share_materials(self.pack);
        list.notes.extend(stock.notes);
        list.stock = stock.wanted;
        Ok(list)
    }

    fn check_amounts(self, list: &List, limits: &Limits) -> Result<(), ReadError> {
        list.wanted
            .iter()
            .try_for_each(|wanted| match wanted.amount {
                Some(0) if !self.allows_zero => Err(ReadError::amount(msg!("craft-amount-zero"))),
                Some(amount) if amount > limits.plan_amount => Err(too_many(limits)),
                _ => Ok(()),
            })
    }

    /// Reads what stands between two commas: an entry or several, alone or in a question.
    fn sentence(self, entry: &str) -> Result<List, ReadError> {
        if let Some(list) = self.entry(entry)? {
            return Ok(list);
        }
        if let Some(list) = self.kit_less_pieces(entry) {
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
                splits => self
                    .after_chatter(items)
                    .filter(|_| splits.is_empty())
                    .or_else(|| self.before_purpose(items))
                    .ok_or_else(|| why_unreadable(self, entry, items, splits))?,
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

    /// `diamond armor no helmet`, where a piece goes by a word of its name.
    fn kit_less_pieces(self, entry: &str) -> Option<List> {
        let (kit, pieces) = at_except(entry)?;
        let mut list = self.entry(kit).ok()??;
        for piece in pieces.split(' ').filter(|word| !is_joiner(word)) {
            let is_piece = |item: Item| {
                [self.pack.id(item), self.pack.name(item)]
                    .iter()
                    .any(|name| name.split([' ', '_']).any(|word| fold(word) == piece))
            };
            let left_out = list
                .wanted
                .iter()
                .map(|wanted| wanted.item)
                .filter(|&item| is_piece(item))
                .exactly_one()
                .ok()
                .filter(|_| list.wanted.len() > 1)?;
            list.wanted.retain(|wanted| wanted.item != left_out);
            for note in &mut list.notes {
                if let Note::Assumed { items, .. } = note {
                    items.retain(|&(item, _)| item != left_out);
                }
            }
        }
        Some(list).filter(|_| !pieces.is_empty())
    }

    /// The entries at the end of `just dropped off 2 stacks of sand`, if the words before the amount can
    /// be no part of an order.
    fn after_chatter(self, text: &str) -> Option<List> {
        let is_plain = |word: &str| {
            let name = word.trim_end_matches(':');
            self.is_idle(name)
                && (name != word
                    || length(word) < 3
                    || Word::of(word).is_some()
                    || self.pack.names.with_words(word).is_empty())
        };
        text.match_indices(' ')
            .take(MOST_CHATTER)
            .take_while(|&(at, _)| text[..at].rsplit(' ').next().is_some_and(is_plain))
            .find_map(|(at, _)| {
                let rest = &text[at + 1..];
                let first = rest.split(' ').next()?;
                let is_counted = number::alone(first, self.pack.language).is_some()
                    || Word::of(first) == Some(Word::Half)
                    || Keyword::All
                        .strip(rest)
                        .or(Keyword::The.strip(rest))
                        .or(Keyword::Article.strip(rest))
                        .is_some();
                // Before an `and`, the words are an item that is not known.
                let is_listed = text[..at].rsplit(' ').next().is_some_and(is_joiner);
                let mut list = (is_counted && !is_listed)
                    .then(|| self.sentence(rest))?
                    .ok()?;
                list.notes.push(Note::Unread(text[..at].into()));
                Some(list)
            })
    }

    /// The entries of `3 stacks of slabs for the pier`, if what they are for can be no part of an order.
    fn before_purpose(self, text: &str) -> Option<List> {
        let (at, purpose) = text
            .match_indices(' ')
            .find_map(|(at, _)| Some((at, Keyword::For.strip(&text[at + 1..])?)))?;
        let is_plain =
            |word: &str| self.is_idle(word) && !Keyword::All.is(word) && !is_joiner(word);
        // An item may say what kind of thing it is, as in `the iron farm`.
        let is_kind = |word: &str| {
            Word::of(word) == Some(Word::Of)
                || Keyword::The.is(word)
                || self.pack.named(word).is_some()
        };
        let words = purpose.split(' ').collect_vec();
        let (noun, before) = words.split_last().filter(|_| words.len() <= MOST_CHATTER)?;
        let name = Keyword::The
            .strip(purpose)
            .or(Keyword::Article.strip(purpose))
            .unwrap_or(purpose);
        (is_plain(noun)
            && before.iter().all(|word| is_plain(word) || is_kind(word))
            && self.pack.named(name).is_none())
        .then_some(())?;
        let mut list = self.sentence(&text[..at]).ok()?;
        list.notes.push(Note::Unread(text[at + 1..].into()));
        Some(list).filter(|list| list.wanted.iter().any(|wanted| wanted.amount.is_some()))
    }

    /// Whether a word is no amount and no item, and cannot change what one means.
    fn is_idle(self, word: &str) -> bool {
        word.chars().all(|c| c.is_alphabetic() || c == '\'')
            && number::alone(word, self.pack.language).is_none()
            && Word::of(word).is_none_or(|word| matches!(word, Word::Article | Word::And))
            && !is_loaded(word)
            && self.pack.named(word).is_none()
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
