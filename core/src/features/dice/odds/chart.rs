//! Sorts distributions into the bars of a chart.

use num_integer::gcd;
use tablewright_dice::Odds;
use tablewright_dice::syntax::Condition;
use tablewright_dice::systems::Unit;
use tablewright_picture::Picture;
use tablewright_picture::chart::{Bar, Chart, MOST_SERIES, round_numbers};
use tablewright_text::i18n::{Language, Text, msg};

use super::curve::Curve;

const MOST_BARS: i128 = 48;
/// The share of rolls left off each end of a distribution too wide to show whole.
const TAIL: f64 = 0.0005;

pub(super) fn picture(language: Language, curves: &[Curve]) -> Picture {
    let first = &curves[0];
    let target = first.total_target().filter(|_| curves.len() == 1);
    let (x_axis, bars) =
        if curves.len() == 1 && first.unit() == Unit::Total && first.success().is_some() {
            (None, outcome_bars(language, &first.odds))
        } else {
            let all: Vec<&Odds> = curves.iter().map(|curve| &curve.odds).collect();
            let (size, bars) = total_bars(
                language,
                &all,
                first.total_target().map(|target| target.condition),
            );
            let axis = msg!("odds-axis"[first.unit().into()]);
            let axis = size.map_or(axis.clone(), |size| {
                msg!("odds-axis-grouped", axis = axis, size = size)
            });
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
        names: curves.iter().map(Curve::name).collect(),
        x_axis,
        y_axis: language.plain(&msg!("odds-chance")),
        bars,
        is_of_means: false,
        marked: marked.as_ref().map(|marked| language.plain(marked)),
    };
    let shaded = target.map(|target| {
        msg!(
            "odds-chart-shaded"[target.condition.id()],
            number = target.condition.number(),
            chance = target.chance
        )
    });
    let description = curves
        .iter()
        .map(describe)
        .fold(msg!("odds-chart"), Text::then)
        .then(shaded);
    Picture::new("odds.png", &language.plain(&description), chart)
}

fn describe(curve: &Curve) -> Text {
    let odds = &curve.odds;
    msg!(
        "odds-chart-curve",
        dice = curve.name(),
        mean = Text::decimal(odds.mean(), 2),
        low = Text::ungrouped(odds.quantile(0.05)),
        high = Text::ungrouped(odds.quantile(0.95))
    )
}

fn outcome_bars(language: Language, odds: &Odds) -> Vec<Bar> {
    let bars = odds.outcomes.iter().map(|(outcome, chance)| Bar {
        label: language.plain(&outcome.name()),
        number: None,
        chances: [chance.value, 0.0, 0.0, 0.0],
        marked: false,
    });
    bars.collect()
}

/// A bar for each total, or else the size of the groups of totals that have one.
fn total_bars(
    language: Language,
    all: &[&Odds],
    target: Option<Condition>,
) -> (Option<i128>, Vec<Bar>) {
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
            chances: [0.0; MOST_SERIES],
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
    ((width > stride).then_some(width), bars)
}
