//! The regular English plurals.

/// Each ending, with what it is in the singular. The likeliest come first.
const ENDINGS: [(&str, &str); 4] = [("s", ""), ("es", ""), ("ves", "f"), ("ies", "y")];

/// What a word could be the plural of, the likeliest first.
pub fn singulars(plural: &str) -> impl Iterator<Item = String> {
    ENDINGS.into_iter().filter_map(move |(ending, singular)| {
        let stem = plural.strip_suffix(ending)?;
        (stem.len() > 1).then(|| format!("{stem}{singular}"))
    })
}
