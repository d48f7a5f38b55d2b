//! The odds of some rolls against each of a span of targets: `attack +7 ac 12 to 20 2d6+4`.

use itertools::Itertools;
use serde::Serialize;
use tablewright_dice::syntax::Condition;
use tablewright_dice::systems::Unit;
use tablewright_dice::{Body, Notation, Part};
use tablewright_picture::Picture;
use tablewright_picture::chart::{Bar, Chart};
use tablewright_text::i18n::{Text, msg};

use super::curve::Curve;
use crate::features::dice::notation::for_title;
use crate::framework::{Code, CommandError, Context, refuse};
use crate::reply::{Family, Reply};

const MOST_TARGETS: i64 = 31;

/// The first target, and the number of the last.
pub(super) type Span = (Condition, i64);

#[derive(Serialize, Clone)]
struct Point {
    value: i64,
    mean: f64,
    success: f64,
}

#[derive(Serialize, Clone)]
struct Series {
    expression: String,
    sweep: Vec<Point>,
}

#[derive(Serialize)]
struct SweepResult {
    #[serde(flatten)]
    first: Option<Series>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    curves: Vec<Series>,
}

pub(super) fn span_of(rolls: &[Notation]) -> Option<Span> {
    let of_game = |part: &Part| {
        let game = part.game()?;
        game.arguments[game.target()?].map(Condition::AtLeast)
    };
    rolls
        .iter()
        .flat_map(|roll| &roll.parts)
        .find_map(|part| of_game(part).or(part.test).zip(part.last_target))
}

/// The roll against one target, or against none.
fn aimed(roll: &Notation, target: Option<Condition>) -> Result<Notation, CommandError> {
    let mut roll = roll.clone();
    for part in &mut roll.parts {
        match (&mut part.body, target) {
            (Body::Game(game), Some(target)) if let Some(index) = game.target() => {
                game.set(index, target.number())?
            }
            (Body::Game(game), None) if let Some(index) = game.target() => {
                game.arguments[index] = None
            }
            _ => part.test = target,
        }
    }
    Ok(roll)
}

pub(super) fn reply(
    context: &Context,
    rolls: &[Notation],
    (first, last): Span,
) -> Result<Reply, CommandError> {
    let count = last - first.number() + 1;
    if count > MOST_TARGETS {
        return Err(refuse(
            Code::Limit,
            msg!("odds-span-too-wide", most = MOST_TARGETS),
        ));
    }
    let (mut all, mut is_damage) = (Vec::new(), true);
    for roll in rolls {
        let mut sweep = Vec::new();
        for target in (0..count).map(|step| first.shifted(step)) {
            let curve = Curve::new(
                context,
                aimed(roll, Some(target))?,
                None,
                rolls.len() * count as usize,
            )?;
            is_damage &= curve.unit() == Unit::Damage;
            // Several attacks have no one chance to hit.
            let once = || {
                Curve::new(
                    context,
                    aimed(
                        &Part {
                            is_summed: false,
                            ..roll.parts[0].clone()
                        }
                        .into(),
                        Some(target),
                    )
                    .ok()?,
                    None,
                    rolls.len() * count as usize,
                )
                .ok()?
                .odds
                .success()
            };
            let success = curve
                .total_target()
                .map(|target| target.chance)
                .or(curve.odds.success())
                .or_else(once);
            sweep.push(Point {
                value: target.number(),
                mean: curve.odds.mean(),
                success: success.map_or(0.0, |chance| chance.value),
            });
        }
        all.push(Series {
            expression: aimed(roll, None)?.parts.iter().join("; "),
            sweep,
        });
    }
    let reply = view(context, &all, is_damage);
    Ok(reply.with_result(SweepResult {
        first: all.first().cloned(),
        curves: if all.len() > 1 { all } else { Vec::new() },
    }))
}

fn view(context: &Context, all: &[Series], is_damage: bool) -> Reply {
    let language = context.language;
    let height = |point: &Point| if is_damage { point.mean } else { point.success };
    let cell = |point: &Point| {
        if is_damage {
            format!("{:.2}", point.mean)
        } else {
            format!("{:.1}%", 100.0 * point.success)
        }
    };
    let kind = if is_damage { "damage" } else { "chance" };
    let mut reply = Reply::new(
        language,
        Family::Dice,
        msg!(
            "odds-sweep"[kind],
            dice = for_title(&all.iter().map(|series| &series.expression).join(" · "))
        ),
    );
    let rows = (0..all[0].sweep.len())
        .map(|row| all.iter().map(|series| &series.sweep[row]).collect_vec())
        .collect_vec();
    if language.is_right_to_left() {
        reply.lines(rows.iter().map(|row| {
            msg!(
                "macro-line",
                name = row[0].value,
                dice = Text::join(" · ", row.iter().map(|point| cell(point)))
            )
        }));
    } else {
        reply.line(Text::code_block(rows.iter().map(|row| {
            format!(
                "{:>4}{}",
                row[0].value,
                row.iter()
                    .map(|point| format!("{:>7}", cell(point)))
                    .join("")
            )
        })));
    }
    let bar = |row: &Vec<&Point>| Bar {
        label: row[0].value.to_string(),
        number: Some(row[0].value),
        chances: std::array::from_fn(|series| row.get(series).map_or(0.0, |point| height(point))),
        marked: false,
    };
    let chart = Chart {
        names: all.iter().map(|series| series.expression.clone()).collect(),
        x_axis: Some(language.plain(&msg!("odds-sweep-axis"["target"]))),
        y_axis: language.plain(&msg!("odds-sweep-axis"[kind])),
        bars: rows.iter().map(bar).collect(),
        marked: None,
        is_of_means: is_damage,
    };
    reply.picture = Some(Picture::new("odds.png", &reply.title.clone(), chart));
    reply
}
