//! Rolls to hit, and their damage.

use itertools::Itertools;
use tablewright_dice::syntax::Condition;
use tablewright_dice::systems::Critical;
use tablewright_dice::{Body, Notation, Part, Roll};
use tablewright_table::damage::Damage;
use tablewright_table::strike::Attack;
use tablewright_text::i18n::{Text, msg};

use super::open::OpenFight;
use super::result::Outcome;
use super::view::News;
use crate::features::dice::notation::roll_dice;
use crate::framework::{Code, CommandError, Context, refuse};

const MOST_ROLLS: usize = 200;

/// With more rolls, only their totals are shown.
const MOST_SHOWN: usize = 6;

const MOST_DICE_SHOWN: usize = 12;

/// One roll to hit, and its damage.
struct Swing {
    target: usize,
    outcome: Outcome,
    total: i64,
    dice: Text,
    damage: Option<(Damage, Text)>,
}

pub(super) fn roll_attacks(
    context: &mut Context,
    open: &mut OpenFight,
    attacks: &[Attack],
    found: &[usize],
) -> Result<News, CommandError> {
    let count = attacks.iter().fold(0usize, |sum, attack| {
        sum.saturating_add(attack.to_hit.repeats as usize)
    });
    if count.saturating_mul(found.len()) > MOST_ROLLS {
        return Err(refuse(
            Code::Limit,
            msg!("combat-too-many-attacks", most = MOST_ROLLS),
        ));
    }
    let mut swings = Vec::new();
    for (&target, attack) in found.iter().cartesian_product(attacks) {
        let to_hit = Notation::from(aimed(attack, open.fighters()[target].armour)?);
        for roll in roll_dice(context, &to_hit)? {
            let outcome = outcome_of(&roll);
            let damage = attack
                .damage
                .clone()
                .filter(|_| outcome != Outcome::Miss)
                .map(|part| damage_of(context, &roll, part, outcome))
                .transpose()?;
            if let Some((damage, _)) = &damage {
                let absorbs = roll
                    .part
                    .game()
                    .is_some_and(|game| game.system.armour_absorbs);
                let armour = open.fighters()[target]
                    .armour
                    .filter(|_| absorbs)
                    .unwrap_or(0);
                open.fight
                    .hurt(target, &damage.less(armour), outcome == Outcome::Critical);
            }
            let total = roll.play.as_ref().map_or(roll.total, |play| play.score);
            swings.push(Swing {
                target,
                outcome,
                total,
                dice: roll.transcript_without_target(MOST_DICE_SHOWN),
                damage,
            });
        }
    }
    Ok(tell(open, &swings))
}

pub(super) fn roll_damage(
    context: &mut Context,
    part: Part,
) -> Result<(Damage, Text), CommandError> {
    let dice = Notation::from(part);
    let rolls = roll_dice(context, &dice)?;
    let roll = rolls
        .first()
        .ok_or_else(|| CommandError::Fault("nothing was rolled".into()))?;
    Ok((Damage::of(roll), roll.transcript(MOST_DICE_SHOWN)))
}

/// The roll to hit, against the armour class that it names or else this one.
fn aimed(attack: &Attack, armour: Option<i64>) -> Result<Part, CommandError> {
    let mut part = attack.to_hit.clone();
    match (&mut part.body, armour.filter(|_| attack.needs_armour())) {
        (Body::Game(game), Some(armour)) => {
            if let Some(index) = game.target() {
                let limits = &game.system.parameters[index];
                game.set(index, armour.clamp(limits.min, limits.max))?;
            }
        }
        (Body::Plain(_), Some(armour)) => part.test = Some(Condition::AtLeast(armour)),
        (_, None) => {}
    }
    Ok(part)
}

fn outcome_of(roll: &Roll) -> Outcome {
    match (roll.outcome, roll.d20()) {
        (Some(outcome), _) if outcome.is_success() != Some(true) => Outcome::Miss,
        (Some(outcome), _)
            if ["critical", "extreme"]
                .iter()
                .any(|level| outcome.id().starts_with(level)) =>
        {
            Outcome::Critical
        }
        (Some(_), _) => Outcome::Hit,
        (None, Some(1)) => Outcome::Miss,
        (None, Some(20)) => Outcome::Critical,
        (None, _) if roll.success != Some(true) => Outcome::Miss,
        (None, face)
            if roll
                .part
                .critical_from
                .zip(face)
                .is_some_and(|(from, face)| face >= from) =>
        {
            Outcome::Critical
        }
        (None, _) => Outcome::Hit,
    }
}

/// A critical does what its game says. Where the bot does not know that, it says so.
fn damage_of(
    context: &mut Context,
    to_hit: &Roll,
    mut part: Part,
    outcome: Outcome,
) -> Result<(Damage, Text), CommandError> {
    match (to_hit.part.game().map(|game| game.system), &mut part.body) {
        _ if outcome != Outcome::Critical => {}
        (Some(system), Body::Plain(dice)) if system.damage.is_some() => {
            *dice = dice.with_dice_doubled()
        }
        (Some(system), _) if system.critical == Some(Critical::DoubleTotal) => {
            let (damage, dice) = roll_damage(context, part)?;
            return Ok((damage.halves(4), msg!("combat-doubled", dice = dice)));
        }
        _ => context.caveat(msg!("combat-critical-not-added")),
    }
    roll_damage(context, part)
}

fn tell(open: &OpenFight, swings: &[Swing]) -> News {
    let name = |swing: &Swing| open.fighters()[swing.target].name.clone();
    let amount = |swing: &Swing| {
        swing
            .damage
            .as_ref()
            .map_or(0, |(damage, _)| damage.total())
    };
    let hits = swings
        .iter()
        .filter(|swing| swing.outcome != Outcome::Miss)
        .collect_vec();
    let total = hits
        .iter()
        .fold(0i64, |sum, swing| sum.saturating_add(amount(swing)));
    let title = match swings {
        [only] if only.damage.is_some() => msg!(
            "combat-struck"[only.outcome.into()],
            amount = total,
            name = name(only)
        ),
        [only] => msg!("combat-swung"[only.outcome.into()], name = name(only)),
        _ => msg!(
            "combat-hits",
            hits = hits.len(),
            count = swings.len(),
            amount = total
        ),
    };
    let mut news = News::from(title);
    for swing in swings {
        let outcome = msg!("combat-outcome"[swing.outcome.into()]);
        if let [_] = swings {
            news.details
                .push(msg!("dice-to-hit", roll = swing.dice.clone()));
        } else if swings.len() <= MOST_SHOWN {
            news.details.push(msg!(
                "combat-swing",
                name = name(swing),
                roll = swing.dice.clone(),
                outcome = outcome
            ));
        }
        let damage = swing.damage.as_ref().filter(|_| swings.len() <= MOST_SHOWN);
        news.details
            .extend(damage.map(|(_, dice)| msg!("dice-damage", roll = dice.clone())));
        let best = news.outcomes.entry(name(swing)).or_insert(swing.outcome);
        *best = swing.outcome.max(*best);
    }
    if swings.len() > MOST_SHOWN && !hits.is_empty() {
        news.details.push(Text::list(hits.iter().map(|swing| {
            msg!(
                "combat-brief-hit",
                name = name(swing),
                total = swing.total,
                amount = amount(swing)
            )
        })));
    }
    news
}
