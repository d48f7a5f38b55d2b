use serde_json::json;

use super::macros::book::{expand, suggest_in_expression};
use super::notation::{brief, refusal};
use super::{odds, roll};
use crate::command::line::quote;
use crate::command::{Answer, Args, Command, Context, Opt};
use crate::dice::Range;
use crate::reply::{Button, FIELD_VALUE, Family, Reply, first_lines};
use crate::text::grouped;
use crate::text::markdown::code;

pub const RANGE: Command = Command {
    details: "Adds and subtracts dice and whole numbers. `d%` is a d100, and `dF` is a Fate die.",
    options: &[Opt::text("expression", "A sum of dice, such as 3d6+2").required().suggesting(suggest_in_expression)],
    examples: &["/range 3d6+2", "/range 1d20-1d4+5"],
    ..Command::new("range", "The lowest, highest and average total of some dice", run)
};

fn run(context: &mut Context, args: &Args) -> Answer {
    let text = &expand(context, args.text("expression"))?;
    let range = Range::of(text, context.limits).map_err(|error| refusal(&error, text))?;

    let mut reply = Reply::new(Family::Dice, format!("{}: {}", brief(&range.expression), span(range.min, range.max)));
    if range.expression.chars().count() > 60 {
        reply.line(code(&range.expression));
    }
    reply.figure("Minimum", grouped(range.min));
    reply.figure("Maximum", grouped(range.max));
    reply.figure("Average", halfway(range.min, range.max));
    if range.terms.len() > 1 {
        let mut shares = Vec::new();
        for term in &range.terms {
            let average =
                if term.min == term.max { String::new() } else { format!(", average {}", halfway(term.min, term.max)) };
            shares.push(format!("{}: {}{average}", code(&term.expression), span(term.min, term.max)));
        }
        let (shown, whole) = first_lines(&shares, FIELD_VALUE);
        reply.field("Terms", shown);
        if !whole {
            reply.attach("terms.txt", shares.join("\n"));
        }
    }
    let carrier = reply.carry("range", quote(&range.notation.to_string()));
    reply
        .buttons([Button::new("Roll", carrier.id(roll::AGAIN.name)), Button::new("Odds", carrier.id(odds::SHOW.name))]);
    Ok(reply.with_result(
        json!({ "expression": range.expression, "min": range.min, "max": range.max, "mean": range.mean() }),
    ))
}

fn halfway(a: i64, b: i64) -> String {
    let sum = i128::from(a) + i128::from(b);
    format!("{}{}{}", if sum < 0 { "-" } else { "" }, grouped(sum.abs() / 2), if sum % 2 == 0 { "" } else { ".5" })
}

fn span(min: i64, max: i64) -> String {
    if min == max { format!("always {}", grouped(min)) } else { format!("{} to {}", grouped(min), grouped(max)) }
}
