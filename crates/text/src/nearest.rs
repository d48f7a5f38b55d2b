//! Finds the names that a misspelt one could have meant.

use std::cmp::Reverse;

use super::{length, name_key};
use crate::work;

/// Up to `most` of the candidates whose keys are a small typing mistake away from `typed`, the
/// nearest first.
pub fn nearest<K: AsRef<str>, T: PartialEq>(
    typed: &str,
    candidates: impl IntoIterator<Item = (K, T)>,
    most: usize,
) -> Vec<T> {
    within(typed, |length| (1 + length / 4).min(4), candidates, most)
}

/// The same for a word that may well be meant as it is, and so must be only a slip of the thumb away.
pub fn slips<K: AsRef<str>, T: PartialEq>(
    typed: &str,
    candidates: impl IntoIterator<Item = (K, T)>,
    most: usize,
) -> Vec<T> {
    within(
        typed,
        |length| usize::from(length > 3) + usize::from(length > 8),
        candidates,
        most,
    )
}

/// Whether one letter is wrong, missing, added or swapped with its neighbour.
pub fn is_one_slip(typed: &str, word: &str) -> bool {
    length(typed).abs_diff(length(word)) <= 1 && strsim::osa_distance(typed, word) == 1
}

fn within<K: AsRef<str>, T: PartialEq>(
    typed: &str,
    allowed: fn(usize) -> usize,
    candidates: impl IntoIterator<Item = (K, T)>,
    most: usize,
) -> Vec<T> {
    let typed = name_key(typed);
    let typed_length = length(&typed);
    let allowed = allowed(typed_length);
    let mut near = Vec::new();
    for (key, candidate) in candidates {
        let key = key.as_ref();
        work::spend(2);
        if length(key).abs_diff(typed_length) > allowed {
            continue;
        }
        if work::check(typed_length * key.len() / 2).is_err() {
            break;
        }
        let distance = strsim::osa_distance(&typed, key);
        if distance <= allowed {
            // A missed letter is the commonest mistake, so the longer name wins a tie.
            near.push(((distance, Reverse(key.len())), candidate));
        }
    }
    near.sort_by_key(|(rank, _)| *rank);
    let mut found = Vec::new();
    for (_, candidate) in near {
        if found.len() < most && !found.contains(&candidate) {
            found.push(candidate);
        }
    }
    found
}
