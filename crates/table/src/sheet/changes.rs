//! One change to what a character has left: `rage -1`, `hp +2d4+2`, `slots 3 = 2`.

use tablewright_text::{fold, name_id};

use super::character::Character;
use super::entries::id_of;
use crate::names::starts_words;
use crate::words::Word;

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

pub fn read_change(entry: &str, character: &Character) -> Change {
    let text = fold(entry);
    let text = text.trim();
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
