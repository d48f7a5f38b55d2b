//! `/advise`: the best move for a card that someone describes.

use super::advice::advice;
use super::common::{RULES, chosen_rules, refusal, solved};
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Feature, Param, Response, refuse,
};
use crate::i18n::msg;
use crate::text::fold;
use crate::yacht::Rules;
use crate::yacht::input::{read_categories, read_roll};
use crate::yacht::position::{ImpossibleCard, Position};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[ADVISE],
    ..Feature::EMPTY
};

const DICE: Param<String> = Param::text("dice").required();
const ROLLS_LEFT: Param<u8> = Param::integer("rolls_left", 0..=2);
const OPEN: Param<String> = Param::text("open");
const UPPER: Param<u32> = Param::integer("upper", 0..=105);
const BONUS: Param<bool> = Param::boolean("bonus");

const ADVISE: CommandSpec = CommandSpec::new("advise", run)
    .options(&[
        DICE.spec,
        ROLLS_LEFT.spec,
        OPEN.spec,
        RULES.spec,
        UPPER.spec,
        BONUS.spec,
    ])
    .examples(&[
        "/advise 4 4 5 5 1",
        "/advise 66623 rolls_left:1 open:sixes, full house, yacht",
    ]);

fn run(context: &mut Context, args: &Args) -> Answer {
    let rules = chosen_rules(args);
    let text = args.require(DICE)?;
    let (dice, named) = read_roll(&text, rules).map_err(|error| refusal(error, rules, &text))?;
    if let Some(score_box) = named {
        return Err(refuse(
            Code::Yacht,
            msg!("advise-only-dice", category = score_box.category.id()),
        ));
    }
    let position = position(rules, args)?;
    let rolls_left = args.get(ROLLS_LEFT).unwrap_or(2);
    Ok(Response::Message(advice(
        context.language,
        solved(context, rules)?,
        position,
        dice,
        rolls_left,
    )))
}

fn position(rules: &Rules, args: &Args) -> Result<Position, CommandError> {
    let open = match args.get(OPEN) {
        Some(text) if fold(&text) != "all" => {
            Some(read_categories(&text, rules).map_err(|error| refusal(error, rules, &text))?)
        }
        _ => None,
    };
    Position::described(
        rules,
        open.as_deref(),
        args.get(UPPER).unwrap_or(0),
        args.flag(BONUS),
    )
    .map_err(|error| {
        let problem = match error {
            ImpossibleCard::Subtotal(upper) => msg!("advise-impossible-upper", upper = upper),
            ImpossibleCard::JokerBonus => msg!("advise-impossible-bonus"),
        };
        refuse(Code::Yacht, problem)
    })
}
