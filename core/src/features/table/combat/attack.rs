//! `/combat attack`: from the roll to the hit points in one step. The table is told what was rolled,
//! and never what it was rolled against or what got through.

use itertools::Itertools;
use tablewright_dice::parse::{Grammar, Macros};
use tablewright_dice::syntax::Condition;
use tablewright_dice::systems::Critical;
use tablewright_dice::{Body, Notation, Part, Roll};
use tablewright_table::damage::{Damage, DamageType};
use tablewright_table::fight::Action;
use tablewright_table::profile::Profile;
use tablewright_table::strike::{
    Attack, Problem, SaveWords, Strike, bare_attack, with_damage_apart,
};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, fold, name_id};

use super::controls::{ACTION, AMOUNT, ASK_ATTACK, FIGURE, LACKS, PLAYERS_ROLL, TEXT, TO, WHOM};
use super::open::{OpenFight, update};
use super::result::Outcome;
use super::view::News;
use super::{saves, targets};
use crate::features::dice::notation::{self, parse_among, roll_dice};
use crate::framework::board::At;
use crate::framework::correction::Correction;
use crate::framework::{Answer, Args, Code, CommandError, Context, ask, refuse};
use crate::reply::ChoiceDraft;

const MOST_ROLLS: usize = 200;
/// With more rolls, only their totals are shown.
const MOST_SHOWN: usize = 6;
const MOST_DICE_SHOWN: usize = 12;
const LONGEST_NAME: usize = 40;

/// A strike and its targets.
pub(super) struct Order {
    /// The action as it was typed or chosen.
    pub typed: String,
    pub strike: Strike,
    pub targets: Vec<usize>,
    /// The armour class or the save of those that have none.
    pub figure: Option<i64>,
    pub players_roll: bool,
}

pub(super) fn typed(context: &mut Context, args: &Args) -> Answer {
    let typed = args.require(ACTION)?;
    update(context, At::channel(args), |context, open| {
        open.require_in_fight()?;
        let strike = read(context, open, &typed).map_err(|error| {
            // The name may be the attacker's as well as the target's.
            let Some((target, action)) = targets::named_first(open, &typed, args) else {
                return error;
            };
            let name = &open.fighters()[target].name;
            ask(
                msg!("combat-aim", name = &action),
                [Correction::setting(name, ACTION.name(), &action)
                    .and(TO.name(), format!("\"{name}\""))],
            )
        })?;
        let order = Order {
            strike,
            targets: targets::find(open, args, TO)?,
            figure: args.get_if_declared(FIGURE),
            players_roll: args.get_if_declared(PLAYERS_ROLL) == Some(true),
            typed,
        };
        carry_out(context, open, &order)
    })
}

/// The actions that the caller can name. The game master has every creature's, the one whose turn it
/// is first, and with the creature's name before them too.
fn actions(open: &OpenFight) -> Vec<(String, &String)> {
    let creatures = open
        .fighters()
        .iter()
        .filter(|fighter| open.is_game_master() && fighter.player.is_none());
    let profiles = creatures
        .unique_by(|fighter| fighter.profile)
        .map(|fighter| (fighter, &open.fight.profile_of(fighter).actions))
        .collect_vec();
    let own = open
        .actor()
        .into_iter()
        .flat_map(|actor| &open.fight.profile_of(actor).actions)
        .map(|(name, dice)| (name.clone(), dice));
    let with_kind = profiles.iter().flat_map(|(fighter, actions)| {
        actions.iter().map(|(name, dice)| {
            (
                format!(
                    "{} {name}",
                    fighter
                        .name
                        .trim_end_matches(|c: char| c.is_ascii_digit())
                        .trim_end()
                ),
                dice,
            )
        })
    });
    let bare = profiles
        .iter()
        .flat_map(|(_, actions)| *actions)
        .map(|(name, dice)| (name.clone(), dice))
        .collect_vec();
    let unique = bare
        .iter()
        .filter(|(name, dice)| bare.iter().all(|(other, its)| other != name || its == dice))
        .cloned();
    own.chain(with_kind)
        .chain(unique)
        .unique_by(|(name, _)| name_id(name))
        .collect()
}

pub(super) fn read(
    context: &mut Context,
    open: &OpenFight,
    typed: &str,
) -> Result<Strike, CommandError> {
    let actions = actions(open);
    let named = actions
        .iter()
        .find(|(name, _)| name_id(name) == name_id(typed));
    let text = named.map_or(typed, |(_, dice)| dice.as_str());
    let names: Macros = actions
        .iter()
        .filter(|_| named.is_none())
        .map(|(name, dice)| (fold(name).replace([' ', '-'], "_"), (*dice).clone()))
        .collect();
    let words = SaveWords::read(text, context.language);
    let reader = notation::reader(context, Grammar::Whole);
    let is_block = reader.action_name(text).is_some() && reader.read(text).is_ok();
    let strike = if words.is_save() && !is_block {
        let rest = words.rest.trim_end_matches([' ', '#']);
        let dice = (!rest.is_empty())
            .then(|| parse_among(context, None, rest, Grammar::Amount, &names))
            .transpose()?;
        words.save().and_then(|save| Strike::against(save, dice))
    } else {
        let dice = parse_among(context, None, text, Grammar::Whole, &names);
        Strike::of(dice.or_else(|error| {
            match with_damage_apart(text) {
                Some(rolls) => parse_among(context, None, &rolls, Grammar::Whole, &names),
                None => parse_among(context, Some(&bare_attack()), text, Grammar::Whole, &names),
            }
            .map_err(|_| error)
        })?)
    };
    strike.map_err(|problem| match problem {
        Problem::NoAbility => ask(
            msg!("combat-which-save"),
            ["str", "dex", "con", "int", "wis", "cha"].map(|id| {
                Correction::setting(
                    id.to_uppercase(),
                    ACTION.name(),
                    format!("{text} {id} save"),
                )
            }),
        ),
        Problem::NoDifficulty => refuse(Code::Usage, msg!("combat-save-needs-dc")),
        Problem::OnlyDamage => ask(
            msg!("combat-only-damage"),
            [
                Correction::setting(msg!("combat-damage"), AMOUNT.name(), text)
                    .in_command("combat damage"),
            ],
        ),
        Problem::NotOne => refuse(Code::Usage, msg!("combat-not-one-action")),
    })
}

pub(super) fn carry_out(
    context: &mut Context,
    open: &mut OpenFight,
    order: &Order,
) -> Result<News, CommandError> {
    let is_secret =
        open.has_hidden(&order.targets) || order.strike.parts().iter().any(|part| part.is_secret);
    let name = actions(open)
        .into_iter()
        .map(|(name, _)| name)
        .find(|name| name_id(name) == name_id(&order.typed))
        .or_else(|| order.strike.parts().first()?.macros.first().cloned());
    let labels = order
        .strike
        .parts()
        .into_iter()
        .filter_map(|part| part.label.as_deref())
        .filter(|label| DamageType::named(label).is_none());
    let name = name.or_else(|| labels.map(String::from).next());
    open.record(Action::Attack, is_secret);
    let standing = open.standing();
    require_figures(open, order)?;
    let mut news = match &order.strike {
        Strike::Attacks(attacks) => roll_attacks(context, open, attacks, &order.targets)?,
        Strike::Save(save, damage) => {
            let damage = damage
                .as_deref()
                .map(|part| roll_damage(context, part.clone()))
                .transpose()?;
            saves::roll_all(
                context,
                open,
                save,
                damage,
                &order.targets,
                order.players_roll,
            )?
        }
    };
    if let Some(name) = name {
        news.title = news.title.map(|title| {
            msg!(
                "character-news",
                name = clip(&name.replace('_', " "), LONGEST_NAME),
                news = title
            )
        });
    }
    Ok(news.with(open.fallen(&standing)).secret_if(is_secret))
}

/// Asks for the armour class or the save that a target lacks, or gives it the answer. A player's save
/// is left to them.
fn require_figures(open: &mut OpenFight, order: &Order) -> Result<(), CommandError> {
    let save = match &order.strike {
        Strike::Save(save, _) => Some(&save.id),
        Strike::Attacks(attacks) if attacks.iter().any(Attack::needs_armour) => None,
        Strike::Attacks(_) => return Ok(()),
    };
    let lacks = |&index: &usize| {
        let fighter = &open.fighters()[index];
        save.map_or(fighter.armour.is_none(), |id| {
            fighter.player.is_none() && !open.fight.profile_of(fighter).saves.contains_key(id)
        })
    };
    let lacking = order.targets.iter().copied().filter(lacks).collect_vec();
    if let Some(figure) = order.figure {
        open.require_control_of(&lacking)?;
        for index in lacking {
            match save {
                Some(id) => open.fight.describe(
                    index,
                    &Profile {
                        saves: [(id.clone(), format!("{figure:+}"))].into(),
                        ..Profile::default()
                    },
                ),
                None => open.fight.encounter.fighters[index].armour = Some(figure),
            }
        }
    } else if !lacking.is_empty() {
        let names = Text::and(targets::names(open, &lacking));
        let problem = match save {
            Some(id) => msg!(
                "combat-lacks-save",
                names = names,
                save = id.replace('_', " ")
            ),
            None => msg!("combat-lacks-armour", names = names),
        };
        if !open.is_game_master() {
            return Err(refuse(
                Code::Combat,
                problem.then(msg!("combat-ask-game-master")),
            ));
        }
        let form = ASK_ATTACK
            .id()
            .with(TEXT, &order.typed)
            .with(WHOM, targets::names(open, &order.targets).join(", "))
            .with(LACKS, save.map_or("ac", String::as_str));
        return Err(
            refuse(Code::Ambiguous, problem).with_button(form.button(msg!("combat-give-figure")))
        );
    }
    Ok(())
}

fn roll_damage(context: &mut Context, part: Part) -> Result<(Damage, Text), CommandError> {
    let dice = Notation::from(part);
    let rolls = roll_dice(context, &dice)?;
    let roll = rolls
        .first()
        .ok_or_else(|| CommandError::Fault("nothing was rolled".into()))?;
    Ok((Damage::of(roll), roll.transcript(MOST_DICE_SHOWN)))
}

/// One roll to hit, and its damage.
struct Swing {
    target: usize,
    outcome: Outcome,
    total: i64,
    dice: Text,
    damage: Option<(Damage, Text)>,
}

fn roll_attacks(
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
                open.fight
                    .hurt(target, damage, outcome == Outcome::Critical);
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
        (Some(outcome), _) if outcome.id().starts_with("critical") => Outcome::Critical,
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

pub(super) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let open = OpenFight::going_on(context)
        .ok()
        .filter(|_| !typed.contains(|c: char| c.is_ascii_digit()));
    ChoiceDraft::matching(typed, open.iter().flat_map(actions).map(|(name, _)| name))
}
