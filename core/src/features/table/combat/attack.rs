//! `/combat attack`: from the roll to the hit points in one step. The table is told what was rolled,
//! and never what it was rolled against or what got through.

use itertools::Itertools;
use tablewright_table::damage::DamageType;
use tablewright_table::fight::Action;
use tablewright_table::profile::Profile;
use tablewright_table::strike::{Attack, Strike};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{clip, name_id};

use super::action::{self, actions};
use super::controls::{ACTION, ASK_ATTACK, FIGURE, LACKS, PLAYERS_ROLL, TEXT, TO, WHOM};
use super::open::{OpenFight, update};
use super::swings::{roll_attacks, roll_damage};
use super::view::News;
use super::{saves, targets};
use crate::framework::board::At;
use crate::framework::correction::Correction;
use crate::framework::{Answer, Args, Code, CommandError, Context, ask, refuse};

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
        let strike = action::read(context, open, &typed).map_err(|error| {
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
