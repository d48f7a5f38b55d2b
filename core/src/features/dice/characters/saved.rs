//! Saving, choosing, listing and deleting characters.

use itertools::Itertools;
use tablewright_table::creature::LONGEST_NAME;
use tablewright_table::names::starts_words;
use tablewright_table::sheet::Character;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, length, name_id, nearest};

use super::result::result;
use super::{sheet, typed};
use crate::features::dice::controls::{
    ASK_CHARACTER, POST_PANEL, ROLL_MACRO, SAVE_CHARACTER, SHOW_SHEET, USE_CHARACTER,
};
use crate::features::dice::options::{GAME, NAME, ROLLS};
use crate::features::dice::saved_characters::CharacterSet;
use crate::framework::location::add_fitted_buttons;
use crate::framework::{Answer, Args, Code, CommandError, Context, Refusal, Response, refuse};
use crate::reply::{ChoiceDraft, Family, Input, Reply};

const MOST_CHARACTERS: usize = 25;
const LONGEST_LISTED: usize = 50;

pub(super) fn save(context: &mut Context, args: &Args) -> Answer {
    let name = args.require(NAME)?;
    let text = args.get(ROLLS).unwrap_or_default();
    if length(&name) > LONGEST_NAME {
        return Err(refuse(
            Code::Limit,
            msg!("creature-name-too-long", most = LONGEST_NAME),
        ));
    }
    let mut set = CharacterSet::load(context)?;
    let old = set
        .characters
        .get(&name_id(&name))
        .cloned()
        .unwrap_or_default();
    let fix = ASK_CHARACTER
        .id()
        .with(NAME, &name)
        .with(ROLLS, &text)
        .with_some(GAME, args.get(GAME))
        .button(msg!("fix-it"));
    let character = Character {
        name: name.clone(),
        ..typed::read(context, &text, args.get(GAME), &old)
            .map_err(|error| error.with_button(fix))?
    };
    let (kept, dropped) = (character.as_typed(), dropped(&old, &character));
    play(context, &mut set, character)?;

    let mut reply = view(context, &set, msg!("character-saved", name = &name));
    if !dropped.is_empty() {
        let both = SAVE_CHARACTER
            .id()
            .with(NAME, &name)
            .with(ROLLS, as_typed(&[&dropped[..], &kept].concat()));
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
                .map(|line| Text::code(&line.replacen(" = ", " ", 1))),
        ),
    );
    Ok(Response::Message(reply))
}

/// The lines of what the old character had and the new one has not.
fn dropped(old: &Character, new: &Character) -> Vec<String> {
    let mut lost = old.clone();
    lost.rolls
        .retain(|name, _| !new.rolls.contains_key(name) && !new.numbers.contains_key(name));
    lost.numbers
        .retain(|name, _| !new.numbers.contains_key(name) && !new.rolls.contains_key(name));
    lost.ranks.retain(|name, _| !new.ranks.contains_key(name));
    lost.state
        .counters
        .retain(|name, _| !new.state.counters.contains_key(name));
    lost.defences
        .0
        .retain(|defence| !new.defences.0.contains(defence));
    lost.as_typed()
}

/// Saves a character in the place of any of its name, as the one in use here.
pub(super) fn play(
    context: &mut Context,
    set: &mut CharacterSet,
    character: Character,
) -> Result<(), CommandError> {
    let id = name_id(&character.name);
    set.characters.insert(id.clone(), character);
    if set.characters.len() > MOST_CHARACTERS {
        return Err(refuse(
            Code::Limit,
            msg!("character-no-room", most = MOST_CHARACTERS),
        ));
    }
    set.undo.steps.retain(|(changed, _)| *changed != id);
    set.in_use.insert(context.caller.place(), id);
    set.save(context)
}

fn as_typed(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line};")).join("\n")
}

/// The form starts with the rolls that the button carries, or else the saved ones.
pub(super) fn ask(context: &mut Context, args: &Args) -> Answer {
    let name = args.require(NAME)?;
    let rolls = match args.get(ROLLS) {
        Some(rolls) => rolls,
        None => {
            let set = CharacterSet::load(context)?;
            as_typed(&set.characters[&find(&set, &name)?].as_typed())
        }
    };
    let form = SAVE_CHARACTER
        .id()
        .with(NAME, &name)
        .with_some(GAME, args.get(GAME))
        .form(name.into());
    let form = form.ask(ROLLS.name(), Input::Paragraph, msg!("character-question"));
    Ok(Response::Form(form.filled_with(rolls)))
}

/// The id of the character with this name, or of the only one that it is short for.
pub(super) fn find(set: &CharacterSet, typed: &str) -> Result<String, Refusal> {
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

pub(super) fn use_named(context: &mut Context, args: &Args) -> Answer {
    put_in_use(context, &args.require(NAME)?).map(Response::Message)
}

pub(super) fn use_chosen(context: &mut Context, args: &Args) -> Answer {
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

pub(super) fn list(context: &mut Context, _: &Args) -> Answer {
    let set = CharacterSet::load(context)?;
    Ok(Response::Message(view(
        context,
        &set,
        playing(context, &set),
    )))
}

pub(super) fn delete(context: &mut Context, args: &Args) -> Answer {
    let mut set = CharacterSet::load(context)?;
    let id = find(&set, &args.require(NAME)?)?;
    let old = set.characters.remove(&id).ok_or_else(Refusal::outdated)?;
    set.in_use.retain(|_, used| *used != id);
    set.undo.steps.retain(|(changed, _)| *changed != id);
    set.save(context)?;

    let mut reply = Reply::new(
        context.language,
        Family::Dice,
        msg!("macro-deleted", name = &old.name),
    );
    reply.line(Text::code_block(as_typed(&old.as_typed()).lines()));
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
        reply.lines(sheet::summary(character));
        reply.lines(sheet::figures(character));
        for (name, dice) in sheet::saved(character) {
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
            SHOW_SHEET.id().button(msg!("character-sheet")),
        ]);
        let rolls = sheet::saved(character).map(|(name, dice)| ChoiceDraft::of(name).detail(dice));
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

pub(super) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let set = CharacterSet::load(context).unwrap_or_default();
    ChoiceDraft::matching(
        typed,
        set.characters.into_values().map(|character| character.name),
    )
}
