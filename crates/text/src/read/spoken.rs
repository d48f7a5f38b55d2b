//! Numbers in words, up to the millions. All the words of one number are of one language.

use std::cmp::Reverse;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::i18n::Language;
use crate::i18n::vocabulary::{Vocabulary, ends_word};

static TONGUES: LazyLock<Vec<Tongue>> = LazyLock::new(|| {
    let tongue = |language| Tongue {
        language,
        words: Vocabulary::load_in(language, "numbers"),
        homonyms: Vocabulary::load_in(language, "homonyms"),
    };
    Language::all().map(tongue).collect()
});

/// The words of every tongue, which rule most text out with one look.
static ALL: LazyLock<[Vocabulary<Word>; 2]> =
    LazyLock::new(|| ["numbers", "homonyms"].map(Vocabulary::load));

fn tongues_for(text: &[char]) -> &'static [Tongue] {
    if ALL.iter().any(|words| words.prefix_of(text).is_some()) {
        &TONGUES
    } else {
        &[]
    }
}

struct Tongue {
    language: Language,
    words: Vocabulary<Word>,
    /// Those that are other words in another language, as `once` and `elf` are.
    homonyms: Vocabulary<Word>,
}

/// The keys of the `[numbers]` section.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Word {
    Value(u64),
    /// It follows hundreds and thousands, and in some languages also stands between tens and units.
    And(Order),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    Neither,
    TensFirst,
    UnitsFirst,
}

impl FromStr for Word {
    type Err = std::num::ParseIntError;

    fn from_str(key: &str) -> Result<Self, Self::Err> {
        match key {
            "and" => Ok(Self::And(Order::Neither)),
            "tens_and_units" => Ok(Self::And(Order::TensFirst)),
            "units_and_tens" => Ok(Self::And(Order::UnitsFirst)),
            value => value.parse().map(Self::Value),
        }
    }
}

/// A number so far.
#[derive(Clone, Copy, Default)]
struct Sum {
    /// The thousands and millions that are complete, and the last word for them.
    large: u64,
    scale: Option<u64>,
    /// What has been said since.
    group: u64,
    /// The last word, unless nothing smaller can follow it.
    last: Option<u64>,
}

impl Sum {
    fn with(self, value: u64, and: Option<Order>) -> Option<Self> {
        let Self {
            large,
            scale,
            group,
            last,
        } = self;
        let is_empty = group == 0 && last.is_none();
        if value >= 1_000 {
            // Arabic has one word for two thousand.
            let unit = if value >= 1_000_000 { 1_000_000 } else { 1_000 };
            let fits = scale.is_none_or(|scale| unit < scale)
                && (is_empty || (and.is_none() && value == unit && group > 0));
            return fits.then(|| Self {
                large: large + group.max(1) * value,
                scale: Some(unit),
                group: 0,
                last: None,
            });
        }
        let group = match (last, and) {
            _ if is_empty && (value > 0 || scale.is_none()) => value,
            (Some(1..100), None) if value == 100 && group < 100 => group * 100,
            (Some(100..), _) if (1..100).contains(&value) => group + value,
            (Some(20..100), None | Some(Order::TensFirst))
                if group.is_multiple_of(10) && (1..10).contains(&value) =>
            {
                group + value
            }
            (Some(1..10), Some(Order::UnitsFirst))
                if group % 100 < 10 && (20..100).contains(&value) && value.is_multiple_of(10) =>
            {
                group + value
            }
            _ => return None,
        };
        Some(Self {
            group,
            last: Some(value),
            ..self
        })
    }
}

impl Tongue {
    /// The longest word at the start of a text, and whether it is a homonym. Words may run together.
    fn word(&self, text: &[char]) -> Option<(Word, usize, bool)> {
        let found = [(&self.words, false), (&self.homonyms, true)].into_iter();
        let found = found.filter_map(|(words, is_homonym)| {
            words
                .prefix_of(text)
                .map(|(word, length)| (word, length, is_homonym))
        });
        found.max_by_key(|&(_, length, _)| length)
    }

    fn numbers(
        &self,
        text: &[char],
        mut sum: Sum,
        is_spoken_here: bool,
        found: &mut Vec<(u64, usize)>,
    ) {
        let (mut at, mut and) = (0, None);
        let mut is_sure = is_spoken_here;
        // Where the last `and` was, if the words after it may be another number's.
        let mut before_and = None;
        while let Some((word, length, is_homonym)) = self.word(&text[at..]) {
            at += length;
            match (word, and) {
                (Word::And(order), None) if sum.large + sum.group > 0 => and = Some(order),
                (Word::And(_), _) => break,
                (Word::Value(value), _) => {
                    let Some(more) = sum.with(value, and) else {
                        // `one hundred and two hundred` is two numbers.
                        found.truncate(before_and.filter(|_| value == 100).unwrap_or(found.len()));
                        break;
                    };
                    before_and = and.take().map(|_| found.len());
                    sum = more;
                    is_sure |= !is_homonym;
                    found.extend(is_sure.then_some((sum.large + sum.group, at)));
                }
            }
            at += text[at..]
                .iter()
                .take(2)
                .take_while(|c| matches!(c, ' ' | '-'))
                .count();
        }
    }
}

/// Each number that the start of a folded text could be, with its length, the longest first. It may
/// end inside a word, as in `sechsseitig`.
pub(super) fn beginnings(text: &[char], language: Language) -> Vec<(u64, usize)> {
    let mut found = Vec::new();
    for tongue in tongues_for(text) {
        tongue.numbers(
            text,
            Sum::default(),
            tongue.language == language,
            &mut found,
        );
    }
    found.sort_by_key(|&(_, length)| Reverse(length));
    found
}

/// The number in words that a folded text starts with, and its length.
pub(super) fn number(text: &[char], language: Language) -> Option<(u64, usize)> {
    if !text.first()?.is_alphabetic() {
        return None;
    }
    let ends =
        |&(_, length): &(u64, usize)| text.get(length) == Some(&'-') || ends_word(text, length);
    beginnings(text, language).into_iter().find(ends)
}

/// The word for hundreds, thousands or millions that a text starts with, as it may after digits.
pub(super) fn scale(text: &[char], language: Language) -> Option<(u64, usize)> {
    tongues_for(text)
        .iter()
        .find_map(|tongue| match tongue.word(text)? {
            (Word::Value(value @ (100 | 1_000 | 1_000_000)), length, is_homonym)
                if ends_word(text, length) && (!is_homonym || tongue.language == language) =>
            {
                Some((value, length))
            }
            _ => None,
        })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fold;

    fn read(text: &str, language: &str) -> Option<(u64, bool)> {
        let letters: Vec<char> = fold(text).chars().collect();
        number(&letters, Language::named(language).unwrap())
            .map(|(value, length)| (value, length == letters.len()))
    }

    #[test]
    fn every_language_counts_to_the_millions() {
        let numbers = [
            (
                "en",
                "two million three hundred and four thousand and twenty-five",
                2_304_025,
            ),
            ("en", "fifteen hundred", 1_500),
            ("de", "zweitausenddreihundertfünfundzwanzig", 2_325),
            ("de", "eine Million", 1_000_000),
            ("es", "mil quinientos treinta y dos", 1_532),
            ("fr", "neuf cent quatre-vingt-dix-sept", 997),
            ("fr", "soixante et onze", 71),
            ("pt-BR", "dois mil cento e vinte e cinco", 2_125),
            ("fa", "سه هزار و دویست و بیست و پنج", 3_225),
            ("ar", "ألفان وثلاثمائة وخمسة وعشرون", 2_325),
        ];
        for (language, text, value) in numbers {
            assert_eq!(read(text, language), Some((value, true)), "{text}");
        }
    }

    #[test]
    fn words_that_are_no_part_of_a_number_are_left() {
        for (text, value) in [
            ("six six", 6),
            ("twenty and five", 20),
            ("one hundred and two hundred", 100),
            ("five cents", 5),
            ("twenty dos", 20),
        ] {
            assert_eq!(read(text, "en"), Some((value, false)), "{text}");
        }
        assert_eq!(
            ["tent", "once", "elf", "mile"].map(|text| read(text, "en")),
            [None; 4]
        );
        assert_eq!(
            [read("once", "es"), read("elf", "de")],
            [Some((11, true)); 2]
        );
    }
}
