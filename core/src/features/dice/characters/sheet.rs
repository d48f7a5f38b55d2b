//! A character's sheet, on one screen.

use itertools::Itertools;
use tablewright_table::sheet::Character;
use tablewright_table::words::Word;
use tablewright_text::clip;
use tablewright_text::i18n::{Text, msg};

use super::result::result;
use crate::features::dice::controls::{
    ASK_CHANGES, ASK_CHARACTER, REST, ROLL_SHEET, TRACK, UNDO_CHANGE,
};
use crate::features::dice::options::{CHANGES, LENGTH, NAME, STEP};
use crate::features::dice::saved_characters::CharacterSet;
use crate::framework::{Context, PAGE};
use crate::reply::{ChoiceDraft, Family, Reply};

const MOST_SKILLS_SHOWN: usize = 12;
const MOST_ROLLS_SHOWN: usize = 8;
const MOST_COUNTER_BUTTONS: usize = 4;
const IN_MENU: usize = 25;
const MOST_MENUS: usize = 3;

fn words(id: &str) -> String {
    id.replace('_', " ")
}

/// Its game and its scores, and the skills that it is trained in, or else best at.
pub(super) fn summary(character: &Character) -> Vec<Text> {
    let Some(rules) = character.rules() else {
        return Vec::new();
    };
    let level = character
        .numbers
        .get("level")
        .map(|&level| msg!("character-level", level = level));
    let scores = rules.scores.iter().filter_map(|id| {
        Some(format!(
            "{} {}",
            id.to_uppercase(),
            character.numbers.get(id)?
        ))
    });
    let is_shown = |id: &&str| {
        character.ranks.contains_key(*id)
            || character.numbers.contains_key(*id) && !rules.scores.iter().any(|score| score == id)
    };
    let skills = character
        .skills()
        .into_iter()
        .filter(is_shown)
        .filter_map(|id| Some((id, character.number(id)?)));
    let best = skills
        .sorted_by_key(|&(_, number)| -number)
        .take(MOST_SKILLS_SHOWN)
        .map(|(id, number)| format!("{} {}", words(id), rules.written(number)));
    let lines = [scores.collect_vec(), best.collect()]
        .into_iter()
        .filter(|line| !line.is_empty());
    [Text::join(
        " · ",
        [Text::from(&rules.game)].into_iter().chain(level),
    )]
    .into_iter()
    .chain(lines.map(|line| Text::join(" · ", line)))
    .collect()
}

pub(super) fn figures(character: &Character) -> Vec<Text> {
    let health = character.health();
    let hit_points = health.current().zip(health.most).map(|(current, most)| {
        Text::bold(msg!("combat-hit-points", current = current, most = most))
    });
    let temporary =
        (health.temporary > 0).then(|| msg!("combat-temporary", amount = health.temporary));
    let armour = character
        .armour()
        .map(|armour| msg!("combat-armour", armour = armour));
    let defences =
        (!character.defences.is_empty()).then(|| format!("{:#}", character.defences).into());
    let counters = character
        .state
        .counters
        .iter()
        .map(|(name, counter)| Text::from(format!("{name} {}/{}", counter.left, counter.most)));
    let lines = [
        [hit_points, temporary, armour, defences]
            .into_iter()
            .flatten()
            .collect_vec(),
        counters.collect(),
    ];
    lines
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(|line| Text::join(" · ", line))
        .collect()
}

pub(super) fn saved(character: &Character) -> impl Iterator<Item = (&String, &String)> {
    character
        .rolls
        .iter()
        .filter(|(name, _)| !Word::HitPoints.is(name) && !Word::Armour.is(name))
}

pub(super) fn view(
    context: &Context,
    set: &CharacterSet,
    character: &Character,
    title: Text,
) -> Reply {
    let mut reply = Reply::new(context.language, Family::Dice, title);
    reply.private = true;
    reply.lines(figures(character));
    reply.paragraph(summary(character));

    reply.paragraph(saved(character).take(MOST_ROLLS_SHOWN).map(|(name, dice)| {
        msg!(
            "macro-line",
            name = words(name),
            dice = Text::code(&clip(dice.trim_start_matches("attack "), 40))
        )
    }));

    add_changes(&mut reply, set, character);
    add_rolls(&mut reply, character);
    reply.with_result(result(context, set))
}

fn add_changes(reply: &mut Reply, set: &CharacterSet, character: &Character) {
    let name = &character.name;
    let spendable = character
        .state
        .counters
        .iter()
        .filter(|(_, counter)| counter.left > 0)
        .map(|(counter, _)| format!("{counter} -1"))
        .collect_vec();
    let track = TRACK.id().with(NAME, name);
    let buttons = spendable
        .iter()
        .map(|change| (track.clone().with(CHANGES, change), change));
    if spendable.len() <= MOST_COUNTER_BUTTONS && buttons.clone().all(|(id, _)| id.fits()) {
        reply.buttons(buttons.map(|(id, change)| id.button(change)));
    } else {
        reply.menu(
            track.clone(),
            &msg!("character-spend-menu"),
            spendable.iter().map(ChoiceDraft::of),
        );
    }
    let can_undo = set.undo.steps.last().is_some_and(|(id, _)| {
        set.characters
            .get(id)
            .is_some_and(|changed| changed.name == *name)
    });
    let rest = |length: &'static str| {
        REST.id()
            .with(NAME, name)
            .with(LENGTH, length)
            .button(msg!("character-rest"[length]))
    };
    reply.buttons([
        ASK_CHANGES
            .id()
            .with(NAME, name)
            .button(msg!("character-track")),
        rest("short"),
        rest("long"),
        UNDO_CHANGE
            .id()
            .with(STEP, set.undo.changes)
            .button(msg!("undo"))
            .enabled(can_undo),
        ASK_CHARACTER.id().with(NAME, name).button(msg!("edit")),
    ]);
}

fn add_rolls(reply: &mut Reply, character: &Character) {
    let name = &character.name;
    let derived = character.derived("");
    let skills = derived
        .iter()
        .filter(|(id, _)| !character.rolls.contains_key(*id));
    let rolls = saved(character).chain(skills).collect_vec();
    for (page, rolls) in (1usize..).zip(rolls.chunks(IN_MENU).take(MOST_MENUS)) {
        let ends = [rolls.first(), rolls.last()]
            .map(|roll| roll.map(|(id, _)| words(id)).unwrap_or_default());
        let choices = rolls
            .iter()
            .map(|(id, dice)| ChoiceDraft::new(words(id), *id).detail(*dice));
        reply.menu(
            ROLL_SHEET.id().with(NAME, name).with(PAGE, page),
            &msg!("character-roll-menu", first = &ends[0], last = &ends[1]),
            choices,
        );
    }
}
