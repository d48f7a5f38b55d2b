//! Completes a list that is still being typed.

use tablewright_text::list::entry_spans;

use super::entry::bare;
use super::reading::fullest_reading;
use super::search::typed_name;
use crate::amount::{Amount, Ending, Word};
use crate::{Item, Pack};

/// Completes the last entry of a list with each of the items that `candidates` gives for its name
/// so far.
pub fn complete_list(
    pack: &Pack,
    text: &str,
    candidates: impl FnOnce(&str) -> Vec<Item>,
) -> impl Iterator<Item = String> {
    let last = entry_spans(text).pop().unwrap_or(0..0);
    let earlier = &text[..last.start];
    let (name, amount) = name_and_amount(pack, bare(pack, &text[last]));
    let start = match amount {
        Some((typed, Ending::Unit(_) | Ending::BareUnit(_))) => format!("{earlier}{typed} of "),
        Some((typed, _)) => format!("{earlier}{typed} "),
        None => earlier.to_owned(),
    };
    let items = candidates(&name).into_iter();
    items.map(move |item| format!("{start}{}", typed_name(pack, item)))
}

fn name_and_amount(pack: &Pack, entry: String) -> (String, Option<(String, Ending)>) {
    if pack.named_exactly(&entry).is_some() {
        return (entry, None);
    }
    let typed = entry.trim_end_matches(" of").trim_start_matches(['x', '×']);
    let letters: Vec<char> = typed.chars().collect();
    // `st` and `a` are the start of a name sooner than an amount.
    let is_clear = |ending| matches!(ending, Ending::Number | Ending::Unit(_));
    let may_be_name = |ending| {
        matches!(ending, Ending::Unit(Word::Stack | Word::Chest))
            && !entry.ends_with(" of")
            && !typed.contains("stack")
    };
    if let Some(amount) = Amount::whole(&letters, &pack.game.units, pack.language)
        && is_clear(amount.ending)
        && !may_be_name(amount.ending)
    {
        return (String::new(), Some((typed.into(), amount.ending)));
    }
    match fullest_reading(pack, &entry) {
        Some(reading) => (reading.name, Some((reading.typed, reading.amount.ending))),
        None => (entry, None),
    }
}
