//! Saving throws: against an action, to keep concentrating, and against death.

use itertools::Itertools;
use tablewright_dice::Notation;
use tablewright_table::damage::Damage;
use tablewright_table::fight::{Action, MOST_OWED, Owed};
use tablewright_table::modifier::with_modifier;
use tablewright_table::strike::{OnSuccess, Save};
use tablewright_text::i18n::{Text, msg};

use super::controls::{CREATURE, MODIFIER, ROLL_SAVE, TALLY};
use super::initiative::read_dice;
use super::open::OpenFight;
use super::result::Outcome;
use super::view::News;
use crate::features::dice::notation::roll_dice;
use crate::framework::board::{self, At, HERE, Place};
use crate::framework::{Answer, Args, Code, CommandError, Context, Refusal, Response, refuse};
use crate::reply::Input;

const MOST_DICE_SHOWN: usize = 6;

struct Rolled {
    total: i64,
    face: Option<i64>,
    dice: Text,
}

fn roll(context: &mut Context, modifier: &str) -> Result<Rolled, CommandError> {
    let d20 = read_dice(context, None, "1d20")?;
    let dice = Notation::from(with_modifier(&d20, modifier, |base, text| {
        read_dice(context, base, text)
    })?);
    let rolls = roll_dice(context, &dice)?;
    let roll = rolls
        .first()
        .ok_or_else(|| CommandError::Fault("nothing was rolled".into()))?;
    Ok(Rolled {
        total: roll.total,
        face: roll.d20(),
        dice: roll.transcript(MOST_DICE_SHOWN),
    })
}

/// Deals what a roll against a save leaves of the damage.
fn settle(
    open: &mut OpenFight,
    index: usize,
    save: &Save,
    damage: Option<&Damage>,
    rolled: &Rolled,
) -> Outcome {
    let (is_saved, halves) = save.result(rolled.total, rolled.face);
    if let Some(damage) = damage {
        open.fight.hurt(index, &damage.halves(halves), false);
    }
    if is_saved {
        Outcome::Saved
    } else {
        Outcome::Failed
    }
}

pub(super) fn roll_all(
    context: &mut Context,
    open: &mut OpenFight,
    save: &Save,
    damage: Option<(Damage, Text)>,
    targets: &[usize],
    players_roll: bool,
) -> Result<News, CommandError> {
    let (damage, dice) = damage.unzip();
    let (mut rolled, mut waiting) = (Vec::new(), Vec::new());
    for &index in targets {
        let fighter = &open.fighters()[index];
        let name = fighter.name.clone();
        match open
            .fight
            .profile_of(fighter)
            .saves
            .get(&save.id)
            .cloned()
            .filter(|_| !players_roll || fighter.player.is_none())
        {
            Some(modifier) => {
                let roll = roll(context, &modifier)?;
                rolled.push((
                    settle(open, index, save, damage.as_ref(), &roll),
                    name,
                    roll.total,
                ));
            }
            None if fighter.owed.len() >= MOST_OWED => {
                return Err(refuse(
                    Code::Limit,
                    msg!("combat-owes-too-many", name = name),
                ));
            }
            None => {
                open.fight.encounter.fighters[index].owed.push(Owed {
                    save: save.clone(),
                    damage: Some(damage.clone().unwrap_or_default()),
                });
                waiting.push(name);
            }
        }
    }
    let kind = save.id.replace('_', " ");
    let title = match &damage {
        Some(damage) => msg!("combat-save-against", amount = damage.total(), save = kind),
        None => kind.into(),
    };
    let mut news = News::from(title).with(dice.map(|dice| msg!("dice-damage", roll = dice)));
    for (outcome, id) in [
        (Outcome::Failed, "failed"),
        (
            Outcome::Saved,
            if save.on_success == OnSuccess::Nothing || damage.is_none() {
                "saved"
            } else {
                "halved"
            },
        ),
    ] {
        let names = rolled
            .iter()
            .filter(|(own, ..)| *own == outcome)
            .map(|(_, name, total)| {
                msg!("combat-with-initiative", name = name, initiative = *total)
            })
            .collect_vec();
        news.details.extend(
            (!names.is_empty()).then(|| msg!("combat-savers"[id], names = Text::list(names))),
        );
    }
    news.details.extend(
        (!waiting.is_empty())
            .then(|| msg!("combat-savers"["waiting"], names = Text::list(waiting))),
    );
    news.outcomes = rolled
        .into_iter()
        .map(|(outcome, name, _)| (name, outcome))
        .collect();
    Ok(news)
}

/// Rolls a fighter's death save, if the button has a tally, or else the oldest save that it owes.
pub(super) fn roll_owed(context: &mut Context, args: &Args) -> Answer {
    let (name, tally) = (args.require(CREATURE)?, args.get(TALLY));
    let find = |open: &OpenFight| {
        open.fighters().iter().position(|fighter| {
            let is_due = match tally {
                Some(tally) => fighter
                    .dying()
                    .is_some_and(|saves| saves.successes + saves.failures == tally),
                None => !fighter.owed.is_empty(),
            };
            fighter.name == name && open.can_see(fighter) && is_due
        })
    };
    let open = OpenFight::going_on(context)?;
    let mut modifier = args.get(MODIFIER).or(tally.map(|_| "+0".into()));
    if let Some(index) = find(&open) {
        open.require_control_of(&[index])?;
        let fighter = &open.fighters()[index];
        modifier = modifier.or_else(|| {
            open.fight
                .profile_of(fighter)
                .saves
                .get(&fighter.owed.first()?.save.id)
                .cloned()
        });
        if modifier.is_none() {
            let form = ROLL_SAVE
                .id()
                .with(CREATURE, &name)
                .with_some(HERE, args.get(HERE))
                .form(name.into());
            return Ok(Response::Form(form.ask(
                MODIFIER.name(),
                Input::Line,
                msg!("combat-save-question"),
            )));
        }
    }
    let place = if args.flag(HERE) {
        Place::Board
    } else {
        Place::PrivateView
    };
    // What it comes to stays in the chat.
    let at = At::channel(args).on(if find(&open).is_some() {
        Place::Chat
    } else {
        place
    });
    board::update_if(
        context,
        at,
        |open| find(open).is_some(),
        |context, open: &mut OpenFight| {
            let index = find(open).ok_or_else(Refusal::outdated)?;
            let is_secret = open.has_hidden(&[index]);
            open.record(Action::Save, is_secret);
            let (standing, rolled) = (
                open.standing(),
                roll(context, &modifier.unwrap_or_default())?,
            );
            let id = if tally.is_some() {
                against_death(open, index, &rolled)
            } else {
                pay(open, index, &rolled)
            };
            open.fight.tidy();
            let dice = if open.fighters()[index].player.is_some() {
                rolled.dice
            } else {
                rolled.total.into()
            };
            Ok(News::from(msg!("combat-saved"[id], name = &name))
                .with([dice])
                .with(open.fallen(&standing))
                .secret_if(is_secret))
        },
    )
}

/// This and the next give the id of what came of it.
fn against_death(open: &mut OpenFight, index: usize, rolled: &Rolled) -> &'static str {
    let fighter = &mut open.fight.encounter.fighters[index];
    fighter.save_against_death(rolled.total);
    match fighter.death_saves.unwrap_or_default() {
        _ if !fighter.health.is_down() => "revived",
        saves if saves.is_dead() => "dead",
        saves if saves.is_stable() => "stable",
        _ if rolled.total >= 10 => "saved",
        _ => "failed",
    }
}

fn pay(open: &mut OpenFight, index: usize, rolled: &Rolled) -> &'static str {
    let Owed { save, damage } = open.fight.encounter.fighters[index].owed.remove(0);
    match (settle(open, index, &save, damage.as_ref(), rolled), damage) {
        (Outcome::Failed, None) => {
            open.fight.encounter.fighters[index].lose_concentration();
            "distracted"
        }
        (_, None) => "concentrating",
        (outcome, _) => outcome.into(),
    }
}
