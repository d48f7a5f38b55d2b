//! One change to what a character has left: `rage -1`, `hp +2d4+2`, `slots 3 = 2`.

use tablewright_dice::parse::scales_damage;
use tablewright_text::i18n::Language;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::read::{Common, Scanner, number};
use tablewright_text::{fold, name_id};

use super::character::Character;
use super::entries::id_of;
use crate::modifier::is_dice;
use crate::names::starts_words;
use crate::rulings::level_in;
use crate::stat::{TERMS, Term};
use crate::words::{WORDS, Word};

/// A longer sentence is not searched for a change.
const MOST_WORDS: usize = 12;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tracked {
    HitPoints,
    Temporary,
    Counter(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum How {
    Gain,
    Spend,
    Set,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Change {
    /// The name as it was typed.
    pub name: String,
    /// `None` if the character has nothing of that name.
    pub tracked: Option<Tracked>,
    /// `None` if no sign says so.
    pub how: Option<How>,
    /// A number or dice. It is empty if there is none.
    pub amount: String,
}

/// The changes in an entry, which has several if an `and` parts them.
pub fn at_ands<'a>(entry: &'a str, character: &Character) -> Vec<&'a str> {
    let is_change = |text: &str| read_change(text, character).tracked.is_some();
    let parted = entry.match_indices(' ').find_map(|(at, _)| {
        Some((&entry[..at], Keyword::And.strip(&entry[at + 1..])?))
            .filter(|&(first, _)| is_change(first))
    });
    match parted {
        Some((first, rest)) => [vec![first], at_ands(rest, character)].concat(),
        None => vec![entry],
    }
}

pub fn read_change(entry: &str, character: &Character) -> Change {
    let text = fold(entry);
    let signed = signed(text.trim(), character);
    match (&signed.tracked, signed.how) {
        (Some(_), Some(_)) => signed,
        _ => in_words(text.trim(), character)
            .or_else(|| verb_last(text.trim(), character))
            .or_else(|| after_cause(text.trim(), character))
            .unwrap_or(signed),
    }
}

/// `took 9 damage`, `used two arrows`, `heal 2d4+2`.
fn in_words(text: &str, character: &Character) -> Option<Change> {
    let text = WORDS
        .starting(text)
        .filter(|&(word, _)| word == Word::Me)
        .map_or(text, |(_, length)| text[length..].trim_start());
    let (verb, rest) = match TERMS.starting(text) {
        Some((
            verb @ (Term::Spend | Term::Gain | Term::Heal | Term::Hurt | Term::DownTo),
            length,
        )) => (Some(verb), text[length..].trim_start()),
        _ => (None, text),
    };
    let rest = Keyword::Article.strip(rest).unwrap_or(rest);
    let slot = slot_in(rest);
    let rest = slot.as_deref().unwrap_or(rest);
    let cuts = rest.match_indices(' ').map(|(at, _)| rest.split_at(at));
    [("", rest)]
        .into_iter()
        .chain(cuts)
        .chain([(rest, "")])
        .find_map(|(amount, name)| {
            let name = name.trim_start();
            let mut words = Scanner::new(name, Language::ENGLISH);
            let name = if words.eat_common(&[Common::Counter]) {
                name[words.bytes(words.since(0)).end..].trim_start()
            } else {
                name
            };
            let is_damage = Keyword::Damage.is(name) && find(name, character).is_none();
            let (tracked, how) = match verb {
                Some(Term::Heal) if name.is_empty() || is_damage => (Tracked::HitPoints, How::Gain),
                Some(Term::Hurt) if name.is_empty() => (Tracked::HitPoints, How::Spend),
                None | Some(Term::Spend | Term::Hurt) if is_damage => {
                    (Tracked::HitPoints, How::Spend)
                }
                Some(Term::Spend | Term::Hurt) => (find(name, character)?, How::Spend),
                Some(Term::DownTo) if !amount.is_empty() => (find(name, character)?, How::Set),
                Some(Term::DownTo) => return None,
                Some(_) => (find(name, character)?, How::Gain),
                None => return None,
            };
            let is_counter = matches!(tracked, Tracked::Counter(_));
            let name = if tracked == Tracked::HitPoints {
                "hp"
            } else {
                name
            };
            // Taking a potion lowers its counter, and taking stress raises it.
            let how = Some(how).filter(|_| !(is_counter && verb == Some(Term::Hurt)));
            let is_amount = amount.is_empty()
                || is_dice(amount)
                || number::alone(amount, Language::ENGLISH).is_some();
            is_amount.then(|| Change {
                name: name.into(),
                tracked: Some(tracked),
                how,
                amount: if amount.is_empty() && is_counter {
                    "1"
                } else {
                    amount
                }
                .into(),
            })
        })
}

/// `2nd level slot` as the counter `slots 2`.
fn slot_in(text: &str) -> Option<String> {
    let is_slot = text
        .split(' ')
        .any(|word| TERMS.meaning_of(word) == Some(Term::Slots));
    let is_one = text.matches(char::is_numeric).count() == 1;
    level_in(text)
        .filter(|_| is_slot && is_one)
        .map(|(level, _)| format!("slots {level}"))
}

/// `5 lp geheilt`, or `got 4 arrows back`.
fn verb_last(text: &str, character: &Character) -> Option<Change> {
    let (rest, verb) = text.rsplit_once(' ')?;
    in_words(
        &format!("{verb} {}", Keyword::Rolled.strip(rest).unwrap_or(rest)),
        character,
    )
    .filter(|_| TERMS.meaning_of(verb).is_some())
}

/// A change among words that say how it came about: `drank a potion heal 2d4+2`, unless the potion is
/// a counter too, or `the ogre did 7 damage to me`.
fn after_cause(text: &str, character: &Character) -> Option<Change> {
    let words: Vec<&str> = text.split(' ').take(MOST_WORDS + 1).collect();
    let is_plain = |word: &&str| {
        !word.contains(char::is_numeric)
            && find(word, character).is_none()
            && !scales_damage(word)
            && TERMS
                .meaning_of(word)
                .is_none_or(|term| matches!(term, Term::Spend | Term::Hurt))
            && !Scanner::new(word, Language::ENGLISH).eat_common(&[
                Common::Not,
                Common::Without,
                Common::NotAfter,
            ])
    };
    let (starts, ends) = (
        words.iter().take_while(|word| is_plain(word)).count(),
        words.iter().rev().take_while(|word| is_plain(word)).count(),
    );
    let spans = itertools::iproduct!(0..=starts, (words.len() - ends..=words.len()).rev());
    spans
        .filter(|&(start, end)| start + 1 < end && words.len() <= MOST_WORDS)
        .find_map(|(start, end)| {
            in_words(&words[start..end].join(" "), character)
                .filter(|change| change.tracked == Some(Tracked::HitPoints))
        })
}

fn signed(text: &str, character: &Character) -> Change {
    let change = |name: &str, amount: &str| {
        let (name, amount) = (
            name.trim_matches([' ', ':']),
            amount.trim_matches([' ', ':']),
        );
        let how = [('+', How::Gain), ('-', How::Spend), ('=', How::Set)]
            .into_iter()
            .find(|(sign, _)| amount.starts_with(*sign));
        Change {
            name: name.into(),
            tracked: find(name, character),
            how: how.map(|(_, how)| how),
            amount: amount[usize::from(how.is_some())..].trim().into(),
        }
    };
    let cuts = || {
        text.char_indices()
            .filter(|(_, c)| " :+-=".contains(*c))
            .map(|(at, _)| at)
            .chain([text.len()])
    };
    // The longest name wins, because a name may end in a number.
    let name_first = cuts().rev().map(|at| change(&text[..at], &text[at..]));
    let amount_first = cuts()
        .filter(|_| !text.starts_with(char::is_alphabetic))
        .map(|at| change(&text[at..], &text[..at]));
    name_first
        .chain(amount_first)
        .find(|change| change.tracked.is_some())
        .unwrap_or_else(|| {
            let (name, amount) = text.split_at(text.find(['+', '-', '=']).unwrap_or(text.len()));
            change(name, amount)
        })
}

fn find(name: &str, character: &Character) -> Option<Tracked> {
    if name.is_empty() || name.contains(['+', '=']) || name.contains(" -") || name.starts_with('-')
    {
        return None;
    }
    let counters = || character.state.counters.keys();
    let exact = counters().find(|own| id_of(own) == id_of(name) || name_id(own) == name_id(name));
    let mut begun = counters().filter(|own| starts_words(name, own) && name.len() > 1);
    match (exact, begun.next(), begun.next()) {
        (Some(own), ..) => Some(Tracked::Counter(own.clone())),
        _ if Word::HitPoints.is(name) => Some(Tracked::HitPoints),
        _ if Word::Temporary.is(name) => Some(Tracked::Temporary),
        (_, Some(only), None) => Some(Tracked::Counter(only.clone())),
        _ => None,
    }
}
