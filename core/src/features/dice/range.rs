//! `/range`: the lowest, highest and average total of a sum of dice.

use serde::Serialize;
use tablewright_dice::parse::Grammar;
use tablewright_dice::{Range, Term};
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::length;

use super::controls::{ROLL_AGAIN, SHOW_ODDS, SHOW_RANGE};
use super::notation::{self, LONGEST_IN_TITLE, for_title};
use super::options::EXPRESSION;
use crate::framework::{Answer, Args, CommandSpec, Context, Feature, Response};
use crate::reply::limits::FIELD_VALUE;
use crate::reply::{Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[RANGE],
    controls: &[SHOW_RANGE.handled_by(run)],
    result: &[
        ("expression", "The dice in normal form"),
        ("min max mean", "The lowest, highest and average total"),
    ],
    ..Feature::EMPTY
};

const RANGE: CommandSpec = CommandSpec::new("range", run)
    .options(&[EXPRESSION.suggesting(notation::suggest_macros).spec])
    .examples(&["/range 3d6+2", "/range 1d20-1d4+5"]);

#[derive(Serialize)]
struct RangeResult {
    expression: String,
    min: i64,
    max: i64,
    mean: f64,
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let range = Range::of(notation::parse_option(
        context,
        args,
        &args.require(EXPRESSION)?,
        Grammar::Sums,
    )?)?;
    let reply = view(context.language, &range);
    let result = RangeResult {
        mean: range.mean(),
        expression: range.expression,
        min: range.min,
        max: range.max,
    };
    Ok(Response::Message(reply.with_result(result)))
}

fn view(language: Language, range: &Range) -> Reply {
    let dice = for_title(&range.expression);
    let title = if range.min == range.max {
        msg!("range-constant", dice = dice, total = range.min)
    } else {
        msg!("range-title", dice = dice, min = range.min, max = range.max)
    };
    let mut reply = Reply::new(language, Family::Dice, title);
    if length(&range.expression) > LONGEST_IN_TITLE {
        reply.line(Text::code(&range.expression));
    }
    reply.inline_field(msg!("range-minimum"), range.min);
    reply.inline_field(msg!("range-maximum"), range.max);
    reply.inline_field(msg!("range-average"), halfway(range.min, range.max));
    if range.terms.len() > 1 {
        let lines: Vec<Text> = range.terms.iter().map(term_line).collect();
        if !reply.list_field(msg!("range-terms"), &lines, FIELD_VALUE) {
            reply.attach("terms.txt", language.plain(&Text::lines(lines)));
        }
    }
    reply.private = range.notation.is_secret();
    if let Some(labels) = notation::only_labels([&range.notation]) {
        reply.footnote(labels);
    }
    let roll = ROLL_AGAIN
        .id()
        .with(EXPRESSION, range.notation.to_string())
        .fitted(&mut reply, RANGE.name);
    reply.buttons([
        roll.button(msg!("range-roll")),
        roll.for_control(SHOW_ODDS).button(msg!("range-odds")),
    ]);
    reply
}

fn term_line(term: &Term) -> Text {
    let dice = Text::code(&term.expression);
    if term.min == term.max {
        return msg!("range-constant", dice = dice, total = term.min);
    }
    msg!(
        "range-term",
        dice = dice,
        min = term.min,
        max = term.max,
        average = halfway(term.min, term.max)
    )
}

/// The number halfway between two, which is exact even where an `f64` would round.
fn halfway(a: i64, b: i64) -> Text {
    let sum = i128::from(a) + i128::from(b);
    let sign = if sum < 0 { "-" } else { "" };
    let half = if sum % 2 == 0 { "" } else { ".5" };
    Text::digits(format!("{sign}{}{half}", sum.abs() / 2))
}

#[cfg(test)]
mod tests {
    use super::halfway;

    #[test]
    fn averages_are_exact() {
        assert_eq!(
            halfway(1, 999_999_999_999_999_998).to_string(),
            "499,999,999,999,999,999.5"
        );
        assert_eq!(halfway(-1, 0).to_string(), "-0.5");
    }
}
