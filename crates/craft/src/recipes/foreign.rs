//! A pack as it is named and read in other languages than English.

use std::sync::Arc;

use itertools::Itertools;
use tablewright_text::i18n::Language;
use tablewright_text::{name_key, nearest};

use super::pack::Pack;
use crate::Item;
use crate::lexicon::Meaning;
use crate::names::Named;
use crate::translations::{Spellings, Translation};

/// So many of a list's names tell its language.
const NAMES_SAMPLED: usize = 200;

impl Pack {
    /// The same recipes, with the items named in this language.
    pub fn in_language(self: Arc<Self>, language: Language) -> Arc<Self> {
        if language == self.language {
            return self;
        }
        let translation = Translation::of(language).filter(|_| !self.game.is_own());
        Arc::new(Self {
            language,
            translation,
            ..Self::clone(&self)
        })
    }

    /// The same for reading a list with these texts in it, if most of its names are of one other
    /// language.
    pub(crate) fn for_list<'a>(&self, texts: impl Iterator<Item = &'a str>) -> Option<Self> {
        let pieces =
            texts.flat_map(|text| text.split(|c: char| c.is_numeric() || ",;|\t\n".contains(c)));
        let names = pieces
            .filter(|piece| piece.contains(char::is_alphabetic))
            .take(NAMES_SAMPLED);
        let (english, others): (Vec<&str>, Vec<&str>) =
            names.partition(|name| self.names.exactly(name).is_some());
        if self.game.is_own() || others.len() <= english.len().max(1) {
            return None;
        }
        let others = others
            .into_iter()
            .map(Spellings::in_any_number)
            .collect_vec();
        let votes = |translation: &Translation| {
            others
                .iter()
                .filter(|name| !translation.ids(name).is_empty())
                .count()
        };
        let best = Translation::all().max_set_by_key(|translation| votes(translation));
        (votes(best.first()?) > english.len()).then(|| Self {
            list_translations: best,
            ..self.clone()
        })
    }

    /// What a name means in the list's language, or else in the reply's.
    pub(super) fn named_as_expected(
        &self,
        name: &str,
        spell: fn(&str) -> Spellings,
    ) -> Option<Named> {
        if self.list_translations.is_empty() && self.translation.is_none() {
            return None;
        }
        let spellings = spell(name);
        let groups = [&self.list_translations[..], self.translation.as_slice()];
        let item = groups.iter().find_map(|group| {
            self.items_called(group.iter().copied(), &spellings)
                .into_iter()
                .exactly_one()
                .ok()
        })?;
        Some(Named {
            meaning: Meaning::Item(item),
            is_assumed: false,
        })
    }

    /// What it means in any language, if they agree. A plain Latin word may be an English slip.
    pub(super) fn named_in_any_language(&self, name: &str) -> Option<Named> {
        let item = self.foreign_meanings(name).into_iter().exactly_one().ok()?;
        Some(Named {
            meaning: Meaning::Item(item),
            is_assumed: name.is_ascii(),
        })
    }

    pub(crate) fn foreign_meanings(&self, name: &str) -> Vec<Item> {
        // Amounts are tried with names in many ways, and none of those is worth indexing 16 languages.
        if self.game.is_own() || name.is_ascii() && name.contains(char::is_numeric) {
            return Vec::new();
        }
        let exact = self.items_called(Translation::all(), &Spellings::exact(name));
        if exact.is_empty() {
            self.items_called(Translation::all(), &Spellings::in_any_number(name))
        } else {
            exact
        }
    }

    fn items_called(
        &self,
        translations: impl Iterator<Item = &'static Translation>,
        spellings: &Spellings,
    ) -> Vec<Item> {
        let ids = translations.flat_map(|translation| translation.ids(spellings));
        ids.filter_map(|id| self.by_id_or_old_id(id))
            .unique()
            .collect()
    }

    /// The items with the typed text in their names in the reply's language, the likeliest first.
    pub(crate) fn translated_completions(&self, typed: &str) -> Vec<Item> {
        self.completions_in(self.translation.into_iter(), typed)
    }

    /// The same in any language.
    pub(crate) fn foreign_completions(&self, typed: &str) -> Vec<Item> {
        self.completions_in(Translation::all().filter(|_| !self.game.is_own()), typed)
    }

    fn completions_in(
        &self,
        translations: impl Iterator<Item = &'static Translation>,
        typed: &str,
    ) -> Vec<Item> {
        let typed = name_key(typed);
        let keys = translations
            .flat_map(Translation::keys)
            .filter(|(key, _)| !typed.is_empty() && key.contains(&typed));
        let ranked = keys.sorted_by_key(|&(key, id)| (!key.starts_with(&typed), key.len(), id));
        ranked
            .filter_map(|(_, id)| self.by_id_or_old_id(id))
            .unique()
            .collect()
    }

    /// Up to `most` items whose names in the reply's language are a small typing mistake away.
    pub(crate) fn translated_misspellings(&self, typed: &str, most: usize) -> Vec<Item> {
        let keys = self
            .translation
            .into_iter()
            .flat_map(Translation::keys)
            .sorted();
        nearest(
            typed,
            keys.filter_map(|(key, id)| Some((key, self.by_id_or_old_id(id)?))),
            most,
        )
    }
}
