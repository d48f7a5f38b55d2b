//! The items that a wrong or half-typed name may have meant.

use crate::craft::{Item, Pack, ReadError};
use crate::i18n::{Text, msg};

const SUGGESTIONS: usize = 3;

/// Says why a name means no single item.
pub(super) fn why_unknown(pack: &Pack, name: &str) -> ReadError {
    if let Some((_, items)) = pack.names.called(name) {
        let ids = items
            .iter()
            .take(SUGGESTIONS * 2)
            .map(|&item| pack.id(item))
            .collect();
        return ReadError::item(
            msg!("craft-several-items", typed = Text::quoted(name)).then(Text::did_you_mean(ids)),
        );
    }
    let mut near = pack.names.with_words(name);
    near.sort_by_key(|&item| {
        (
            pack.preference(item),
            !pack.game.likeliest.matches(pack.id(item)),
            pack.name(item).split(' ').count(),
        )
    });
    let family = (near.len() > SUGGESTIONS).then(|| msg!("craft-item-family", count = near.len()));
    if near.is_empty() {
        near = pack.names.misspelt(name, SUGGESTIONS);
    }
    if near.is_empty() {
        near = pack.names.with_words_starting(name);
    }
    let names = near
        .iter()
        .take(SUGGESTIONS)
        .map(|&item| pack.name(item))
        .collect();
    ReadError::item(
        msg!("craft-no-item", typed = Text::quoted(name))
            .then(Text::did_you_mean(names))
            .then(family),
    )
}

/// What a half-typed name could become, the likeliest first.
pub(crate) fn completions(pack: &Pack, typed: &str) -> Vec<Item> {
    let exact = pack.recognise(typed).map(|found| found.item);
    let mut found = pack.names.with_words_starting(typed);
    found.extend(pack.names.with_id_starting(typed));
    found.extend(exact);
    if found.is_empty() {
        return pack.names.misspelt(typed, SUGGESTIONS);
    }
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
