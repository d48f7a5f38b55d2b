//! What people say around their dice when they ask for advice.

use std::sync::LazyLock;

use tablewright_text::fold;
use tablewright_text::i18n::vocabulary::{Vocabulary, phrase_length};

use super::input::{Error, has_groups, read_categories};
use super::{Category, Rules};

static VOCABULARY: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("yacht"));

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Word {
    NoRollsLeft,
    OneRollLeft,
    TwoRollsLeft,
    Filler,
    All,
    Except,
}

#[derive(Default)]
pub struct Question {
    pub rules: Option<&'static Rules>,
    pub rolls_left: Option<u8>,
    /// The text without those, which should be the dice.
    pub rest: String,
}

impl Question {
    /// Reads `44551 yahtzee, 1 roll left`.
    pub fn read(text: &str) -> Self {
        let text: Vec<char> = fold(text).chars().collect();
        let digits = text
            .iter()
            .filter(|c| c.is_ascii_digit() || ('⚀'..='⚅').contains(c))
            .count();
        // In `4 4 5 5 1 left`, the 1 is needed as a die. In `five 6s 1 left`, it is not.
        let question = Self::take_words(&text, true);
        if digits > 5 || has_groups(&question.rest) {
            question
        } else {
            Self::take_words(&text, false)
        }
    }

    fn take_words(text: &[char], has_spare_digits: bool) -> Self {
        let mut question = Self::default();
        let mut at = 0;
        while let Some(&c) = text.get(at) {
            let starts_word = at == 0
                || !(text[at - 1].is_alphabetic()
                    || (text[at - 1].is_ascii_digit() && c.is_ascii_digit()));
            let is_spare = |length: usize| {
                has_spare_digits || !text[at..at + length].iter().any(char::is_ascii_digit)
            };
            let word = VOCABULARY
                .at(&text[at..])
                .filter(|&(_, length)| starts_word && is_spare(length));
            let named = Rules::ALL
                .iter()
                .find_map(|rules| Some((rules, phrase_length(rules.id.chars(), &text[at..])?)))
                .filter(|_| starts_word);
            at += match (named, word) {
                (Some((rules, length)), _) if question.rules.is_none() => {
                    question.rules = Some(rules);
                    length
                }
                (
                    _,
                    Some((
                        word @ (Word::NoRollsLeft | Word::OneRollLeft | Word::TwoRollsLeft),
                        length,
                    )),
                ) if question.rolls_left.is_none() => {
                    question.rolls_left = Some(word as u8);
                    length
                }
                (_, Some((Word::Filler, length))) => length,
                _ => {
                    question.rest.push(c);
                    1
                }
            };
        }
        question
    }
}

/// The open boxes: a list of them, `all`, or `all but` a list.
pub fn read_open(text: &str, rules: &Rules) -> Result<Vec<Category>, Error> {
    let text: Vec<char> = fold(text).trim().chars().collect();
    let mut rest = &text[..];
    let mut take = |wanted: Word| {
        let (_, length) = VOCABULARY.at(rest).filter(|(word, _)| *word == wanted)?;
        rest = &rest[length..];
        rest = &rest[rest.iter().take_while(|c| matches!(c, ' ' | ',')).count()..];
        Some(())
    };
    let (has_all, has_except) = (take(Word::All).is_some(), take(Word::Except).is_some());
    let closed = match (has_all && rest.is_empty(), has_except) {
        (true, false) => Vec::new(),
        (_, true) => read_categories(&String::from_iter(rest), rules)?,
        _ => return read_categories(&String::from_iter(&text), rules),
    };
    Ok(rules
        .boxes()
        .map(|score_box| score_box.category)
        .filter(|category| !closed.contains(category))
        .collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_and_rolls_are_taken_out_of_the_text() {
        let read = |text| {
            let question = Question::read(text);
            (
                question.rules.map(|rules| rules.id),
                question.rolls_left,
                question.rest.replace([' ', ','], ""),
            )
        };
        assert_eq!(
            read("44551 Yahtzee"),
            (Some("yahtzee"), None, "44551".into())
        );
        assert_eq!(
            read("yatzy rules, 4 4 5 5 1, 1 roll left"),
            (Some("yatzy"), Some(1), "44551".into())
        );
        assert_eq!(read("last roll 44551"), (None, Some(0), "44551".into()));
        assert_eq!(read("roll 2 4 5 5 1").1, None);
        assert_eq!(read("four 6s and a 2 1 roll left").1, Some(1));
    }

    #[test]
    fn open_boxes_can_be_named_by_what_is_not() {
        let count = |text| read_open(text, Rules::YACHT).unwrap().len();
        assert_eq!(
            [
                "all",
                "all but sixes",
                "everything except ones and yacht",
                "sixes"
            ]
            .map(count),
            [12, 11, 10, 1]
        );
    }
}
