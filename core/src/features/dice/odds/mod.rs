//! `/odds`: the exact chances of any dice.

mod chart;
mod report;
mod view;

use self::report::{OddsResult, Report, Target};
use super::controls::SHOW_ODDS;
use super::notation::{self, parse_or_ask};
use super::options::{EXPRESSION, TARGET, VERSUS};
use crate::Limits;
use crate::dice::syntax::Condition;
use crate::dice::{Error, ErrorKind, Notation, Odds};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Effort, Feature, Response, refuse,
};
use crate::i18n::msg;

pub(crate) const FEATURE: Feature = Feature {
    commands: &[ODDS],
    controls: &[SHOW_ODDS.handled_by(run)],
    ..Feature::EMPTY
};

const ODDS: CommandSpec = CommandSpec::new("odds", run)
    .options(&[
        EXPRESSION.suggesting(notation::suggest).spec,
        TARGET.spec,
        VERSUS.suggesting(notation::suggest).spec,
    ])
    .examples(&[
        "/odds 2d6 target:7",
        "/odds 1d20+5 adv versus:1d20+8",
        "/odds blades 3",
    ]);

/// About 10 ms. Anything more waits its turn with the heavy work.
const ORDINARY_STEPS: u64 = 25_000_000;

fn run(context: &mut Context, args: &Args) -> Answer {
    let expression = args.require(EXPRESSION)?;
    let target = args.get(TARGET);
    let versus = args.get(VERSUS);
    let again = |expression: &str, versus: Option<&str>| {
        SHOW_ODDS
            .id()
            .with(EXPRESSION, expression)
            .with_some(TARGET, target)
            .with_some(VERSUS, versus)
    };
    let notation = parse_or_ask(context, &expression, |reading| {
        again(reading, versus.as_deref())
    })?;
    let rival = versus
        .map(|text| parse_or_ask(context, &text, |reading| again(&expression, Some(reading))))
        .transpose()?;

    context.require(Effort::Ordinary)?;
    let odds = compute(context, &notation)?;
    let rival = rival.map(|rival| compute(context, &rival)).transpose()?;
    let condition = match (odds.part.test, target.map(Condition::AtLeast)) {
        (Some(written), Some(given)) if written != given => {
            return Err(refuse(Code::Ambiguous, msg!("odds-two-targets")));
        }
        (written, given) => written.or(given),
    };
    let target = condition
        .map(|condition| chance_of(context, &odds, condition))
        .transpose()?;

    let report = Report {
        odds,
        rival,
        target,
    };
    let reply = view::odds(context.language, &report);
    Ok(Response::Message(
        reply.with_lazy_result(move || OddsResult::new(&report)),
    ))
}

fn compute(context: &Context, notation: &Notation) -> Result<Odds, CommandError> {
    let odds = Odds::of(notation, &affordable(context));
    ask_for_more(context, odds.as_ref().err())?;
    Ok(odds?)
}

fn chance_of(context: &Context, odds: &Odds, condition: Condition) -> Result<Target, CommandError> {
    let fraction = odds.fraction(condition, &affordable(context));
    ask_for_more(context, fraction.as_ref().err())?;
    // A fraction that is past the budget is left out, and the rest still stands.
    let fraction = fraction
        .ok()
        .flatten()
        .map(|(above, below)| format!("{above}/{below}"));
    Ok(Target {
        condition,
        chance: odds.chance(condition),
        fraction,
    })
}

/// The limits, with this run's share of the work.
fn affordable(context: &Context) -> Limits {
    let mut limits = context.limits.clone();
    if context.effort < Effort::Heavy {
        limits.odds_steps = limits.odds_steps.min(ORDINARY_STEPS);
    }
    limits
}

/// Asks for a heavy run if this one's share was too little.
fn ask_for_more(context: &Context, error: Option<&Error>) -> Result<(), CommandError> {
    if error.is_some_and(|error| error.kind == ErrorKind::TooMuchWork) {
        context.require(Effort::Heavy)?;
    }
    Ok(())
}
