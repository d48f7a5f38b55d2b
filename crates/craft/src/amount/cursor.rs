//! Reads the numbers and words that amounts are made of.

use std::sync::LazyLock;

use tablewright_text::i18n::vocabulary::{Vocabulary, spoken_number};
use tablewright_text::whole_number;

static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("amounts"));

/// Numbers are counted in parts this small, so that six decimals and a shulker box's 27ths are exact.
pub(super) const ONE: u128 = 27_000_000;
pub(crate) const TIMES: [char; 3] = ['x', '×', '*'];
const SHARE_SIGNS: [(char, u128); 3] = [('½', ONE / 2), ('¼', ONE / 4), ('¾', ONE * 3 / 4)];

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Word {
    Article,
    Half,
    Quarter,
    Couple,
    Dozen,
    Thousand,
    Million,
    Of,
    And,
    Stack,
    Shulker,
    ShulkerBox,
    Chest,
    DoubleChest,
}

impl Word {
    /// The meaning of a text that is one such word and nothing more.
    pub fn of(text: &str) -> Option<Self> {
        WORDS.meaning_of(text)
    }

    /// The id of the unit that it names.
    pub fn unit(self) -> Option<&'static str> {
        match self {
            Self::Stack => Some("stack"),
            Self::Shulker | Self::ShulkerBox => Some("shulker"),
            Self::Chest => Some("chest"),
            Self::DoubleChest => Some("double_chest"),
            _ => None,
        }
    }

    /// Whether it names an item as well as a unit.
    pub(crate) fn is_also_item(self) -> bool {
        matches!(self, Self::ShulkerBox | Self::Chest | Self::DoubleChest)
    }
}

/// How to take `1.000`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Point {
    Thousands,
    Decimal,
}

/// A place in folded text. What finds nothing leaves it where it was.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a [char],
    pub at: usize,
    /// It has passed a number that is negative or badly written.
    pub is_malformed: bool,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a [char]) -> Self {
        Self {
            text,
            at: 0,
            is_malformed: false,
        }
    }

    /// Skips spaces and reads something, or else stays.
    pub(super) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        ahead.at += self.rest().iter().take_while(|&&c| c == ' ').count();
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    pub(super) fn any_word(&mut self) -> Option<Word> {
        self.attempt(|cursor| {
            let (word, length) = WORDS.at(cursor.rest())?;
            cursor.at += length;
            Some(word)
        })
    }

    pub(super) fn word(&mut self, wanted: Word) -> Option<Word> {
        self.attempt(|cursor| cursor.any_word().filter(|&word| word == wanted))
    }

    pub(super) fn sign(&mut self, signs: &[char]) -> Option<char> {
        self.attempt(|cursor| {
            let sign = *cursor.rest().first().filter(|c| signs.contains(c))?;
            cursor.at += 1;
            Some(sign)
        })
    }

    /// `12`, `two dozen`, `2 and a half`, `10 x 20`.
    pub(super) fn number(&mut self, point: Point) -> Option<u128> {
        let mut number = self.factor(point)?;
        while let Some(factor) = self.attempt(|cursor| {
            cursor.sign(&TIMES)?;
            cursor.factor(point)
        }) {
            number = product(number, factor);
        }
        Some(number)
    }

    /// `half`, `a quarter of a`, `three quarters`, `1/2`.
    pub(super) fn share_of(&mut self) -> Option<u128> {
        let share = self.share()?;
        self.word(Word::Of);
        self.word(Word::Article);
        Some(share)
    }

    /// `and a half`, unless it is half of something else.
    pub(super) fn added_share(&mut self) -> Option<u128> {
        self.attempt(|cursor| {
            cursor.word(Word::And)?;
            let share = cursor.share()?;
            let mut ahead = *cursor;
            ahead.word(Word::Article).is_none().then_some(share)
        })
    }

    fn rest(&self) -> &'a [char] {
        &self.text[self.at..]
    }

    fn factor(&mut self, point: Point) -> Option<u128> {
        let dozens = self.attempt(|cursor| {
            let share = cursor.share_of().or_else(|| {
                cursor.word(Word::Article);
                Some(ONE)
            })?;
            Some(share.saturating_mul(cursor.multiple()?))
        });
        if dozens.is_some() {
            return dozens;
        }
        let whole = self
            .written_share()
            .or_else(|| self.digits(point))
            .or_else(|| self.spoken())?;
        let share = self.added_share().or_else(|| self.written_share());
        let number = whole.saturating_add(share.unwrap_or(0));
        let Some(multiple) = self.multiple() else {
            return Some(number);
        };
        let rest = self.remainder(multiple);
        Some(number.saturating_mul(multiple).saturating_add(rest))
    }

    fn multiple(&mut self) -> Option<u128> {
        self.attempt(|cursor| match cursor.any_word()? {
            Word::Couple => Some(2),
            Word::Dozen => Some(12),
            Word::Million => Some(1_000_000),
            Word::Thousand => Some(1_000),
            _ => None,
        })
    }

    /// A number in words below ten thousand, such as `two hundred and fifty`.
    fn spoken(&mut self) -> Option<u128> {
        let mut number = self.number_word()?;
        if number < 100
            && self
                .attempt(|cursor| cursor.number_word().filter(|&n| n == 100))
                .is_some()
        {
            number *= 100;
        }
        let rest = if number >= 100 {
            self.remainder(100)
        } else {
            0
        };
        Some(number * ONE + rest)
    }

    /// The words after `hundred` or `thousand` that add less than it.
    fn remainder(&mut self, below: u128) -> u128 {
        let rest = self.attempt(|cursor| {
            cursor.word(Word::And);
            let rest = if below > 100 {
                cursor.spoken()?
            } else {
                cursor.number_word()? * ONE
            };
            (below >= 100 && rest < below * ONE).then_some(rest)
        });
        rest.unwrap_or(0)
    }

    fn number_word(&mut self) -> Option<u128> {
        self.attempt(|cursor| {
            let (number, length) = spoken_number(cursor.rest())?;
            cursor.at += length;
            number.try_into().ok()
        })
    }

    fn share(&mut self) -> Option<u128> {
        self.written_share().or_else(|| {
            self.attempt(|cursor| {
                let count = cursor
                    .word(Word::Article)
                    .map(|_| 1)
                    .or_else(|| cursor.number_word());
                match cursor.any_word()? {
                    Word::Half => Some(count.unwrap_or(1) * ONE / 2),
                    Word::Quarter => Some(count.unwrap_or(1) * ONE / 4),
                    _ => None,
                }
            })
        })
    }

    /// `1/2` or `½`.
    fn written_share(&mut self) -> Option<u128> {
        self.attempt(|cursor| match *cursor.rest() {
            [above, '/', below, ref after @ ..]
                if !after.first().is_some_and(char::is_ascii_digit) =>
            {
                let (above, below) = above.to_digit(10).zip(below.to_digit(10))?;
                cursor.at += 3;
                let parts = u128::from(above) * ONE;
                cursor.is_malformed |= !parts.is_multiple_of(below.into());
                parts.checked_div(below.into())
            }
            [first, ..] => {
                let (_, share) = SHARE_SIGNS.iter().find(|(sign, _)| *sign == first)?;
                cursor.at += 1;
                Some(*share)
            }
            [] => None,
        })
    }

    /// It takes a malformed number too, so that it is refused as a number and not as part of a name.
    fn digits(&mut self, point: Point) -> Option<u128> {
        self.attempt(|cursor| {
            let is_negative = cursor.rest().first() == Some(&'-');
            cursor.at += usize::from(is_negative);
            let length = number_length(cursor.rest());
            let text: String = cursor.rest()[..length].iter().collect();
            cursor.at += length;
            let mut ahead = *cursor;
            let point = if ahead.multiple().is_some() {
                Point::Decimal
            } else {
                point
            };
            let value = value_of(&text, point);
            cursor.is_malformed |= is_negative || value.is_none();
            (length > 0).then_some(value.unwrap_or(0))
        })
    }
}

pub(super) fn product(a: u128, b: u128) -> u128 {
    a.checked_mul(b).map_or(u128::MAX, |product| product / ONE)
}

/// The length of the digits that `text` starts with, and of the marks between them.
fn number_length(text: &[char]) -> usize {
    let digits_from = |at: usize| text[at..].iter().take_while(|c| c.is_ascii_digit()).count();
    let first = digits_from(0);
    let mut length = first;
    while first > 0
        && let Some(&mark) = text.get(length)
    {
        let group = digits_from(length + 1);
        let goes_on = match mark {
            ',' | '.' | '\'' | '_' => group > 0,
            ' ' => first <= 3 && group == 3,
            _ => false,
        };
        if !goes_on {
            break;
        }
        length += 1 + group;
    }
    length
}

fn value_of(digits: &str, point: Point) -> Option<u128> {
    let is_decimal = point == Point::Decimal && digits.matches('.').count() == 1;
    if !is_decimal && let Some(whole) = whole_number(digits) {
        return Some(u128::from(whole) * ONE);
    }
    let (whole, decimals) = digits.rsplit_once(['.', ','])?;
    let decimals = decimals.trim_end_matches('0');
    let parts = decimals.parse::<u32>().map_or(0, u128::from) * ONE;
    let divisor = 10u128.pow(
        decimals
            .len()
            .try_into()
            .ok()
            .filter(|&places| places <= 6)?,
    );
    Some(u128::from(whole_number(whole)?) * ONE + parts / divisor)
}
