//! Reads a character's rolls, which are typed in one go: `dex +3; dagger 1d4+3`.

use itertools::Itertools;
use tablewright_dice::parse::{Grammar, Macros, Reader, is_free_name};
use tablewright_table::modifier::is_dice;
use tablewright_table::sheet::Character;
use tablewright_table::strike::{SaveWords, Strike, with_damage_apart};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{fold, list};

use crate::features::dice::macros::{is_in_words, is_name_mark, read_name};
use crate::features::dice::saved_macros::MacroSet;
use crate::features::dice::{notation, system_help};
use crate::framework::correction::Correction;
use crate::framework::{Code, CommandError, Context, collection, refuse};

pub(super) const MOST_ROLLS: usize = 60;

/// Adds the rolls of these `lines` to a character. `again` makes the button that respells one of them.
pub(super) fn read(
    context: &mut Context,
    lines: &[&str],
    character: &mut Character,
    again: impl Fn(Text, &str, &str) -> Correction,
) -> Result<(), CommandError> {
    let saved = collection::in_reach::<MacroSet>(context)?;
    let mut in_reach = saved.clone();
    in_reach.extend(character.rolls.clone());
    let mut names = Vec::new();
    for line in lines {
        let (name, dice) = split(context, line, &in_reach).map_err(|error| error.in_line(line))?;
        if character
            .rolls
            .insert(name.clone(), dice.to_owned())
            .is_some()
        {
            return Err(refuse(
                Code::Macro,
                msg!("character-roll-twice", name = name),
            ));
        }
        in_reach.insert(name.clone(), dice.to_owned());
        names.push(name);
    }
    let mut in_reach: Macros = character.derived("").into_iter().chain(in_reach).collect();
    // Only now, because a roll may use one that comes after it.
    for (name, line) in names.iter().zip(lines) {
        let dice = in_own_game(character, &character.rolls[name]);
        let reader = notation::reader(context, Grammar::Whole).with_macros(&in_reach);
        let checked = match as_strike(&reader, &dice) {
            Some(strike) => Ok(strike),
            None => reader.for_macro(name, &dice),
        };
        let checked = checked.map_err(|error| {
            notation::question(&error, &dice)
                .map_corrections(|label, reading| {
                    again(label, line, &format!("{name} = {reading}"))
                })
                .in_line(line)
        })?;
        character.rolls.insert(name.clone(), checked.clone());
        in_reach.insert(name.clone(), checked);
    }
    for (name, line) in names.iter().zip(lines) {
        let reader = notation::reader(context, Grammar::Whole).with_macros(&in_reach);
        reader
            .read(name)
            .map_err(|error| CommandError::from(error).in_line(line))?;
    }
    Ok(())
}

/// In a game that rolls a skill, `45 1d10` is a weapon, and not 45 rolls.
fn in_own_game(character: &Character, dice: &str) -> String {
    let weapon = dice
        .split_once(' ')
        .filter(|(_, damage)| is_dice(&fold(damage.trim_start())))
        .and_then(|(skill, damage)| {
            let rules = character.rules().filter(|rules| rules.rolls_skills())?;
            Some(format!(
                "{}, {}",
                rules.roll(skill.trim_end_matches(['%', ',']).parse().ok()?),
                damage.trim_start()
            ))
        });
    weapon.unwrap_or(dice.into())
}

/// `+7 2d6+4` or `8d6 fire dex dc 15 half`, as `/roll` and a fight both read them.
fn as_strike(reader: &Reader, dice: &str) -> Option<String> {
    if let Some(words) = SaveWords::typed(dice, reader) {
        return Some(
            Strike::against(words.save().ok()?, Some(reader.read(&words.rest).ok()?))
                .ok()?
                .to_string(),
        );
    }
    let attack = with_damage_apart(dice).unwrap_or(format!("attack {dice}"));
    (reader.read(dice).is_err() && reader.read(&attack).ok()?.parts.first()?.game().is_some())
        .then_some(attack)
}

fn action_name(context: &Context, line: &str) -> Option<String> {
    notation::reader(context, Grammar::Whole).action_name(line)
}

/// The lines between semicolons. Commas part them too, where each piece has a name of its own, as in
/// `Fort +2, Ref +1`, but not in `bow = d20+7, 1d8+4` or in a stat block's action. `is_own` knows the
/// lines that are a sheet's own and no roll.
pub(super) fn entries<'a>(
    context: &Context,
    text: &'a str,
    is_own: impl Fn(&str) -> bool,
) -> Vec<&'a str> {
    let lines = list::lines(text);
    let is_only = matches!(lines[..], [only] if only == list::trim(text));
    let is_named = |piece: &&str| {
        is_own(piece)
            || piece
                .rsplit_once(['+', '-', '−'])
                .is_some_and(|(name, _)| !name.trim().is_empty() && name.chars().all(is_in_words))
    };
    let parts = |line: &'a str| match list::at_commas(line) {
        pieces
            if !is_own(line)
                && action_name(context, line).is_none()
                && (is_only || pieces.iter().all(is_named)) =>
        {
            // The rest of `proficient in athletics, stealth` is no line of its own.
            let from = |piece: &str| piece.as_ptr().addr() - line.as_ptr().addr();
            pieces
                .into_iter()
                .coalesce(|list, next| {
                    let both = &line[from(list)..from(next) + next.len()];
                    if is_own(list) && !is_own(next) && is_own(both) {
                        Ok(both)
                    } else {
                        Err((list, next))
                    }
                })
                .collect()
        }
        _ => vec![line],
    };
    lines.into_iter().flat_map(parts).collect()
}

/// The name and the dice. A name of several words, as in `sleight of hand +5`, gets underscores.
fn split<'a>(
    context: &Context,
    line: &'a str,
    macros: &Macros,
) -> Result<(String, &'a str), CommandError> {
    let is_typed_save =
        || SaveWords::typed(line, &notation::reader(context, Grammar::Whole)).is_some();
    if !line.contains('=')
        && let Some(action) =
            action_name(context, line).filter(|action| !action.is_empty() && !is_typed_save())
    {
        return Ok((read_name(&action.replace('-', " "))?, line));
    }
    let plain_end = line.find(|c| !is_in_words(c)).unwrap_or(line.len());
    let (name, dice) = match line.split_once(is_name_mark) {
        Some((name, dice)) if name.len() == plain_end || !name.trim().contains(' ') => (name, dice),
        _ => line.split_at(name_length(line, macros)),
    };
    // `ac` is a word of the dice notation, so no roll can have that name.
    let name = if fold(name.trim()) == "ac" {
        "armor"
    } else {
        name
    };
    let name = read_name(name)?;
    match modifier_of_score(dice.trim()) {
        // Nobody saves `uses 4/3/2` to learn that it is 0.
        dice if dice.is_empty()
            || (dice.contains('/')
                && !line.contains('=')
                && dice.chars().all(|c| c.is_ascii_digit() || c == '/')) =>
        {
            Err(refuse(Code::Usage, msg!("character-roll-needs-dice")))
        }
        dice => Ok((name, dice)),
    }
}

/// The `+3` of a character sheet's `16 (+3)`.
fn modifier_of_score(dice: &str) -> &str {
    let parts = dice.strip_suffix(')').and_then(|rest| rest.split_once('('));
    match parts {
        Some((score, modifier))
            if score.trim().parse::<u8>().is_ok() && fold(modifier).starts_with(['+', '-']) =>
        {
            modifier
        }
        _ => dice,
    }
}

/// The first word, and after it those that mean nothing as dice.
fn name_length(line: &str, macros: &Macros) -> usize {
    let ends_word = |c: char| c.is_whitespace() || c == '+' || c == '-';
    let mut end = line.find(ends_word).unwrap_or(line.len());
    loop {
        let rest = line[end..].trim_start();
        let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
        let folded = fold(word);
        // The game needs a bonus, so in `sneak attack 3d6` the word is part of the name.
        let is_before_damage =
            folded == "attack" && is_dice(rest[word.len()..].trim_start()) && !rest.contains("d20");
        let is_plain = word.chars().all(is_in_words)
            && is_free_name(&folded.replace('\'', ""))
            && !macros.contains_key(&folded)
            && system_help::named(word).is_none();
        if !(is_plain || is_before_damage) || word.len() == rest.len() {
            return end;
        }
        end = line.len() - rest.len() + word.len();
    }
}
