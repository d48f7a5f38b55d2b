//! Puts numbers and units together into an amount.

use tablewright_text::fold;
use tablewright_text::i18n::Language;
use tablewright_text::read::number::{ONE, Style};

use super::cursor::{Cursor, Word};
use crate::units::Units;

/// An amount of an item whose stack size is not known yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Amount {
    items: u128,
    stacks: u128,
    is_malformed: bool,
    pub(crate) ending: Ending,
    /// One of its units could have been meant as an item, as in `2 chests`.
    pub has_item_as_unit: bool,
}

/// What an amount ends in, which decides where it may stand beside a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// It is only `a`.
    Article,
    Number,
    Unit(Word),
    /// It is only a unit.
    BareUnit(Word),
}

impl Amount {
    const NOTHING: Self = Self {
        items: 0,
        stacks: 0,
        is_malformed: false,
        ending: Ending::Number,
        has_item_as_unit: false,
    };

    /// Each amount that folded text starts with, and its length in characters, the shortest first.
    pub fn starting(text: &[char], units: &Units, language: Language) -> Vec<(Self, usize)> {
        let mut found = Vec::new();
        let mut cursor = Cursor::new(text, language);
        let mut article = cursor;
        if article.word(Word::Article).is_some() {
            let one = Self {
                items: ONE,
                ending: Ending::Article,
                ..Self::NOTHING
            };
            found.push((one, article.at));
        }
        let mut sum = Self::NOTHING;
        let mut last_unit: Option<Word> = None;
        loop {
            let has_plus = last_unit.is_some() && cursor.sign(&['+']).is_some();
            let has_and = last_unit.is_some() && cursor.word(Word::And).is_some();
            // After a word that is an item too, a number is the next item's: `2 chests 3 hoppers`.
            let takes_number = match last_unit {
                Some(Word::Chest | Word::DoubleChest) => false,
                Some(Word::ShulkerBox) => has_plus,
                _ => true,
            };
            let mut plain = cursor;
            if takes_number && let Some(items) = plain.sum() {
                // `2 shulkers 3 hoppers` may be two kinds of item.
                let has_item_as_unit =
                    sum.has_item_as_unit || (last_unit == Some(Word::Shulker) && !has_plus);
                found.push(
                    Self {
                        items,
                        ending: Ending::Number,
                        has_item_as_unit,
                        ..sum
                    }
                    .ending_at(plain),
                );
            }
            if last_unit == Some(Word::Chest) && (has_and || !has_plus) {
                return found;
            }
            let Some((count, unit, size)) = measure(&mut cursor, units) else {
                return found;
            };
            if count.is_none() && last_unit.is_some() {
                return found;
            }
            sum.ending = count.map_or(Ending::BareUnit(unit), |_| Ending::Unit(unit));
            sum.has_item_as_unit |= unit.is_also_item();
            sum.add_stacks(count.unwrap_or(ONE), size);
            found.push(sum.ending_at(cursor));
            if let Some(share) = cursor.added_share() {
                sum.ending = Ending::Unit(unit);
                sum.add_stacks(share, size);
                found.push(sum.ending_at(cursor));
            }
            last_unit = Some(unit);
        }
    }

    /// The amount that is the whole of a folded text.
    pub fn whole(text: &[char], units: &Units, language: Language) -> Option<Self> {
        let (amount, length) = Self::starting(text, units, language).pop()?;
        (length == text.len()).then_some(amount)
    }

    /// The amount in a spreadsheet's cell. With `stacks`, a plain number counts units of that size.
    pub(crate) fn in_cell(
        cell: &str,
        stacks: Option<u64>,
        units: &Units,
        language: Language,
    ) -> Option<Self> {
        let text: Vec<char> = fold(cell).trim().chars().collect();
        let mut cursor = Cursor::new(&text, language);
        if let Some(size) = stacks
            && let Some(count) = cursor.number(Style::Measure)
            && cursor.at == text.len()
        {
            let mut amount = Self::NOTHING;
            amount.add_stacks(count, size);
            return Some(amount.ending_at(cursor).0);
        }
        Self::whole(&text, units, language)
            .filter(|amount| matches!(amount.ending, Ending::Number | Ending::Unit(_)))
    }

    /// How many items it is, of one that stacks to `stack`. `None` if that is no whole number.
    pub fn count(self, stack: u64) -> Option<u64> {
        let parts = self
            .stacks
            .saturating_mul(stack.into())
            .saturating_add(self.items);
        let Ok(count) = u64::try_from(parts / ONE) else {
            return Some(u64::MAX);
        };
        (!self.is_malformed && parts.is_multiple_of(ONE)).then_some(count)
    }

    fn add_stacks(&mut self, count: u128, size: u64) {
        self.stacks = self
            .stacks
            .saturating_add(count.saturating_mul(size.into()));
    }

    fn ending_at(self, cursor: Cursor) -> (Self, usize) {
        (
            Self {
                is_malformed: cursor.is_malformed,
                ..self
            },
            cursor.at,
        )
    }
}

/// A unit with the number before it, if it has one, and its size in stacks.
fn measure(cursor: &mut Cursor, units: &Units) -> Option<(Option<u128>, Word, u64)> {
    let unit = |cursor: &mut Cursor, count: Option<u128>| {
        let (count, word) = match cursor.any_word()? {
            Word::TwoStacks => (count.or(Some(2 * ONE)), Word::Stack),
            word => (count, word),
        };
        Some((count, word, units.stacks_in(word.unit()?)?))
    };
    let counts: [fn(&mut Cursor) -> Option<u128>; 3] = [
        |cursor| cursor.share_of(),
        |cursor| cursor.number(Style::Measure),
        |cursor| cursor.word(Word::Article).map(|_| ONE),
    ];
    let counted = counts.iter().find_map(|count| {
        cursor.attempt(|cursor| {
            let count = count(cursor)?;
            unit(cursor, Some(count))
        })
    });
    counted.or_else(|| cursor.attempt(|cursor| unit(cursor, None)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;

    fn read(text: &str) -> Option<u64> {
        let text: Vec<char> = text.chars().collect();
        Amount::whole(&text, &Game::minecraft().units, Language::ENGLISH)?.count(64)
    }

    #[test]
    fn reads_amounts() {
        let amounts = [
            ("1,000", 1000),
            ("1 000", 1000),
            ("1.000", 1000),
            ("1,234.00", 1234),
            ("2.5k", 2500),
            ("twenty-five", 25),
            ("two hundred and fifty", 250),
            ("a thousand", 1000),
            ("one thousand two hundred", 1200),
            ("a dozen", 12),
            ("half a dozen", 6),
            ("two and a half dozen", 30),
            ("10 x 20", 200),
            ("3x4x5", 60),
            ("6x64+8", 392),
            ("2 thousand", 2000),
            ("anderthalb stacks", 96),
            ("ستاکین", 128),
            ("1.5 stacks", 96),
            ("1 1/2 stacks", 96),
            ("2½ stacks", 160),
            ("2 and a half stacks", 160),
            ("stack and a half", 96),
            ("half a stack", 32),
            ("a half stack", 32),
            ("three quarters of a stack", 48),
            ("1/3 shulker", 576),
            ("a shulker", 1728),
            ("a double chest", 3456),
            ("2 dc", 6912),
            ("3 stacks 12", 204),
            ("1 shulker box + 2 stacks and 3", 1859),
            ("2st+1", 129),
            ("1sb2st3", 1859),
            (
                "99999999999999999999999 x 99999999999999999999999",
                u64::MAX,
            ),
        ];
        for (text, expected) in amounts {
            assert_eq!(read(text), Some(expected), "{text}");
        }
    }

    #[test]
    fn refuses_what_is_no_whole_amount() {
        for text in [
            "1.5",
            "-1",
            "0.3 stacks",
            "1,23",
            "1/0 stack",
            "1/7 stack",
            "2 chests 3",
            "5 6",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
