//! `/macro`: names for dice.

use itertools::Itertools;
use serde::Serialize;
use tablewright_dice::parse::{Grammar, Macros, is_free_name, mentions};
use tablewright_table::damage::DamageType;
use tablewright_table::stat::Stat;
use tablewright_table::words::Word;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, fold, fold_char, length};

use super::controls::{MACRO_PAGE, ROLL_MACRO, SAVE_MACRO};
use super::options::NAME;
use super::roll::{Audience, roll_by_control};
use super::saved_macros::MacroSet;
use super::{notation, saved_characters};
use crate::framework::collection::{self, Owner, SERVER};
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, DocumentKind, Feature, PAGE, Page,
    Param, Response, refuse,
};
use crate::reply::{ChoiceDraft, Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("macro"),
    commands: &[SAVE, LIST, DELETE],
    controls: &[
        MACRO_PAGE.handled_by(turn_page).private(),
        ROLL_MACRO.handled_by(roll),
        SAVE_MACRO.handled_by(save).private().writes(),
    ],
    documents: &[DocumentKind::of::<MacroSet>()],
    result: &[("macros", "Each name with its expression")],
    ..Feature::EMPTY
};

/// It may be left out, because the name can be `smite = 2d8`.
const DICE: Param<String> = Param::text("expression");

const SAVE: CommandSpec = CommandSpec::new("macro save", save)
    .options(&[
        NAME.spec,
        DICE.suggesting(notation::suggest).spec,
        SERVER.spec,
    ])
    .examples(&["/macro save smite 2d8+1d6", "/macro save dex +3"])
    .private()
    .writes();

const LIST: CommandSpec = CommandSpec::new("macro list", list)
    .options(&[SERVER.spec])
    .examples(&["/macro list"])
    .private();

const DELETE: CommandSpec = CommandSpec::new("macro delete", delete)
    .options(&[NAME.suggesting(suggest_name).spec, SERVER.spec])
    .examples(&["/macro delete smite"])
    .private()
    .writes();

const LONGEST_NAME: usize = 32;
const MACROS_ON_PAGE: usize = 20;
const LONGEST_LISTED: usize = 100;

#[derive(Serialize)]
struct MacroResult {
    macros: Macros,
}

/// Whether it stands between a name and its dice.
pub(super) fn is_name_mark(c: char) -> bool {
    matches!(fold_char(c), Some('=' | ':'))
}

/// `Hunter's Mark` is `hunters_mark`.
fn stored_name(typed: &str) -> String {
    fold(typed).replace('\'', "").split_whitespace().join("_")
}

/// Whether it can be in a name of several words.
pub(super) fn is_in_words(c: char) -> bool {
    c.is_alphabetic() || matches!(fold_char(c), Some(' ' | '_' | '\''))
}

/// The name as it is stored, if a macro can have it.
pub(super) fn read_name(typed: &str) -> Result<String, CommandError> {
    let name = stored_name(typed);
    if length(&name) > LONGEST_NAME || !is_free_name(&name) {
        return Err(refuse(
            Code::Macro,
            msg!(
                "macro-bad-name",
                name = Text::quoted(&name),
                most = LONGEST_NAME
            ),
        ));
    }
    Ok(name)
}

/// Reads `smite 2d8`, `smite = 2d8` or `smite: 2d8`, however it is spread over the two options.
fn name_and_dice(
    context: &Context,
    name: &str,
    dice: Option<String>,
) -> Result<(String, String), CommandError> {
    if dice.is_none()
        && !name.contains('=')
        && let Some(action) = notation::reader(context, Grammar::Whole)
            .action_name(name)
            .filter(|action| !action.is_empty())
    {
        return Ok((read_name(&action.replace('-', " "))?, name.into()));
    }
    // Words before an equals sign are all the name, as in `fire bolt = 2d10`.
    let whole = format!("{name} {}", dice.as_deref().unwrap_or_default());
    if let Some((words, dice)) = whole.split_once('=')
        && words.chars().all(is_in_words)
        && !dice.trim().is_empty()
    {
        return Ok((read_name(words)?, dice.trim().into()));
    }
    let end = name.find(|c: char| is_name_mark(c) || (c.is_whitespace() && dice.is_none()));
    let end = end.map(|end| {
        if dice.is_none() {
            name_end(context, name, end)
        } else {
            end
        }
    });
    let (name, start) = name.split_at(end.unwrap_or(name.len()));
    let name = read_name(name)?;

    let dice = format!("{start} {}", dice.unwrap_or_default());
    match dice.trim_start().trim_start_matches(is_name_mark).trim() {
        "" => Err(refuse(Code::Usage, msg!("macro-needs-dice"))),
        dice => Ok((name, dice.to_owned())),
    }
}

/// Where the name in `sneak attack 3d6` ends, given where its first word does. A word that changes
/// the dice, or is their type, belongs to them, but not the `fire` of `wall of fire`.
fn name_end(context: &Context, line: &str, first_end: usize) -> usize {
    let plain_end = line.find(|c| !is_in_words(c)).unwrap_or(line.len());
    let end = line[..plain_end].rfind(' ').unwrap_or(0).max(first_end);
    let read = |text: &str| {
        let mut dice = notation::reader(context, Grammar::Whole).read(text).ok()?;
        for part in &mut dice.parts {
            part.label = None;
        }
        Some(dice)
    };
    let (words, dice) = (&line[first_end..end], read(&line[end..]));
    // Before a bonus, the word may be a macro that is added to.
    let is_attack = Stat::named(words.trim()).is_none()
        && dice
            .iter()
            .flat_map(|dice| &dice.parts)
            .any(|part| part.game().is_some_and(|game| game.damage.is_some()));
    let is_name = dice.is_some()
        && dice == read(&line[first_end..])
        && (DamageType::last_in(words).is_none() || words.split(' ').any(|word| Word::Of.is(word)))
        && (is_attack || !line[end..].trim_start().starts_with(['+', '-']));
    if is_name && read_name(&line[..end]).is_ok() {
        end
    } else {
        first_end
    }
}

fn save(context: &mut Context, args: &Args) -> Answer {
    let (name, typed) = name_and_dice(context, &args.require(NAME)?, args.get(DICE))?;
    let owner = Owner::to_change::<MacroSet>(context, args.flag(SERVER))?;
    let mut saved = collection::load::<MacroSet>(context, owner)?;
    let replaced = saved.remove(&name);
    if replaced.is_none() && saved.len() >= context.limits.macros {
        return Err(refuse(
            Code::Limit,
            msg!("macro-no-room", most = context.limits.macros).naming_limit("macros"),
        ));
    }
    // A server's macro must work for everyone, so it cannot lean on the caller's own.
    let (mut in_reach, title) = match owner {
        Owner::User(_) => (
            collection::of_server::<MacroSet>(context)?,
            msg!("macro-saved", name = &name),
        ),
        Owner::Server(_) => (Macros::new(), msg!("macro-saved-for-server", name = &name)),
    };
    in_reach.extend(saved.clone());
    // Its old text shows a circle for what it is, where no text would be an unknown name.
    in_reach.extend(replaced.clone().map(|old| (name.clone(), old)));
    let again =
        |label, dice: &str| Correction::setting(label, NAME.name(), &name).and(DICE.name(), dice);
    let reader = notation::reader(context, Grammar::Whole).with_macros(&in_reach);
    let text = reader
        .for_macro(&name, &typed)
        .map_err(|error| notation::question(&error, &typed).map_corrections(again))?;
    in_reach.insert(name.clone(), text.clone());
    let dice = notation::reader(context, Grammar::Whole)
        .with_macros(&in_reach)
        .read(&name)?;
    saved.insert(name.clone(), text);
    collection::save::<MacroSet>(context, owner, saved.clone())?;

    let mut reply = Reply::new(context.language, Family::Dice, title);
    reply.line(msg!(
        "macro-rolls",
        line = Text::code(&format!("/roll {name}")),
        dice = Text::code(&dice.to_string())
    ));
    reply.lines(replaced.map(|old| msg!("macro-was", dice = Text::code(&old))));
    let character =
        saved_characters::in_use(context)?.filter(|character| character.rolls.contains_key(&name));
    reply.lines(character.map(|character| msg!("macro-behind-character", name = character.name)));
    Ok(Response::Message(
        reply.with_result(MacroResult { macros: saved }),
    ))
}

fn delete(context: &mut Context, args: &Args) -> Answer {
    let name = stored_name(&args.require(NAME)?);
    let owner = Owner::to_change::<MacroSet>(context, args.flag(SERVER))?;
    let mut saved = collection::load::<MacroSet>(context, owner)?;
    let old = collection::take::<MacroSet>(context, owner, &mut saved, &name)?;
    collection::save::<MacroSet>(context, owner, saved.clone())?;

    let mut reply = Reply::new(
        context.language,
        Family::Dice,
        msg!("macro-deleted", name = &name),
    );
    reply.line(msg!("macro-was", dice = Text::code(&old)));
    let users = saved
        .iter()
        .filter(|(_, body)| mentions(body, &name))
        .map(|(user, _)| user);
    reply.field(msg!("macro-still-named-by"), Text::list(users));
    Ok(Response::Message(
        reply.with_result(MacroResult { macros: saved }),
    ))
}

fn list(context: &mut Context, args: &Args) -> Answer {
    list_page(context, args.flag(SERVER), 1).map(Response::Message)
}

fn turn_page(context: &mut Context, args: &Args) -> Answer {
    list_page(context, args.flag(SERVER), args.get(PAGE).unwrap_or(1)).map(Response::Update)
}

fn list_page(
    context: &mut Context,
    server_only: bool,
    number: usize,
) -> Result<Reply, CommandError> {
    let own = if server_only {
        Macros::new()
    } else {
        collection::of_caller::<MacroSet>(context)?
    };
    let mut macros = collection::of_server::<MacroSet>(context)?;
    macros.extend(own.clone());

    let title = if server_only {
        msg!("macro-list-of-server")
    } else {
        msg!("macro-list")
    };
    let mut reply = Reply::new(context.language, Family::Dice, title);
    let all = macros.iter().collect_vec();
    if all.is_empty() {
        reply.line(msg!("macro-none-yet"));
    }
    let page = Page::of(&all, MACROS_ON_PAGE, number);
    for &(name, body) in page.entries {
        let dice = Text::code(&clip(body, LONGEST_LISTED));
        reply.line(if server_only || own.contains_key(name) {
            msg!("macro-line", name = name, dice = dice)
        } else {
            msg!("macro-line-of-server", name = name, dice = dice)
        });
    }
    if page
        .entries
        .iter()
        .any(|(_, body)| length(body) > LONGEST_LISTED)
    {
        reply.attach(
            "macros.txt",
            all.iter()
                .map(|(name, body)| format!("{name}: {body}"))
                .join("\n"),
        );
    }
    let choices = page
        .entries
        .iter()
        .map(|&(name, body)| ChoiceDraft::of(name).detail(body));
    reply.menu(ROLL_MACRO.id(), &msg!("macro-menu"), choices);
    page.add_buttons(&mut reply, |number| {
        MACRO_PAGE.id().with(PAGE, number).with(SERVER, server_only)
    });
    Ok(reply.with_result(MacroResult { macros }))
}

fn roll(context: &mut Context, args: &Args) -> Answer {
    let notation = notation::parse(context, args.choice()?, Grammar::Whole)?;
    roll_by_control(context, &notation, Audience::Everyone)
}

fn suggest_name(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let saved = Owner::to_change::<MacroSet>(context, args.flag(SERVER))
        .and_then(|owner| collection::load::<MacroSet>(context, owner));
    saved
        .unwrap_or_default()
        .into_keys()
        .filter(|name| name.contains(&fold(typed)))
        .map(ChoiceDraft::of)
        .collect()
}
