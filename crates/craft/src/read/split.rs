//! Lists without commas: `5 hoppers 3 pistons`, `a bow and 64 arrows`.

use itertools::Itertools;

use super::entry::{List, Reader, starts_with_digit};
use crate::amount::Word;

/// A longer list needs commas, because each of its words could start an entry.
const MOST_WORDS: usize = 200;
const MOST_WORDS_IN_ENTRY: usize = 10;
const MOST_SPLITS: usize = 3;
/// Arabic joins its `and` to the next word.
const ATTACHED_AND: char = 'و';

/// One way to cut a text into entries.
#[derive(Clone, Default)]
pub(super) struct Split {
    pub entries: Vec<String>,
    pub list: List,
    /// How many entries have neither an amount nor a word such as "and" to set them apart.
    pub guesses: usize,
}

pub(super) fn is_joiner(word: &str) -> bool {
    ["+", "&"].contains(&word) || Word::of(word) == Some(Word::And)
}

fn spaced(text: &str) -> String {
    text.replace('+', " + ").replace('&', " & ")
}

/// The best few ways to read the whole of a folded text as several entries, the surest first.
pub(super) fn splits(reader: Reader, text: &str) -> Vec<Split> {
    let text = spaced(text);
    let words = text.split_whitespace().collect_vec();
    if words.len() > MOST_WORDS {
        return Vec::new();
    }
    // For each word, the best splits of all that comes before it.
    let mut before = vec![Vec::<Split>::new(); words.len() + 1];
    before[0].push(Split::default());
    for start in 0..words.len() {
        let earlier = best(std::mem::take(&mut before[start]));
        if is_joiner(words[start]) {
            before[start + 1].extend(earlier);
            continue;
        }
        if earlier.is_empty() {
            continue;
        }
        for end in start + 1..=words.len().min(start + MOST_WORDS_IN_ENTRY) {
            let typed = words[start..end].join(" ");
            if is_joiner(words[end - 1]) {
                continue;
            }
            let after_and = typed
                .strip_prefix(ATTACHED_AND)
                .filter(|_| start > 0 && !reader.is_entry(&typed));
            let entry = after_and.unwrap_or(&typed).to_owned();
            let Ok(Some(list)) = reader.entry(&entry) else {
                continue;
            };
            let is_set_apart = (start == 0 || is_joiner(words[start - 1]) || after_and.is_some())
                && words
                    .get(end)
                    .is_none_or(|next| is_joiner(next) || next.starts_with(ATTACHED_AND));
            let is_guess =
                !is_set_apart && list.wanted.iter().any(|wanted| wanted.amount.is_none());
            for mut split in earlier.iter().cloned() {
                split.entries.push(entry.clone());
                split.list.append(list.clone());
                split.guesses += usize::from(is_guess);
                before[end].push(split);
            }
        }
    }
    best(before.pop().unwrap_or_default())
}

fn best(mut splits: Vec<Split>) -> Vec<Split> {
    splits.sort_by_key(|split| (split.guesses, split.entries.len()));
    splits.dedup_by(|a, b| a.list.wanted == b.list.wanted);
    splits.truncate(MOST_SPLITS);
    splits
}

/// The text cut where entries are likeliest to start, for finding the one that is at fault.
pub(super) fn rough_entries(text: &str) -> Vec<String> {
    let text = spaced(text);
    let words = text.split_whitespace().collect_vec();
    let mut entries = Vec::new();
    for part in words.split(|word| is_joiner(word)) {
        let amounts_lead = part.first().is_some_and(|word| starts_with_digit(word));
        let belong_together =
            |a: &&str, b: &&str| !starts_with_digit(if amounts_lead { b } else { a });
        let numbers = part.iter().filter(|word| starts_with_digit(word)).count();
        if numbers > 1 {
            entries.extend(part.chunk_by(belong_together).map(|words| words.join(" ")));
        } else if !part.is_empty() {
            entries.push(part.join(" "));
        }
    }
    entries
}
