//! What people say around the options of a pick or a shuffle: `two from …`, `… in pairs`.

use std::sync::LazyLock;

use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::read::number;
use tablewright_text::{length, list};

use super::words::{WORDS, Word};
use crate::options::{count, read, with_last_parted};
use crate::tokens::{Kind, Line, Token};

static PHRASES: LazyLock<Vocabulary<Phrase>> = LazyLock::new(|| Vocabulary::load("options"));

/// The keys of the `[options]` section of the vocabulary.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
enum Phrase {
    LeadIn,
    Question,
    /// A question that is over, although no mark ends it.
    WholeQuestion,
    Number,
    Small,
    Pairs,
    TwoTeams,
    Verb,
    Table,
    Into,
}

impl Phrase {
    /// The text after this phrase, if it starts with it.
    fn strip(self, text: &str) -> Option<&str> {
        let (_, length) = PHRASES
            .starting(text)
            .filter(|(phrase, _)| *phrase == self)?;
        text[length..].trim_start_matches(':').strip_prefix(' ')
    }
}

/// How to part a list into teams.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Teams {
    Count(usize),
    Size(usize),
}

impl Teams {
    pub fn count(self, people: usize) -> usize {
        match self {
            Self::Count(count) => count,
            Self::Size(size) => people.div_ceil(size),
        }
    }
}

/// The options of `who starts? Ann or Bo`, `between tea and coffee` or `a number from 1 to 10`.
pub fn only_options(text: &str) -> String {
    let question_ends: &[char] = match PHRASES
        .starting(text)
        .filter(|(phrase, _)| matches!(phrase, Phrase::Question | Phrase::WholeQuestion))
    {
        Some(_) => &['?', '؟', ':'],
        None => &[],
    };
    let text = match text.split_once(question_ends) {
        Some((question, rest)) if !question.contains([',', ';']) && rest.starts_with(' ') => {
            rest.trim_start()
        }
        _ => text,
    };
    // In `tea or coffee?` the mark ends the question, and in `Azul, Guess Who?` a title.
    let text = text
        .strip_suffix(['?', '؟'])
        .filter(|rest| {
            !rest.contains(['?', '؟'])
                && rest
                    .rsplit(',')
                    .next()
                    .is_some_and(|last| last.split(' ').any(|word| Word::Or.is(word)))
        })
        .unwrap_or(text);
    let is_one_word = |rest: &&str| {
        rest.split(' ')
            .next()
            .is_some_and(|word| word.ends_with(','))
            || rest.split(' ').nth(1).is_some_and(|word| Word::Or.is(word))
    };
    let asks_who = text
        .split(' ')
        .next()
        .is_some_and(|word| PHRASES.meaning_of(word) == Some(Phrase::Question));
    if let Some(names) = Phrase::WholeQuestion
        .strip(text)
        .filter(|_| asks_who)
        .and_then(as_people)
    {
        return names;
    }
    let text = Phrase::WholeQuestion
        .strip(text)
        .filter(|rest| is_one_word(rest) || (asks_who && !rest.contains(',')))
        .unwrap_or(text);
    let after_number = Phrase::Number.strip(text).unwrap_or(text);
    // With a capital it starts a title, as in Between Two Cities.
    let after_lead_in = |text| {
        Phrase::LeadIn
            .strip(text)
            .filter(|_| !text.starts_with(char::is_uppercase))
    };
    // After `a number`, any word may open the span, as `del` does in `del 1 al 50`.
    let after_word = after_number
        .split_once(' ')
        .filter(|(word, _)| after_number != text && count(word).is_none() && *word != "0")
        .map(|(_, rest)| rest);
    let range = after_lead_in(after_number)
        .or(after_word)
        .unwrap_or(after_number);
    match (
        &range.split(' ').collect::<Vec<_>>()[..],
        after_lead_in(text),
    ) {
        (&[first, link, last], _)
            if (Word::To.is(link)
                || (Word::And.is(link) && range != after_number)
                || (after_number != text
                    && !Word::Or.is(link)
                    && !Word::ShortOr.is(link)
                    && count(link).is_none()))
                && let [Some(first), Some(last)] =
                    [first, last].map(|end| number::alone(end, Language::ENGLISH)) =>
        {
            format!("{first}-{last}")
        }
        (&[only], _) if only.starts_with(|c: char| c.is_ascii_digit()) => only.into(),
        (_, Some(options)) => with_last_parted(options),
        (_, None) if after_number.starts_with(char::is_numeric) => after_number.into(),
        (_, None) => text.into(),
    }
}

/// `ann bo or cy` after a question that asks who, with commas.
fn as_people(text: &str) -> Option<String> {
    let options = read(text, Word::Or);
    let names = unparted(text, &options)
        .or(Some(options).filter(|names| names.len() > 2 && !is_sentence(text, names)))?;
    let is_name = |name: &String| !name.contains(' ') && !Word::Rounds.is(name);
    names.iter().all(is_name).then(|| names.join(", "))
}

/// Whether options that only spaces part are more likely the words of a sentence, such as `a card`.
pub fn is_sentence(text: &str, options: &[String]) -> bool {
    let letters = options.iter().filter(|option| length(option) == 1).count();
    let words = options
        .iter()
        .filter(|option| length(option) > 1 && count(option).is_none())
        .count();
    let is_small = |option: &String| {
        PHRASES
            .meaning_of(option)
            .is_some_and(|phrase| !matches!(phrase, Phrase::Pairs | Phrase::Table))
            || (option == "a" && letters == 1)
            || (count(option).is_some() && words > 2)
    };
    options.len() > 1 && options.iter().eq(text.split_whitespace()) && options.iter().any(is_small)
}

/// The text without a `pick` or a `roll on` before it. With a capital, that starts a title.
pub fn without_verb(mut text: &str) -> &str {
    while let Some(rest) = Phrase::Verb
        .strip(text)
        .filter(|_| !text.starts_with(char::is_uppercase))
    {
        text = rest;
    }
    text
}

/// The `loot` of `on the loot table`.
pub fn table_name(text: &str) -> &str {
    let text = without_verb(text);
    let name = text
        .rsplit_once(' ')
        .filter(|(_, noun)| PHRASES.meaning_of(noun) == Some(Phrase::Table));
    name.map(|(name, _)| name)
        .or(Phrase::Table.strip(text))
        .unwrap_or(text)
}

/// The options again with only the end of the first, if that may begin with a question:
/// `who goes first ann, bo or cy`.
pub fn with_shorter_first(options: &[String]) -> Vec<Vec<String>> {
    let Some((first, others @ [_, ..])) = options.split_first() else {
        return Vec::new();
    };
    let words: Vec<&str> = first.split(' ').collect();
    let longest = others
        .iter()
        .map(|other| other.split(' ').count())
        .max()
        .unwrap_or(1);
    let opens = Phrase::Question
        .strip(first)
        .or(Phrase::WholeQuestion.strip(first))
        .or(Phrase::Verb.strip(first))
        .is_some()
        && !first.starts_with(char::is_uppercase);
    if !opens || words.len() <= longest || others.iter().any(|other| other.starts_with(words[0])) {
        return Vec::new();
    }
    (1..=longest.min(3))
        .map(|kept| {
            [words[words.len() - kept..].join(" ")]
                .into_iter()
                .chain(others.iter().cloned())
                .collect()
        })
        .collect()
}

/// Splits `2 of a, b, c` into the count and the list.
pub fn leading_count(text: &str) -> Option<(usize, &str)> {
    let (number, rest) = without_verb(text).split_once(' ')?;
    let ((Some((Word::Of | Word::From, length)), _) | (_, Some((Phrase::LeadIn, length)))) =
        (WORDS.starting(rest), PHRASES.starting(rest))
    else {
        return None;
    };
    let list = rest[length..].trim_start_matches([' ', ':']);
    // `2 of clubs, 3 of hearts` is a list of cards, and Five of Cups is a card.
    let is_name =
        list.split(' ').any(|word| Word::Of.is(word)) || number.starts_with(char::is_uppercase);
    count(number)
        .filter(|_| !is_name)
        .map(|count| (count, list))
}

/// Splits the list from an end such as `in 2 teams`, `teams of 3` or `in pairs`.
pub fn trailing_teams(text: &str) -> Option<(String, Teams)> {
    let words: Vec<&str> = text.split(' ').collect();
    let (list, teams) = match words[..] {
        [ref list @ .., teams, of, size] if Word::Teams.is(teams) && Word::Of.is(of) => {
            (list, Teams::Size(count(size)?))
        }
        [ref list @ .., number, teams] if Word::Teams.is(teams) => {
            (list, Teams::Count(count(number)?))
        }
        [ref list @ .., teams, number] if Word::Teams.is(teams) => {
            (list, Teams::Count(count(number)?))
        }
        [ref list @ .., link, number, _]
            if PHRASES.meaning_of(link) == Some(Phrase::Into) && count(number).is_some() =>
        {
            (list, Teams::Count(count(number)?))
        }
        [ref list @ .., link, pairs]
            if PHRASES.meaning_of(&format!("{link} {pairs}")) == Some(Phrase::Pairs) =>
        {
            (list, Teams::Size(2))
        }
        [ref list @ .., last] if PHRASES.meaning_of(last) == Some(Phrase::TwoTeams) => {
            (list, Teams::Count(2))
        }
        // `2v2`, and `1v1v1`.
        [ref list @ .., last]
            if last.contains('v')
                && last
                    .split('v')
                    .all(|size| matches!(size.trim_start_matches('s').parse(), Ok(1..=25u8))) =>
        {
            (list, Teams::Count(last.split('v').count()))
        }
        _ => return None,
    };
    let list = match list {
        [list @ .., link] if Word::To.is(link) || Word::Into.is(link) => list,
        list => list,
    };
    Some((list.join(" "), teams))
}

/// Whether options that only spaces part are the words of one phrase, for all that anyone can tell.
pub fn is_phrase(text: &str, options: &[String]) -> bool {
    let is_word = |option: &String| {
        option.chars().filter(|c| c.is_alphabetic()).count() > 1 && !option.starts_with('<')
    };
    options.len() > 1 && options.iter().eq(text.split_whitespace()) && options.iter().any(is_word)
}

/// Splits `loot 3 times`, `loot x3` or `2d4 loot` into what is rolled on, and a number or dice for how
/// often. The last says whether it was marked as a count, and so cannot be part of an option.
pub fn repeated(text: &str, language: Language) -> Option<(String, String, bool)> {
    let line = Line::new(
        without_verb(text),
        &[Word::Times, Word::Twice, Word::To],
        language,
    );
    let count = |token: &Token| match token.kind {
        Kind::Number(count) | Kind::Spoken(count) | Kind::Times(count) => Some(count.to_string()),
        Kind::Sum => Some(line.text_of(token).to_owned()),
        _ => None,
    };
    let is = |token: &Token, word| token.kind == Kind::Word(word);
    let before = |token: &Token| {
        line.text[..token.span.start]
            .trim_end_matches([' ', ','])
            .to_owned()
    };
    let from = |rest: &[Token]| {
        Some(line.text[rest.iter().find(|token| !is(token, Word::To))?.span.start..].to_owned())
    };
    match &line.tokens[..] {
        [_, .., twice] if is(twice, Word::Twice) => Some((before(twice), "2".into(), true)),
        [_, .., number, times] if is(times, Word::Times) => {
            Some((before(number), count(number)?, true))
        }
        [
            _,
            ..,
            last @ Token {
                kind: Kind::Times(_),
                ..
            },
        ] => Some((before(last), count(last)?, false)),
        [_, .., link, number, noun]
            if is(link, Word::To) && noun.kind == Kind::Name && count(number).is_some() =>
        {
            Some((before(link), count(number)?, false))
        }
        [number, times, rest @ ..] if is(times, Word::Times) => {
            Some((from(rest)?, count(number)?, true))
        }
        [number, rest @ ..] => Some((from(rest)?, count(number)?, false)),
        [] => None,
    }
}

/// Splits `poisoned for three rounds`. The number in `exhaustion 2` is part of the name.
pub fn with_rounds(text: &str, language: Language) -> Option<(String, i64)> {
    let line = Line::new(text, &[Word::Rounds, Word::TwoRounds, Word::To], language);
    let (name, rounds) = match &line.tokens[..] {
        [name @ .., last] if last.kind == Kind::Word(Word::TwoRounds) => (name, 2),
        [name @ .., number, last] if last.kind == Kind::Word(Word::Rounds) => (
            name,
            number
                .number()
                .or(Keyword::Article.is(line.text_of(number)).then_some(1))?,
        ),
        _ => return None,
    };
    let end = name
        .iter()
        .rposition(|token| token.kind != Kind::Word(Word::To))?;
    Some((line.name(&name[..=end]), rounds))
}

/// The options of `pizza tacos or sushi` if each word is one, as it may be where no comma parts any.
pub fn unparted(text: &str, options: &[String]) -> Option<Vec<String>> {
    let [first, last] = options else { return None };
    let words: Vec<String> = first
        .split(' ')
        .chain([last.as_str()])
        .map(String::from)
        .collect();
    let has_small = words
        .iter()
        .any(|word| PHRASES.meaning_of(word).is_some() || Keyword::Article.is(word));
    (words.len() > 2
        && !last.contains(' ')
        && !has_small
        && list::entries(text).len() == 1
        && !text.contains(list::QUOTES))
    .then_some(words)
}
