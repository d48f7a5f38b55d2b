//! `/yacht`: what five dice score.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::pad_end;
use tablewright_yacht::input::{categories_starting, read_category};
use tablewright_yacht::position::Position;
use tablewright_yacht::scoring::ScoreBox;
use tablewright_yacht::spoken::{Said, Wanted, read_roll};
use tablewright_yacht::{Category, Dice, Rules};

use super::common::{
    RULES, agreed, box_name, other_rules_hint, refusal, rules_name, rules_suggested_by, show_dice,
};
use super::explain::explain;
use super::usual::Usual;
use crate::framework::{
    Answer, Args, Code, CommandSpec, Context, Feature, Param, Response, refuse,
};
use crate::reply::{ChoiceDraft, Family, Reply};

pub(crate) const FEATURE: Feature = Feature {
    commands: &[YACHT],
    result: &[
        ("rules dice", "The game and the roll"),
        ("category score", "The box and its points"),
        ("scores", "The points of every box, if none was named"),
    ],
    ..Feature::EMPTY
};

const DICE: Param<String> = Param::text("dice").required();
const CATEGORY: Param<String> = Param::text("category");

const YACHT: CommandSpec = CommandSpec::new("yacht", run)
    .options(&[
        DICE.suggesting(suggest_after_dice).spec,
        CATEGORY.suggesting(suggest_category).spec,
        RULES.spec,
    ])
    .examples(&[
        "/yacht 4 4 4 4 6 four_of_a_kind",
        "/yacht 33355 rules:yahtzee",
    ]);

#[derive(Serialize)]
#[serde(untagged)]
enum YachtResult {
    OneBox {
        rules: &'static str,
        dice: Dice,
        category: Category,
        score: u32,
    },
    EveryBox {
        rules: &'static str,
        dice: Dice,
        scores: BTreeMap<Category, u32>,
    },
}

fn run(context: &mut Context, args: &Args) -> Answer {
    let (text, category) = (args.require(DICE)?, args.get(CATEGORY));
    let words = format!("{text} {}", category.as_deref().unwrap_or_default());
    let usual = Usual::of(context, args)?;
    let other = rules_suggested_by(&words).filter(|_| usual.rules.is_none());
    let misread = |error, typed: &str| {
        other
            .into_iter()
            .fold(refusal(error, typed), |error, other| {
                error.with_line(other_rules_hint(other))
            })
    };
    // With the box in an option of its own, `yahtzee` beside the dice is the game.
    let wanted = if category.is_some() {
        Wanted::Dice
    } else {
        Wanted::DiceAndBox
    };
    let said = read_roll(&text, usual.or_yacht(), wanted, context.language)
        .map_err(|error| misread(error, &text))?;
    let Said {
        dice,
        score_box: beside_dice,
        ..
    } = said;
    let chosen = agreed(args.get(RULES), said.rules, RULES.name())?.or(usual.rules);
    let rules = chosen.unwrap_or(Rules::YACHT);
    let named = category
        .map(|name| read_category(&name, rules).map_err(|error| misread(error, &name)))
        .transpose()?;
    if let (Some(one), Some(other)) = (beside_dice, named)
        && one.category != other.category
    {
        let one = box_name(rules, one.category);
        let other = box_name(rules, other.category);
        return Err(refuse(
            Code::Ambiguous,
            msg!("yacht-two-categories", one = one, other = other),
        ));
    }
    let is_first = said.rolls_left == Some(2);
    let mut reply = match named.or(beside_dice) {
        Some(score_box) => one_box(context.language, rules, dice, is_first, score_box),
        None => every_box(context.language, rules, dice, is_first),
    };
    if let Some(score_box) = named.or(beside_dice).filter(|_| chosen.is_none()) {
        let differs =
            |other: &&Rules| other.score(score_box.category, dice) != Some(score_box.score(dice));
        reply.lines(under_yahtzee(dice, score_box).or(other.filter(differs).map(other_rules_hint)));
    }
    if rules.first_roll_bonus > 0 && is_first {
        reply.line(msg!(
            "yacht-first-roll-bonus",
            points = rules.first_roll_bonus
        ));
    }
    reply.lines(
        usual
            .card_in(rules)
            .and_then(|card| on_card(rules, card, dice, named.or(beside_dice))),
    );
    reply.footnote(msg!("yacht-rules", rules = rules_name(rules)));
    Ok(Response::Message(reply))
}

/// What the box, or else the best open one, would add to the caller's card with its bonuses.
fn on_card(rules: &Rules, card: Position, dice: Dice, named: Option<&ScoreBox>) -> Option<Text> {
    let open = rules
        .entries(card, dice, false)
        .into_iter()
        .filter(|entry| named.is_none_or(|named| named.category == entry.category));
    Some(
        match open
            .map(|entry| (rules.after(card, entry).1, entry))
            .max_by_key(|&(gained, _)| gained)
        {
            Some((gained, entry)) => msg!(
                "yacht-on-card",
                name = box_name(rules, entry.category),
                points = gained,
                bonus = gained - entry.points
            ),
            None => msg!("yacht-not-open", name = box_name(rules, named?.category)),
        },
    )
}

/// Many people know only Yahtzee, where `12345` is a large straight, and would take a 0 for a
/// mistake.
fn under_yahtzee(dice: Dice, score_box: &ScoreBox) -> Option<Text> {
    let points = Rules::YAHTZEE.score(score_box.category, dice)?;
    (score_box.score(dice) == 0 && points > 0).then(|| msg!("yacht-under-yahtzee", points = points))
}

/// The most points that the dice can score, and the boxes that give them.
fn best(rules: &Rules, dice: Dice, is_first: bool) -> (u32, Text) {
    let points = |score_box: &&ScoreBox| rules.points(score_box, dice, is_first);
    let boxes = rules.boxes().max_set_by_key(points);
    let most = boxes.first().map_or(0, points);
    (
        most,
        Text::or(
            boxes
                .iter()
                .map(|score_box| box_name(rules, score_box.category)),
        ),
    )
}

fn one_box(
    language: Language,
    rules: &Rules,
    dice: Dice,
    is_first: bool,
    score_box: &ScoreBox,
) -> Reply {
    let category = score_box.category;
    let score = rules.points(score_box, dice, is_first);
    let mut reply = Reply::new(
        language,
        Family::Yacht,
        msg!(
            "yacht-score",
            name = box_name(rules, category),
            points = score
        ),
    );
    reply.line(show_dice(dice));
    reply.line(explain(score_box, dice));
    let (most, names) = best(rules, dice, is_first);
    reply.line(if score == most {
        msg!("yacht-is-best")
    } else {
        msg!("yacht-best", names = names, points = most)
    });
    reply.with_result(YachtResult::OneBox {
        rules: rules.id,
        dice,
        category,
        score,
    })
}

fn every_box(language: Language, rules: &Rules, dice: Dice, is_first: bool) -> Reply {
    let (most, names) = best(rules, dice, is_first);
    let mut reply = Reply::new(
        language,
        Family::Yacht,
        msg!("yacht-score", name = names, points = most),
    );
    reply.line(show_dice(dice));
    let scores = rules
        .boxes()
        .map(|score_box| (score_box.category, rules.points(score_box, dice, is_first)))
        .collect_vec();
    let ranked = scores.iter().sorted_by_key(|(_, points)| Reverse(points));
    if language.is_right_to_left() {
        reply.lines(ranked.map(|&(category, points)| {
            msg!(
                "yacht-score",
                name = box_name(rules, category),
                points = points
            )
        }));
    } else {
        let row = |&(category, points): &(Category, u32)| {
            format!(
                "{}{points:>3}",
                pad_end(&language.plain(&box_name(rules, category)), 16)
            )
        };
        reply.line(Text::code_block(ranked.map(row)));
    }
    reply.with_result(YachtResult::EveryBox {
        rules: rules.id,
        dice,
        scores: scores.into_iter().collect(),
    })
}

/// The boxes that a half-typed name could become, the best for the dice first.
fn candidates(typed: &str, dice: Option<Dice>, rules: &'static Rules) -> Vec<&'static ScoreBox> {
    let mut boxes = categories_starting(typed, rules);
    boxes.sort_by_key(|score_box| Reverse(dice.map(|dice| score_box.score(dice))));
    boxes
}

fn suggest_category(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let rules = Usual::of(context, args).unwrap_or_default().or_yacht();
    let dice = args
        .get(DICE)
        .and_then(|text| read_roll(&text, rules, Wanted::Dice, context.language).ok())
        .map(|said| said.dice);
    let choice = |score_box: &ScoreBox| {
        let name = box_name(rules, score_box.category);
        let label = match dice {
            Some(dice) => msg!("yacht-score", name = name, points = score_box.score(dice)),
            None => name,
        };
        ChoiceDraft::new(label, score_box.category.id())
    };
    candidates(typed, dice, rules)
        .into_iter()
        .map(choice)
        .collect()
}

fn suggest_after_dice(context: &mut Context, args: &Args, typed: &str) -> Vec<ChoiceDraft> {
    let rules = Usual::of(context, args).unwrap_or_default().or_yacht();
    let (start, name) = typed.split_at(typed.find(char::is_alphabetic).unwrap_or(typed.len()));
    let Ok(Said {
        dice,
        score_box: None,
        ..
    }) = read_roll(start, rules, Wanted::DiceAndBox, context.language)
    else {
        return Vec::new();
    };
    let faces = dice.faces().iter().join(" ");
    let mut choices = Vec::new();
    if name.is_empty() {
        choices.push(ChoiceDraft::of(&faces));
    }
    for score_box in candidates(name, Some(dice), rules) {
        // Discord sends a tapped suggestion's label as the value if the text is edited afterwards.
        let line = format!("{faces} {}", score_box.category.id());
        choices.push(ChoiceDraft::new(line.replace('_', " "), line));
    }
    choices
}
