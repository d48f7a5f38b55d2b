//! `/advise`: the best move for a card that someone describes.

use tablewright_text::i18n::msg;
use tablewright_yacht::Rules;
use tablewright_yacht::input::{read_open, says_last_roll, split_boxes};
use tablewright_yacht::position::{ImpossibleCard, Position};
use tablewright_yacht::spoken::{Said, Wanted, read_roll};

use super::advice::advice;
use super::common::{RULES, agreed, other_rules_hint, refusal, rules_suggested_by, solved};
use super::usual::Usual;
use crate::framework::correction::Correction;
use crate::framework::{
    Answer, Args, Code, CommandError, CommandSpec, Context, Feature, Param, Response, ask, refuse,
};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[ADVISE],
    result: &[
        ("rules", "The game"),
        (
            "best expected",
            "The best move, which has `keep` (some dice) or `score` (a box), and the points to \
             expect",
        ),
        ("alternatives", "Each has `move`, `expected` and `loss`"),
    ],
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
    let (text, given) = (args.require(DICE)?, args.get(RULES));
    let is_last = says_last_roll(&text);
    let (text, boxes) = split_boxes(&text);
    let text = &text;
    let usual = Usual::of(context, args)?;
    let said = read_roll(text, usual.or_yacht(), Wanted::Dice, context.language)
        .map_err(|error| refusal(error, text))?;
    let Said {
        dice,
        score_box: named,
        rules: typed,
        ..
    } = said;
    let rules = agreed(given, typed, RULES.name())?.unwrap_or(usual.or_yacht());
    let rolls_left = agreed(args.get(ROLLS_LEFT), said.rolls_left, ROLLS_LEFT.name())?;
    if is_last && rolls_left.is_none() {
        let answers = [
            (msg!("advise-last-made"), "0"),
            (msg!("advise-last-to-come"), "1"),
        ]
        .map(|(label, left)| Correction::setting(label, ROLLS_LEFT.name(), left));
        return Err(ask(msg!("advise-last-roll"), answers));
    }
    let rolls_left = rolls_left.unwrap_or(2);
    if let Some(score_box) = named {
        return Err(refuse(
            Code::Yacht,
            msg!("advise-only-dice", category = score_box.category.id()),
        ));
    }
    let open = agreed(args.get(OPEN), boxes, OPEN.name())?;
    let card = usual
        .card_in(rules)
        .filter(|_| open.is_none() && args.get(UPPER).is_none() && args.get(BONUS).is_none());
    let position = match card {
        Some(card) => {
            context.caveat(msg!("advise-own-card"));
            card
        }
        None => position(rules, args, open)?,
    };
    if typed.or(usual.rules).is_none()
        && let Some(other) = args.get(OPEN).and_then(|open| rules_suggested_by(&open))
    {
        context.caveat(other_rules_hint(other));
    }
    Ok(Response::Message(advice(
        context.language,
        solved(context, rules)?,
        position,
        dice,
        rolls_left,
    )))
}

fn position(
    rules: &'static Rules,
    args: &Args,
    open: Option<String>,
) -> Result<Position, CommandError> {
    let open = open
        .map(|text| read_open(&text, rules).map_err(|error| refusal(error, &text)))
        .transpose()?;
    if open.as_ref().is_some_and(Vec::is_empty) {
        return Err(refuse(Code::Yacht, msg!("advise-nothing-open")));
    }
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
