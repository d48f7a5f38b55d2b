//! Requests that are worded as sentences: `how much iron for 10 hoppers?`.

use std::sync::LazyLock;

use tablewright_text::i18n::vocabulary::Vocabulary;

static WORDS: LazyLock<Vocabulary<Word>> = LazyLock::new(|| Vocabulary::load("requests"));

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Word {
    Opening,
    HowMuch,
    Link,
    Verb,
    CanMake,
}

pub(super) enum Question<'a> {
    /// What do these items take? With a subject, how much of that?
    Cost {
        subject: Option<&'a str>,
        items: &'a str,
    },
    /// How many can be made from some stock?
    Yield,
}

/// What a folded entry asks, if it has words around its items.
pub(super) fn question(entry: &str) -> Option<Question<'_>> {
    let mut subject = None;
    let mut rest = entry;
    while let Some((word, length)) = WORDS.starting(rest) {
        rest = rest[length..].trim_start();
        match word {
            Word::CanMake => return Some(Question::Yield),
            Word::HowMuch => {
                let end = word_starts(rest).find(|&at| WORDS.starting(&rest[at..]).is_some())?;
                subject = Some(rest[..end].trim_end()).filter(|subject| !subject.is_empty());
                rest = &rest[end..];
            }
            Word::Opening | Word::Link | Word::Verb => {}
        }
    }
    while let Some(end) = word_starts(rest)
        .skip(1)
        .find(|&at| WORDS.meaning_of(&rest[at..]).is_some())
    {
        rest = rest[..end].trim_end();
    }
    (rest.len() < entry.len()).then_some(Question::Cost {
        subject,
        items: rest,
    })
}

/// Each way to cut an entry before a word such as `with` or `for`.
pub(super) fn afterthoughts(entry: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_link = |at: &usize| {
        matches!(
            WORDS.starting(&entry[*at..]),
            Some((Word::CanMake | Word::Link, _))
        )
    };
    word_starts(entry)
        .skip(1)
        .filter(is_link)
        .map(|at| (entry[..at].trim_end(), &entry[at..]))
}

fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    [0].into_iter()
        .chain(text.match_indices(' ').map(|(at, _)| at + 1))
}
