use std::collections::BTreeMap;

use serde_json::json;

use crate::command::{Answer, Args, Command, Context, Kind, Opt, Refusal, Stop};
use crate::reply::{Choice, Family, Reply};
use crate::text::markdown::code_block;
use crate::text::{counted, joined, listed};
use crate::yacht::input::{Error, categories_starting, read_category, read_roll};
use crate::yacht::scoring::{Pattern, Points, ScoreBox};
use crate::yacht::{Dice, Rules};

pub const YACHT: Command = Command {
    details: "Type the dice in any order, with the category before or after them. With no category, all are listed, the best first.\n\
        Categories also go by number: 0 Choice, 1 to 6 Ones to Sixes, 7 Little Straight, 8 Big Straight, 9 Full House, 10 Four of a Kind, 11 Yacht.",
    options: &[
        Opt::text("dice", "Five dice, and a category if you like: 4 4 4 4 6 four of a kind")
            .required()
            .suggesting(suggest_after_dice),
        Opt::text("category", "The box to score, by name or number").suggesting(suggest_category),
        RULES,
    ],
    examples: &["/yacht 4 4 4 4 6 four_of_a_kind", "/yacht 33355 rules:yahtzee"],
    ..Command::new("yacht", "Score five dice", run)
};

pub const RULES: Opt = Opt::new("rules", Kind::Choice(&RULE_NAMES), "The game, if not classic Yacht");

const RULE_NAMES: [(&str, &str); Rules::ALL.len()] = {
    let mut names = [("", ""); Rules::ALL.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = (Rules::ALL[index].id, Rules::ALL[index].name);
        index += 1;
    }
    names
};

pub fn rules_in(args: &Args) -> &'static Rules {
    Rules::with_id(args.text(RULES.name)).unwrap_or(Rules::YACHT)
}

const NUMBERS: [&str; 6] = ["no", "one", "two", "three", "four", "five"];

pub fn refusal(error: Error, text: &str) -> Stop {
    let refusal =
        Refusal::new(if matches!(error, Error::SixthDie { .. }) { "ambiguous" } else { "yacht" }, error.to_string());
    match error {
        Error::Face { span, .. } | Error::SixthDie { span, .. } => refusal.at(text, span).into(),
        Error::Count(_) | Error::Category(_) => refusal.into(),
    }
}

/// Dice as faces, then as digits, which small screens show more clearly.
pub fn show_dice(faces: &[u8]) -> String {
    let pips = faces.iter().filter_map(|&face| "⚀⚁⚂⚃⚄⚅".chars().nth(usize::from(face).wrapping_sub(1)));
    format!("{}  **{}**", joined(pips, " "), joined(faces, " "))
}

fn run(_: &mut Context, args: &Args) -> Answer {
    let rules = rules_in(args);
    let text = args.text("dice");
    let (dice, beside_dice) = read_roll(text, rules).map_err(|error| refusal(error, text))?;
    let named = args
        .optional_text("category")
        .map(|name| read_category(name, rules))
        .transpose()
        .map_err(|error| refusal(error, text))?;
    if let Some((one, other)) = beside_dice.zip(named).filter(|(one, other)| one.category != other.category) {
        return Err(Refusal::new(
            "ambiguous",
            format!("That names two categories, {} and {}. Keep one.", one.name, other.name),
        )
        .into());
    }

    let mut ranked: Vec<(&ScoreBox, u32)> = rules.boxes().map(|score_box| (score_box, score_box.score(dice))).collect();
    ranked.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
    let most = ranked.first().map_or(0, |&(_, points)| points);
    let best = listed(ranked.iter().filter(|&&(_, points)| points == most).map(|(score_box, _)| score_box.name), "or");

    let mut reply = Reply::new(Family::Yacht, "");
    reply.line(show_dice(&dice.faces()));
    reply.footnote(format!("{} rules", rules.name));
    let Some(score_box) = named.or(beside_dice) else {
        reply.title = format!("{best}: {}", counted(most, "point"));
        reply.line(code_block(ranked.iter().map(|(score_box, points)| format!("{:<16}{points:>3}", score_box.name))));
        let scores: BTreeMap<_, _> =
            ranked.iter().map(|(score_box, points)| (score_box.category.id(), points)).collect();
        return Ok(reply.with_result(json!({ "rules": rules.id, "dice": dice, "scores": scores })));
    };
    let score = score_box.score(dice);
    reply.title = format!("{}: {}", score_box.name, counted(score, "point"));
    reply.line(explain(score_box, dice));
    reply.line(if score == most {
        "No category gives more for this roll.".into()
    } else {
        format!("Most points for this roll: {best}, {most}")
    });
    Ok(reply.with_result(json!({ "rules": rules.id, "dice": dice, "category": score_box.category, "score": score })))
}

fn explain(score_box: &ScoreBox, dice: Dice) -> String {
    let Some(matching) = score_box.pattern.matching(dice) else { return shortfall(score_box.pattern, dice) };
    let mut rest = dice.faces().to_vec();
    for face in &matching {
        rest.iter().position(|other| other == face).map(|index| rest.remove(index));
    }
    match score_box.points {
        Points::Fixed(points) => format!("{}, which is always worth {points}.", description(score_box.pattern)),
        Points::Sum => {
            format!("{}, so all five count: {}.", description(score_box.pattern), joined(dice.faces(), " + "))
        }
        Points::Matching if rest.is_empty() => "All five count.".into(),
        Points::Matching => {
            let verb = |count: usize, one: &'static str, many: &'static str| if count == 1 { one } else { many };
            let others = if rest.iter().any(|face| matching.contains(face)) {
                format!("remaining {}", listed(&rest, "and"))
            } else {
                listed(&rest, "and")
            };
            format!(
                "The {} {}; the {others} {} not.",
                groups(&matching),
                verb(matching.len(), "counts", "count"),
                verb(rest.len(), "does", "do")
            )
        }
    }
}

/// `four 4s`, `two 5s and two 2s`.
fn groups(faces: &[u8]) -> String {
    let group =
        |run: &[u8]| if run.len() == 1 { run[0].to_string() } else { format!("{} {}s", NUMBERS[run.len()], run[0]) };
    listed(faces.chunk_by(|a, b| a == b).map(group), "and")
}

fn description(pattern: Pattern) -> String {
    match pattern {
        Pattern::Anything => "Any dice will do".into(),
        Pattern::Face(face) => format!("At least one {face}"),
        Pattern::Alike(times) => format!("{}{} dice alike", NUMBERS[times][..1].to_uppercase(), &NUMBERS[times][1..]),
        Pattern::FullHouse => "Three of one face and two of another".into(),
        Pattern::FullHouseOrFiveAlike => "Three of one face and two of another, or five alike".into(),
        Pattern::TwoPairs => "Two pairs of different faces".into(),
        Pattern::Run(length) => format!("Any {} in a row", NUMBERS[usize::from(length)]),
        Pattern::StraightFrom(first) => joined(first..first + 5, "-"),
    }
}

fn shortfall(pattern: Pattern, dice: Dice) -> String {
    let most_alike = (1..=6).map(|face| dice.count(face)).max().unwrap_or(1);
    let found = match pattern {
        Pattern::Face(face) => return format!("No die shows a {face}."),
        Pattern::StraightFrom(first) => {
            format!("; there is no {}", listed((first..first + 5).filter(|&face| dice.count(face) == 0), "or"))
        }
        Pattern::Alike(_) if most_alike == 1 => "; these are all different".into(),
        Pattern::Alike(_) => format!("; the most here is {}", NUMBERS[most_alike]),
        Pattern::FullHouse if most_alike == 5 => "; five alike do not count".into(),
        _ => String::new(),
    };
    format!("It needs {}{found}.", description(pattern).to_lowercase())
}

fn category_choices(typed: &str, dice: Option<Dice>, rules: &Rules) -> Vec<Choice> {
    let mut boxes = categories_starting(typed, rules);
    boxes.sort_by_key(|score_box| std::cmp::Reverse(dice.map(|dice| score_box.score(dice))));
    let label = |score_box: &ScoreBox| {
        dice.map_or(score_box.name.into(), |dice| {
            format!("{}: {}", score_box.name, counted(score_box.score(dice), "point"))
        })
    };
    boxes.into_iter().map(|score_box| Choice::new(&label(score_box), score_box.category.id())).collect()
}

fn suggest_category(_: &mut Context, args: &Args, typed: &str) -> Vec<Choice> {
    let rules = rules_in(args);
    category_choices(typed, read_roll(args.text("dice"), rules).ok().map(|(dice, _)| dice), rules)
}

fn suggest_after_dice(_: &mut Context, args: &Args, typed: &str) -> Vec<Choice> {
    let rules = rules_in(args);
    let (start, name) = typed.split_at(typed.find(char::is_alphabetic).unwrap_or(typed.len()));
    let Ok((dice, None)) = read_roll(start, rules) else { return Vec::new() };
    let faces = joined(dice.faces(), " ");
    // Discord sends a tapped suggestion's label as the value if the text is edited afterwards.
    let whole_line = |choice: Choice| {
        Choice::new(&format!("{faces} {}", choice.value.replace('_', " ")), format!("{faces} {}", choice.value))
    };
    let all = name.is_empty().then(|| Choice::new(&faces, &faces));
    all.into_iter().chain(category_choices(name, Some(dice), rules).into_iter().map(whole_line)).collect()
}
