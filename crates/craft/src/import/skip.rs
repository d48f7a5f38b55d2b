//! Why a part of a pack was not taken.

use std::collections::BTreeMap;

use serde::Serialize;
use tablewright_text::i18n::{Text, msg};

/// The ids or lines that were not taken, by reason.
pub type Skipped = BTreeMap<Skip, Vec<Omission>>;

#[derive(Debug)]
pub struct Omission {
    /// Its id, or the start of its text.
    pub name: String,
    pub line: Option<usize>,
    /// What is wrong with it, if more can be said than its kind of reason.
    pub problem: Option<Text>,
}

impl From<String> for Omission {
    fn from(name: String) -> Self {
        Self {
            name,
            line: None,
            problem: None,
        }
    }
}

/// Why a part of a pack was not taken. It serialises to its key in the result of `/pack add`,
/// which is fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Skip {
    #[serde(rename = "a mod's own recipe type")]
    ModType,
    #[serde(rename = "file too large")]
    TooLarge,
    #[serde(rename = "has a load condition")]
    Conditional,
    #[serde(rename = "no fixed result")]
    NoFixedResult,
    #[serde(rename = "unreadable recipe")]
    Unreadable,
    #[serde(rename = "unreadable tag or language file")]
    UnreadableOther,
    #[serde(rename = "uses a tag with no known item")]
    EmptyTag,
    #[serde(rename = "unreadable filter")]
    UnreadableFilter,
    #[serde(rename = "not a recipe")]
    NotARecipe,
    #[serde(rename = "research")]
    Research,
}

impl Skip {
    pub fn reason(self) -> Text {
        match self {
            Self::ModType => msg!("pack-skip-mod-type"),
            Self::TooLarge => msg!("pack-skip-too-large"),
            Self::Conditional => msg!("pack-skip-conditional"),
            Self::NoFixedResult => msg!("pack-skip-no-fixed-result"),
            Self::Unreadable => msg!("pack-skip-unreadable"),
            Self::UnreadableOther => msg!("pack-skip-unreadable-other"),
            Self::UnreadableFilter => msg!("pack-skip-unreadable-filter"),
            Self::NotARecipe => msg!("pack-skip-not-a-recipe"),
            Self::Research => msg!("pack-skip-research"),
            Self::EmptyTag => msg!("pack-skip-empty-tag"),
        }
    }
}
