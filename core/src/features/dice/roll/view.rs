//! Rolls as a reply: the totals first, then every die.

use crate::dice::syntax::Body;
use crate::dice::transcript::EVERY_DIE;
use crate::dice::{Luck, Outcome, Roll};
use crate::features::dice::notation::{LONGEST_IN_TITLE, for_title};
use crate::i18n::{Language, Text, msg};
use crate::reply::{Family, Reply};
use crate::text::length;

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

pub(super) fn rolls(language: Language, rolls: &[Roll], luck: Option<Luck>) -> Reply {
    let mut reply = Reply::new(language, Family::Dice, title(language, rolls));
    let if_it_fits = |most_dice: usize| {
        let description = language.markdown(&describe(rolls, Detail::Dice(most_dice)));
        (length(&description) <= LONGEST_DESCRIPTION).then(|| Text::markdown(description))
    };
    if let Some(whole) = if_it_fits(EVERY_DIE) {
        reply.line(whole);
    } else {
        reply.line(
            if_it_fits(FEW_DICE)
                .or_else(|| if_it_fits(0))
                .unwrap_or_else(|| describe(rolls, Detail::Totals)),
        );
        reply.footnote(msg!("roll-attached"));
        reply.attach(
            "roll.txt",
            language.plain(&describe(rolls, Detail::Dice(EVERY_DIE))),
        );
    }
    if let Some(luck) = luck {
        reply.footnote(describe_luck(luck));
    }
    reply
}

fn title(language: Language, rolls: &[Roll]) -> Text {
    let totals = if let [roll] = rolls {
        verdict(roll)
    } else {
        let totals = Text::join(" · ", rolls.iter().map(|roll| roll.total));
        if language.plain(&totals).len() <= LONGEST_TOTALS {
            totals
        } else {
            msg!("roll-count", count = rolls.len())
        }
    };
    match shared_label(rolls) {
        Some(label) => msg!("roll-labelled", totals = totals, label = for_title(&label)),
        None => totals,
    }
}

/// The label, if all the rolls have the same.
fn shared_label<'a>(rolls: &'a [Roll]) -> Option<&'a str> {
    let label = rolls.first()?.label()?;
    rolls
        .iter()
        .all(|roll| roll.label() == Some(label))
        .then_some(label)
}

/// The total, with what it means.
fn verdict(roll: &Roll) -> Text {
    let total = roll.total;
    let hits = || msg!("roll-hits", count = total);
    let mut parts = match (&roll.part.body, roll.outcome) {
        (Body::Attack { .. }, Some(outcome)) if roll.throws.len() == 1 => vec![outcome.name()],
        (Body::Attack { .. }, Some(outcome)) => {
            vec![msg!("roll-damage", total = total), outcome.name()]
        }
        (Body::Shadowrun(_), Some(glitch @ (Outcome::GLITCH | Outcome::CRITICAL_GLITCH))) => {
            vec![hits(), glitch.name()]
        }
        (Body::Shadowrun(_), _) => vec![hits()],
        (_, Some(Outcome::RAISE)) => vec![total.into(), msg!("roll-raises", count = roll.raises())],
        (_, Some(outcome)) => vec![total.into(), outcome.name()],
        (Body::Plain(expr), None) if expr.lone_pool().is_some_and(|pool| pool.tally.is_some()) => {
            vec![msg!("roll-successes", count = total)]
        }
        _ => vec![total.into()],
    };
    // In Savage Worlds, the outcome has said how the target fared.
    if let Some(success) = roll.success
        && !matches!(roll.part.body, Body::Savage { .. })
    {
        parts.push(if success {
            msg!("roll-success")
        } else {
            msg!("roll-failure")
        });
    }
    if let Some(face) = roll.natural() {
        parts.push(msg!("roll-natural", face = face));
    }
    Text::list(parts)
}

fn describe(rolls: &[Roll], detail: Detail) -> Text {
    let is_label_in_title =
        shared_label(rolls).is_some_and(|label| length(label) <= LONGEST_IN_TITLE);
    let groups: Vec<&[Roll]> = rolls
        .chunk_by(|a, b| std::ptr::eq(a.part, b.part))
        .collect();
    let mut lines = Vec::new();
    for group in &groups {
        let part = group[0].part;
        if let (Some(label), Detail::Dice(_)) = (&part.label, detail)
            && !is_label_in_title
        {
            lines.push(msg!("roll-heading", label = label));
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
    if groups.len() == 1 && rolls.len() > 1 {
        lines.push(summary(rolls));
    }
    Text::lines(lines)
}

/// What the repeats of one roll come to.
fn summary(rolls: &[Roll]) -> Text {
    if rolls.iter().any(|roll| roll.success.is_some()) {
        let successes = rolls
            .iter()
            .filter(|roll| roll.success == Some(true))
            .count();
        msg!("roll-succeeded", successes = successes, count = rolls.len())
    } else {
        msg!(
            "roll-sum",
            sum = rolls
                .iter()
                .map(|roll| i128::from(roll.total))
                .sum::<i128>()
        )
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
