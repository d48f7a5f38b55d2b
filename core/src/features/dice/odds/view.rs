//! Odds as a reply.

use std::cmp::Ordering;

use super::chart;
use super::report::{Report, Summary, Target};
use crate::dice::syntax::Body;
use crate::dice::{Chance, Odds, Outcome};
use crate::features::dice::notation::{LONGEST_IN_TITLE, for_title};
use crate::i18n::{Language, Text, msg};
use crate::reply::{Family, Reply};
use crate::text::{length, pad_end, pad_start};

pub(super) fn odds(language: Language, report: &Report) -> Reply {
    let odds = &report.odds;
    let name = odds.part.body.to_string();
    let versus = report
        .rival
        .as_ref()
        .map(|rival| (rival, odds.versus(rival)));
    let mut comparison = versus.map(|(rival, [win, ..])| {
        msg!(
            "odds-beats",
            dice = for_title(&name),
            rival = for_title(&rival.part.body),
            chance = win
        )
    });
    let title = match &report.target {
        Some(Target {
            condition, chance, ..
        }) => {
            msg!(
                "odds-title-target"[condition.id()],
                dice = for_title(&name),
                chance = *chance,
                number = condition.number()
            )
        }
        None => comparison.take().unwrap_or_else(|| average(odds)),
    };

    let mut reply = Reply::new(language, Family::Dice, title);
    if length(&name) > LONGEST_IN_TITLE {
        reply.line(Text::code(&name));
    }
    if let Some(target) = &report.target
        && target.chance.possible
        && !target.chance.certain
    {
        reply.lines(
            target
                .fraction
                .as_ref()
                .map(|fraction| msg!("odds-fraction", fraction = fraction)),
        );
        reply.lines(rarity(odds, target.chance.value));
    }
    reply.lines(comparison);
    if !odds.outcomes.is_empty() {
        reply.line(outcome_table(language, &odds.outcomes));
    }
    if let Some((rival, [win, tie, lose])) = versus {
        reply.inline_field(msg!("odds-win"), win);
        reply.inline_field(msg!("odds-tie"), tie);
        reply.inline_field(msg!("odds-lose"), lose);
        reply.field(for_title(&name), summary(odds));
        reply.field(for_title(&rival.part.body), summary(rival));
    } else {
        reply.field(msg!("odds-totals"), summary(odds));
    }
    if odds.part.repeats > 1 {
        reply.footnote(msg!("odds-of-each", count = odds.part.repeats));
    }
    if report.all().any(Odds::is_cut_off) {
        reply.footnote(msg!("odds-cut-off"));
    }
    reply.picture = Some(chart::picture(language, report));
    reply
}

fn average(odds: &Odds) -> Text {
    let dice = for_title(&odds.part.body);
    let mean = Text::decimal(odds.mean(), 3);
    match odds.part.body {
        Body::Attack { .. } => msg!("odds-title-damage", dice = dice, mean = mean),
        _ => msg!("odds-title", dice = dice, mean = mean),
    }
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

fn summary(odds: &Odds) -> Text {
    let Summary {
        min,
        max,
        mean,
        sd,
        median,
        middle_90: [low, high],
    } = Summary::of(odds);
    let bounds = match (min, max) {
        (Some(min), Some(max)) => msg!("odds-bounds", min = min, max = max),
        (Some(min), None) => msg!("odds-no-maximum", min = min),
        (None, Some(max)) => msg!("odds-no-minimum", max = max),
        (None, None) => msg!("odds-no-bounds"),
    };
    msg!(
        "odds-summary",
        bounds = bounds,
        mean = Text::decimal(mean, 3),
        median = median,
        low = low,
        high = high,
        spread = Text::decimal(sd, 2)
    )
}

/// The best outcome first, each with the chance of it or a better one.
fn outcome_table(language: Language, outcomes: &[(Outcome, Chance)]) -> Text {
    let row = |cells: [Text; 3]| {
        let [name, chance, or_better] = cells.map(|cell| language.plain(&cell));
        pad_end(&name, 16) + &pad_start(&chance, 8) + &pad_start(&or_better, 10)
    };
    let possible: Vec<_> = outcomes
        .iter()
        .rev()
        .filter(|(_, chance)| chance.possible)
        .collect();
    let mut rows = vec![row([
        "".into(),
        msg!("odds-chance"),
        msg!("odds-or-better"),
    ])];
    let mut so_far = 0.0;
    for (index, (outcome, chance)) in possible.iter().enumerate() {
        so_far += chance.value;
        let or_better = Chance::new(so_far, true, index + 1 == possible.len());
        rows.push(row([outcome.name(), narrow(*chance), narrow(or_better)]));
    }
    Text::code_block(rows)
}

/// A chance for a table's column, with a sign in place of "less than".
fn narrow(chance: Chance) -> Text {
    let (comparison, percentage) = chance.rounded();
    let sign = match comparison {
        Ordering::Less => "<",
        Ordering::Equal => "",
        Ordering::Greater => ">",
    };
    Text::concat([sign.into(), percentage])
}
