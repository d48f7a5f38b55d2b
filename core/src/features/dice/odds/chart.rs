//! Sorts distributions into the bars of a chart.

use num_integer::gcd;

use super::report::Report;
use crate::dice::Odds;
use crate::dice::syntax::{Body, Condition};
use crate::i18n::{Language, Text, msg};
use crate::picture::Picture;
use crate::picture::chart::{Bar, Chart, round_numbers};

const MOST_BARS: i128 = 48;
/// The share of rolls left off each end of a distribution too wide to show whole.
const TAIL: f64 = 0.0005;

pub(super) fn picture(language: Language, report: &Report) -> Picture {
    let all: Vec<&Odds> = report.all().collect();
    let target = report.target.as_ref();
    let is_told_by_outcome = matches!(
        report.odds.part.body,
        Body::Apocalypse(_) | Body::Blades(_) | Body::Savage { .. } | Body::Cthulhu { .. }
    );
    let (x_axis, bars) = if is_told_by_outcome && target.is_none() && report.rival.is_none() {
        (None, outcome_bars(language, &report.odds))
    } else {
        let (axis, bars) = total_bars(language, &all, target.map(|target| target.condition));
        (Some(language.plain(&axis)), bars)
    };
    let marked = target.map(|target| {
        msg!(
            "odds-chart-marked"[target.condition.id()],
            number = target.condition.number(),
            chance = target.chance
        )
    });
    let chart = Chart {
        names: all.iter().map(|odds| odds.part.body.to_string()).collect(),
        x_axis,
        y_axis: language.plain(&msg!("odds-chance")),
        bars,
        marked: marked.as_ref().map(|marked| language.plain(marked)),
    };
    let shaded = target.map(|target| {
        msg!(
            "odds-chart-shaded"[target.condition.id()],
            number = target.condition.number(),
            chance = target.chance
        )
    });
    let description = describe(report).then(shaded);
    Picture::new("odds.png", &language.plain(&description), chart)
}

fn describe(report: &Report) -> Text {
    let dice = |odds: &Odds| odds.part.body.to_string();
    let mean = |odds: &Odds| Text::decimal(odds.mean(), 2);
    let low = |odds: &Odds| Text::ungrouped(odds.quantile(0.05));
    let high = |odds: &Odds| Text::ungrouped(odds.quantile(0.95));
    let odds = &report.odds;
    match &report.rival {
        Some(rival) => msg!(
            "odds-chart-of-two",
            dice = dice(odds),
            mean = mean(odds),
            low = low(odds),
            high = high(odds),
            rival = dice(rival),
            rival_mean = mean(rival),
            rival_low = low(rival),
            rival_high = high(rival)
        ),
        None => msg!(
            "odds-chart-of-one",
            dice = dice(odds),
            mean = mean(odds),
            low = low(odds),
            high = high(odds)
        ),
    }
}

fn outcome_bars(language: Language, odds: &Odds) -> Vec<Bar> {
    let bars = odds.outcomes.iter().map(|(outcome, chance)| Bar {
        label: language.plain(&outcome.name()),
        number: None,
        chances: [chance.value, 0.0],
        marked: false,
    });
    bars.collect()
}

/// The name of the axis, and a bar for each total or group of totals.
fn total_bars(language: Language, all: &[&Odds], target: Option<Condition>) -> (Text, Vec<Bar>) {
    let totals = || {
        all.iter()
            .flat_map(|odds| odds.distribution())
            .map(|&(total, _)| i128::from(total))
    };
    let mut low = totals().min().unwrap_or(0);
    let mut high = totals().max().unwrap_or(0);
    // Totals that are all 5 apart get a bar each, and no empty ones between.
    let stride = totals()
        .fold(0, |stride, total| {
            if stride == 1 {
                1
            } else {
                gcd(stride, total - low)
            }
        })
        .max(1);
    if (high - low) / stride >= MOST_BARS {
        low = all
            .iter()
            .map(|odds| odds.quantile(TAIL).into())
            .min()
            .unwrap_or(low);
        high = all
            .iter()
            .map(|odds| odds.quantile(1.0 - TAIL).into())
            .max()
            .unwrap_or(high);
    }
    let width = round_numbers()
        .map(|number| i128::from(number) * stride)
        .find(|width| (high - low) / width < MOST_BARS)
        .unwrap_or(stride);
    // A bar starts at the target, so that none is half shaded.
    let edge = match target {
        _ if width == stride => low,
        Some(Condition::AtMost(most)) => i128::from(most) + 1,
        Some(other) => other.number().into(),
        None => 0,
    };
    let start = low - (low - edge).rem_euclid(width);
    let bar = |index: i128| {
        let first = (start + index * width).clamp(i64::MIN.into(), i64::MAX.into()) as i64;
        Bar {
            label: language.plain(&first.into()),
            number: Some(first),
            chances: [0.0; 2],
            marked: target.is_some_and(|target| target.holds(first)),
        }
    };
    let mut bars: Vec<Bar> = (0..=(high - start) / width).map(bar).collect();
    for (series, odds) in all.iter().enumerate() {
        for &(total, chance) in odds.distribution() {
            if let Some(bar) = usize::try_from((i128::from(total) - start).div_euclid(width))
                .ok()
                .and_then(|index| bars.get_mut(index))
            {
                bar.chances[series] += chance;
            }
        }
    }
    let unit = match all[0].part.body {
        Body::Attack { .. } => "damage",
        Body::Shadowrun(_) => "hits",
        _ => "total",
    };
    let axis = if width > stride {
        msg!("odds-axis-grouped"[unit], size = width)
    } else {
        msg!("odds-axis"[unit])
    };
    (axis, bars)
}
