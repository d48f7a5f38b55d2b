//! Minecraft's ids, as its files write them.

/// With a second one and a `=`, it still fits a menu's value.
pub(super) const LONGEST_ID: usize = 90;

/// An id as the crafting rules know it.
pub(super) fn plain_id(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}

/// An item's or `#tag`'s plain id, if it has only the characters that the game allows.
pub(super) fn checked_id(id: &str) -> Option<String> {
    let (mark, name) = id.strip_prefix('#').map_or(("", id), |name| ("#", name));
    let allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "_-./:".contains(c);
    let is_valid = name.len() <= LONGEST_ID
        && name.chars().all(allowed)
        && plain_id(name).contains(|c: char| c.is_ascii_alphabetic());
    is_valid.then(|| format!("{mark}{}", plain_id(name)))
}
