//! A number in digits, in words or in both: `1,000`, `2.5`, `two hundred`, `2 thousand`.

use super::spoken;
use crate::i18n::Language;
use crate::{fold, whole_number};

/// Numbers are counted in parts this small, so that six decimals and a shulker box's 27ths are exact.
pub const ONE: u128 = 27_000_000;
const MOST_DECIMALS: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Number {
    /// In parts of [`ONE`].
    pub parts: u128,
    pub is_spoken: bool,
    /// Its marks make no number, as in `1,2,3`. It is still taken, so that it is refused as one.
    pub is_malformed: bool,
}

/// How to take the marks between digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// `1.000` and `1 200` are thousands.
    Count,
    /// `1.000` has decimals, as it may before a unit.
    Measure,
    /// Another number may follow, so a space parts thousands only before a zero.
    Listed,
}

impl Number {
    /// `None` if it has a fraction. A huge number is `i64::MAX`.
    pub fn whole(self) -> Option<i64> {
        (!self.is_malformed && self.parts.is_multiple_of(ONE))
            .then(|| (self.parts / ONE).try_into().unwrap_or(i64::MAX))
    }

    /// The whole part, and the rest in millionths.
    pub fn with_millionths(self) -> Option<(i64, u32)> {
        let whole = (self.parts / ONE)
            .try_into()
            .ok()
            .filter(|_| !self.is_malformed)?;
        Some((whole, (self.parts % ONE * 1_000_000 / ONE) as u32))
    }

    /// The number that a folded text starts with, and its length.
    pub fn at(text: &[char], language: Language, style: Style) -> Option<(Self, usize)> {
        let length = digits_length(text, style);
        if length == 0 {
            let (value, length) = spoken::number(text, language)?;
            return Some((
                Self {
                    parts: u128::from(value) * ONE,
                    is_spoken: true,
                    is_malformed: false,
                },
                length,
            ));
        }
        let gap = usize::from(text.get(length) == Some(&' '));
        let scale = spoken::scale(&text[length + gap..], language);
        let digits = String::from_iter(&text[..length]);
        let parts = value_of(&digits, style == Style::Measure || scale.is_some());
        let (factor, more) = scale.map_or((1, 0), |(factor, more)| (factor, gap + more));
        let number = Self {
            parts: parts.unwrap_or(0).saturating_mul(factor.into()),
            is_spoken: false,
            is_malformed: parts.is_none(),
        };
        Some((number, length + more))
    }
}

/// The length of the digits that `text` starts with, and of the marks between them.
fn digits_length(text: &[char], style: Style) -> usize {
    let digits_from = |at: usize| text[at..].iter().take_while(|c| c.is_ascii_digit()).count();
    let first = digits_from(0);
    let mut length = first;
    while first > 0
        && let Some(&mark) = text.get(length)
    {
        let group = digits_from(length + 1);
        let goes_on = match mark {
            ',' | '.' | '\'' | '_' => group > 0,
            ' ' => {
                first <= 3
                    && group == 3
                    && (style != Style::Listed || length > first || text[length + 1] == '0')
            }
            _ => false,
        };
        if !goes_on {
            break;
        }
        length += 1 + group;
    }
    length
}

fn value_of(digits: &str, prefers_decimal: bool) -> Option<u128> {
    let is_decimal = prefers_decimal && digits.matches('.').count() == 1;
    if !is_decimal && let Some(whole) = whole_number(digits) {
        return Some(u128::from(whole) * ONE);
    }
    let (whole, decimals) = digits.rsplit_once(['.', ','])?;
    let decimals = decimals.trim_end_matches('0');
    let parts = decimals.parse::<u32>().map_or(0, u128::from) * ONE;
    let places = decimals
        .len()
        .try_into()
        .ok()
        .filter(|&places| places <= MOST_DECIMALS)?;
    Some(u128::from(whole_number(whole)?) * ONE + parts / 10u128.pow(places))
}

/// The whole number that is all of a typed text.
pub fn alone(text: &str, language: Language) -> Option<i64> {
    let letters: Vec<char> = fold(text).trim().chars().collect();
    let (number, length) = Number::at(&letters, language, Style::Count)?;
    number.whole().filter(|_| length == letters.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_take_marks_and_words_for_their_size() {
        let read = |text| alone(text, Language::ENGLISH);
        for text in [
            "2500",
            "2,500",
            "2.500",
            "2 500",
            "۲۵۰۰",
            "2.5 thousand",
            "25 hundred",
            "2,5 tausend",
        ] {
            assert_eq!(read(text), Some(2_500), "{text}");
        }
        assert_eq!(["2.5", "1,2,3", "2 50", "2 cents"].map(read), [None; 4]);
    }
}
