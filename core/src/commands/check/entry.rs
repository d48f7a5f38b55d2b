//! From a modifier or a macro to a roll on the list.

use super::list::Entry;
use crate::command::{Context, Refusal, Stop};
use crate::commands::macros::book::expand;
use crate::commands::notation::refusal;
use crate::commands::roll::embed::throw;
use crate::dice::Notation;
use crate::dice::syntax::{Body, Die, Part};
use crate::dice::words::{ADVANTAGE, DISADVANTAGE};
use crate::text::markdown::escape;
use crate::text::{clip, fold};

/// With this much for each of the most entries, the list still fits one embed.
const LONGEST_DETAIL: usize = 60;
const LONGEST_NAME: usize = 32;

/// One roll of plain dice, without its label.
pub fn read_dice(context: &mut Context, text: &str) -> Result<Part, Stop> {
    let text = expand(context, text)?;
    match Notation::parse(&text, context.limits).map_err(|error| refusal(&error, &text))?.parts.as_slice() {
        [part @ Part { repeats: 1, body: Body::Plain(_), .. }] => Ok(Part { label: None, ..part.clone() }),
        _ => {
            Err(Refusal::new("dice", "A group roll takes one roll of plain dice from each player, such as 1d20+3.")
                .into())
        }
    }
}

fn dice_in(part: &Part) -> Vec<Die> {
    match part.body.clone() {
        Body::Plain(mut expr) => expr.pools_mut().iter().map(|pool| pool.die).collect(),
        _ => Vec::new(),
    }
}

/// A modifier is added to the check's dice. What has that kind of die already, as a macro may, is the whole roll.
fn with_modifier(context: &mut Context, dice: &str, modifier: &str) -> Result<Part, Stop> {
    let base = read_dice(context, dice)?;
    let folded = fold(modifier);
    if folded.trim().is_empty() {
        return Ok(base);
    }
    let first_word = folded.split_whitespace().next().unwrap_or_default();
    if first_word.starts_with(['+', '-']) {
        return read_dice(context, &format!("{dice}{modifier}"));
    }
    if ADVANTAGE.contains(&first_word) || DISADVANTAGE.contains(&first_word) {
        return read_dice(context, &format!("{dice}{} {first_word}", &folded.trim()[first_word.len()..]));
    }
    let added = read_dice(context, &format!("{dice}+{modifier}"));
    let base_die = dice_in(&base).first().copied();
    let repeats_die = |part: &Part| {
        dice_in(part).iter().filter(|&&die| Some(die) == base_die).count()
            > dice_in(&base).iter().filter(|&&die| Some(die) == base_die).count()
    };
    match added {
        Ok(part) if !repeats_die(&part) => Ok(part),
        added => read_dice(context, modifier).or(added),
    }
}

pub fn roll(context: &mut Context, dice: &str, modifier: &str, user: Option<u64>, name: &str) -> Result<Entry, Stop> {
    let notation = Notation { parts: vec![Part { test: None, ..with_modifier(context, dice, modifier)? }] };
    let rolls = throw(context, &notation)?;
    let roll = rolls.first().ok_or_else(|| Stop::Fault("nothing was rolled".into()))?;
    let details = [10, 0].map(|most_dice| crate::Language::ENGLISH.markdown(&roll.transcript_without_total(most_dice)));
    let detail = details.into_iter().find(|detail| detail.chars().count() <= LONGEST_DETAIL);
    let detail = detail.unwrap_or_else(|| escape(&clip(&notation.to_string(), LONGEST_DETAIL / 2)));
    Ok(Entry { user, name: clip(name, LONGEST_NAME), total: roll.total, detail })
}

pub fn is_dice(word: &str) -> bool {
    word.trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix('d')
        .is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit()))
}

/// `Goblin 2 +3` or `Ogre: 1d20-1` as a name and a modifier.
pub fn split_monster(line: &str) -> (&str, &str) {
    let modifier_starts = |&(at, _): &(usize, char)| {
        let rest = fold(&line[at..]);
        let after_sign = rest.trim_start().strip_prefix(['+', '-']).filter(|_| rest.starts_with([' ', '+']));
        at > 0
            && (after_sign.is_some()
                || rest.strip_prefix(' ').is_some_and(|word| is_dice(word) || word == "adv" || word == "dis"))
    };
    line.split_once(':')
        .unwrap_or_else(|| line.split_at(line.char_indices().find(modifier_starts).map_or(line.len(), |(at, _)| at)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_monsters_name_may_hold_numbers_and_hyphens() {
        let lines = [
            ("Goblin 2 +3", "Goblin 2", " +3"),
            ("Half-orc -1", "Half-orc", " -1"),
            ("Ogre: brute", "Ogre", " brute"),
            ("Imp 1d20+3", "Imp", " 1d20+3"),
            ("Rat 2", "Rat 2", ""),
        ];
        for (line, name, modifier) in lines {
            assert_eq!(super::split_monster(line), (name, modifier));
        }
    }
}
