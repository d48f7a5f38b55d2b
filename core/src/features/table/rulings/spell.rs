//! A spell's numbers, and rolling its dice.

use tablewright_dice::Notation;
use tablewright_table::rulings::{Spell, Topic};
use tablewright_text::i18n::{Language, Text, msg};

use super::controls::{CAST, KEY, LEVEL, MODIFIER};
use crate::features::dice::roll::{Audience, roll_by_control};
use crate::framework::{Answer, Args, Context, Effort, Refusal, Response};
use crate::reply::{ChoiceDraft, Family, Input, Reply};

const WITH_MODIFIER: &str = " + mod";

/// `level` is one that was asked about.
pub(super) fn view(language: Language, spell: &'static Spell, level: Option<u8>) -> Reply {
    let mut reply = Reply::new(language, Family::Table, spell.name);
    reply.line(msg!(
        "spell-kind",
        level = i64::from(spell.level),
        school = spell.school
    ));
    let facts = [
        ("time", spell.time),
        ("range", spell.range),
        ("area", spell.area),
        ("duration", spell.duration),
        ("components", spell.components),
    ];
    reply.lines(
        facts
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(fact, value)| msg!("spell-fact"[fact], value = value)),
    );
    reply.lines(match spell.lands.split_once(' ') {
        _ if spell.lands.is_empty() => None,
        _ if spell.lands == "attack" => Some(msg!("spell-attack")),
        Some((save, _)) => Some(msg!("spell-lands"["half"], save = save.to_uppercase())),
        None => Some(msg!(
            "spell-lands"["save"],
            save = spell.lands.to_uppercase()
        )),
    });
    reply.footnote(msg!("spell-numbers-only"));
    reply.footnote(msg!("rule-source"["spell"]));
    let all = spell.dice();
    let level = level
        .filter(|&level| level > spell.level && (spell.level == 0 || level <= 9))
        .unwrap_or(spell.level);
    let Some(dice) = spell.dice_at(level) else {
        return reply;
    };
    reply.line(if level == spell.level {
        Text::bold(dice)
    } else {
        Text::bold(msg!(
            "spell-at-level",
            level = i64::from(level),
            dice = dice
        ))
    });
    let id = CAST.id().with_some(KEY, Topic::Spell(spell).key());
    reply.buttons([id
        .clone()
        .with(LEVEL, level)
        .button(msg!("dice-reading-roll", dice = dice))]);
    let higher = all.iter().skip(1).map(|&(level, dice)| {
        ChoiceDraft::new(
            msg!("spell-at-level", level = i64::from(level), dice = dice),
            level.to_string(),
        )
    });
    reply.menu(id, &msg!("spell-higher"), higher);
    reply
}

pub(super) fn cast(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let key = args.require(KEY)?;
    let level = args
        .get(LEVEL)
        .or_else(|| args.choice().ok()?.parse().ok())
        .ok_or_else(Refusal::outdated)?;
    let Some(Topic::Spell(spell)) = Topic::with_key(&key) else {
        return Err(Refusal::outdated().into());
    };
    let dice = spell.dice_at(level).ok_or_else(Refusal::outdated)?;
    let dice = match (dice.strip_suffix(WITH_MODIFIER), args.get(MODIFIER)) {
        (None, _) => dice.into(),
        (Some(dice), Some(modifier)) => format!("{dice} {modifier:+}"),
        (Some(_), None) => {
            let form = CAST
                .id()
                .with(KEY, key)
                .with(LEVEL, level)
                .form(spell.name.into());
            return Ok(Response::Form(form.ask(
                MODIFIER.name(),
                Input::Line,
                msg!("spell-modifier-question"),
            )));
        }
    };
    roll_by_control(
        context,
        &Notation::parse(&format!("\"{}\" {dice}", spell.name), context.limits)?,
        Audience::Everyone,
    )
}
