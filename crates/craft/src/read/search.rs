//! The items that a wrong or half-typed name may have meant.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};

use super::entry::Reader;
use crate::error::Mending;
use crate::{Item, Pack, ReadError};

const SUGGESTIONS: usize = 3;

/// The one item that a name means.
pub fn read_item(reader: Reader, name: &str) -> Result<Item, ReadError> {
    let pack = reader.pack;
    let Some(found) = pack.recognise(name) else {
        let mendings = near_items(pack, name).into_iter().map(|item| Mending {
            label: pack.name(item).into(),
            text: typed_name(pack, item).into(),
        });
        return Err(why_unknown(pack, name).mended_by(mendings));
    };
    let wood = reader.wood.filter(|_| found.assumed);
    Ok(wood
        .and_then(|wood| pack.in_wood(found.item, wood))
        .unwrap_or(found.item))
}

/// What to type for an item. A display name can be another item's id, as "Map" is.
pub(super) fn typed_name(pack: &Pack, item: Item) -> &str {
    let name = pack.name(item);
    let reads_back =
        !name.contains([',', ';']) && pack.recognise(name).is_some_and(|found| found.item == item);
    if reads_back { name } else { pack.id(item) }
}

/// The few items that a name which is no single item's most likely meant.
pub(super) fn near_items(pack: &Pack, name: &str) -> Vec<Item> {
    if let Some((_, items)) = pack.names.called(name) {
        return items.iter().copied().take(SUGGESTIONS * 2).collect();
    }
    let foreign = foreign_rivals(pack, name);
    if !foreign.is_empty() {
        return foreign.into_iter().take(SUGGESTIONS * 2).collect();
    }
    let mut near = pack.names.with_words(name);
    near.sort_by_key(|&item| {
        (
            pack.preference(item),
            !pack
                .game
                .likeliest
                .iter()
                .any(|likely| likely.matches(pack.id(item))),
            pack.name(item).split(' ').count(),
        )
    });
    if near.is_empty() {
        near = pack.translated_misspellings(name, SUGGESTIONS);
    }
    if near.is_empty() {
        near = pack.names.misspelt(name, SUGGESTIONS);
    }
    if near.is_empty() {
        near = pack.translated_completions(name);
    }
    if near.is_empty() {
        near = pack.names.with_words_starting(name);
    }
    near.truncate(SUGGESTIONS);
    near
}

/// The items that share this name in other languages, unless it is part of English ones.
fn foreign_rivals(pack: &Pack, name: &str) -> Vec<Item> {
    let items = pack.foreign_meanings(name);
    if items.len() > 1 && pack.names.with_words(name).is_empty() {
        items
    } else {
        Vec::new()
    }
}

/// Says why a name means no single item.
pub(super) fn why_unknown(pack: &Pack, name: &str) -> ReadError {
    let near = near_items(pack, name).into_iter();
    // The name is folded to Persian's letters.
    let typed = Text::quoted(&if pack.language.tag() == "ar" {
        name.replace('ی', "ي").replace('ک', "ك")
    } else {
        name.into()
    });
    if pack.names.called(name).is_some() || !foreign_rivals(pack, name).is_empty() {
        let ids = near.map(|item| pack.id(item)).collect();
        return ReadError::item(
            msg!("craft-several-items", typed = typed).then(Text::did_you_mean(ids)),
        );
    }
    let names = near.map(|item| pack.name(item)).collect();
    let count = pack.names.with_words(name).len();
    let family = (count > SUGGESTIONS).then(|| msg!("craft-item-family", count = count));
    ReadError::item(
        msg!("craft-no-item", typed = typed)
            .then(Text::did_you_mean(names))
            .then(family),
    )
}

/// What a half-typed name could become, the likeliest first.
pub fn completions(pack: &Pack, typed: &str) -> Vec<Item> {
    let translated = pack.translated_completions(typed);
    let found = translated
        .into_iter()
        .chain(english_completions(pack, typed))
        .unique()
        .collect_vec();
    if !found.is_empty() {
        return found;
    }
    let mut near = pack.translated_misspellings(typed, SUGGESTIONS);
    near.extend(pack.names.misspelt(typed, SUGGESTIONS));
    near.into_iter()
        .chain(pack.foreign_completions(typed))
        .unique()
        .collect()
}

fn english_completions(pack: &Pack, typed: &str) -> Vec<Item> {
    let exact = pack
        .recognise(typed)
        .filter(|_| pack.foreign_meanings(typed).is_empty() || pack.named_exactly(typed).is_some());
    let exact = exact.map(|found| found.item);
    let mut found = pack.names.with_words_starting(typed);
    found.extend(pack.names.with_id_starting(typed));
    found.extend(exact);

    let phrase = pack.names.phrase(typed);
    found.sort_by_cached_key(|&item| {
        let name = pack.names.phrase_of(item);
        (
            Some(item) != exact,
            !name.starts_with(&phrase),
            pack.data(item).default.is_none(),
            name.len(),
            item,
        )
    });
    found.dedup();
    found
}
