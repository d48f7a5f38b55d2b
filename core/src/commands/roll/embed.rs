//! Rolls as a reply: the totals first, then every die.

use serde_json::json;

use crate::command::{Answer, Context, Effort, Stop};
use crate::commands::notation::{brief, in_words};
use crate::dice::syntax::{Body, Condition};
use crate::dice::transcript::EVERY_DIE;
use crate::dice::{ErrorKind, Notation, Odds, Roll, Roller};
use crate::reply::{Family, Reply};
use crate::text::markdown::escape;
use crate::text::{counted, grouped, joined};
use crate::{Language, Text};

/// More than this is a wall of numbers on a phone.
const ROOM: usize = 1_800;
/// As much as a brief run may roll, and may spend on how lucky the roll was.
const BRIEF_DICE: i64 = 200;
const LUCK_STEPS: u64 = 300_000;

#[derive(Clone, Copy)]
struct Wording {
    most_dice: usize,
    render: fn(Language, &Text) -> String,
}

pub fn roll(context: &mut Context, notation: &Notation) -> Answer {
    let rolls = throw(context, notation)?;
    let mut reply = Reply::new(Family::Dice, title(&rolls));
    let described = |most_dice: Option<usize>| {
        describe(&rolls, most_dice.map(|most_dice| Wording { most_dice, render: Language::markdown }))
    };
    let whole = described(Some(usize::MAX));
    if whole.chars().count() <= ROOM {
        reply.line(whole);
    } else {
        let summaries = [Some(20), Some(0)].into_iter().map(described);
        reply.line(summaries.into_iter().find(|text| text.chars().count() <= ROOM).unwrap_or_else(|| described(None)));
        reply.footnote("Every die is in the attached file.");
        reply.attach("roll.txt", describe(&rolls, Some(Wording { most_dice: EVERY_DIE, render: Language::plain })));
    }
    if let [roll] = &rolls[..] {
        reply.footnote(luck(context, notation, roll).unwrap_or_default());
    }

    let expression = joined(&notation.parts, "; ");
    let label = rolls.iter().find_map(Roll::label).map(String::from);
    let totals: Vec<i64> = rolls.iter().map(|roll| roll.total).collect();
    let each: Vec<RollResult> = rolls.into_iter().map(RollResult::from).collect();
    Ok(reply
        .with_lazy_result(move || json!({ "expression": expression, "label": label, "totals": totals, "rolls": each })))
}

#[derive(serde::Serialize)]
struct RollResult {
    total: i64,
    label: Option<String>,
    success: Option<bool>,
    result: Option<String>,
    dice: Vec<Vec<crate::dice::Face>>,
}

impl From<Roll<'_>> for RollResult {
    fn from(roll: Roll) -> Self {
        let (label, result) = (roll.label().map(String::from), roll.result.map(crate::text::snake_case));
        let dice = roll.throws.into_iter().flat_map(|throw| throw.pools).map(|(_, faces)| faces).collect();
        Self { total: roll.total, label, success: roll.success, result, dice }
    }
}

pub fn throw<'a>(context: &mut Context, notation: &'a Notation) -> Result<Vec<Roll<'a>>, Stop> {
    let mut limits = context.limits.clone();
    if context.effort == Effort::Brief {
        limits.roll_dice = limits.roll_dice.min(BRIEF_DICE);
    }
    Roller::from_seed(context.seed()).roll(notation, &limits).or_else(|error| {
        if error.kind == ErrorKind::Limit {
            context.require(Effort::Ordinary)?;
        }
        Err(error.into())
    })
}

/// The total, with what it means.
fn verdict(roll: &Roll) -> String {
    let total = grouped(roll.total);
    let headline = match (&roll.part.body, roll.result) {
        (Body::Attack { .. }, Some(result)) if roll.throws.len() == 1 => result.into(),
        (Body::Attack { .. }, Some(result)) => format!("{total} damage, {result}"),
        (Body::Shadowrun(_), Some(result)) if result.contains("litch") => {
            format!("{}, {result}", counted(roll.total, "hit"))
        }
        (Body::Shadowrun(_), _) => counted(roll.total, "hit"),
        (Body::Savage { .. }, Some("Raise")) => format!("{total}, Success with {}", counted(roll.raises(), "raise")),
        (_, Some(result)) => format!("{total}, {result}"),
        (Body::Plain(expr), None) if expr.lone_pool().is_some_and(|pool| pool.tally.is_some()) => {
            counted(roll.total, "success")
        }
        _ => total,
    };
    let test = roll
        .success
        .filter(|_| !matches!(roll.part.body, Body::Savage { .. }))
        .map(|success| if success { "Success" } else { "Failure" });
    let natural = roll.natural().map(|face| format!("natural {face}"));
    joined([Some(headline), test.map(String::from), natural].into_iter().flatten(), ", ")
}

fn title(rolls: &[Roll]) -> String {
    let Some(first) = rolls.first() else { return String::new() };
    let totals = match rolls {
        [roll] => verdict(roll),
        _ => Some(joined(rolls.iter().map(|roll| grouped(roll.total)), " · "))
            .filter(|totals| totals.len() <= 100)
            .unwrap_or_else(|| counted(rolls.len(), "roll")),
    };
    match first.label().filter(|_| rolls.iter().all(|roll| roll.label() == first.label())) {
        Some(label) => format!("{totals}: {}", brief(label)),
        None => totals,
    }
}

/// Without a wording, only the totals.
fn describe(rolls: &[Roll], wording: Option<Wording>) -> String {
    let mut lines = Vec::new();
    for group in rolls.chunk_by(|a, b| std::ptr::eq(a.part, b.part)) {
        let label_in_title =
            |label: &str| label.chars().count() <= 60 && rolls.iter().all(|roll| roll.label() == Some(label));
        lines.extend(
            group[0]
                .label()
                .filter(|label| !label_in_title(label))
                .zip(wording)
                .map(|(label, wording)| (wording.render)(Language::ENGLISH, &label.into()) + ":"),
        );
        for roll in group {
            lines.push(match wording {
                Some(wording) if rolls.len() == 1 => {
                    (wording.render)(Language::ENGLISH, &roll.transcript(wording.most_dice))
                }
                Some(wording) => format!(
                    "**{}** · {}",
                    verdict(roll),
                    (wording.render)(Language::ENGLISH, &roll.transcript_without_total(wording.most_dice))
                ),
                None => format!("**{}**", verdict(roll)),
            });
        }
        lines.extend(group[0].part.test.map(|test| format!("Needed {}.", in_words(test))));
    }
    if rolls.len() > 1 && rolls.iter().all(|roll| std::ptr::eq(roll.part, rolls[0].part)) {
        lines.push(match rolls[0].success {
            Some(_) => format!(
                "{} of {} succeed.",
                rolls.iter().filter(|roll| roll.success == Some(true)).count(),
                rolls.len()
            ),
            None => format!("Sum: {}", grouped(rolls.iter().map(|roll| i128::from(roll.total)).sum::<i128>())),
        });
    }
    lines.join("\n")
}

fn luck(context: &Context, notation: &Notation, roll: &Roll) -> Option<String> {
    let mut limits = context.limits.clone();
    limits.odds_steps = LUCK_STEPS;
    let odds = Odds::of(notation, &limits).ok().filter(|odds| odds.min() != odds.max() || odds.min().is_none())?;
    let lower_is_better =
        matches!(roll.part.body, Body::Cthulhu { .. }) || matches!(roll.part.test, Some(Condition::AtMost(_)));
    let (above, below) = (
        odds.chance(Condition::AtLeast(roll.total.checked_add(1)?)),
        odds.chance(Condition::AtMost(roll.total.checked_sub(1)?)),
    );
    let (better, worse) = if lower_is_better { (below, above) } else { (above, below) };
    let percent = |share: f64| (share * 100.0 + 1e-9).floor().min(99.0);
    Some(match (better.possible, worse.possible) {
        _ if matches!(roll.part.body, Body::Attack { .. }) && roll.total == 0 => return None,
        (false, _) => "The best possible roll".into(),
        (_, false) => "The worst possible roll".into(),
        _ if worse.value >= better.value => format!("Better than {}% of rolls", percent(worse.value)),
        _ => format!("Worse than {}% of rolls", percent(better.value)),
    })
}
