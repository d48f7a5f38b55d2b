//! A saved spell that is cast at a higher level: `fireball level 5`.

use itertools::Itertools;
use tablewright_dice::{Body, Notation, Part};
use tablewright_text::list::QUOTES;
use tablewright_text::{Limits, fold, name_key};

use super::spell::{SPELLS, Spell};
use crate::modifier::has_dice;
use crate::stat::Stat;

/// The level that a text names outside a marked label, and the byte at which it starts to. A text
/// with dice of its own has said what the level adds.
pub fn level_in(text: &str) -> Option<(u8, usize)> {
    let text = text
        .split('#')
        .next()?
        .split(QUOTES)
        .next()
        .filter(|text| !has_dice(text))?;
    let starts = [0]
        .into_iter()
        .chain(text.match_indices([' ', '-']).map(|(at, _)| at + 1));
    let words = starts.zip(text.split([' ', '-']).map(fold));
    let is_level = |word: &str| {
        word.starts_with("upcast") || Stat::named(word).is_some_and(|stat| stat.base == "level")
    };
    let number = |word: &str| {
        word.trim_end_matches(|c: char| !c.is_ascii_digit())
            .parse()
            .ok()
    };
    words
        .tuple_windows()
        .find_map(|((at, first), (_, second))| {
            let level = number(&second)
                .filter(|_| is_level(&first))
                .or(number(&first).filter(|_| is_level(&second)))?;
            Some((level, at))
        })
}

/// The roll at that level, if its macro is named after an open spell and has that spell's dice.
pub fn upcast(part: &Part, level: u8) -> Option<Part> {
    let name = name_key(part.macros.first()?);
    let is_named = |spell: &&Spell| {
        spell
            .translations
            .iter()
            .chain([&spell.name])
            .any(|own| name_key(own) == name)
    };
    let spell = SPELLS.iter().find(is_named)?;
    let at = |level| {
        let dice = spell.dice_at(level)?.trim_end_matches(" + mod");
        Notation::parse(dice, &Limits::default()).ok()?.parts.pop()
    };
    let (usual, higher) = (at(spell.level)?, at(level)?);
    let mut part = part.clone();
    (part.repeats == usual.repeats).then(|| part.repeats = higher.repeats)?;
    let dice = match &mut part.body {
        Body::Plain(dice) => dice,
        Body::Game(game) => game.damage.as_mut()?,
    };
    let mut own = dice.pools_mut().into_iter();
    for (usual, higher) in usual
        .plain()?
        .pools()
        .into_iter()
        .zip(higher.plain()?.pools())
    {
        own.next()
            .filter(|own| (own.count, &own.die) == (usual.count, &usual.die))?
            .count = higher.count;
    }
    Some(part)
}
