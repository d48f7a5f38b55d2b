//! The names of what sheets and stat blocks have numbers for: `dex`, `constitution saving throw`.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use tablewright_text::i18n::Language;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::read::Scanner;

static STATS: LazyLock<Vocabulary<Id>> = LazyLock::new(|| Vocabulary::load("stats"));
static SCORES: LazyLock<Vocabulary<Id>> = LazyLock::new(|| Vocabulary::load("scores"));
pub(crate) static TERMS: LazyLock<Vocabulary<Term>> = LazyLock::new(|| Vocabulary::load("sheets"));

/// The keys of the `[stats]` section of the vocabulary.
const IDS: &[&str] = &[
    "str",
    "dex",
    "con",
    "int",
    "wis",
    "cha",
    "initiative",
    "acrobatics",
    "animal_handling",
    "arcana",
    "athletics",
    "deception",
    "history",
    "insight",
    "intimidation",
    "investigation",
    "medicine",
    "nature",
    "perception",
    "performance",
    "persuasion",
    "religion",
    "sleight_of_hand",
    "stealth",
    "survival",
    "crafting",
    "diplomacy",
    "occultism",
    "society",
    "thievery",
    "fortitude",
    "reflex",
    "will",
    "sanity",
    "luck",
    "pow",
    "app",
    "siz",
    "edu",
    "level",
];
pub const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];
/// Pathfinder's, which are saves without being called so.
const SAVES: [&str; 3] = ["fortitude", "reflex", "will"];

/// The keys of the `[sheets]` section of the vocabulary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Term {
    Save,
    Difficulty,
    Half,
    Nothing,
    Basic,
    HalfProficient,
    Proficient,
    Expertise,
    Trained,
    Expert,
    Master,
    Legendary,
    ShortRest,
    LongRest,
    Resists,
    Immune,
    Vulnerable,
    /// It limits a defence to some attacks.
    OnlyIf,
    /// The creature is one of D&D's open ones.
    Open,
    /// Spell slots, whose levels may be listed as `4/3/2`.
    Slots,
    /// A counter that a long rest refills in every game that has it.
    Daily,
    /// The verbs of a change in play.
    Spend,
    Gain,
    Heal,
    /// What is left, as in `down to 9 hp`.
    DownTo,
    Hurt,
}

#[derive(Clone, Copy)]
struct Id(&'static str);

impl FromStr for Id {
    type Err = ();

    fn from_str(key: &str) -> Result<Self, ()> {
        IDS.iter()
            .find(|id| **id == key)
            .map(|id| Self(id))
            .ok_or(())
    }
}

/// It displays as its id, such as `dex_save`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stat {
    pub base: &'static str,
    pub is_save: bool,
}

impl Stat {
    /// Takes the name at the cursor.
    pub fn eat(scanner: &mut Scanner) -> Option<Self> {
        let save =
            |next: &mut Scanner| next.eat_phrase(&TERMS, |term| term == Term::Save).is_some();
        scanner.attempt(|next| {
            let leads = save(next);
            let Id(base) = next.eat_phrase(&STATS, |_| true)?;
            let stat = Self {
                base,
                is_save: false,
            };
            match stat.as_save() {
                Some(as_save) if leads || save(next) => Some(as_save),
                _ => (!leads).then_some(stat),
            }
        })
    }

    /// The one that is all of a text, whose words may have underscores between them.
    pub fn named(text: &str) -> Option<Self> {
        let text = text.replace('_', " ");
        let mut scanner = Scanner::new(text.trim(), Language::ENGLISH);
        Self::eat(&mut scanner).filter(|_| scanner.peek().is_none())
    }

    /// The same on a sheet, where German's `GE` and French's `FOR` are no ordinary words.
    pub(crate) fn on_sheet(text: &str) -> Option<Self> {
        Self::named(text).or_else(|| {
            SCORES.meaning_of(text).map(|Id(base)| Self {
                base,
                is_save: false,
            })
        })
    }

    /// The saving throw that goes by this name, if one does.
    pub fn as_save(self) -> Option<Self> {
        let is_save = ABILITIES.contains(&self.base);
        (is_save || SAVES.contains(&self.base)).then_some(Self { is_save, ..self })
    }

    /// Every game's saving throws.
    pub fn saves() -> impl Iterator<Item = Self> {
        ABILITIES.into_iter().chain(SAVES).filter_map(|base| {
            Self {
                base,
                is_save: false,
            }
            .as_save()
        })
    }

    /// Each one that a text names, with its words folded.
    pub fn all_in(text: &str) -> Vec<(Self, String)> {
        let text = text.replace('_', " ");
        let mut scanner = Scanner::new(&text, Language::ENGLISH);
        let mut found = Vec::new();
        while scanner.peek().is_some() {
            scanner.skip_while(|c| !c.is_alphabetic());
            let start = scanner.position;
            match Self::eat(&mut scanner) {
                Some(stat) => found.push((stat, scanner.folded(scanner.since(start)))),
                None => scanner.skip_while(char::is_alphabetic),
            }
        }
        found
    }

    /// Its id with spaces.
    pub fn words(self) -> String {
        self.to_string().replace('_', " ")
    }
}

impl Display for Stat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            self.base,
            if self.is_save { "_save" } else { "" }
        )
    }
}
