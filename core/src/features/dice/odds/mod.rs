//! `/odds`: the exact chances of any dice.

mod chart;
mod curve;
mod result;
mod sweep;
mod table;
mod view;

use itertools::Itertools;
use tablewright_dice::parse::Grammar;
use tablewright_dice::syntax::Condition;
use tablewright_dice::{Body, Notation};
use tablewright_picture::chart::MOST_SERIES;
use tablewright_text::i18n::msg;

use self::curve::Curve;
use self::result::OddsResult;
use super::controls::SHOW_ODDS;
use super::notation::{self, only_labels, parse_option};
use super::options::{EXPRESSION, TARGET, VERSUS};
use crate::framework::{
    Answer, Args, Code, CommandSpec, Context, Effort, Feature, Response, refuse,
};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[ODDS],
    controls: &[SHOW_ODDS.handled_by(run)],
    result: &[
        (
            "expression label",
            "The dice in normal form, and their label",
        ),
        (
            "min max",
            "The lowest and highest total, or null if there is no end to them",
        ),
        (
            "mean sd median middle_90",
            "The average, the spread, the median, and the span of nine rolls in ten",
        ),
        ("distribution", "Pairs of a total and its chance"),
        ("at_least at_most exactly", "The chance of meeting a target"),
        (
            "at_least_exact at_most_exact exactly_exact",
            "The same as a fraction such as `7/12`, or null",
        ),
        ("among", "The chance of several totals, such as `7 or 11`"),
        ("curves", "With several rolls, each with the same fields"),
        (
            "win tie lose",
            "The first roll's chances against the second",
        ),
        (
            "success results notes",
            "A game's chance of success, and of each result and note by its name",
        ),
        (
            "sweep",
            "For a span of targets, each `value` with its `mean` and `success`",
        ),
        ("critical", "The chance of a critical, with a crit range"),
    ],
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
        "/odds 1d20+5 adv vs 1d20+8",
        "/odds 2x attack +7 ac 15 2d6+4 total",
        "/odds blades 3",
        "/odds three of a kind on 5d6",
        "/odds attack +7 ac 12 to 20 2d6+4 vs attack +2 2d6+14",
    ]);

fn run(context: &mut Context, args: &Args) -> Answer {
    context.require(Effort::Ordinary)?;
    let expression = args.require(EXPRESSION)?;
    let target = args.get(TARGET);
    let notation = parse_option(context, args, &expression, Grammar::Question)?;
    let are_rivals = notation.sides().count() > 1;
    let mut rolls = separately(&notation);
    if let Some(text) = args.get(VERSUS) {
        rolls.extend(separately(&parse_option(
            context,
            args,
            &text,
            Grammar::Question,
        )?));
    }
    if rolls.len() > MOST_SERIES {
        return Err(refuse(
            Code::Limit,
            msg!("odds-too-many-curves", most = MOST_SERIES),
        ));
    }
    if rolls
        .iter()
        .flat_map(|roll| &roll.parts)
        .any(|part| !part.among.is_empty() || !part.outcomes.is_empty())
        && (target.is_some() || rolls.len() > 1 || rolls[0].parts.len() > 1)
    {
        return Err(refuse(Code::Ambiguous, msg!("odds-two-targets")));
    }
    share_game_target(&mut rolls);

    let labels = only_labels(&rolls);
    let is_secret = rolls.iter().any(Notation::is_secret);
    if let Some(span) = sweep::span_of(&rolls) {
        if target.is_some() {
            return Err(refuse(Code::Ambiguous, msg!("odds-two-targets")));
        }
        let mut reply = sweep::reply(context, &rolls, span)?;
        reply.private = is_secret;
        reply.lines(labels);
        return Ok(Response::Message(reply));
    }
    let given = target.map(Condition::AtLeast);
    // A target that is written once is for them all.
    let mut written = rolls.iter().filter_map(Notation::test);
    let shared = given.or(written
        .next()
        .filter(|first| written.all(|other| other == *first)));
    if given.is_some()
        && rolls
            .iter()
            .any(|roll| roll.test().is_some_and(|test| Some(test) != given))
    {
        return Err(refuse(Code::Ambiguous, msg!("odds-two-targets")));
    }
    let count = rolls.len();
    let curves: Vec<Curve> = rolls
        .into_iter()
        .map(|roll| Curve::new(context, roll, shared, count))
        .collect::<Result<_, _>>()?;

    let mut reply = view::odds(context.language, &curves, are_rivals);
    reply.private = is_secret;
    reply.lines(labels);
    Ok(Response::Message(
        reply.with_lazy_result(move || OddsResult::new(&curves)),
    ))
}

/// Each roll gets a curve of its own, unless it is part of a total.
fn separately(notation: &Notation) -> Vec<Notation> {
    let of_side = |side: Notation| {
        if side.is_summed() {
            vec![side]
        } else {
            side.parts.into_iter().map(Notation::from).collect()
        }
    };
    notation.sides().flat_map(of_side).collect()
}

/// An AC or a difficulty that is written once is for every roll of its game.
fn share_game_target(rolls: &mut [Notation]) {
    let games = rolls
        .iter_mut()
        .flat_map(|roll| &mut roll.parts)
        .filter_map(|part| match &mut part.body {
            Body::Game(game) => game
                .target()
                .map(|index| (game.system.id(), &mut game.arguments[index])),
            Body::Plain(_) => None,
        });
    for targets in games.into_group_map().into_values() {
        if let Ok(target) = targets
            .iter()
            .filter_map(|target| **target)
            .all_equal_value()
        {
            for own in targets {
                *own = Some(target);
            }
        }
    }
}
