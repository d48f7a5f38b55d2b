//! Reads the action of `/combat attack`: a creature's or a character's by its name, or dice.

use itertools::Itertools;
use tablewright_dice::parse::{Grammar, Macros};
use tablewright_table::stat::ABILITIES;
use tablewright_table::strike::{Problem, SaveWords, Strike, bare_attack, with_damage_apart};
use tablewright_text::i18n::msg;
use tablewright_text::{fold, name_id};

use super::controls::{ACTION, AMOUNT};
use super::open::OpenFight;
use crate::features::dice::notation::{self, parse_among};
use crate::framework::correction::Correction;
use crate::framework::{Args, Code, CommandError, Context, ask, refuse};
use crate::reply::ChoiceDraft;

/// The actions that the caller can name. The game master has every creature's, the one whose turn it
/// is first, and with the creature's name before them too.
pub(super) fn actions(open: &OpenFight) -> Vec<(String, &String)> {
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
    let strike = if let Some(words) =
        SaveWords::typed(text, &notation::reader(context, Grammar::Whole))
    {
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
            ABILITIES.map(|id| {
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

pub(super) fn suggest(context: &mut Context, _: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let open = OpenFight::going_on(context)
        .ok()
        .filter(|_| !typed.contains(|c: char| c.is_ascii_digit()));
    ChoiceDraft::matching(typed, open.iter().flat_map(actions).map(|(name, _)| name))
}
