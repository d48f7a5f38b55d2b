//! Reading and writing numbers.

use std::fmt::Display;

/// Reads folded digits, with any one kind of mark between thousands. A huge number reads as
/// `u64::MAX`.
pub fn whole_number(text: &str) -> Option<u64> {
    let mark = text
        .chars()
        .find(|c| matches!(c, ',' | '.' | ' ' | '\'' | '_'));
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
            number = number
                .saturating_mul(10)
                .saturating_add(digit.to_digit(10)?.into());
        }
    }
    Some(number)
}

/// Writes a number with commas between thousands.
pub fn grouped(number: impl Display) -> String {
    let plain = number.to_string();
    let start = usize::from(plain.starts_with(['-', '+']));
    let end = plain.find('.').unwrap_or(plain.len());
    let mut text = String::with_capacity(plain.len() * 4 / 3);
    for (index, c) in plain.char_indices() {
        if start < index && index < end && (end - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(c);
    }
    text
}

/// Writes a number to at most `places` decimals, with no zeros at their end.
pub fn rounded(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    match fraction.trim_end_matches('0') {
        "" if whole == "-0" => "0".into(),
        "" => whole.into(),
        fraction => format!("{whole}.{fraction}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn writes_numbers() {
        assert_eq!(grouped(-1_234_567), "-1,234,567");
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(rounded(1_234.567_04, 4)), "1,234.567");
        assert_eq!(rounded(-0.001, 2), "0");
    }
}
