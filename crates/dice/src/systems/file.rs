//! A system's file, as it is written.

use indexmap::IndexMap;
use serde::Deserialize;

/// Formulas by name, in the order written.
pub(super) type Formulas = IndexMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SystemFile {
    #[serde(default)]
    pub chances: IndexMap<String, ChanceFile>,
    pub loss: Option<String>,
    pub game: String,
    pub names: Vec<String>,
    #[serde(default)]
    pub plain_names: Vec<String>,
    #[serde(default)]
    pub everyday_names: Vec<String>,
    #[serde(default)]
    pub telltales: Vec<String>,
    #[serde(default)]
    pub unsupported: Vec<String>,
    #[serde(default)]
    pub bonus_names: Vec<String>,
    #[serde(default)]
    pub armour_absorbs: bool,
    pub critical: Option<Critical>,
    pub bonus_to: Option<String>,
    pub opposed: Option<String>,
    pub example: String,
    pub total: String,
    #[serde(default)]
    pub unit: Unit,
    pub against: Option<String>,
    #[serde(default)]
    pub bonus: bool,
    pub damage: Option<String>,
    #[serde(default)]
    pub battle: bool,
    pub success: Option<String>,
    #[serde(default)]
    pub partial: bool,
    #[serde(default)]
    pub parameters: IndexMap<String, Parameter>,
    #[serde(default)]
    pub spellings: IndexMap<String, IndexMap<String, i64>>,
    #[serde(default)]
    pub symbols: IndexMap<char, String>,
    #[serde(default)]
    pub every_die: IndexMap<Fold, Formulas>,
    #[serde(default)]
    pub dice: Vec<GroupFile>,
    #[serde(default)]
    pub values: Formulas,
    pub outcomes: Formulas,
    #[serde(default)]
    pub notes: Formulas,
}

/// What a system's total counts.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, strum::IntoStaticStr, strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Unit {
    #[default]
    Total,
    Damage,
    Hits,
    Successes,
    Icons,
    Wounds,
    Armies,
}

/// What a critical does to damage, in a game that does not roll its dice twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Critical {
    DoubleTotal,
    AddMaximum,
}

/// A number that the player gives.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Parameter {
    /// How it is written, if it follows the system's name without a word.
    pub first: Option<Form>,
    pub kind: Kind,
    /// The first is the one that replies show.
    pub words: Vec<String>,
    /// Words that count the other way.
    pub opposite: Vec<String>,
    /// Words that set it when they are denied.
    pub denies: Vec<String>,
    /// A minus before its number means nothing.
    #[serde(rename = "unsigned")]
    pub is_unsigned: bool,
    /// The title of a group roll can set it for everyone.
    #[serde(rename = "shared")]
    pub is_shared: bool,
    pub(crate) role: Option<Role>,
    pub min: i64,
    pub max: i64,
    pub default: Option<i64>,
    pub required: bool,
    /// What `/odds` takes it for when it is not given.
    pub assumed: Option<i64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    Number,
    /// The sides of a die, as in `d8`.
    Die,
    /// A count of six-sided dice, which may be written as `5d6`.
    Pool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Its word needs a number.
    #[default]
    Number,
    /// Its word alone is one more, and it starts at 0.
    Count,
    /// Its word takes no number.
    Flag,
}

/// The common words that also set a parameter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Target,
    Edge,
    Critical,
}

/// How a tally takes in each die.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fold {
    Sum,
    Highest,
    Lowest,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GroupFile {
    pub label: Option<String>,
    pub count: Option<String>,
    pub sides: Option<String>,
    pub from: Option<i64>,
    pub faces: Vec<i64>,
    pub symbols: Vec<String>,
    pub keep: Option<String>,
    pub reroll: Option<String>,
    pub explode: Option<String>,
    pub total: Option<String>,
    pub best: Option<String>,
    pub sum: Formulas,
    pub highest: Formulas,
    pub lowest: Formulas,
    pub marked: Option<String>,
    pub dropped: Option<String>,
    pub shown: Option<String>,
}

impl Fold {
    /// The tally before any die. Faces are never negative where the highest is taken.
    pub(super) fn start(self) -> i64 {
        match self {
            Self::Sum | Self::Highest => 0,
            Self::Lowest => i64::MAX,
        }
    }

    pub(super) fn apply(self, a: i64, b: i64) -> i64 {
        match self {
            Self::Sum => a + b,
            Self::Highest => a.max(b),
            Self::Lowest => a.min(b),
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ChanceFile {
    pub when: Option<String>,
    pub reroll: Formulas,
    pub most: Option<usize>,
    pub adds: IndexMap<String, i64>,
    pub set: Formulas,
    pub keeps_better: bool,
    pub counters: Vec<String>,
    pub cost: Option<String>,
    pub except: Vec<String>,
}
