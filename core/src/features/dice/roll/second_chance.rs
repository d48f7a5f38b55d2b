//! A game's second chance: a button under a roll, for the one who rolled, once.

use rand::RngExt;
use serde::{Deserialize, Serialize};
use tablewright_dice::parse::{Grammar, mentions};
use tablewright_dice::systems::SecondChance;
use tablewright_dice::{Notation, Roll, Roller};
use tablewright_table::stat::Stat;
use tablewright_text::fold;
use tablewright_text::i18n::{Text, msg};

use super::result::RollResult;
use super::verdict::verdict;
use super::view;
use crate::features::dice::controls::{CHANCE, ROLLER, SECOND_CHANCE, SEED};
use crate::features::dice::options::EXPRESSION;
use crate::features::dice::{notation, saved_characters};
use crate::framework::{
    Answer, Args, Bound, Code, Context, DAY, Document, Key, Refusal, Response, refuse,
};
use crate::reply::ButtonDraft;

const DAYS_OPEN: i64 = 2;
/// The rest of a seed is the day of its roll.
const RANDOM_BITS: u32 = 36;
const MOST_DICE_SHOWN: usize = 30;
/// Older ones are forgotten, which only someone with very many rolls could tell.
const MOST_REMEMBERED: usize = 500;

/// The seeds of a person's rolls that have had their second chance.
#[derive(Serialize, Deserialize)]
pub(super) struct Used {
    owner: u64,
    seeds: Vec<u64>,
}

impl Document for Used {
    const KIND: &str = "chances";
    const LIFETIME: Option<i64> = Some((DAYS_OPEN + 1) * DAY);
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        vec![self.owner]
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        &self.seeds
    }

    fn without(self, _: u64) -> Option<Self> {
        None
    }
}

/// A seed that fits a button, if the dice are one roll of a game that has second chances.
pub(super) fn short_seed(context: &mut Context, notation: &Notation) -> Option<u64> {
    let has_chances = matches!(&notation.parts[..], [part] if part.repeats == 1 && part.game().is_some_and(|game| !game.system.chances.is_empty()));
    has_chances.then(|| {
        ((context.now / DAY).unsigned_abs() << RANDOM_BITS)
            + context.random.random_range(0..1 << RANDOM_BITS)
    })
}

pub(super) fn whole_seed(seed: u64) -> [u8; 32] {
    std::array::from_fn(|index| seed.to_le_bytes()[index % 8])
}

fn open_to(roll: &Roll) -> Vec<(&'static SecondChance, i64)> {
    let name = roll.part.name().unwrap_or_default().replace('_', " ");
    let stats = Stat::all_in(&name);
    let is_named = |id: &String| {
        mentions(&name, &fold(id).replace(' ', "_"))
            || stats.iter().any(|(stat, _)| id == stat.base)
    };
    let mut chances = roll.second_chances();
    chances.retain(|(chance, _)| !chance.except.iter().any(is_named));
    chances
}

fn label(chance: &'static SecondChance, cost: i64) -> Text {
    msg!("chance"[&chance.id], cost = cost)
}

pub(super) fn buttons(context: &Context, roll: &Roll, dice: &str, seed: u64) -> Vec<ButtonDraft> {
    let id = |index: usize| {
        SECOND_CHANCE
            .id()
            .with(EXPRESSION, dice)
            .with(CHANCE, index)
            .with(SEED, seed)
            .with(ROLLER, context.caller.user)
    };
    open_to(roll)
        .into_iter()
        .enumerate()
        .map(|(index, (chance, cost))| id(index).button(label(chance, cost)))
        .collect()
}

pub(super) fn take(context: &mut Context, args: &Args) -> Answer {
    let (owner, seed) = (context.caller.user, args.require(SEED)?);
    if args.require(ROLLER)? != owner {
        return Err(refuse(Code::Permission, msg!("chance-not-yours")));
    }
    if (seed >> RANDOM_BITS) as i64 + DAYS_OPEN <= context.now / DAY {
        return Err(refuse(Code::Expired, msg!("chance-expired")));
    }
    let key = Key::root().join(owner);
    let mut used = context.store.load(&key)?.unwrap_or(Used {
        owner,
        seeds: Vec::new(),
    });
    if used.seeds.contains(&seed) {
        return Err(refuse(Code::AlreadyRolled, msg!("chance-used")));
    }
    used.seeds.push(seed);
    used.seeds
        .drain(..used.seeds.len().saturating_sub(MOST_REMEMBERED));
    context.store.save(&key, &used)?;

    let dice = notation::parse_option(context, args, &args.require(EXPRESSION)?, Grammar::Whole)?;
    let first = notation::roll_from(context, &dice, whole_seed(seed))?
        .pop()
        .ok_or_else(Refusal::outdated)?;
    let (chance, cost) = *open_to(&first)
        .get(args.require(CHANCE)?)
        .ok_or_else(Refusal::outdated)?;
    let spent = saved_characters::spend(context, &chance.counters, cost, true)?;
    let after = Notation::from(first.part.after(chance)?);
    let second = Roller::from_seed(context.random.random()).roll_again(
        &first,
        chance,
        &after.parts[0],
        context.limits,
    )?;

    let mut reply = view::rolls(
        context.language,
        &after,
        std::slice::from_ref(&second),
        None,
    );
    reply.line(msg!(
        "chance-before",
        result = verdict(&first),
        dice = first.transcript_without_total(MOST_DICE_SHOWN)
    ));
    // A critical failure stands even so.
    let is_worse = chance.keeps_better
        && second.total < first.total
        && second.outcome.is_none_or(|outcome| outcome.index > 0);
    reply.lines(is_worse.then(|| msg!("chance-first-stands")));
    let standing = if is_worse { first } else { second };
    reply.retitle(msg!(
        "chance-title",
        chance = label(chance, cost),
        result = view::title(context.language, &after, std::slice::from_ref(&standing))
    ));
    reply.lines(spent);
    reply.line(msg!("roll-rolled-by", name = &context.caller.name));
    Ok(Response::Message(
        reply.with_result(RollResult::new(&after, vec![standing])),
    ))
}
