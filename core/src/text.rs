//! Reading what people type, and writing numbers and lists for them.

use std::fmt::Display;

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// The code points of zero in Arabic-Indic, Persian, Devanagari and Bengali.
const ZEROS: [u32; 4] = [0x660, 0x6F0, 0x966, 0x9E6];

/// Direction marks, joiners and other characters that phones insert unseen.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

/// The plain lower-case character that `c` stands for, or `None` if it is invisible.
pub fn fold_char(c: char) -> Option<char> {
    if c.is_ascii() {
        return Some(c.to_ascii_lowercase());
    }
    let code = u32::from(c);
    if let Some(zero) = ZEROS.iter().find(|&&zero| (zero..zero + 10).contains(&code)) {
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

pub fn fold(text: &str) -> String {
    text.chars().filter_map(fold_char).collect()
}

/// Only the letters and digits of a name, so that `Sugar-Cane` and `sugar_cane` compare equal.
pub fn name_key(name: &str) -> String {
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

/// Up to `most` of the candidates whose keys are near enough to `typed` to be a slip, nearest first.
pub fn nearest<K: AsRef<str>, T: PartialEq>(
    typed: &str,
    candidates: impl IntoIterator<Item = (K, T)>,
    most: usize,
) -> Vec<T> {
    let typed = name_key(typed);
    let length = typed.chars().count();
    let allowed = (1 + length / 4).min(4);
    let mut near: Vec<(usize, std::cmp::Reverse<usize>, T)> = Vec::new();
    for (key, candidate) in candidates {
        let key = key.as_ref();
        if key.chars().count().abs_diff(length) <= allowed {
            let distance = strsim::osa_distance(&typed, key);
            if distance <= allowed {
                // A missed letter is the commonest slip, so the longer name wins a tie.
                near.push((distance, std::cmp::Reverse(key.len()), candidate));
            }
        }
    }
    near.sort_by_key(|entry| (entry.0, entry.1));
    let mut found = Vec::new();
    for (_, _, candidate) in near {
        if found.len() < most && !found.contains(&candidate) {
            found.push(candidate);
        }
    }
    found
}

/// Folded digits, with any one kind of mark between thousands. A huge number reads as `u64::MAX`.
pub fn whole_number(text: &str) -> Option<u64> {
    let mark = text.chars().find(|c| matches!(c, ',' | '.' | ' ' | '\'' | '_'));
    let mut number = 0u64;
    for (index, group) in text.split(|c| Some(c) == mark).enumerate() {
        let well_grouped = match index {
            0 => mark.is_none() || (group.len() <= 3 && !group.starts_with('0')),
            _ => group.len() == 3,
        };
        if group.is_empty() || !well_grouped {
            return None;
        }
        for digit in group.chars() {
            number = number.saturating_mul(10).saturating_add(digit.to_digit(10)?.into());
        }
    }
    Some(number)
}

/// A whole number with commas between thousands.
pub fn grouped(number: impl Display) -> String {
    let plain = number.to_string();
    let digits = plain.trim_start_matches('-');
    let mut text = plain[..plain.len() - digits.len()].to_owned();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number to at most `places` decimals, with commas between thousands.
pub fn decimal(number: f64, places: usize) -> String {
    let rounded = format!("{number:.places$}");
    let (whole, fraction) = rounded.split_once('.').unwrap_or((&rounded, ""));
    match fraction.trim_end_matches('0') {
        "" if whole == "-0" => "0".into(),
        "" => grouped(whole),
        fraction => format!("{}.{fraction}", grouped(whole)),
    }
}

/// Seconds since 1970 as a date and time that spreadsheets read.
pub fn utc(time: i64) -> String {
    jiff::Timestamp::from_second(time).map(|time| time.strftime("%Y-%m-%d %H:%M:%S").to_string()).unwrap_or_default()
}

/// A name as a key in JSON.
pub fn snake_case(name: &str) -> String {
    name.to_lowercase().replace(' ', "_")
}

/// `1 craft`, `2 crafts`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = grouped(count);
    let ending = match (count.as_str(), noun.ends_with(['x', 's'])) {
        ("1", _) => "",
        (_, true) => "es",
        (_, false) => "s",
    };
    format!("{count} {noun}{ending}")
}

pub fn joined(parts: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(separator)
}

/// `a, b or c`, with `last` as the final link.
pub fn listed(parts: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let parts: Vec<String> = parts.into_iter().map(|part| part.to_string()).collect();
    match parts.split_last() {
        Some((end, start)) if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => parts.concat(),
    }
}

/// ` Did you mean a or b?`, or nothing without suggestions.
pub fn did_you_mean(suggestions: &[impl Display]) -> String {
    match suggestions {
        [] => String::new(),
        _ => format!(" Did you mean {}?", listed(suggestions, "or")),
    }
}

/// At most `most` characters, ending in an ellipsis when some were cut.
pub fn clip(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    text.chars().take(most.saturating_sub(1)).chain(['…']).collect()
}

/// Something a person typed, short enough to repeat in a sentence.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", clip(text.trim(), 40))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folds_digits_signs_and_marks() {
        assert_eq!(fold("\u{200f}۳D٦\u{a0}−２"), "3d6 -2");
        assert_eq!(name_key("Jack o’Lantérn"), "jackolantern");
    }

    #[test]
    fn a_mark_counts_only_between_thousands() {
        for text in ["1234", "1,234", "1.234", "1 234", "1'234"] {
            assert_eq!(whole_number(text), Some(1234), "{text}");
        }
        for text in ["", "1.5", "0.500", "1,23", "1,234.567", "1234,567", "-1"] {
            assert_eq!(whole_number(text), None, "{text}");
        }
    }

    #[test]
    fn writes_numbers_and_lists() {
        assert_eq!(grouped(-1_234_567), "-1,234,567");
        assert_eq!(grouped(999), "999");
        assert_eq!(counted(2, "box"), "2 boxes");
        assert_eq!(listed(["a", "b", "c"], "or"), "a, b or c");
        assert_eq!(clip("🎲🎲🎲", 2), "🎲…");
    }
}
