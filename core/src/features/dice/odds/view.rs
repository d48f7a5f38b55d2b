//! Odds as a reply. The title is the answer to what was most likely asked.

use itertools::Itertools;
use tablewright_dice::Odds;
use tablewright_dice::syntax::{Condition, Expr, Pattern, Pool, Tally};
use tablewright_dice::systems::{Outcome, Unit};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::length;

use super::curve::Curve;
use super::result::Summary;
use super::{chart, table};
use crate::features::dice::notation::{LONGEST_IN_TITLE, for_title};
use crate::reply::{Family, Reply};

/// There is at least one curve.
pub(super) fn odds(language: Language, curves: &[Curve], are_rivals: bool) -> Reply {
    let mut reply = match curves {
        [only] => one(language, only),
        several => compared(language, several, are_rivals),
    };
    let assumed = curves
        .iter()
        .flat_map(|curve| &curve.odds.assumed)
        .unique()
        .collect_vec();
    if !assumed.is_empty() {
        reply.footnote(msg!("odds-assumed", arguments = Text::and(assumed)));
    }
    let repeats = curves
        .iter()
        .filter(|curve| !curve.notation.is_summed())
        .map(|curve| curve.notation.parts[0].repeats);
    if let Some(count @ 2..) = repeats.max() {
        reply.footnote(msg!("odds-of-each", count = count));
    }
    if curves.iter().any(|curve| curve.odds.is_cut_off()) {
        reply.footnote(msg!("odds-cut-off"));
    }
    reply.picture = Some(chart::picture(language, curves));
    reply
}

fn one(language: Language, curve: &Curve) -> Reply {
    let Curve { odds, .. } = curve;
    let name = curve.name();
    let title = msg!(
        "odds-title",
        dice = subject(curve).unwrap_or_else(|| for_title(&name)),
        answer = answer(curve).unwrap_or_else(|| average(curve))
    );
    let mut reply = Reply::new(language, Family::Dice, title);
    if length(&name) > LONGEST_IN_TITLE {
        reply.line(Text::code(&name));
    }
    if let Some(target) = curve
        .total_target()
        .filter(|target| target.chance.possible && !target.chance.certain)
    {
        reply.lines(
            target
                .fraction
                .as_ref()
                .map(|fraction| msg!("odds-fraction", fraction = fraction)),
        );
        reply.lines(rarity(odds, target.chance.value));
    }
    reply.lines(
        curve
            .critical
            .map(|chance| msg!("odds-critical", chance = chance)),
    );
    if !odds.outcomes.is_empty() {
        reply.line(table::outcomes(language, &odds.outcomes));
    } else if curve.notation.parts[0].game().is_some() && !curve.notation.is_summed() {
        reply.line(msg!("odds-no-difficulty"));
    }
    for &(id, chance) in &odds.notes {
        reply.lines(
            language
                .look_up("system-note-chance", Some(id))
                .map(|note| msg!("odds-note", note = &*note, chance = chance)),
        );
    }
    reply.field(msg!("odds-axis"[curve.unit().into()]), summary(odds));
    reply
}

/// What is counted, in words, because `house(5d6)` and `5d6cs6` read like code.
fn subject(curve: &Curve) -> Option<Text> {
    let [part] = &curve.notation.parts[..] else {
        return None;
    };
    let (id, number, pool) = match part.plain().filter(|_| !part.is_summed)? {
        Expr::Pattern(pattern, pool) => (pattern.into(), 0, pool.clone()),
        Expr::Pool(
            pool @ Pool {
                tally:
                    Some(Tally {
                        success,
                        failure: None,
                    }),
                ..
            },
        ) => (success.id(), success.number(), {
            let mut dice = pool.clone();
            dice.tally = None;
            dice
        }),
        _ => return None,
    };
    Some(msg!(
        "odds-subject"[id],
        number = number,
        dice = for_title(&pool.to_string())
    ))
}

fn compared(language: Language, curves: &[Curve], are_rivals: bool) -> Reply {
    // Two pools with nothing to reach are rolled against each other.
    let is_contest = are_rivals
        && curves.iter().all(|curve| {
            curve.target.is_none() && matches!(curve.unit(), Unit::Hits | Unit::Successes)
        });
    let mut versus = match curves {
        [first, second] if is_contest || first.success().is_none() => {
            Some(first.odds.versus(&second.odds))
        }
        [first, second] => first.odds.opposed(&second.odds),
        _ => None,
    };
    let each = |of: &dyn Fn(&Curve) -> Option<Text>| {
        curves
            .iter()
            .map(of)
            .collect::<Option<Vec<_>>>()
            .map(|all| Text::join(" · ", all))
    };
    let condition = curves
        .iter()
        .map(|curve| curve.total_target().map(|target| target.condition))
        .all_equal_value()
        .ok()
        .flatten();
    let chances = each(&|curve| {
        curve
            .total_target()
            .map(|target| target.chance)
            .or(curve.success())
            .map(Text::from)
    });
    let is_damage = curves.iter().any(|curve| curve.unit() == Unit::Damage);
    let means = Text::join(
        " · ",
        curves
            .iter()
            .map(|curve| Text::decimal(curve.odds.mean(), 2)),
    );
    let title = match (chances, condition, versus) {
        (Some(chances), Some(condition), _) => msg!(
            "odds-answer"[condition.id()],
            chance = chances,
            number = condition.number()
        ),
        (Some(chances), None, None) => msg!("odds-to-succeed", chance = chances),
        _ if is_damage => msg!("odds-average"["damage"], mean = means),
        (_, _, Some([win, ..])) => msg!(
            "odds-beats",
            dice = for_title(&curves[0].name()),
            rival = for_title(&curves[1].name()),
            chance = win
        ),
        _ => msg!("odds-average"["total"], mean = means),
    };
    let mut reply = Reply::new(language, Family::Dice, title);
    if let Some([win, tie, lose]) = versus.take_if(|_| !is_damage) {
        reply.inline_field(msg!("odds-win"), win);
        reply.inline_field(msg!("odds-tie"), tie);
        reply.inline_field(msg!("odds-lose"), lose);
    }
    for curve in curves {
        let odds = &curve.odds;
        let figures = msg!(
            "odds-brief",
            mean = Text::decimal(odds.mean(), 3),
            low = odds.quantile(0.05),
            high = odds.quantile(0.95)
        );
        reply.field(
            for_title(&curve.name()),
            Text::lines(answer(curve).into_iter().chain([figures, bounds(odds)])),
        );
    }
    reply
}

/// The chance that was asked for, by a target or by naming a game.
fn answer(curve: &Curve) -> Option<Text> {
    if let Some(chance) = curve.outcomes() {
        let names = curve.notation.parts[0]
            .outcomes
            .iter()
            .map(|outcome| outcome.name());
        return Some(msg!("odds-note", note = Text::or(names), chance = chance));
    }
    if let Some(chance) = curve.among() {
        let spans = curve.notation.parts[0].among.iter().map(|&(low, high)| {
            if low == high {
                low.to_string()
            } else {
                format!("{low}–{high}")
            }
        });
        return Some(msg!(
            "odds-among",
            chance = chance,
            totals = Text::or(spans)
        ));
    }
    if let Some(target) = curve.total_target() {
        // There is one, or there is none.
        if matches!(
            (curve.notation.parts[0].plain(), target.condition),
            (
                Some(Expr::Pattern(Pattern::House, _)),
                Condition::AtLeast(1)
            )
        ) && !curve.notation.is_summed()
        {
            return Some(target.chance.into());
        }
        return Some(msg!(
            "odds-answer"[target.condition.id()],
            chance = target.chance,
            number = target.condition.number()
        ));
    }
    let chance = curve.success()?;
    let system = curve.notation.parts[0].game()?.system;
    Some(match system.success {
        Some(index) if system.is_partial => msg!(
            "odds-or-better-than",
            chance = chance,
            outcome = Outcome { system, index }.name()
        ),
        _ => msg!("odds-to-succeed", chance = chance),
    })
}

fn average(curve: &Curve) -> Text {
    msg!(
        "odds-average"[curve.unit().into()],
        mean = Text::decimal(curve.odds.mean(), 3)
    )
}

/// A small chance as "1 in so many".
fn rarity(odds: &Odds, chance: f64) -> Option<Text> {
    let trusted_above = if odds.is_cut_off() { 1e-13 } else { 1e-300 };
    let once_in = chance.recip();
    if chance < trusted_above {
        Some(msg!(
            "odds-barely-possible",
            bound = format!("{trusted_above:e}")
        ))
    } else if once_in >= 1e12 {
        Some(msg!("odds-one-in", count = format!("{once_in:.1e}")))
    } else if once_in >= 20.0 {
        Some(msg!("odds-one-in", count = once_in.round() as u64))
    } else {
        None
    }
}

fn bounds(odds: &Odds) -> Text {
    match (odds.min(), odds.max()) {
        (Some(min), Some(max)) => msg!("odds-bounds", min = min, max = max),
        (Some(min), None) => msg!("odds-no-maximum", min = min),
        (None, Some(max)) => msg!("odds-no-minimum", max = max),
        (None, None) => msg!("odds-no-bounds"),
    }
}

fn summary(odds: &Odds) -> Text {
    let Summary {
        mean,
        sd,
        median,
        middle_90: [low, high],
        ..
    } = Summary::of(odds);
    msg!(
        "odds-summary",
        bounds = bounds(odds),
        mean = Text::decimal(mean, 3),
        median = median,
        low = low,
        high = high,
        spread = Text::decimal(sd, 2)
    )
}
