//! The words that notation gives a meaning to.

pub(crate) const ADVANTAGE: &[&str] = &["adv", "advantage"];
pub(crate) const DISADVANTAGE: &[&str] = &["dis", "disadv", "disadvantage"];
pub(crate) const CRITICAL: &[&str] = &["crit", "critical"];
pub(crate) const HALF: &[&str] = &["half", "halved"];
pub(crate) const TARGET: &[&str] = &["dc", "vs", "ac", "against"];

/// The words that may follow the dice.
pub(crate) const SUFFIXES: [&[&str]; 5] = [ADVANTAGE, DISADVANTAGE, CRITICAL, HALF, TARGET];

pub(crate) const GAMES: &[&str] = &[
    "attack", "stats", "pbta", "blades", "sw", "sr", "coc", "fate",
];

pub(crate) const MODIFIERS: &[&str] = &[
    "k", "kh", "kl", "keep", "d", "dh", "dl", "ph", "pl", "drop", "r", "ro", "rr", "ir", "x", "xo",
    "e", "ie", "mi", "min", "ma", "max", "cs", "t",
];

/// Words that ask for something which would silently not happen if they were taken for a label.
pub(crate) const UNSUPPORTED: &[&str] = &[
    "reroll",
    "rerolls",
    "rerolling",
    "explode",
    "explodes",
    "exploding",
    "highest",
    "lowest",
    "keeping",
    "dropping",
    "plus",
    "minus",
    "times",
    "divided",
    "best",
    "worst",
    "higher",
    "lower",
    "add",
    "subtract",
    "double",
    "doubled",
    "twice",
];

/// Whether the parser gives this word a meaning somewhere.
pub(crate) fn is_keyword(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    MODIFIERS.contains(&stem)
        || TARGET.contains(&stem)
        || GAMES.contains(&word)
        || SUFFIXES.iter().any(|words| words.contains(&word))
}
