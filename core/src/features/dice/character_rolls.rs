//! Reads a character's rolls, which are typed in one go: `dex +3; dagger 1d4+3`.

use indexmap::IndexMap;
use tablewright_dice::parse::{Grammar, Macros, is_free_name};
use tablewright_table::modifier::is_dice;
use tablewright_text::i18n::msg;
use tablewright_text::{fold, list};

use super::macros::{is_in_words, is_name_mark, read_name};
use super::saved_macros::MacroSet;
use super::{notation, system_help};
use crate::framework::correction::Correction;
use crate::framework::{Code, CommandError, Context, collection, refuse};

pub(super) const MOST_ROLLS: usize = 60;

/// Each roll's text by its name.
pub(super) fn read(
    context: &mut Context,
    text: &str,
) -> Result<IndexMap<String, String>, CommandError> {
    let lines = entries(context, text);
    if lines.is_empty() || lines.len() > MOST_ROLLS {
        return Err(refuse(
            Code::Limit,
            msg!("character-roll-count", most = MOST_ROLLS),
        ));
    }

    let mut in_reach = collection::in_reach::<MacroSet>(context)?;
    let mut rolls = IndexMap::new();
    for line in &lines {
        let (name, dice) = split(context, line, &in_reach).map_err(|error| error.in_line(line))?;
        if rolls.insert(name.clone(), dice.to_owned()).is_some() {
            return Err(refuse(
                Code::Macro,
                msg!("character-roll-twice", name = name),
            ));
        }
        in_reach.insert(name, dice.to_owned());
    }

    // Only now, because a roll may use one that comes after it.
    for (index, (name, dice)) in rolls.iter_mut().enumerate() {
        let respelt = |label, reading: &str| {
            let line = format!("{name} = {reading}");
            let mut lines = lines.clone();
            lines[index] = &line;
            Correction::replacing(label, text, lines.join(";") + ";")
        };
        let reader = || notation::reader(context, Grammar::Whole).with_macros(&in_reach);
        let checked = reader().for_macro(name, dice).map_err(|error| {
            notation::question(&error, dice)
                .map_corrections(respelt)
                .in_line(lines[index])
        })?;
        *dice = checked.clone();
        in_reach.insert(name.clone(), checked);
    }
    for (name, line) in rolls.keys().zip(lines) {
        let reader = notation::reader(context, Grammar::Whole).with_macros(&in_reach);
        reader
            .read(name)
            .map_err(|error| CommandError::from(error).in_line(line))?;
    }
    Ok(rolls)
}

fn action_name(context: &Context, line: &str) -> Option<String> {
    notation::reader(context, Grammar::Whole).action_name(line)
}

/// The lines between semicolons. Commas part them too, where each piece has a name of its own, as in
/// `Fort +2, Ref +1`, but not in `bow = d20+7, 1d8+4` or in a stat block's action.
fn entries<'a>(context: &Context, text: &'a str) -> Vec<&'a str> {
    let lines = list::lines(text);
    let is_only = matches!(lines[..], [only] if only == list::trim(text));
    let is_named = |piece: &&str| {
        piece
            .rsplit_once(['+', '-', '−'])
            .is_some_and(|(name, _)| !name.trim().is_empty() && name.chars().all(is_in_words))
    };
    let parts = |line: &'a str| match list::at_commas(line) {
        pieces
            if action_name(context, line).is_none() && (is_only || pieces.iter().all(is_named)) =>
        {
            pieces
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
    if !line.contains('=')
        && let Some(action) = action_name(context, line).filter(|action| !action.is_empty())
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
        "" => Err(refuse(Code::Usage, msg!("character-roll-needs-dice"))),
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
