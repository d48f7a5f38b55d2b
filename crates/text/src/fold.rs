//! Folding: reducing what people type to one plain spelling, so that it can be compared.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use crate::work;

/// The code points of zero in Arabic-Indic, Persian, Devanagari and Bengali.
const ZEROS: [u32; 4] = [0x660, 0x6F0, 0x966, 0x9E6];

/// Direction marks, joiners and other characters that phones insert unseen.
pub fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{fe0f}' | '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
    )
}

/// Whether `c` is of a script that puts no spaces between words: Thai, Japanese or Chinese.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}')
}

/// The plain lower-case character that `c` stands for, or `None` if it is invisible.
pub fn fold_char(c: char) -> Option<char> {
    if c.is_ascii() {
        return Some(c.to_ascii_lowercase());
    }
    let code = u32::from(c);
    if let Some(zero) = ZEROS
        .iter()
        .find(|&&zero| (zero..zero + 10).contains(&code))
    {
        return char::from_digit(code - zero, 10);
    }
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(code - 0xfee0).map(|c| c.to_ascii_lowercase()),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '،' | '٬' | '、' => Some(','),
        '؛' => Some(';'),
        // Arabic and Persian keyboards differ in these letters. Vowel marks, hamzas and the stretching line are optional.
        'ي' | 'ى' => Some('ی'),
        'ك' => Some('ک'),
        'أ' | 'إ' | 'آ' | 'ٱ' => Some('ا'),
        '٪' => Some('%'),
        '\u{640}' | '\u{64b}'..='\u{655}' => None,
        '٫' => Some('.'),
        '’' | '‘' => Some('\''),
        _ if is_invisible(c) => None,
        _ if c.is_whitespace() => Some(' '),
        _ => c.to_lowercase().next(),
    }
}

/// The text with each character folded by [`fold_char`].
pub fn fold(text: &str) -> String {
    work::spend(4 + text.len() / 2);

    text.chars().filter_map(fold_char).collect()
}

/// The most characters that any folding makes of the text. One can stand for eighteen.
pub fn folded_length(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        text.nfkd().count()
    }
}

/// Other scripts are looked up in tables.
fn folded_cost(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else {
        6 * folded_length(text)
    }
}

/// What tells apart the names that people give things. Letter case, spaces, punctuation and Latin
/// accents do not, but the marks of other scripts do (パン and バン), and so do emoji.
pub fn name_id(name: &str) -> String {
    work::spend(4 + 2 * folded_cost(name));
    let folded = fold(name);
    let mut id = String::with_capacity(name.len());
    let mut is_after_gap = false;
    for c in folded.nfkd().flat_map(char::to_lowercase).filter_map(|c| {
        if ('\u{600}'..='\u{6ff}').contains(&c) {
            fold_char(c)
        } else {
            Some(c)
        }
    }) {
        let last = id.chars().next_back();
        if c.is_ascii() && !c.is_ascii_alphanumeric() {
            is_after_gap = true;
        } else if !(is_combining_mark(c) && last.is_some_and(|last| last.is_ascii())) {
            // `1 2` is not `12`.
            if is_after_gap && c.is_ascii_digit() && last.is_some_and(|last| last.is_ascii_digit())
            {
                id.push('.');
            }
            id.push(c);
            is_after_gap = false;
        }
    }
    if id.is_empty() {
        folded.trim().into()
    } else {
        id
    }
}

/// Entries whose stored keys were folded before Arabic's letters were, under the keys of today. One
/// that would take another's key keeps its own.
pub fn refolded<V, M: FromIterator<(String, V)>>(
    entries: impl IntoIterator<Item = (String, V)>,
) -> M {
    let entries: Vec<_> = entries.into_iter().collect();
    let mut taken: HashSet<String> = entries
        .iter()
        .map(|(key, _)| key)
        .filter(|key| !key.is_ascii())
        .cloned()
        .collect();
    let mut new_key = |key: &str| {
        (!key.is_ascii())
            .then(|| fold(key))
            .filter(|new| taken.insert(new.clone()))
    };
    entries
        .into_iter()
        .map(|(key, value)| (new_key(&key).unwrap_or(key), value))
        .collect()
}

/// Only the letters and digits of a name, so that `Sugar-Cane` and `sugar_cane` compare equal.
pub fn name_key(name: &str) -> String {
    work::spend(4 + folded_cost(name));
    let mut key = String::with_capacity(name.len());
    for c in name.chars().filter_map(fold_char) {
        if c.is_ascii() {
            key.extend(c.is_ascii_alphanumeric().then_some(c));
            continue;
        }
        decompose_compatible(c, |part| {
            if part.is_alphanumeric() && !is_combining_mark(part) {
                match part {
                    'ي' => key.push('ی'),
                    'ة' | 'ە' => key.push('ه'),
                    'œ' => key.push_str("oe"),
                    'ß' => key.push_str("ss"),
                    other => key.push(other),
                }
            }
        });
    }
    key
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folds_digits_signs_and_marks() {
        assert_eq!(fold("\u{200f}۳D٦\u{a0}−２"), "3d6 -2");
        assert_eq!(name_key("Jack o’Lantérn"), "jackolantern");
    }
}
