//! From a typed expression to dice, for every command that takes one.

use itertools::Itertools;
use rand::RngExt;
use tablewright_dice::parse::{Edition, Grammar, Macros, Reader};
use tablewright_dice::syntax::{Expr, Operator};
use tablewright_dice::systems::System;
use tablewright_dice::{Error, ErrorKind, Notation, Part, Roll, Roller};
use tablewright_table::rulings::{level_in, upcast};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, fold, name_key};

use super::{saved_characters, saved_macros};
use crate::features::preferences::Preferences;
use crate::framework::correction::Correction;
use crate::framework::{Args, Code, CommandError, Context, Effort, Refusal, ask};
use crate::reply::ChoiceDraft;

/// How much of an expression or a label a title shows.
pub(crate) const LONGEST_IN_TITLE: usize = 60;
/// A lower bonus beside a skill is more likely one that circumstances give.
const LEAST_WHOLE_BONUS: i64 = 4;
/// As many dice as a brief run may roll.
const BRIEF_DICE: i64 = 200;

/// A refusal that points into `text`, with a button for each reading.
pub(crate) fn question(error: &Error, text: &str) -> CommandError {
    let readings = error.readings.iter();
    let readings = readings.map(|reading| {
        Correction::replacing(reading.text.clone(), text, reading.expression.clone())
    });
    let as_odds = (error.kind == ErrorKind::NotAdditive)
        .then(|| Correction::replacing(msg!("range-odds"), text, text.into()).in_command("odds"));
    CommandError::from(refusal(error, text)).with_corrections(readings.chain(as_odds))
}

/// Reads an expression with the caller's macros, or refuses it with a [`question`]. Storage is read
/// only if the text has a word that could be a macro.
pub(crate) fn parse(
    context: &mut Context,
    text: &str,
    grammar: Grammar,
) -> Result<Notation, CommandError> {
    parse_after(context, None, text, grammar)
}

/// A reader in the caller's language, with no macros.
pub(crate) fn reader<'a>(context: &Context<'a>, grammar: Grammar) -> Reader<'a> {
    Reader::new(context.limits, grammar).in_language(context.language)
}

/// As [`parse`], for a text that may go on from a roll.
pub(crate) fn parse_after(
    context: &mut Context,
    base: Option<&Part>,
    text: &str,
    grammar: Grammar,
) -> Result<Notation, CommandError> {
    parse_among(context, base, text, grammar, &Macros::new())
}

/// The same with more names, which win over the caller's.
pub(crate) fn parse_among(
    context: &mut Context,
    base: Option<&Part>,
    text: &str,
    grammar: Grammar,
    more: &Macros,
) -> Result<Notation, CommandError> {
    let read = read_among(context, (base, None), text, grammar, more)?;
    // The table's edition may settle the doubt.
    let edition = read
        .as_ref()
        .err()
        .filter(|error| error.kind == ErrorKind::Ambiguous)
        .map(|_| Preferences::or_none(context))
        .transpose()?
        .and_then(|table| table.edition);
    let read = if edition.is_some() {
        read_among(context, (base, edition), text, grammar, more)?
    } else {
        read
    };
    at_level(read.map_err(|error| question(&error, text))?, text)
}

/// Saved dice do not grow by themselves, so a level beside them is carried out or asked about.
fn at_level(mut notation: Notation, text: &str) -> Result<Notation, CommandError> {
    let is_saved_damage = |part: &&mut Part| {
        !part.macros.is_empty()
            && part
                .game()
                .map_or(part.plain().is_some_and(|dice| !dice.has_d20()), |game| {
                    game.damage.is_some()
                })
    };
    for part in notation.parts.iter_mut().filter(is_saved_damage) {
        let Some((level, start)) = level_in(text) else {
            break;
        };
        *part = upcast(part, level).ok_or_else(|| {
            let as_label = format!("{}# {}", &text[..start], &text[start..]);
            ask(
                msg!("dice-level-unknown", level = i64::from(level)),
                [Correction::replacing(
                    msg!("dice-reading-label"),
                    text,
                    as_label,
                )],
            )
        })?;
    }
    Ok(notation)
}

/// The outer error is the storage's.
fn read_among(
    context: &mut Context,
    (base, edition): (Option<&Part>, Option<Edition>),
    text: &str,
    grammar: Grammar,
    more: &Macros,
) -> Result<Result<Notation, Error>, CommandError> {
    let (limits, language) = (context.limits, context.language);
    let reader = || {
        Reader::new(limits, grammar)
            .in_language(language)
            .in_edition(edition)
            .after(base)
    };
    let first = reader();
    let mut read = first.read(text);
    if first.has_looked_up() {
        match saved_macros::in_reach(context) {
            Ok(mut macros) => {
                macros.extend(more.clone());
                if !macros.is_empty() {
                    read = reader().with_macros(&macros).read(text);
                }
                if let Some(character) = saved_characters::in_use(context)? {
                    let mut all = character.derived(text);
                    all.extend(macros);
                    let with_sheet = reader().with_macros(&all).read(text);
                    if let (Ok(typed), Ok(added)) = (&read, &with_sheet) {
                        require_small_bonus(text, typed, added)?;
                    }
                    read = better_reading(read, with_sheet, character.game.is_some());
                }
            }
            Err(CommandError::Refused(unavailable)) => {
                read = reader().strict().read(text);
                if let Err(Error {
                    kind: ErrorKind::UnknownName,
                    text: problem,
                    ..
                }) = read
                {
                    return Err(unavailable
                        .reworded(|why| {
                            msg!("macro-cannot-be-looked-up", problem = *problem, why = why)
                        })
                        .into());
                }
                context.caveat(msg!("macro-not-looked-up"));
            }
            Err(other) => return Err(other),
        }
    }
    Ok(read)
}

/// The 9 of `stealth +9` may be the whole bonus, or go on top of the sheet's.
fn require_small_bonus(text: &str, typed: &Notation, added: &Notation) -> Result<(), CommandError> {
    let ([alone], [with_sheet]) = (&typed.parts[..], &added.parts[..]) else {
        return Ok(());
    };
    let is_large = matches!(alone.plain(), Some(Expr::Chain(_, terms)) if matches!(terms[..], [(Operator::Add, Expr::Number(LEAST_WHOLE_BONUS..)), ..]));
    if !is_large
        || !text.contains(" +")
        || !alone.macros.is_empty()
        || with_sheet.plain().is_none()
        || alone.body == with_sheet.body
    {
        return Ok(());
    }
    let readings = [typed, added].map(|dice| {
        let label = msg!("dice-reading-roll", dice = dice.parts[0].body.to_string());
        Correction::replacing(
            label,
            text,
            dice.clone().with_macros_as_labels().to_string(),
        )
    });
    Err(ask(msg!("ambiguous", typed = Text::quoted(text)), readings))
}

/// Chooses between a text read without the rolls that follow from a sheet, and with them. In
/// `d20+5 stealth` the skill is a label, but `d20 stealth` lacks its bonus.
fn better_reading(
    without: Result<Notation, Error>,
    with: Result<Notation, Error>,
    has_game: bool,
) -> Result<Notation, Error> {
    let is_bare = |part: &Part| {
        part.plain()
            .is_some_and(|expr| expr.lone_pool().is_some() && expr.has_d20())
    };
    let is_own_dice = |part: &Part| part.macros.is_empty() && !has_game;
    match without {
        Ok(dice)
            if dice.parts.iter().all(is_own_dice)
                || (with.is_err() && !dice.parts.iter().any(is_bare)) =>
        {
            Ok(dice)
        }
        _ => with,
    }
}

/// The same for an option that a button may have filled in. Dice in normal form are then as their
/// roller meant them, and the macros of whoever pressed it have no say.
pub(super) fn parse_option(
    context: &mut Context,
    args: &Args,
    text: &str,
    grammar: Grammar,
) -> Result<Notation, CommandError> {
    if args.is_clicked
        && let Ok(notation) = Reader::new(context.limits, grammar).read(text)
        && notation.to_string() == text
    {
        return Ok(notation);
    }
    parse(context, text, grammar)
}

/// Rolls the dice, or asks for more effort if there are many.
pub(crate) fn roll_dice<'a>(
    context: &mut Context,
    notation: &'a Notation,
) -> Result<Vec<Roll<'a>>, CommandError> {
    let seed = context.random.random();
    roll_from(context, notation, seed)
}

/// The same seed gives the same dice.
pub(super) fn roll_from<'a>(
    context: &Context,
    notation: &'a Notation,
    seed: [u8; 32],
) -> Result<Vec<Roll<'a>>, CommandError> {
    let mut limits = context.limits.clone();
    if context.effort == Effort::Brief {
        limits.roll_dice = limits.roll_dice.min(BRIEF_DICE);
    }
    let rolls = Roller::from_seed(seed).roll(notation, &limits);
    if rolls
        .as_ref()
        .is_err_and(|error| error.kind == ErrorKind::Limit)
    {
        context.require(Effort::Ordinary)?;
    }
    Ok(rolls?)
}

/// A dice error as a refusal that points into `text`.
pub(crate) fn refusal(error: &Error, text: &str) -> Refusal {
    let refusal = Refusal::from(error);
    match &error.span {
        Some(span) => refusal.at(text, span.clone()),
        None => refusal,
    }
}

impl From<&Error> for Refusal {
    fn from(error: &Error) -> Self {
        let code = match error.kind {
            ErrorKind::Limit | ErrorKind::TooMuchWork => Code::Limit,
            ErrorKind::Ambiguous => Code::Ambiguous,
            ErrorKind::Invalid | ErrorKind::UnknownName | ErrorKind::NotAdditive => Code::Dice,
        };
        let advice = (error.kind == ErrorKind::NotAdditive).then(|| msg!("range-try-odds"));
        Self::of(code, (*error.text).clone().then(advice))
    }
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        Refusal::from(&error).into()
    }
}

/// An expression or a label, short enough for a title.
pub(crate) fn for_title(text: &impl ToString) -> Text {
    clip(&text.to_string(), LONGEST_IN_TITLE).into()
}

/// Says that the words of a reply's dice changed nothing, where no title shows them as a label.
pub(crate) fn only_labels<'a>(notations: impl IntoIterator<Item = &'a Notation>) -> Option<Text> {
    let parts = notations.into_iter().flat_map(|notation| &notation.parts);
    let labels: Vec<Text> = parts
        .filter_map(|part| part.label.as_deref())
        .map(Text::quoted)
        .collect();
    (!labels.is_empty()).then(|| {
        msg!(
            "dice-only-label",
            count = labels.len(),
            labels = Text::and(labels)
        )
    })
}

/// Completes the name of a macro at the end of an expression.
pub(crate) fn suggest_macros(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let start = typed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
    let word = fold(&typed[start.len()..]);
    // Enter takes the first suggestion, so finished dice get none.
    if Notation::parse(typed, context.limits).is_ok()
        || !word.chars().next().is_none_or(char::is_alphabetic)
    {
        return Vec::new();
    }
    let macros = saved_macros::in_reach(context).unwrap_or_default();
    let derived = saved_characters::in_use(context)
        .ok()
        .flatten()
        .map(|character| character.derived(""))
        .unwrap_or_default();
    macros
        .keys()
        .chain(derived.keys())
        .unique()
        .filter(|name| name.starts_with(&word))
        .map(|name| ChoiceDraft::of(format!("{start}{name}")))
        .collect()
}

/// The same, and after the macros an example of each game whose name is being typed.
pub(crate) fn suggest(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let mut choices = suggest_macros(context, args, typed);
    let key = name_key(typed);
    if key.len() > 1 && Notation::parse(typed, context.limits).is_err() {
        let is_meant = |system: &&System| {
            let words = system.game.split(' ').chain([system.game.as_str()]);
            system
                .names
                .iter()
                .map(String::as_str)
                .chain(words)
                .any(|name| name_key(name).starts_with(&key))
        };
        let games = System::all().iter().filter(is_meant);
        choices.extend(games.map(|system| {
            ChoiceDraft::new(
                format!("{} # {}", system.example, system.game),
                &system.example,
            )
        }));
    }
    choices
}
