//! The words that notation gives a meaning to.

use std::sync::LazyLock;

use tablewright_text::fold;
use tablewright_text::i18n::vocabulary::Vocabulary;

pub(super) static VOCABULARY: LazyLock<Vocabulary<Word>> =
    LazyLock::new(|| Vocabulary::load("dice"));

/// `d`, with its German and Russian counterparts.
pub const DIE_LETTERS: [char; 5] = ['d', 'w', 'д', 'к', 'د'];

/// The keys of the `[dice]` section of the vocabulary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Word {
    Filler,
    Multiroll,
    Plus,
    Minus,
    Times,
    DividedBy,
    Article,
    The,
    Of,
    Dice,
    DieLetter,
    Sided,
    Percentile,
    Between,
    To,
    And,
    Or,
    Then,
    Versus,
    Twice,
    Thrice,
    Rolls,
    Repeat,
    Total,
    Stats,
    Advantage,
    Disadvantage,
    ElvenAccuracy,
    Critical,
    CriticalRange,
    Half,
    Resistance,
    Vulnerability,
    Double,
    RoundUp,
    RoundDown,
    GreatWeapon,
    #[strum(serialize = "great_weapon_2014")]
    GreatWeapon2014,
    #[strum(serialize = "great_weapon_2024")]
    GreatWeapon2024,
    Secret,
    Target,
    Difficulty,
    HitsOn,
    AtLeast,
    AtMost,
    Exactly,
    Above,
    Below,
    Over,
    Under,
    OrMore,
    OrLess,
    Keep,
    Drop,
    Highest,
    Lowest,
    Middle,
    Explode,
    Reroll,

    On,
    Once,
    Always,
    Sort,
    #[strum(
        serialize = "acid",
        serialize = "bludgeoning",
        serialize = "cold",
        serialize = "fire",
        serialize = "force",
        serialize = "lightning",
        serialize = "necrotic",
        serialize = "piercing",
        serialize = "poison",
        serialize = "psychic",
        serialize = "radiant",
        serialize = "slashing",
        serialize = "thunder",
        serialize = "bleed",
        serialize = "vitality",
        serialize = "void"
    )]
    DamageType,
    Label,
    Unsupported,
    #[strum(serialize = "natural_20")]
    Natural20,
    #[strum(serialize = "natural_1")]
    Natural1,
    OneThrow,
    GameMaster,
    AddsD4,
    SubtractsD4,
    Event,
    ToHit,
    BestOfTwo,
    Operator,
    Rider,
    TwoDice,
    SixSided,
    SizedDice,
    Lesser,
    Greater,
    ToRoll,
    Successes,
    DeathSave,
    SnakeEyes,
    Boxcars,
    Alike,
    InARow,
    Doubles,
    Triples,
    AllAlike,
    AllDifferent,
    TwoPairs,
    FullHouse,
    Straight,
    SmallStraight,
    LargeStraight,
    Among,
    HowMany,
    Is,
    Pool,
    Check,
    Failing,
    Each,
    Average,
    /// Spanish's `mas` without its accent, which is Portuguese's `but`.
    PlusBeforeTerm,
    CountAs,
    Pronoun,
    SortUp,
    Damage,
    FateDice,
    Attacks,
    For,
    EachOf,
    FullSuccess,
    HalflingLuck,
    ReliableTalent,
    Extreme,
    So,
    Passing,
    ExtraDamage,
    Boost,
    Also,
    RollOver,
    RollUnder,
    /// A letter that is `and` or `or` in some language, and a word only before dice, a number or a rule.
    ShortAnd,
    ShortOr,
}

impl Word {
    /// Whether a slip of the thumb in it would quietly change a roll.
    pub(super) fn is_worth_correcting(self) -> bool {
        use Word::{
            Advantage, Critical, Difficulty, Disadvantage, Explode, Resistance, Secret,
            Vulnerability,
        };
        matches!(
            self,
            Advantage
                | Disadvantage
                | Critical
                | Resistance
                | Vulnerability
                | Secret
                | Difficulty
                | Explode
        )
    }
}

/// The modifiers that no macro can be named after.
pub(super) const MODIFIERS: &[&str] = &[
    "k", "kh", "kl", "d", "dh", "dl", "ph", "pl", "r", "ro", "rr", "ir", "x", "xo", "e", "ie",
    "mi", "min", "ma", "max", "cs", "t",
];

/// The other words that no macro can be named after, so that `ac 15` in a character cannot take the
/// word from its attacks. A macro wins over every other word.
const RESERVED: &[&str] = &[
    "adv",
    "advantage",
    "dis",
    "disadv",
    "disadvantage",
    "crit",
    "critical",
    "half",
    "halved",
    "attack",
    "stats",
];
/// These are reserved with a number after them too.
const RESERVED_STEMS: &[&str] = &[
    "keep", "drop", "dc", "vs", "ac", "against", "pbta", "blades", "sw", "sr", "coc", "fate",
];

/// Whether a macro could have this name, which must be folded.
pub fn is_free_name(name: &str) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_dice = name.strip_prefix(DIE_LETTERS).is_some_and(|rest| {
        let after_fate = rest.strip_prefix('f').map(|after| {
            after.starts_with("ro")
                || after.starts_with("rr")
                || !after.starts_with(char::is_alphabetic)
        });
        after_fate.unwrap_or_else(|| !rest.starts_with(|c: char| c.is_alphabetic() || c == '_'))
    });
    name.starts_with(char::is_alphabetic)
        && name.chars().all(is_in_name)
        && !is_dice
        && !RESERVED.contains(&name)
        && !RESERVED_STEMS.contains(&stem)
        && !MODIFIERS.contains(&stem)
}

pub(super) fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Whether an expression has this folded name among its words.
pub fn mentions(text: &str, name: &str) -> bool {
    let text = fold(text);
    let words: Vec<&str> = text.split(|c| !is_in_name(c)).collect();
    let parts: Vec<&str> = name.split('_').collect();
    words.contains(&name) || words.windows(parts.len()).any(|run| run == parts)
}

/// Whether a word makes more or less of the damage beside it, as `resisted` and `doubled` do.
pub fn scales_damage(word: &str) -> bool {
    use Word::{Critical, Double, Half, Resistance, Twice, Unsupported, Vulnerability};
    matches!(
        VOCABULARY.meaning_of(word),
        Some(Critical | Double | Half | Resistance | Twice | Unsupported | Vulnerability)
    )
}
