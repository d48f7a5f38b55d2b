//! What the Yacht commands share: the choice of rules, the names of things, and refusals of typed
//! dice.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::name_key;
use tablewright_text::read::Doubt;
use tablewright_yacht::input::Error;
use tablewright_yacht::solver::{self, Table};
use tablewright_yacht::{Category, Dice, Rules};

use crate::features::preferences::RULE_IDS;
use crate::framework::{Code, CommandError, Context, Effort, Param, question, refuse};

pub(super) const RULES: Param<&'static Rules> =
    Param::choice("rules", &RULE_IDS, |value| Rules::with_id(value.as_text()?));

const PIPS: [char; 6] = ['⚀', '⚁', '⚂', '⚃', '⚄', '⚅'];

/// The game whose words these are, if they are not Yacht's.
pub(super) fn rules_suggested_by(typed: &str) -> Option<&'static Rules> {
    let typed = name_key(typed);
    let is_its_own = |word: &str| {
        typed.contains(&name_key(word))
            && Rules::YACHT
                .boxes()
                .all(|score_box| !score_box.id.contains(word))
    };
    let mut games = [Rules::YAHTZEE]
        .into_iter()
        .chain(Rules::ALL.iter().copied());
    games.find(|rules| rules.boxes().any(|score_box| is_its_own(score_box.id)))
}

pub(super) fn other_rules_hint(rules: &Rules) -> Text {
    msg!(
        "yacht-other-rules",
        rules = rules_name(rules),
        id = rules.id
    )
}

/// The game's solved table. Solving is heavy work, and needed only the first time.
pub(super) fn solved(
    context: &Context,
    rules: &'static Rules,
) -> Result<&'static Table, CommandError> {
    context.require(if solver::is_solved(rules) {
        Effort::Ordinary
    } else {
        Effort::Heavy
    })?;
    Ok(solver::table(rules))
}

pub(super) fn rules_name(rules: &Rules) -> Text {
    msg!("choice-rules"[rules.id])
}

/// This game's name for a category.
pub(super) fn box_name(rules: &Rules, category: Category) -> Text {
    msg!("yacht-box"[rules.box_id(category)])
}

/// Dice as faces, then as digits, which small screens show more clearly.
pub(super) fn show_dice(dice: Dice) -> Text {
    let pips = dice.faces().map(|face| PIPS[usize::from(face) - 1]);
    Text::markdown(format!(
        "{}  **{}**",
        pips.iter().join(" "),
        dice.faces().iter().join(" ")
    ))
}

/// Says what is wrong with the dice or the category in `text`, with a button for each likely meaning.
pub(super) fn refusal(error: Error, text: &str) -> CommandError {
    let doubt = match error {
        Error::Face { typed, span } => Doubt::new(msg!("yacht-bad-face", face = typed)).at(span),
        Error::Count(count) => Doubt::new(msg!("yacht-not-five", count = count)),
        Error::SixthDie {
            number,
            dice,
            category,
            span,
        } => {
            let line = format!("{} {}", dice.iter().join(" "), category.id());
            let doubt = Doubt::new(msg!("yacht-sixth-die", number = number, line = &line));
            return question(
                Code::Ambiguous,
                doubt
                    .offering(text, [(box_name(Rules::YACHT, category), line)])
                    .at(span),
                text,
            );
        }
        Error::Unclear(lines) => {
            let doubt = Doubt::new(msg!("ambiguous", typed = Text::quoted(text)));
            return question(
                Code::Ambiguous,
                doubt.offering(
                    text,
                    lines.into_iter().map(|line| (Text::from(&line), line)),
                ),
                text,
            );
        }
        Error::Category { typed, near, rules } => {
            let names = near
                .iter()
                .map(|&category| box_name(rules, category))
                .collect();
            let all = Text::list(
                rules
                    .boxes()
                    .map(|score_box| box_name(rules, score_box.category)),
            );
            let problem = msg!(
                "yacht-no-category",
                rules = rules_name(rules),
                typed = Text::quoted(&typed)
            );
            let doubt = Doubt::new(Text::lines([
                problem.then(Text::did_you_mean(names)),
                msg!("yacht-categories", all = all),
            ]));
            let readings = near
                .into_iter()
                .map(|category| (box_name(rules, category), category.id().into()));
            match text.rfind(&typed) {
                Some(start) => doubt
                    .at(start..start + typed.len())
                    .offering(text, readings),
                None => doubt,
            }
        }
    };
    question(Code::Yacht, doubt, text)
}

/// What an option and the text say, unless they differ.
pub(super) fn agreed<T: PartialEq>(
    given: Option<T>,
    typed: Option<T>,
    option: &str,
) -> Result<Option<T>, CommandError> {
    match (given, typed) {
        (Some(given), Some(typed)) if given != typed => Err(refuse(
            Code::Usage,
            msg!("option-given-twice", option = option),
        )),
        (given, typed) => Ok(given.or(typed)),
    }
}
