//! Reads what people type for a group roll: a player's modifier, a monster's line, and the title.

use crate::dice::syntax::{Body, Die, Part};
use crate::dice::words::{ADVANTAGE, DISADVANTAGE};
use crate::text::fold;

/// The group's dice with a modifier. `read` reads one roll, and may look up macros.
///
/// A modifier that has the group's kind of die already, as a macro may, is the whole roll.
pub(crate) fn with_modifier<E>(
    dice: &str,
    modifier: &str,
    mut read: impl FnMut(&str) -> Result<Part, E>,
) -> Result<Part, E> {
    let base = read(dice)?;
    let folded = fold(modifier);
    let Some(first_word) = folded.split_whitespace().next() else {
        return Ok(base);
    };
    if first_word.starts_with(['+', '-']) {
        return read(&format!("{dice}{modifier}"));
    }
    if ADVANTAGE.contains(&first_word) || DISADVANTAGE.contains(&first_word) {
        return read(&format!(
            "{dice}{} {first_word}",
            &folded.trim()[first_word.len()..]
        ));
    }
    let base_die = dice_in(&base).first().copied();
    let uses_of_base_die = |part: &Part| {
        dice_in(part)
            .into_iter()
            .filter(|&die| Some(die) == base_die)
            .count()
    };
    match read(&format!("{dice}+{modifier}")) {
        Ok(added) if uses_of_base_die(&added) <= uses_of_base_die(&base) => Ok(added),
        added => read(modifier).or(added),
    }
}

fn dice_in(part: &Part) -> Vec<Die> {
    match &part.body {
        Body::Plain(expr) => expr.pools().iter().map(|pool| pool.die).collect(),
        _ => Vec::new(),
    }
}

/// Splits `Goblin 2 +3` or `Ogre: 1d20-1` into a name and a modifier.
pub(crate) fn split_monster(line: &str) -> (&str, &str) {
    let starts_modifier = |at: usize| {
        let rest = fold(&line[at..]);
        let is_signed = rest.starts_with([' ', '+']) && rest.trim_start().starts_with(['+', '-']);
        is_signed
            || rest
                .strip_prefix(' ')
                .is_some_and(|word| is_dice(word) || word == "adv" || word == "dis")
    };
    let (name, modifier) = line.split_once(':').unwrap_or_else(|| {
        let mut places = line.char_indices().skip(1).map(|(at, _)| at);
        line.split_at(places.find(|&at| starts_modifier(at)).unwrap_or(line.len()))
    });
    (name.trim(), modifier.trim())
}

/// The first word of a title that is dice, such as `2d6`.
pub(crate) fn dice_in_title(title: &str) -> Option<String> {
    fold(title)
        .split(' ')
        .find(|word| is_dice(word))
        .map(String::from)
}

/// The target that a title names, as `Dexterity dc 15` does.
pub(crate) fn target_in_title(title: &str) -> Option<i64> {
    let title = format!(" {}", fold(title));
    let (_, rest) = title.rsplit_once(" dc")?;
    rest.split_whitespace().next()?.parse().ok()
}

fn is_dice(word: &str) -> bool {
    word.trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix('d')
        .is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Limits;
    use crate::dice::Notation;

    #[test]
    fn a_modifier_is_added_unless_it_brings_the_same_die() {
        let read = |text: &str| {
            Notation::parse(text, &Limits::default()).map(|mut notation| notation.parts.remove(0))
        };
        let modifiers = [
            ("", "1d20"),
            ("-1", "1d20-1"),
            ("3", "1d20+3"),
            ("adv +3", "2d20kh1+3"),
            ("disadv", "2d20kl1"),
            ("1d4", "1d20+1d4"),
            ("1d20+5", "1d20+5"),
        ];
        for (modifier, expected) in modifiers {
            assert_eq!(
                with_modifier("1d20", modifier, read).unwrap().to_string(),
                expected
            );
        }
    }

    #[test]
    fn a_monsters_name_may_hold_numbers_and_hyphens() {
        let lines = [
            ("Goblin 2 +3", "Goblin 2", "+3"),
            ("Half-orc -1", "Half-orc", "-1"),
            ("Ogre: brute", "Ogre", "brute"),
            ("Imp 1d20+3", "Imp", "1d20+3"),
            ("Rat 2", "Rat 2", ""),
        ];
        for (line, name, modifier) in lines {
            assert_eq!(split_monster(line), (name, modifier));
        }
    }

    #[test]
    fn a_title_may_name_a_target_or_dice() {
        assert_eq!(
            ["Dex DC 15", "dc12", "Abdcut 3"].map(target_in_title),
            [Some(15), Some(12), None]
        );
        assert_eq!(dice_in_title("Damage 2D6").as_deref(), Some("2d6"));
    }
}
