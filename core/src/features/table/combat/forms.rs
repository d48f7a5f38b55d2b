//! The forms that a fight's buttons open.

use tablewright_table::creature::Creature;
use tablewright_text::i18n::{Text, msg};

use super::controls::{
    ACTION, ADD, AMOUNT, ATTACK, CHARACTER, CONDITION, CREATURE, CREATURES, DAMAGE, EDIT, FIGURE,
    HEAL, JOIN, LACKS, PUT_ON, ROUNDS, TEXT, TO, WHOM,
};
use super::open::OpenFight;
use super::targets;
use crate::features::dice::saved_characters;
use crate::features::table::habits::{Occasion, Question};
use crate::framework::board::HERE;
use crate::framework::{Answer, Args, Code, Context, Response, refuse};
use crate::reply::Input;

pub(super) fn creatures(context: &mut Context, args: &Args) -> Answer {
    OpenFight::going_on(context)?.require_game_master()?;
    let form = ADD
        .id()
        .with_some(HERE, args.get(HERE))
        .form(msg!("combat-add"));
    let form = form.ask(
        CREATURES.name(),
        Input::Paragraph,
        msg!("combat-creatures-question"),
    );
    Ok(Response::Form(
        form.filled_with(args.get(TEXT).unwrap_or_default()),
    ))
}

/// It starts with the player's last line, or else their character's name.
pub(super) fn character(context: &mut Context, args: &Args) -> Answer {
    let is_in = OpenFight::going_on(context)?.own_entry().is_some();
    let character = saved_characters::in_use(context)?;
    let last = Occasion::new(context, character.as_ref(), Question::Join).last_answer(context)?;
    // Someone who is in already must not get their hit points back by a slip.
    let has_hit_points = character
        .as_ref()
        .is_some_and(|character| character.health().most.is_some());
    let usual = last
        .filter(|_| !is_in && !has_hit_points)
        .or(character.map(|character| character.name));

    let form = JOIN
        .id()
        .with_some(HERE, args.get(HERE))
        .form(msg!("combat-join"));
    let form = form.ask(
        CHARACTER.name(),
        Input::Optional,
        msg!("combat-character-question"),
    );
    Ok(Response::Form(
        form.filled_with(args.get(TEXT).or(usual).unwrap_or_default()),
    ))
}

pub(super) fn edit(context: &mut Context, args: &Args) -> Answer {
    let open = OpenFight::going_on(context)?;
    open.require_game_master()?;
    let name = args.choice()?;
    let Some(fighter) = open.fighters().iter().find(|fighter| fighter.name == name) else {
        return Err(refuse(
            Code::Combat,
            msg!("combat-unknown", name = Text::quoted(name)),
        ));
    };
    let line = Creature {
        name: fighter.name.clone(),
        initiative: Some(fighter.initiative),
        tiebreak: fighter.tiebreak,
        hit_points: fighter.health.current().map(|current| current.to_string()),
        most_hit_points: fighter.health.most,
        armour: fighter.armour,
        ..Creature::default()
    };
    let form = EDIT.id().with(HERE, true).form(name.into());
    let form = form.ask(CREATURE.name(), Input::Line, msg!("combat-edit-question"));
    Ok(Response::Form(form.filled_with(line.to_string())))
}

/// From the menu, the target is filled in.
pub(super) fn damage(context: &mut Context, args: &Args) -> Answer {
    OpenFight::going_on(context)?.require_in_fight()?;
    let form = DAMAGE.id().with(HERE, true).form(msg!("combat-damage"));
    let form = form.ask(AMOUNT.name(), Input::Line, msg!("combat-amount-question"));
    let form = form.ask(TO.name(), Input::Line, msg!("combat-to-question"));
    Ok(Response::Form(
        form.filled_with(args.choice().unwrap_or_default()),
    ))
}

pub(super) fn heal(context: &mut Context, _: &Args) -> Answer {
    let open = OpenFight::going_on(context)?;
    open.require_in_fight()?;
    let form = HEAL.id().with(HERE, true).form(msg!("combat-heal"));
    let form = form.ask(AMOUNT.name(), Input::Line, msg!("combat-amount-question"));
    let form = form.ask(TO.name(), Input::Line, msg!("combat-to-question"));
    Ok(Response::Form(form.filled_with(
        targets::names(&open, open.own_entry().as_slice()).concat(),
    )))
}

pub(super) fn condition(context: &mut Context, _: &Args) -> Answer {
    OpenFight::going_on(context)?.require_in_fight()?;
    let form = PUT_ON.id().with(HERE, true).form(msg!("combat-condition"));
    let form = form.ask(
        CONDITION.name(),
        Input::Line,
        msg!("combat-condition-question"),
    );
    let form = form.ask(TO.name(), Input::Line, msg!("combat-to-question"));
    Ok(Response::Form(form.ask(
        ROUNDS.name(),
        Input::Optional,
        msg!("combat-rounds-question"),
    )))
}

/// After a target was found to lack a number, it asks for that too.
pub(super) fn attack(context: &mut Context, args: &Args) -> Answer {
    OpenFight::going_on(context)?.require_in_fight()?;
    let form = ATTACK.id().form(msg!("combat-attack"));
    let form = form
        .ask(ACTION.name(), Input::Line, msg!("combat-action-question"))
        .filled_with(args.get(TEXT).unwrap_or_default());
    let form = form
        .ask(TO.name(), Input::Line, msg!("combat-to-question"))
        .filled_with(args.get(WHOM).unwrap_or_default());
    Ok(Response::Form(match args.get(LACKS).as_deref() {
        None => form,
        Some("ac") => form.ask(FIGURE.name(), Input::Line, msg!("combat-armour-question")),
        Some(_) => form.ask(FIGURE.name(), Input::Line, msg!("combat-save-question")),
    }))
}
