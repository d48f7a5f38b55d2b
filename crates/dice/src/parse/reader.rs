//! What a reading may use.

use std::cell::Cell;
use std::collections::BTreeMap;

use tablewright_text::Limits;
use tablewright_text::i18n::Language;

use crate::Part;

/// Each macro's text, by its folded name.
pub type Macros = BTreeMap<String, String>;

static NO_MACROS: Macros = Macros::new();

/// How much of the notation is allowed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grammar {
    Whole,
    /// Only sums of plain dice, as a range takes.
    Sums,
    /// A game may lack numbers that each player will add.
    Template,
    /// The whole notation, as a question about chances. A label that may be part of the question is asked about.
    Question,
    /// A number of points, before which a sign is only a sign and brings no d20.
    Amount,
}

/// An edition of D&D's fifth.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
pub enum Edition {
    #[serde(rename = "2014")]
    #[strum(serialize = "2014")]
    Of2014,
    #[serde(rename = "2024")]
    #[strum(serialize = "2024")]
    Of2024,
}

pub struct Reader<'a> {
    /// It settles what the editions roll differently.
    pub(super) edition: Option<Edition>,
    pub(super) limits: &'a Limits,
    pub(super) grammar: Grammar,
    pub(super) macros: &'a Macros,
    pub(super) language: Language,
    /// The roll that the text adds to.
    pub(super) base: Option<&'a Part>,
    /// A word before the dice is taken for a missing macro, and not for a label.
    pub(super) is_strict: bool,
    pub(super) has_looked_up: Cell<bool>,
    /// How often macros have been used.
    pub(super) uses: Cell<usize>,
}

impl<'a> Reader<'a> {
    pub fn new(limits: &'a Limits, grammar: Grammar) -> Self {
        Self {
            edition: None,
            limits,
            grammar,
            macros: &NO_MACROS,
            language: Language::ENGLISH,
            base: None,
            is_strict: false,
            has_looked_up: Cell::new(false),
            uses: Cell::new(0),
        }
    }

    pub fn with_macros(self, macros: &'a Macros) -> Self {
        Self { macros, ..self }
    }

    /// Words of every language are read, but where they collide this one wins.
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub fn in_edition(self, edition: Option<Edition>) -> Self {
        Self { edition, ..self }
    }

    /// For a text that goes on from a roll, as a player's `+3 adv` does from their group's dice.
    pub fn after(self, base: Option<&'a Part>) -> Self {
        Self { base, ..self }
    }

    /// For when the person's macros cannot be looked up.
    pub fn strict(self) -> Self {
        Self {
            is_strict: true,
            ..self
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Whether it has met a word that could be a macro. If not, macros would change nothing.
    pub fn has_looked_up(&self) -> bool {
        self.has_looked_up.get()
    }
}

impl std::fmt::Display for Edition {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str((*self).into())
    }
}
