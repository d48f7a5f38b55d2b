//! Reads what people type for a group roll: each player's modifier.

use tablewright_dice::parse::DIE_LETTERS;
use tablewright_dice::syntax::Die;
use tablewright_dice::{Body, Part};
use tablewright_text::fold;

/// The group's dice with a modifier. `read` reads one roll that may go on from another, and may look up macros.
///
/// A modifier that has the group's kind of die or game already, as a macro may, is the whole roll.
pub fn with_modifier<E>(
    dice: &Part,
    modifier: &str,
    mut read: impl FnMut(Option<&Part>, &str) -> Result<Part, E>,
) -> Result<Part, E> {
    let joined = read(Some(dice), modifier);
    if let Body::Game(game) = &dice.body {
        // A skill's name would be only a label.
        if joined
            .as_ref()
            .is_ok_and(|part| part.label.is_none() || part.body != dice.body)
        {
            return joined;
        }
        return match read(None, modifier) {
            Ok(Part {
                body: Body::Game(mut own),
                macros,
                ..
            }) if own.system == game.system => {
                for (own, asked) in own.arguments.iter_mut().zip(&game.arguments) {
                    *own = asked.or(*own);
                }
                Ok(Part {
                    macros,
                    ..Part::new(Body::Game(own))
                })
            }
            _ => joined,
        };
    }
    let base_die = dice_in(dice).first().cloned();
    let uses_of_base_die = |part: &Part| {
        dice_in(part)
            .into_iter()
            .filter(|die| Some(die) == base_die.as_ref())
            .count()
    };
    // Words alone would be only a label, which is no modifier.
    let is_modifier = |part: &Part| {
        uses_of_base_die(part) <= uses_of_base_die(dice)
            && (part.label.is_none() || part.body != dice.body)
    };
    match joined {
        _ if fold(modifier).trim_start().starts_with(['+', '-']) => joined,
        Ok(part) if is_modifier(&part) => Ok(part),
        Ok(_) => read(None, modifier),
        Err(error) => read(None, modifier).map_err(|_| error),
    }
}

fn dice_in(part: &Part) -> Vec<Die> {
    part.plain()
        .iter()
        .flat_map(|expr| expr.pools())
        .map(|pool| pool.die.clone())
        .collect()
}

/// Whether any word of the text is dice.
pub fn has_dice(text: &str) -> bool {
    fold(text).split([' ', '(', '+', '-']).any(is_dice)
}

/// Whether folded text starts with dice.
pub fn is_dice(word: &str) -> bool {
    word.trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(DIE_LETTERS)
        .is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use tablewright_dice::parse::{Grammar, Reader};
    use tablewright_text::Limits;

    use super::*;

    #[test]
    fn a_modifier_is_added_unless_it_brings_the_same_die() {
        let limits = Limits::default();
        let read = |base: Option<&Part>, text: &str| {
            Reader::new(&limits, Grammar::Template)
                .after(base)
                .read(text)
                .map(|mut notation| notation.parts.remove(0))
        };
        let modifiers = [
            ("1d20", "", "1d20"),
            ("1d20", "-1", "1d20-1"),
            ("1d20", "3", "1d20+3"),
            ("1d20", "adv +3", "2d20kh1+3"),
            ("1d20", "disadv", "2d20kl1"),
            ("1d20", "1d4", "1d20+1d4"),
            ("1d20", "d4", "1d20+1d4"),
            ("1d20", "1d20+5", "1d20+5"),
            ("coc", "45 bonus", "coc 45 bonus"),
            ("vtm dc 3", "6 hunger 1", "vtm 6 hunger 1 dc 3"),
            ("pf2 dc 18", "pf2 +7", "pf2 +7 dc 18"),
        ];
        for (dice, modifier, expected) in modifiers {
            assert_eq!(
                with_modifier(&read(None, dice).unwrap(), modifier, read)
                    .unwrap()
                    .to_string(),
                expected
            );
        }
        assert!(with_modifier(&read(None, "1d20").unwrap(), "zorp", read).is_err());
    }
}
