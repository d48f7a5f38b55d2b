//! Sorts distributions into the bars of a chart.

use crate::commands::notation::in_words;
use crate::dice::Odds;
use crate::dice::syntax::{Body, Condition};
use crate::picture::Picture;
use crate::picture::chart::{Bar, Chart, round_numbers};
use crate::text::{decimal, grouped, listed};

const MOST_BARS: i128 = 48;
/// The share of rolls left off each end of a distribution too wide to show whole.
const TAIL: f64 = 0.0005;

pub fn picture(odds: &Odds, rival: Option<&Odds>, target: Option<Condition>) -> Picture {
    let all: Vec<&Odds> = [odds].into_iter().chain(rival).collect();
    let by_result = target.is_none()
        && rival.is_none()
        && matches!(odds.part.body, Body::Apocalypse(_) | Body::Blades(_) | Body::Savage { .. } | Body::Cthulhu { .. });
    let (axis, bars) = if by_result { (String::new(), result_bars(odds)) } else { total_bars(&all, target) };
    let marked = target.map(|target| format!("{}: {}", in_words(target), odds.chance(target)));

    let about = |odds: &&Odds| {
        format!(
            "{}, which averages {} and mostly lies from {} to {}",
            odds.part.body,
            decimal(odds.mean(), 2),
            odds.quantile(0.05),
            odds.quantile(0.95)
        )
    };
    let shading = marked.as_ref().map(|marked| format!(" Shaded, {marked}.")).unwrap_or_default();
    let description = format!("Bar chart of the chances of {}.{shading}", listed(all.iter().map(about), "and of"));
    Picture::new(
        "odds.png",
        &description,
        Chart { names: all.iter().map(|odds| odds.part.body.to_string()).collect(), axis, bars, marked },
    )
}

fn result_bars(odds: &Odds) -> Vec<Bar> {
    odds.results()
        .iter()
        .map(|(name, chance)| Bar { label: (*name).into(), number: None, chances: [chance.value, 0.0], marked: false })
        .collect()
}

fn total_bars(all: &[&Odds], target: Option<Condition>) -> (String, Vec<Bar>) {
    let totals = || all.iter().flat_map(|odds| odds.distribution()).map(|&(total, _)| i128::from(total));
    let (mut low, mut high) = (totals().min().unwrap_or(0), totals().max().unwrap_or(0));
    // Totals that are all 5 apart get a bar each, and no empty ones between.
    let stride = totals().fold(0, |stride, total| if stride == 1 { 1 } else { gcd(stride, total - low) }).max(1);
    if (high - low) / stride >= MOST_BARS {
        low = all.iter().map(|odds| odds.quantile(TAIL).into()).min().unwrap_or(low);
        high = all.iter().map(|odds| odds.quantile(1.0 - TAIL).into()).max().unwrap_or(high);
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
            label: grouped(first),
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
        Body::Attack { .. } => "Damage",
        Body::Shadowrun(_) => "Hits",
        _ => "Total",
    };
    (if width > stride { format!("{unit}, in groups of {}", grouped(width)) } else { unit.into() }, bars)
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
