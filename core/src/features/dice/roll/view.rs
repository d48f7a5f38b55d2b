//! Rolls as a reply: the totals first, then every die.

use tablewright_dice::{EVERY_DIE, Luck, Notation, Roll};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::length;

use super::verdict::verdict;
use crate::features::dice::notation::{LONGEST_IN_TITLE, for_title};
use crate::reply::{Family, Reply};

/// More than this is a wall of numbers on a phone.
const LONGEST_DESCRIPTION: usize = 1_800;
/// The room in a title for several totals, in bytes.
const LONGEST_TOTALS: usize = 100;
/// The dice shown of each pool when they cannot all be.
const FEW_DICE: usize = 20;

/// How much of each roll is shown.
#[derive(Clone, Copy)]
enum Detail {
    /// Its expression, with the dice of each pool that has no more than this.
    Dice(usize),
    Totals,
}

pub(super) fn rolls(
    language: Language,
    notation: &Notation,
    rolls: &[Roll],
    luck: Option<Luck>,
) -> Reply {
    let mut reply = Reply::new(language, Family::Dice, title(language, notation, rolls));
    let if_it_fits = |most_dice: usize| {
        let description = language.markdown(&describe(notation, rolls, Detail::Dice(most_dice)));
        (length(&description) <= LONGEST_DESCRIPTION).then(|| Text::markdown(description))
    };
    if let Some(whole) = if_it_fits(EVERY_DIE) {
        reply.line(whole);
    } else {
        reply.line(
            if_it_fits(FEW_DICE)
                .or_else(|| if_it_fits(0))
                .unwrap_or_else(|| describe(notation, rolls, Detail::Totals)),
        );
        reply.footnote(msg!("roll-attached"));
        reply.attach(
            "roll.txt",
            language.plain(&describe(notation, rolls, Detail::Dice(EVERY_DIE))),
        );
    }
    let behind_labels = notation
        .parts
        .iter()
        .filter(|part| part.label.is_some())
        .flat_map(|part| &part.macros);
    let macros: Vec<&String> = behind_labels.collect();
    if !macros.is_empty() {
        reply.footnote(msg!(
            "roll-macros",
            count = macros.len(),
            names = Text::and(macros)
        ));
    }
    if let Some(luck) = luck {
        reply.footnote(describe_luck(luck));
    }
    reply
}

pub(super) fn sum(rolls: &[Roll]) -> i128 {
    rolls.iter().map(|roll| i128::from(roll.total)).sum()
}

pub(super) fn title(language: Language, notation: &Notation, rolls: &[Roll]) -> Text {
    let totals = if rolls.iter().any(|roll| roll.part.is_rival) {
        contest(rolls)
    } else if notation.is_summed() && (rolls.len() > 1 || notation.test().is_some()) {
        let total = sum(rolls);
        let passes = notation
            .test()
            .map(|test| test.holds(total.clamp(i64::MIN.into(), i64::MAX.into()) as i64));
        let success = passes.map(|passes| {
            if passes {
                msg!("roll-success")
            } else {
                msg!("roll-failure")
            }
        });
        Text::list(
            [msg!("roll-in-total", total = total)]
                .into_iter()
                .chain(success),
        )
    } else if let [roll] = rolls {
        verdict(roll)
    } else {
        let totals = Text::join(" · ", rolls.iter().map(|roll| roll.total));
        if language.plain(&totals).len() <= LONGEST_TOTALS {
            totals
        } else {
            msg!("roll-count", count = rolls.len())
        }
    };
    match shared_name(rolls) {
        Some(name) => msg!("roll-labelled", totals = totals, label = for_title(&name)),
        None => totals,
    }
}

/// Each side's total. Games differ on who wins, and on ties.
fn contest(rolls: &[Roll]) -> Text {
    let sides = rolls.chunk_by(|a, b| !b.part.is_rival || std::ptr::eq(a.part, b.part));
    let totals = sides.map(|side| Text::from(sum(side)));
    totals
        .reduce(|first, second| msg!("roll-against", first = first, second = second))
        .unwrap_or_else(|| "".into())
}

/// The label or macro, if all the rolls have the same.
fn shared_name(rolls: &[Roll]) -> Option<String> {
    let part = rolls.first()?.part;
    let name = part
        .name()
        .filter(|_| rolls.iter().all(|roll| roll.part.name() == part.name()))?;
    Some(if part.label.is_some() {
        name
    } else {
        name.replace('_', " ")
    })
}

fn describe(notation: &Notation, rolls: &[Roll], detail: Detail) -> Text {
    let is_name_in_title = shared_name(rolls).is_some_and(|name| length(&name) <= LONGEST_IN_TITLE);
    let groups: Vec<&[Roll]> = rolls
        .chunk_by(|a, b| std::ptr::eq(a.part, b.part))
        .collect();
    let mut lines = Vec::new();
    for group in &groups {
        let part = group[0].part;
        if let (Some(name), Detail::Dice(_), false) = (part.name(), detail, is_name_in_title) {
            lines.push(msg!("roll-heading", label = name));
        }
        for roll in *group {
            lines.push(match detail {
                Detail::Dice(most) if rolls.len() == 1 => roll.transcript(most),
                Detail::Dice(most) => Text::join(
                    " · ",
                    [
                        Text::bold(verdict(roll)),
                        roll.transcript_without_total(most),
                    ],
                ),
                Detail::Totals => Text::bold(verdict(roll)),
            });
        }
        if let Some(test) = part.test {
            lines.push(msg!("roll-needed"[test.id()], number = test.number()));
        }
    }
    // `1d8+3 and 3d6 sneak` may be one blow.
    let is_amount = |roll: &Roll| {
        !roll.part.is_rival
            && roll.part.test.is_none()
            && roll
                .part
                .plain()
                .is_some_and(|sum| sum.pools().iter().all(|pool| pool.die.high < 20))
    };
    if (groups.len() == 1 || rolls.iter().all(is_amount))
        && rolls.len() > 1
        && !notation.is_summed()
    {
        lines.push(summary(rolls));
    }
    Text::lines(lines)
}

/// What the repeats of one roll come to.
fn summary(rolls: &[Roll]) -> Text {
    let is_attack = |roll: &Roll| {
        roll.part.test.is_none() && roll.part.game().is_some_and(|game| game.damage.is_some())
    };
    if rolls
        .iter()
        .any(|roll| roll.success.is_some() && !is_attack(roll))
    {
        let successes = rolls
            .iter()
            .filter(|roll| roll.success == Some(true))
            .count();
        msg!("roll-succeeded", successes = successes, count = rolls.len())
    } else {
        msg!("roll-sum", sum = sum(rolls))
    }
}

fn describe_luck(luck: Luck) -> Text {
    match luck {
        Luck::BestPossible => msg!("roll-best-possible"),
        Luck::WorstPossible => msg!("roll-worst-possible"),
        Luck::BetterThan(percent) => msg!("roll-better-than", percent = percent),
        Luck::WorseThan(percent) => msg!("roll-worse-than", percent = percent),
    }
}
