mod chart;

use std::collections::BTreeMap;

use serde::Serialize;

use super::macros::book::{expand, suggest_in_expression};
use super::notation::{brief, in_words, refusal_with_readings};
use crate::Limits;
use crate::command::line::quote;
use crate::command::{Answer, Args, Command, Context, Effort, Kind, Opt, Refusal, Stop};
use crate::dice::syntax::{Body, Condition};
use crate::dice::{Chance, Error, ErrorKind, Notation, Odds};
use crate::reply::{Family, Reply};
use crate::text::markdown::{code, code_block};
use crate::text::{decimal, grouped, snake_case};

/// About 10 ms. Anything more waits its turn with the heavy work.
const ORDINARY_STEPS: u64 = 25_000_000;

const OPTIONS: &[Opt] = &[
    Opt::text("expression", "The dice, such as 2d6+3 or 4d6kh3").required().suggesting(suggest_in_expression),
    Opt::new("target", Kind::ANY_INTEGER, "Gives the chance of this total or more"),
    Opt::text("versus", "Other dice to compare with").suggesting(suggest_in_expression),
];

pub const ODDS: Command = Command {
    details: "Takes everything that `/roll` does. The odds are computed, not sampled. For a game system, it gives the chance of each result.",
    options: OPTIONS,
    examples: &["/odds 2d6 target:7", "/odds 1d20+5 adv versus:1d20+8", "/odds blades 3"],
    ..Command::new("odds", "The exact odds of any dice, with a chart", run)
};

pub const SHOW: Command = Command::control("odds.show", OPTIONS, run);

#[derive(Serialize, Default)]
struct OddsResult {
    expression: String,
    min: Option<i64>,
    max: Option<i64>,
    mean: f64,
    sd: f64,
    median: i64,
    middle_90: [i64; 2],
    #[serde(flatten)]
    chances: BTreeMap<String, serde_json::Value>,
    distribution: Vec<(i64, f64)>,
}

/// Runs `work` within this run's share of the budget, and asks for a heavy run if that is too little.
fn within_budget<T>(
    context: &Context,
    work: impl FnOnce(&Limits) -> Result<T, Error>,
) -> Result<Result<T, Error>, Stop> {
    context.require(Effort::Ordinary)?;
    let mut limits = context.limits.clone();
    if context.effort < Effort::Heavy {
        limits.odds_steps = limits.odds_steps.min(ORDINARY_STEPS);
    }
    let result = work(&limits);
    if result.as_ref().is_err_and(|error| error.kind == ErrorKind::TooMuchWork) {
        context.require(Effort::Heavy)?;
    }
    Ok(result)
}

fn read(context: &mut Context, args: &Args, option: &str) -> Result<Option<Notation>, Stop> {
    let Some(text) = args.optional_text(option) else { return Ok(None) };
    let text = &expand(context, text)?;
    let with_reading = |reading: &str| {
        let value =
            |name: &str| if name == option { Some(reading.to_owned()) } else { args.optional_text(name).map(quote) };
        let target = args.integer("target").map(|target| format!(" target:{target}")).unwrap_or_default();
        let versus = value("versus").map(|versus| format!(" versus:{versus}")).unwrap_or_default();
        format!("{} {}{target}{versus}", SHOW.name, value("expression").unwrap_or_default())
    };
    Notation::parse(text, context.limits).map(Some).map_err(|error| refusal_with_readings(&error, text, with_reading))
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let notations = [read(context, args, "expression")?, read(context, args, "versus")?];
    let mut all = Vec::new();
    for notation in notations.iter().flatten() {
        all.push(within_budget(context, |limits| Odds::of(notation, limits))??);
    }
    let (odds, rival) = all
        .split_first()
        .map(|(odds, rest)| (odds, rest.first()))
        .ok_or_else(|| Stop::Fault("no expression".into()))?;
    let target = match (odds.part.test, args.integer("target").map(Condition::AtLeast)) {
        (Some(written), Some(given)) if written != given => {
            return Err(Refusal::new("ambiguous", "That gives two targets. Keep one.").into());
        }
        (written, given) => written.or(given),
    };

    let name = odds.part.body.to_string();
    let mut result = OddsResult {
        expression: odds.part.to_string(),
        min: odds.min(),
        max: odds.max(),
        mean: odds.mean(),
        sd: odds.standard_deviation(),
        ..OddsResult::default()
    };
    (result.median, result.middle_90) = (odds.quantile(0.5), [0.05, 0.95].map(|share| odds.quantile(share)));
    let damage = if matches!(odds.part.body, Body::Attack { .. }) { " damage" } else { "" };
    let mut reply =
        Reply::new(Family::Dice, format!("{}: {}{damage} on average", brief(&name), decimal(result.mean, 3)));
    if name.chars().count() > 60 {
        reply.line(code(&name));
    }
    if let Some(target) = target {
        describe_target(context, odds, target, &mut reply, &mut result)?;
    }
    if let Some(rival) = rival {
        let [win, tie, lose] = odds.versus(rival);
        let verdict = format!("{} beats {}: {win}", brief(&name), brief(&rival.part.body));
        if target.is_some() {
            reply.line(verdict)
        } else {
            reply.title = verdict
        }
        for (outcome, chance) in [("Win", win), ("Tie", tie), ("Lose", lose)] {
            reply.figure(outcome, chance.to_string());
            result.chances.insert(snake_case(outcome), chance.value.into());
        }
    }
    if !odds.results().is_empty() {
        reply.line(results_table(odds.results()));
        result.chances.insert(
            "results".into(),
            odds.results().iter().map(|(name, chance)| (snake_case(name), chance.value)).collect(),
        );
    }
    for odds in &all {
        reply.field(if rival.is_some() { brief(&odds.part.body) } else { "Totals".into() }, summary(odds));
    }
    if odds.part.repeats > 1 {
        reply.footnote(format!("These are the odds of each of the {} rolls.", grouped(odds.part.repeats)));
    }
    if all.iter().any(Odds::is_cut_off) {
        reply.footnote("Explosions are followed until their chance is under 1e-22.");
    }
    reply.picture = Some(chart::picture(odds, rival, target));
    result.distribution = odds.distribution().to_vec();
    Ok(reply.with_result(result))
}

fn describe_target(
    context: &Context,
    odds: &Odds,
    target: Condition,
    reply: &mut Reply,
    result: &mut OddsResult,
) -> Result<(), Stop> {
    let chance = odds.chance(target);
    // A fraction that is past the budget is left out, and the rest still stands.
    let fraction = within_budget(context, |limits| odds.fraction(target, limits))?
        .ok()
        .flatten()
        .map(|(above, below)| format!("{above}/{below}"));
    reply.title = format!("{}: {chance} for {}", brief(&odds.part.body), in_words(target));
    if chance.possible && !chance.certain {
        reply.line(fraction.as_ref().map(|fraction| format!("Exactly {fraction}")).unwrap_or_default());
        let trusted_above = if odds.is_cut_off() { 1e-13 } else { 1e-300 };
        reply.line(match chance.value.recip() {
            _ if chance.value < trusted_above => format!("Possible, but less than {trusted_above:e}"),
            once_in if once_in >= 1e12 => format!("About 1 in {once_in:.1e}"),
            once_in if once_in >= 20.0 => format!("About 1 in {}", grouped(once_in.round())),
            _ => String::new(),
        });
    }
    let field = match target {
        Condition::AtLeast(_) => "at_least",
        Condition::AtMost(_) => "at_most",
        Condition::Equal(_) => "exactly",
    };
    result.chances.extend([(field.into(), chance.value.into()), (format!("{field}_exact"), fraction.into())]);
    Ok(())
}

fn summary(odds: &Odds) -> String {
    let bounds = match (odds.min().map(grouped), odds.max().map(grouped)) {
        (Some(min), Some(max)) => format!("From {min} to {max}"),
        (Some(min), None) => format!("From {min}, with no maximum"),
        (None, Some(max)) => format!("Up to {max}, with no minimum"),
        (None, None) => "No minimum and no maximum".into(),
    };
    let [low, median, high] = [0.05, 0.5, 0.95].map(|share| grouped(odds.quantile(share)));
    let (mean, spread) = (decimal(odds.mean(), 3), decimal(odds.standard_deviation(), 2));
    format!(
        "{bounds}\nAverage {mean}, median {median}\nMiddle 90%: {low} to {high}\nSpread (standard deviation): {spread}"
    )
}

/// The best result first, each with the chance of it or a better one.
fn results_table(results: &[(&str, Chance)]) -> String {
    let short = |chance: Chance| chance.to_string().replace("less than ", "<").replace("more than ", ">");
    let possible: Vec<_> = results.iter().rev().filter(|(_, chance)| chance.possible).collect();
    let mut so_far = 0.0;
    let rows = possible.iter().enumerate().map(|(index, (name, chance))| {
        so_far += chance.value;
        format!("{name:<16}{:>8}{:>10}", short(*chance), short(Chance::new(so_far, true, index + 1 == possible.len())))
    });
    code_block([format!("{:>24}{:>10}", "Chance", "Or better")].into_iter().chain(rows))
}
