use serde_json::{Value, json};

use super::yacht::{RULES, refusal, rules_in, show_dice};
use crate::command::{Answer, Args, Command, Context, Effort, Kind, Opt, Refusal, Stop};
use crate::reply::{Family, Reply};
use crate::text::{counted, decimal, fold, joined};
use crate::yacht::input::{read_categories, read_roll};
use crate::yacht::position::{BONUS_AT, Position, possible_subtotals};
use crate::yacht::solver::{self, Move, Table};
use crate::yacht::{Category, Dice, Rules};

const ALTERNATIVES: usize = 3;

pub const ADVISE: Command = Command {
    details: "The best move is the one with the highest average final score, which is not always the likeliest to beat an opponent.",
    options: &[
        Opt::text("dice", "Your five dice").required(),
        Opt::new("rolls_left", Kind::Integer(0, 2), "Rolls left this turn, if not 2"),
        Opt::text("open", "The boxes still open, if not all: ones, full house, yacht"),
        RULES,
        Opt::new("upper", Kind::Integer(0, 105), "Your subtotal in Ones to Sixes"),
        Opt::new("bonus", Kind::Boolean, "Your Yahtzee box holds 50"),
    ],
    examples: &["/advise 4 4 5 5 1", "/advise 66623 rolls_left:1 open:sixes, full house, yacht"],
    ..Command::new("advise", "The best move in Yacht, and what the others give up", run)
};

/// Solving is heavy work, and needed only the first time.
pub fn table(context: &Context, rules: &'static Rules) -> Result<&'static Table, Stop> {
    context.require(if solver::is_solved(rules) { Effort::Ordinary } else { Effort::Heavy })?;
    Ok(solver::table(rules))
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let (rules, text) = (rules_in(args), args.text("dice"));
    let (dice, named) = read_roll(text, rules).map_err(|error| refusal(error, text))?;
    if let Some(score_box) = named {
        return Err(Refusal::new(
            "yacht",
            format!("Give only the dice here. If it is your last box, add open:{}.", score_box.category.id()),
        )
        .into());
    }
    let position = position(rules, args)?;
    Ok(advice(table(context, rules)?, position, dice, args.integer("rolls_left").unwrap_or(2) as u8))
}

fn position(rules: &Rules, args: &Args) -> Result<Position, Stop> {
    let every_box = (1 << rules.rounds()) - 1;
    let open = match args.optional_text("open").filter(|text| fold(text) != "all") {
        Some(text) => read_categories(text, rules)
            .map_err(|error| refusal(error, text))?
            .iter()
            .fold(0, |open, &category| open | rules.bit(category)),
        None => every_box,
    };
    let (filled, upper) =
        (every_box & !open, args.integer("upper").filter(|_| rules.upper_bonus > 0).unwrap_or(0) as u32);
    if possible_subtotals(filled) >> upper & 1 == 0 {
        return Err(Refusal::new("yacht", format!("The filled boxes of Ones to Sixes cannot add up to {upper}. Check upper, and list the boxes still open in open.")).into());
    }
    let earns_joker_bonus = args.flag("bonus");
    if earns_joker_bonus && (rules.joker_bonus.is_none() || filled & rules.bit(Category::Yacht) == 0) {
        return Err(Refusal::new(
            "yacht",
            "bonus says that the Yahtzee box holds 50. It needs rules:yahtzee, and an open list without that box.",
        )
        .into());
    }
    Ok(Position { filled, upper: upper.min(BONUS_AT), earns_joker_bonus })
}

pub fn in_words(rules: &Rules, step: &Move) -> String {
    match step {
        Move::Keep(faces) if faces.is_empty() => "Reroll all five".into(),
        Move::Keep(faces) => format!("Keep {}", joined(faces, " ")),
        Move::Score(entry) => format!("Score {} in {}", entry.points, rules.box_name(entry.category)),
    }
}

fn as_json(step: &Move) -> Value {
    match step {
        Move::Keep(faces) => json!({ "keep": faces }),
        Move::Score(entry) => json!({ "score": entry.category }),
    }
}

pub fn advice(table: &Table, position: Position, dice: Dice, rolls_left: u8) -> Reply {
    let rules = table.rules;
    let moves = table.moves(position, dice, rolls_left);
    let Some(((best, expected), others)) = moves.split_first() else {
        return Reply::new(Family::Yacht, "Every box is filled");
    };
    let others = &others[..others.len().min(ALTERNATIVES)];

    let mut reply = Reply::new(Family::Yacht, in_words(rules, best));
    reply.line(show_dice(&dice.faces()));
    reply.line(format!("Expect {} more points, this turn included.", decimal(*expected, 2)));
    let loss = |value: f64| match expected - value {
        0.0 => "just as good".into(),
        ..0.005 => "gives up less than 0.01".into(),
        loss => format!("gives up {}", decimal(loss, 2)),
    };
    reply.field(
        "Next best",
        joined(others.iter().map(|(step, value)| format!("{}: {}", in_words(rules, step), loss(*value))), "\n"),
    );
    reply.footnote(format!(
        "{} rules, {} left, {} open",
        rules.name,
        counted(rolls_left, "roll"),
        counted(rules.open_boxes(position.filled).count(), "box")
    ));
    let alternatives: Vec<Value> = others
        .iter()
        .map(|(step, value)| json!({ "move": as_json(step), "expected": value, "loss": expected - value }))
        .collect();
    reply.with_result(
        json!({ "rules": rules.id, "best": as_json(best), "expected": expected, "alternatives": alternatives }),
    )
}
