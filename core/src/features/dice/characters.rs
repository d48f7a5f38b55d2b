//! `/character`: a named set of macros, of which one is in use on each server.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;
use tablewright_table::creature::LONGEST_NAME;
use tablewright_table::names::starts_words;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, length, name_id, nearest};

use super::character_rolls;
use super::controls::{ASK_CHARACTER, POST_PANEL, ROLL_MACRO, SAVE_CHARACTER, USE_CHARACTER};
use super::options::{NAME, ROLLS};
use super::saved_characters::{Character, CharacterSet};
use crate::framework::location::add_fitted_buttons;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, DocumentKind, Feature, Param, Refusal,
    Response, refuse,
};
use crate::reply::{ChoiceDraft, Family, Input, Reply};

pub(crate) const FEATURE: Feature = Feature {
    group: Some("character"),
    commands: &[SAVE, USE, LIST, DELETE],
    controls: &[
        ASK_CHARACTER.handled_by(ask),
        SAVE_CHARACTER.handled_by(save).private().writes(),
        USE_CHARACTER.handled_by(use_chosen).private().writes(),
    ],
    documents: &[DocumentKind::of::<CharacterSet>()],
    result: &[(
        "characters in_use",
        "Each name with its rolls, and the name of the one in use",
    )],
    ..Feature::EMPTY
};

const SAVED_NAME: Param<String> = NAME.suggesting(suggest);

const SAVE: CommandSpec = CommandSpec::new("character save", save)
    .options(&[NAME.spec, ROLLS.required().spec])
    .examples(&["/character save Mira rolls:init +3; dex +3; dagger 1d4+3; hp 31"])
    .private()
    .writes();
const USE: CommandSpec = CommandSpec::new("character use", use_named)
    .options(&[SAVED_NAME.spec])
    .examples(&["/character use Mira", "/character use none"])
    .private()
    .writes();
const LIST: CommandSpec = CommandSpec::new("character list", list)
    .examples(&["/character list"])
    .private();
const DELETE: CommandSpec = CommandSpec::new("character delete", delete)
    .options(&[SAVED_NAME.spec])
    .examples(&["/character delete Mira"])
    .private()
    .writes();

const MOST_CHARACTERS: usize = 25;
const LONGEST_LISTED: usize = 50;

#[derive(Serialize)]
struct CharacterResult {
    characters: BTreeMap<String, IndexMap<String, String>>,
    in_use: Option<String>,
}

fn save(context: &mut Context, args: &Args) -> Answer {
    let name = args.require(NAME)?;
    let typed = args.get(ROLLS).unwrap_or_default();
    if length(&name) > LONGEST_NAME {
        return Err(refuse(
            Code::Limit,
            msg!("creature-name-too-long", most = LONGEST_NAME),
        ));
    }
    let fix = ASK_CHARACTER
        .id()
        .with(NAME, &name)
        .with(ROLLS, &typed)
        .button(msg!("fix-it"));
    let rolls = character_rolls::read(context, &typed).map_err(|error| error.with_button(fix))?;

    let mut set = CharacterSet::load(context)?;
    let id = name_id(&name);
    let replaced = set.characters.insert(
        id.clone(),
        Character {
            name: name.clone(),
            rolls,
        },
    );
    if set.characters.len() > MOST_CHARACTERS {
        return Err(refuse(
            Code::Limit,
            msg!("character-no-room", most = MOST_CHARACTERS),
        ));
    }
    set.in_use.insert(context.caller.place(), id.clone());
    set.save(context)?;

    let mut reply = view(context, &set, msg!("character-saved", name = &name));
    let kept = &set.characters[&id].rolls;
    let mut dropped = replaced.map(|old| old.rolls).unwrap_or_default();
    dropped.retain(|name, _| !kept.contains_key(name));
    if !dropped.is_empty() {
        let both = SAVE_CHARACTER
            .id()
            .with(NAME, &name)
            .with(ROLLS, as_typed(dropped.iter().chain(kept)));
        add_fitted_buttons(
            &mut reply,
            vec![both.button(msg!("character-keep-dropped"))],
        );
    }
    reply.field(
        msg!("character-dropped"),
        Text::lines(
            dropped
                .iter()
                .map(|(name, dice)| Text::code(&format!("{name} {dice}"))),
        ),
    );
    Ok(Response::Message(reply))
}

/// The form starts with the rolls that the button carries, or else the saved ones.
fn ask(context: &mut Context, args: &Args) -> Answer {
    let name = args.require(NAME)?;
    let rolls = match args.get(ROLLS) {
        Some(rolls) => rolls,
        None => {
            let set = CharacterSet::load(context)?;
            as_typed(set.characters[&find(&set, &name)?].rolls.iter())
        }
    };
    let form = SAVE_CHARACTER.id().with(NAME, &name).form(name.into());
    let form = form.ask(ROLLS.name(), Input::Paragraph, msg!("character-question"));
    Ok(Response::Form(form.filled_with(rolls)))
}

fn as_typed<'a>(rolls: impl Iterator<Item = (&'a String, &'a String)>) -> String {
    rolls
        .map(|(name, dice)| format!("{name} = {dice};"))
        .join("\n")
}

/// The id of the character with this name, or of the only one that it is short for.
fn find(set: &CharacterSet, typed: &str) -> Result<String, Refusal> {
    let id = name_id(typed);
    if set.characters.contains_key(&id) {
        return Ok(id);
    }
    let fitting = set
        .characters
        .iter()
        .filter(|(_, character)| starts_words(typed, &character.name));
    if let Ok((id, _)) = fitting.exactly_one() {
        return Ok(id.clone());
    }
    let names = set
        .characters
        .iter()
        .map(|(id, character)| (id, &character.name));
    let near = Text::did_you_mean(nearest(typed, names, 2));
    Err(Refusal::of(
        Code::Character,
        msg!("character-unknown", name = Text::quoted(typed)).then(near),
    ))
}

fn use_named(context: &mut Context, args: &Args) -> Answer {
    put_in_use(context, &args.require(NAME)?).map(Response::Message)
}

fn use_chosen(context: &mut Context, args: &Args) -> Answer {
    put_in_use(context, args.choice()?).map(Response::Update)
}

fn put_in_use(context: &mut Context, name: &str) -> Result<Reply, CommandError> {
    let mut set = CharacterSet::load(context)?;
    let place = context.caller.place();
    if Keyword::None.is(name) && !set.characters.contains_key(&name_id(name)) {
        set.in_use.remove(&place);
    } else {
        set.in_use.insert(place, find(&set, name)?);
    }
    set.save(context)?;
    Ok(view(context, &set, playing(context, &set)))
}

fn list(context: &mut Context, _: &Args) -> Answer {
    let set = CharacterSet::load(context)?;
    Ok(Response::Message(view(
        context,
        &set,
        playing(context, &set),
    )))
}

fn delete(context: &mut Context, args: &Args) -> Answer {
    let mut set = CharacterSet::load(context)?;
    let id = find(&set, &args.require(NAME)?)?;
    let old = set.characters.remove(&id).ok_or_else(Refusal::outdated)?;
    set.in_use.retain(|_, used| *used != id);
    set.save(context)?;

    let mut reply = Reply::new(
        context.language,
        Family::Dice,
        msg!("macro-deleted", name = &old.name),
    );
    reply.line(Text::code_block(as_typed(old.rolls.iter()).lines()));
    Ok(Response::Message(reply.with_result(result(context, &set))))
}

fn playing(context: &Context, set: &CharacterSet) -> Text {
    match set.used_in(context.caller.place()) {
        Some(character) => msg!("character-in-use", name = &character.name),
        None => msg!("character-none-in-use"),
    }
}

/// The character in use with its rolls, and a menu of the others.
fn view(context: &Context, set: &CharacterSet, title: Text) -> Reply {
    let mut reply = Reply::new(context.language, Family::Dice, title);
    let in_use = set.used_in(context.caller.place());
    if let Some(character) = in_use {
        for (name, dice) in &character.rolls {
            reply.line(msg!(
                "macro-line",
                name = name,
                dice = Text::code(&clip(dice, LONGEST_LISTED))
            ));
        }
        reply.buttons([
            POST_PANEL.id().button(msg!("character-panel")),
            ASK_CHARACTER
                .id()
                .with(NAME, &character.name)
                .button(msg!("edit")),
        ]);
        let rolls = character
            .rolls
            .iter()
            .map(|(name, dice)| ChoiceDraft::of(name).detail(dice));
        reply.menu(ROLL_MACRO.id(), &msg!("macro-menu"), rolls);
    } else if set.characters.is_empty() {
        reply.line(msg!("character-none-yet"));
    }

    let names = set.characters.values().map(|character| &character.name);
    let others = names
        .filter(|&name| in_use.is_none_or(|used| used.name != *name))
        .collect_vec();
    reply.field(msg!("character-others"), Text::list(others.clone()));
    reply.menu(
        USE_CHARACTER.id(),
        &msg!("character-menu"),
        others.into_iter().map(ChoiceDraft::of),
    );
    reply.with_result(result(context, set))
}

fn result(context: &Context, set: &CharacterSet) -> CharacterResult {
    let characters = set.characters.values().cloned();
    CharacterResult {
        characters: characters
            .map(|character| (character.name, character.rolls))
            .collect(),
        in_use: set
            .used_in(context.caller.place())
            .map(|character| character.name.clone()),
    }
}

fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let set = CharacterSet::load(context).unwrap_or_default();
    ChoiceDraft::matching(
        typed,
        set.characters.into_values().map(|character| character.name),
    )
}
