//! Folding: reducing what people type to one plain spelling, so that it can be compared.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// The code points of zero in Arabic-Indic, Persian, Devanagari and Bengali.
const ZEROS: [u32; 4] = [0x660, 0x6F0, 0x966, 0x9E6];

/// Direction marks, joiners and other characters that phones insert unseen.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{61c}' | '\u{fe0f}' | '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
    )
}

/// Whether `c` is of a script that puts no spaces between words: Thai, Japanese or Chinese.
pub(crate) fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}')
}

/// The plain lower-case character that `c` stands for, or `None` if it is invisible.
pub(crate) fn fold_char(c: char) -> Option<char> {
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
        '٫' => Some('.'),
        '’' | '‘' => Some('\''),
        _ if is_invisible(c) => None,
        _ if c.is_whitespace() => Some(' '),
        _ => c.to_lowercase().next(),
    }
}

/// The text with each character folded by [`fold_char`].
pub(crate) fn fold(text: &str) -> String {
    text.chars().filter_map(fold_char).collect()
}

/// Only the letters and digits of a name, so that `Sugar-Cane` and `sugar_cane` compare equal.
pub(crate) fn name_key(name: &str) -> String {
    let mut key = String::with_capacity(name.len());
    for c in name.chars().filter_map(fold_char) {
        decompose_compatible(c, |part| {
            if part.is_alphanumeric() && !is_combining_mark(part) {
                key.push(part);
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
