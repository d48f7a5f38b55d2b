//! What is known of each language without reading its messages. `crates/text/locales/languages.toml` has
//! the data, and explains each field.

use std::sync::{LazyLock, OnceLock};

use serde::Deserialize;

use super::catalogue::{Catalogue, Descriptions};
use super::digits::Digits;

pub(super) static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Table {
        language: Vec<Locale>,
    }
    let table: Table = toml::from_str(include_str!("../../locales/languages.toml"))
        .expect("an embedded file that every test reads");
    table.language
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Locale {
    pub tag: String,
    pub names: Vec<String>,
    pub apps: Vec<String>,
    pub registered: Vec<String>,
    pub digits: Digits,
    pub items: Option<String>,
    pub is_right_to_left: bool,
    #[serde(skip)]
    catalogue: OnceLock<Catalogue>,
    #[serde(skip)]
    descriptions: OnceLock<Descriptions>,
}

impl Locale {
    /// The texts that describe commands. Registering needs those of every language at the start, and
    /// no other message, so the rest are not kept.
    pub(super) fn descriptions(&self) -> &Descriptions {
        self.descriptions
            .get_or_init(|| Catalogue::load(&self.tag, self.digits).descriptions())
    }

    /// Its messages, which are read when they are first needed.
    pub(super) fn catalogue(&self) -> &Catalogue {
        self.catalogue
            .get_or_init(|| Catalogue::load(&self.tag, self.digits))
    }
}
