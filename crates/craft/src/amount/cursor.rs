//! Reads the numbers and words that amounts are made of.

use std::sync::LazyLock;

use tablewright_text::i18n::Language;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::read::number::{Number, ONE, Style};

static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("amounts"));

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
    TwoStacks,
    OneAndAHalf,
    Counter,
    Each,
}

impl Word {
    /// The meaning of a text that is one such word and nothing more.
    pub fn of(text: &str) -> Option<Self> {
        WORDS.meaning_of(text)
    }

    /// The meaning of the phrase that a text starts with, and its length in bytes.
    pub(crate) fn starting(text: &str) -> Option<(Self, usize)> {
        WORDS.starting(text)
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

/// A place in folded text. What finds nothing leaves it where it was.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    text: &'a [char],
    language: Language,
    pub at: usize,
    /// It has passed a number that is negative or badly written.
    pub is_malformed: bool,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a [char], language: Language) -> Self {
        Self {
            text,
            language,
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
    pub(super) fn number(&mut self, style: Style) -> Option<u128> {
        let mut number = self.factor(style)?;
        while let Some(factor) = self.attempt(|cursor| {
            cursor.sign(&TIMES)?;
            cursor.factor(style)
        }) {
            number = product(number, factor);
        }
        self.word(Word::Counter);
        Some(number)
    }

    /// `64+32`, `6x64+8`. A number that has a unit is no part of it.
    pub(super) fn sum(&mut self) -> Option<u128> {
        let mut sum = self.number(Style::Count)?;
        let added = |cursor: &mut Self| {
            cursor.sign(&['+'])?;
            let number = cursor.number(Style::Count)?;
            let mut ahead = *cursor;
            ahead
                .any_word()
                .and_then(Word::unit)
                .is_none()
                .then_some(number)
        };
        while let Some(number) = self.attempt(added) {
            sum = sum.saturating_add(number);
        }
        Some(sum)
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

    fn factor(&mut self, style: Style) -> Option<u128> {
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
            .or_else(|| self.word(Word::OneAndAHalf).map(|_| ONE * 3 / 2))
            .or_else(|| self.plain(style))?;
        let share = self.added_share().or_else(|| self.written_share());
        Some(
            whole
                .saturating_add(share.unwrap_or(0))
                .saturating_mul(self.multiple().unwrap_or(1)),
        )
    }

    /// It takes a malformed number too, so that it is refused as a number and not as part of a name.
    fn plain(&mut self, style: Style) -> Option<u128> {
        self.attempt(|cursor| {
            let is_negative = matches!(cursor.rest(), ['-', '0'..='9', ..]);
            cursor.at += usize::from(is_negative);
            let digits = cursor.rest();
            let (mut number, length) = Number::at(digits, cursor.language, style)?;
            cursor.at += length;
            // `1.500k` has decimals.
            let mut ahead = *cursor;
            if ahead.multiple().is_some() {
                (number, _) = Number::at(digits, cursor.language, Style::Measure)?;
            }
            cursor.is_malformed |= is_negative || number.is_malformed;
            Some(number.parts)
        })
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

    fn share(&mut self) -> Option<u128> {
        self.written_share().or_else(|| {
            self.attempt(|cursor| {
                let count = cursor.word(Word::Article).map(|_| 1).or_else(|| {
                    cursor
                        .attempt(|cursor| {
                            cursor
                                .plain(Style::Count)
                                .filter(|_| cursor.text[cursor.at - 1].is_alphabetic())
                        })
                        .map(|parts| parts / ONE)
                });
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
}

pub(super) fn product(a: u128, b: u128) -> u128 {
    a.checked_mul(b).map_or(u128::MAX, |product| product / ONE)
}
