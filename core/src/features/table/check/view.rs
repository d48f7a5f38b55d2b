//! The board of a group roll, and its JSON result.

use serde::Serialize;
use tablewright_dice::systems::Outcome;
use tablewright_table::group_roll::{Entry, GroupRoll};
use tablewright_text::clip;
use tablewright_text::i18n::{Language, Text, msg};

use super::controls::{
    ASK_MODIFIER, ASK_MONSTERS, ASKER, BY, FROM, OWN_MODIFIER, START_FIGHT, STEP,
};
use crate::framework::ID;
use crate::reply::{ButtonDraft, Family, Reply, Style};

const LONGEST_NAME_IN_TITLE: usize = 20;

pub(super) fn board(language: Language, id: &str, roll: &GroupRoll) -> Reply {
    let mut reply = Reply::new(language, Family::Dice, title(roll));
    let dice = Text::code(&roll.dice);
    let passing = roll.target.map(|target| {
        if roll.is_under {
            msg!("check-target-under", target = target)
        } else {
            msg!("check-target", target = target)
        }
    });
    // Characters bring their own game's dice.
    let are_own = !roll.is_game
        && roll
            .entries
            .first()
            .is_some_and(|_| roll.entries.iter().all(|entry| entry.outcome.is_some()))
        && passing.is_none();
    reply.line(if are_own {
        msg!("check-instruction-own")
    } else if roll.asks_for_skill() {
        msg!("check-instruction-under", dice = dice)
    } else if roll.is_game {
        msg!("check-instruction-game", dice = dice).then(passing)
    } else {
        msg!("check-instruction", dice = dice).then(passing)
    });
    for (index, entry) in roll.entries.iter().enumerate() {
        let line = entry_line(roll, entry);
        let has_turn = roll.turn.is_some_and(|turn| turn.entry == index);
        reply.line(if has_turn {
            msg!("check-entry-with-turn", entry = line)
        } else {
            line
        });
    }
    reply.buttons(buttons(id, roll));
    reply.with_result(CheckResult::new(roll))
}

fn title(roll: &GroupRoll) -> Text {
    if roll
        .entries
        .iter()
        .any(|entry| roll.passes(entry).is_some())
    {
        let passed = roll
            .entries
            .iter()
            .filter(|entry| roll.passes(entry) == Some(true))
            .count();
        msg!(
            "check-title-passes",
            title = &roll.title,
            passed = passed,
            count = roll.entries.len()
        )
    } else if let Some(turn) = roll.turn
        && let Some(entry) = roll.entries.get(turn.entry)
    {
        let name = name(entry, LONGEST_NAME_IN_TITLE);
        msg!(
            "check-title-turn",
            title = &roll.title,
            round = turn.round,
            name = name
        )
    } else {
        Text::from(&roll.title)
    }
}

fn name(entry: &Entry, longest: usize) -> Text {
    if entry.is_anonymous {
        msg!("someone")
    } else {
        clip(&entry.name, longest).into()
    }
}

fn entry_line(roll: &GroupRoll, entry: &Entry) -> Text {
    let verdict = match roll.passes(entry) {
        Some(true) => "pass",
        Some(false) => "fail",
        None => "plain",
    };
    let outcome = entry.outcome.as_deref().and_then(Outcome::name_of);
    let dice = match entry.skill {
        Some(skill) => msg!(
            "dice-against",
            roll = Text::markdown(&entry.detail),
            target = skill
        ),
        None if entry.detail.is_empty() => msg!("check-not-rolled"),
        None => Text::markdown(&entry.detail),
    };
    msg!(
        "check-entry"[verdict],
        total = entry.total,
        name = name(entry, usize::MAX),
        dice = Text::join(" · ", outcome.into_iter().chain([dice]))
    )
}

fn buttons(id: &str, roll: &GroupRoll) -> Vec<ButtonDraft> {
    let mut buttons = vec![
        ASK_MODIFIER
            .id()
            .with(ID, id)
            .button(msg!("check-roll"))
            .style(Style::Primary),
    ];
    if let Some(asker) = roll.asker {
        buttons.push(
            ASK_MONSTERS
                .id()
                .with(ID, id)
                .with(ASKER, asker)
                .button(msg!("check-add-monsters")),
        );
    }
    if roll.is_order() && !roll.entries.is_empty() {
        let step = |by: i64| STEP.id().with(ID, id).with(FROM, roll.steps).with(BY, by);
        buttons.push(step(1).button(msg!("check-next")));
        buttons.push(
            step(-1)
                .button(msg!("check-back"))
                .enabled(roll.turn.is_some()),
        );
        buttons.push(
            START_FIGHT
                .id()
                .with(ID, id)
                .button(msg!("check-start-fight")),
        );
    }
    buttons.push(
        ASK_MODIFIER
            .id()
            .with(ID, id)
            .with(OWN_MODIFIER, true)
            .button(msg!("check-own-modifier")),
    );
    buttons
}

#[derive(Serialize)]
struct CheckResult {
    title: String,
    dice: String,
    target: Option<i64>,
    turn: Option<TurnResult>,
    rolls: Vec<EntryResult>,
}

#[derive(Serialize)]
struct TurnResult {
    round: i64,
    entry: usize,
}

#[derive(Serialize)]
struct EntryResult {
    user: Option<String>,
    name: String,
    total: i64,
    success: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
}

impl CheckResult {
    fn new(roll: &GroupRoll) -> Self {
        let entry = |entry: &Entry| EntryResult {
            user: entry.user.map(|user| user.to_string()),
            name: entry.name.clone(),
            total: entry.total,
            success: roll.passes(entry),
            result: entry.outcome.clone(),
        };
        Self {
            title: roll.title.clone(),
            dice: roll.dice.clone(),
            target: roll.target,
            turn: roll.turn.map(|turn| TurnResult {
                round: turn.round,
                entry: turn.entry,
            }),
            rolls: roll.entries.iter().map(entry).collect(),
        }
    }
}
